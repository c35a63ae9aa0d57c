chuul:
  name: Chuul
  cr: 4
  type: aberration
  size: large
  ac: 16
  hp: 76
  swim: 30 ft
  stats: [19, 10, 16, 5, 11, 5]
  skills: {perception: 4}
  immunities: [poison, poisoned]
  traits: {darkvision: 60 ft}
  attacks:
    - name: Pincer
      to_hit: 6
      damage: 1d10+4 bludgeoning
      reach: 10 ft
      on_hit: {inflict: grappled, dc: 14, largest: large, tags: {holds: 2}}
  multiattack: [2 x Pincer, Paralyzing Tentacles]
  powers:
    - name: Paralyzing Tentacles
      range: 10 ft
      if: {target_has_from_user: grappled}
      save: con
      dc: 13
      effects:
        - {inflict: poisoned, rounds: 1 minute, repeats_save: turn_end}
        - {inflict: paralyzed, tags: [while_poisoned]}
