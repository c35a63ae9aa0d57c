ghoul:
  name: Ghoul
  description: A corpse-eater with a paralysing claw. CR 1.
  cr: 1
  type: undead
  ac: 12
  hp: 22
  stats: [13, 15, 10, 7, 10, 6]
  immunities: [poison, charmed, exhaustion, poisoned]
  traits: {darkvision: 60 ft}
  attacks:
    - {name: Bite, to_hit: 4, damage: 1d6+2 piercing + 1d6 necrotic}
    - name: Claw
      to_hit: 4
      damage: 1d4+2 slashing
      on_hit:
        - save: con
          dc: 10
          if: {not: {target_is: [undead, elf]}}
          failure: {inflict: paralyzed, until: target_ends}
  multiattack: 2 x Bite
