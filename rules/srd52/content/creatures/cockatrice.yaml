cockatrice:
  name: Cockatrice
  cr: 1/2
  type: monstrosity
  size: small
  ac: 11
  hp: 22
  speed: 20 ft
  fly: 40 ft
  stats: [6, 12, 12, 2, 13, 5]
  immunities: [petrified]
  traits: {darkvision: 60 ft}
  attacks:
    - name: Petrifying Bite
      to_hit: 3
      damage: 1d4+1 piercing
      on_hit:
        save: con
        dc: 11
        failure:
          inflict: restrained
          until: target_ends
          when: turn_end
          effects: {save: con, dc: 11, failure: {inflict: petrified, rounds: 24 hours}}
