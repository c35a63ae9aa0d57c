giant-vulture:
  name: Giant Vulture
  cr: 1
  type: monstrosity
  size: large
  ac: 10
  hp: 25
  speed: 10 ft
  fly: 60 ft
  stats: [15, 10, 16, 6, 12, 7]
  skills: {perception: 3}
  resistances: [necrotic]
  traits: [pack_tactics, darkvision: 60 ft]
  attacks:
    - name: Gouge
      to_hit: 4
      damage: 2d6+2 piercing
      on_hit: {inflict: poisoned, until: target_ends}
