homunculus:
  name: Homunculus
  cr: 0
  type: construct
  size: tiny
  ac: 13
  hp: 4
  speed: 20 ft
  fly: 40 ft
  stats: [4, 15, 14, 10, 10, 7]
  saves: {wis: 2, cha: 0}
  immunities: [poison, charmed, poisoned]
  traits: {darkvision: 60 ft}
  attacks:
    - name: Bite
      to_hit: 4
      damage: 1 piercing
      on_hit:
        save: con
        dc: 12
        failure:
          - {inflict: poisoned, until: source_ends}
          - {inflict: poisoned, if: {failed_by: 5}, rounds: 1 minute}
          - {inflict: unconscious, if: {failed_by: 5}, tags: [while_poisoned], ends: damage}
