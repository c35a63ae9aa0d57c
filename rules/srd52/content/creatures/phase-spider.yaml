phase-spider:
  name: Phase Spider
  cr: 3
  type: monstrosity
  size: large
  ac: 14
  hp: 45
  climb: 30 ft
  stats: [15, 16, 12, 6, 10, 6]
  skills: {stealth: 7}
  traits: [spider_climb, web_walker, darkvision: 60 ft]
  attacks:
    - name: Bite
      to_hit: 5
      damage: 1d10+3 piercing + 2d8 poison
      on_hit:
        - {special: stabilise, if: target_felled}
        - {inflict: poisoned, if: target_felled, rounds: 1 hour}
        - {inflict: paralyzed, tags: [while_poisoned]}
  multiattack: 2 x Bite
  powers:
    - name: Ethereal Jaunt
      use: bonus_action
      target: self
      effects:
        banish: yes
        returns: 30 ft
        until: source_starts
        afterwards: {special: no_bonus_action, rounds: 0}
