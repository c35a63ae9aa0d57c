nalfeshnee:
  name: Nalfeshnee
  cr: 13
  type: fiend
  size: large
  ac: 18
  hp: 184
  speed: 20 ft
  fly: 30 ft
  initiative: 5
  stats: [21, 10, 22, 19, 12, 15]
  saves: {con: 11, int: 9, wis: 6, cha: 7}
  resistances: [cold, fire, lightning]
  immunities: [poison, frightened, poisoned]
  traits: [demon, magic_resistance, truesight: 120 ft, proficiency: 5]
  attacks:
    - {name: Rend, to_hit: 10, damage: 2d10+5 slashing + 2d10 force, reach: 10 ft}
  multiattack: 3 x Rend
  powers:
    - {name: Teleport, effects: {teleport: 120 ft}}
    - name: Horror Nimbus
      use: bonus_action
      recharge: 5-6
      area: emanation 15 ft
      effects:
        save: wis
        dc: 15
        tags: [inures]
        failure:
          - damage: 8d6 psychic
          - inflict: frightened
            rounds: 1 minute
            ends: damage
            when: turn_end
            effects: {cure: frightened, if: {in_sight: no}}
    - name: Pursuit
      when: other_moved
      target: enemy
      range: 120 ft
      effects: {special: teleport_beside}
