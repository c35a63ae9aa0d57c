ochre-jelly:
  name: Ochre Jelly
  cr: 2
  type: ooze
  size: large
  ac: 8
  hp: 52
  speed: 20 ft
  climb: 20 ft
  stats: [15, 6, 14, 2, 6, 1]
  resistances: [acid]
  immunities: [lightning, slashing]
  condition_immunities: [charmed, deafened, exhaustion, frightened, grappled, prone, restrained]
  traits: [amorphous, spider_climb, blindsight: 60 ft]
  attacks:
    - {name: Pseudopod, to_hit: 4, damage: 3d6+2 acid}
  powers:
    - name: Split
      when: damaged
      target: self
      if:
        any: [just_bloodied, exposed_to: [lightning, slashing]]
      effects: {special: split, summon: ochre-jelly-medium}
    - name: "Split: Unharmed"
      when: unharmed
      target: self
      if: {exposed_to: [lightning, slashing]}
      effects: {special: split}

ochre-jelly-medium:
  from: ochre-jelly
  name: Medium Ochre Jelly
  size: medium
  powers:
    - name: Split
      when: damaged
      target: self
      if:
        any: [just_bloodied, exposed_to: [lightning, slashing]]
      effects: {special: split, summon: ochre-jelly-small}
    - name: "Split: Unharmed"
      when: unharmed
      target: self
      if: {exposed_to: [lightning, slashing]}
      effects: {special: split}

ochre-jelly-small:
  from: ochre-jelly
  name: Small Ochre Jelly
  size: small
  powers:
    []
