azer-sentinel:
  name: Azer Sentinel
  description: A brass guard that scorches its neighbours as its turn ends. CR 2.
  cr: 2
  type: elemental
  ac: 17
  hp: 39
  stats: [17, 12, 15, 12, 13, 10]
  saves: {con: 4}
  immunities: [fire, poison, poisoned]
  traits: {illumination: 10 ft, dim_light: 20 ft}
  attacks:
    - {name: Burning Hammer, to_hit: 5, damage: 1d10+3 bludgeoning + 1d6 fire}
  powers:
    - name: Fire Aura
      use: automatic
      when: turn_end
      target: enemies
      area: emanation 5 ft
      effects: {damage: 1d10 fire}
