erinyes:
  name: Erinyes
  cr: 12
  type: fiend
  ac: 18
  hp: 178
  fly: 60 ft
  initiative: 7
  stats: [18, 16, 18, 14, 14, 18]
  saves: {dex: 7, con: 8, cha: 8}
  skills: {perception: 6, persuasion: 8}
  resistances: [cold]
  immunities: [fire, poison, poisoned]
  traits: [magic_resistance, truesight: 120 ft, proficiency: 4]
  attacks:
    - {name: Withering Sword, to_hit: 8, damage: 2d8+4 slashing + 2d10 necrotic}
  multiattack: [3 x Withering Sword, Entangling Rope]
  powers:
    - name: Entangling Rope
      range: 120 ft
      if: {not: user_lost_bond}
      save: str
      dc: 16
      effects:
        - damage: 4d6 force
        - {inflict: restrained, tags: [one_at_a_time, while_user_lives, bond_ac: 20, bond_hp: 90]}
    - name: Parry
      when: hit
      needs: melee
      effects: {modifiers: {ac: 4}, ends: attacked}
