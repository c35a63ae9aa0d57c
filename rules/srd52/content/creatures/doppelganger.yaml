doppelganger:
  name: Doppelganger
  cr: 3
  type: monstrosity
  ac: 14
  hp: 52
  stats: [11, 18, 14, 11, 12, 14]
  skills: {deception: 6, insight: 3}
  immunities: [charmed]
  traits: {darkvision: 60 ft}
  attacks:
    - {name: Slam, to_hit: 6, damage: 2d6+4 bludgeoning, tags: [advantage_in_round_1]}
  multiattack: [2 x Slam, Unsettling Visage]
  powers:
    - name: Unsettling Visage
      recharge: 6
      area: emanation 15 ft
      if: [target_sees_user]
      save: wis
      dc: 12
      effects: {inflict: frightened, rounds: 1 minute, repeats_save: turn_end}
