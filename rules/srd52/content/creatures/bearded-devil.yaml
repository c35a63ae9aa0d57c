bearded-devil:
  name: Bearded Devil
  cr: 3
  type: fiend
  ac: 13
  hp: 58
  stats: [16, 15, 15, 9, 11, 14]
  saves: {str: 5, con: 4, cha: 4}
  resistances: [cold]
  immunities: [fire, poison, frightened, poisoned]
  traits: [magic_resistance, devils_sight: 120 ft]
  attacks:
    - name: Beard
      to_hit: 5
      damage: 1d8+3 piercing
      on_hit:
        - {inflict: poisoned, until: source_starts}
        - {special: no_healing, tags: [while_poisoned]}
    - name: Infernal Glaive
      to_hit: 5
      damage: 1d10+3 slashing
      reach: 10 ft
      tags: [two_handed]
      on_hit:
        save: con
        dc: 12
        failure:
          modifiers: []
          tags: [helped_off, wound: 12]
          rounds: 1 minute
          when: turn_start
          effects: {damage: 1d10}
  multiattack: [Beard, Infernal Glaive]
