mummy-lord:
  name: Mummy Lord
  cr: 15
  type: undead
  ac: 17
  hp: 187
  initiative: 10
  stats: [18, 10, 17, 11, 19, 16]
  saves: {int: 5, wis: 9}
  skills: {history: 5, perception: 9, religion: 5}
  vulnerabilities: [fire]
  immunities: [necrotic, poison, charmed, exhaustion, frightened, paralyzed, poisoned]
  traits: [magic_resistance, truesight: 60 ft, proficiency: 5]
  legendary_actions: 3
  legendary_resistances: 3
  attacks:
    - name: Rotting Fist
      to_hit: 9
      damage: 2d10+4 bludgeoning + 3d6 necrotic
      on_hit: [{special: no_healing, tags: [curse]}, {special: slay, if: target_felled}]
    - {name: Channel Negative Energy, to_hit: 9, damage: 6d6+4 necrotic, range: 60 ft}
  multiattack: [Rotting Fist or Channel Negative Energy, Dreadful Glare]
  spellcasting: {ability: wis, dc: 17, to_hit: 9}
  spells:
    - {from: dispel-magic, variants: yes, slotted: no}
    - {from: animate-dead, variants: yes, uses: 1, group: 1}
    - {from: harm, uses: 1}
    - {from: insect-plague, uses: 1, cast_at: 7}
    - from: command
      name: Dread Command
      variants: yes
      use: legendary
      once_per_round: yes
      group: 2
      slotted: no
      cast_at: 2
  powers:
    - name: Dreadful Glare
      range: 60 ft
      save: wis
      dc: 17
      effects: [damage: 6d6+4 psychic, {inflict: paralyzed, until: source_ends}]
    - name: Glare
      use: legendary
      once_per_round: yes
      range: 60 ft
      save: wis
      dc: 17
      effects: [damage: 6d6+4 psychic, {inflict: paralyzed, until: source_ends}]
    - {name: "Necrotic Strike: Rotting Fist", use: legendary, effects: {attack: Rotting Fist}}
    - name: "Necrotic Strike: Channel Negative Energy"
      use: legendary
      effects: {attack: Channel Negative Energy}
    - name: Whirlwind of Sand
      when: hit
      target: self
      effects:
        - {modifiers: {ac: 2}, ends: attacked}
        - teleport: 60 ft
        - special: burst
          distance: 5 ft
          on_self: yes
          effects: {inflict: blinded, until: source_ends, if: target_is_enemy}

mummy-lord-in-lair:
  from: mummy-lord
  name: Mummy Lord in its lair
  legendary_actions: 4
  legendary_resistances: 4
