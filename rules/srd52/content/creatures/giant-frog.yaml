giant-frog:
  name: Giant Frog
  cr: 1/4
  type: beast
  ac: 11
  hp: 18
  swim: 30 ft
  stats: [12, 13, 11, 2, 10, 3]
  skills: {perception: 2, stealth: 4}
  traits: {darkvision: 30 ft}
  attacks:
    - name: Bite
      to_hit: 3
      damage: 1d6+2 piercing
      on_hit: {inflict: grappled, dc: 11, largest: medium}
  not_simulated: [Standing Leap, Swallow]
