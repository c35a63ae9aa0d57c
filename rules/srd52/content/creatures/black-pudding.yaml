black-pudding:
  name: Black Pudding
  cr: 4
  type: ooze
  size: large
  ac: 7
  hp: 68
  speed: 20 ft
  climb: 20 ft
  stats: [16, 5, 16, 1, 6, 1]
  immunities: [acid, cold, lightning, slashing]
  condition_immunities: [charmed, deafened, exhaustion, frightened, grappled, prone, restrained]
  traits: [amorphous, corrosive_form, spider_climb, blindsight: 60 ft]
  attacks:
    - name: Dissolving Pseudopod
      to_hit: 5
      damage: 4d6+3 acid
      reach: 10 ft
      on_hit: {special: corroded_armour}
  powers:
    - name: Corrosive Form
      use: automatic
      when: hit
      needs: melee
      range: 60 ft
      effects: {damage: 1d8 acid}
    - name: Split
      when: damaged
      target: self
      if:
        any: [just_bloodied, exposed_to: [lightning, slashing]]
      effects: {special: split, summon: black-pudding-medium}
    - name: "Split: Unharmed"
      when: unharmed
      target: self
      if: {exposed_to: [lightning, slashing]}
      effects: {special: split}

black-pudding-medium:
  from: black-pudding
  name: Medium Black Pudding
  size: medium
  powers:
    - name: Corrosive Form
      use: automatic
      when: hit
      needs: melee
      range: 60 ft
      effects: {damage: 1d8 acid}
    - name: Split
      when: damaged
      target: self
      if:
        any: [just_bloodied, exposed_to: [lightning, slashing]]
      effects: {special: split, summon: black-pudding-small}
    - name: "Split: Unharmed"
      when: unharmed
      target: self
      if: {exposed_to: [lightning, slashing]}
      effects: {special: split}

black-pudding-small:
  from: black-pudding
  name: Small Black Pudding
  size: small
  powers:
    - name: Corrosive Form
      use: automatic
      when: hit
      needs: melee
      range: 60 ft
      effects: {damage: 1d8 acid}
