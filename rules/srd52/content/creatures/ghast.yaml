ghast:
  name: Ghast
  cr: 2
  type: undead
  ac: 13
  hp: 36
  stats: [16, 17, 10, 11, 10, 8]
  saves: {wis: 2}
  resistances: [necrotic]
  immunities: [poison, charmed, exhaustion, poisoned]
  traits: {darkvision: 60 ft}
  attacks:
    - {name: Bite, to_hit: 5, damage: 1d8+3 piercing + 2d8 necrotic}
    - name: Claw
      to_hit: 5
      damage: 2d6+3 slashing
      on_hit:
        save: con
        dc: 10
        unless: [undead]
        failure: {inflict: paralyzed, until: target_ends}
  powers:
    - name: Stench
      use: automatic
      when: other_starts
      target: anyone
      effects:
        save: con
        dc: 10
        tags: [inures]
        failure: {inflict: poisoned, until: target_starts}
