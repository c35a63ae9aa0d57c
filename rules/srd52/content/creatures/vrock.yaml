vrock:
  name: Vrock
  description: A vulture demon with choking spores and a stunning cry. CR 6.
  cr: 6
  type: fiend
  size: large
  ac: 15
  hp: 152
  speed: 40 ft
  fly: 60 ft
  stats: [17, 15, 18, 8, 13, 8]
  saves: {dex: 5, wis: 4, cha: 2}
  resistances: [cold, fire, lightning]
  immunities: [poison, poisoned]
  traits: [demon, magic_resistance, proficiency: 3, darkvision: 120 ft]
  attacks:
    - {name: Shred, to_hit: 6, damage: 2d6+3 piercing + 3d6 poison}
  multiattack: 2
  powers:
    - name: Spores
      recharge: 6
      area: emanation 20 ft
      save: con
      dc: 15
      effects:
        - inflict: poisoned
          repeats_save: turn_end
          when: turn_start
          effects: {damage: 1d10 poison}
    - name: Stunning Screech
      uses: 1
      area: emanation 20 ft
      effects:
        - save: con
          dc: 15
          if: {not: {target_is: demon}}
          failure: [damage: 3d6 thunder, {inflict: stunned, until: source_ends}]
