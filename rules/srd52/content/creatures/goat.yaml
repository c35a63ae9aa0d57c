goat:
  name: Goat
  cr: 0
  type: beast
  ac: 10
  hp: 4
  speed: 40 ft
  climb: 30 ft
  stats: [11, 10, 11, 2, 10, 5]
  saves: {str: 2}
  skills: {perception: 2}
  traits: {darkvision: 60 ft}
  attacks:
    - name: Ram
      to_hit: 2
      damage: 1 bludgeoning
      on_hit: {damage: 1d4 bludgeoning, if: {charged: 20 ft}, tags: [instead]}
