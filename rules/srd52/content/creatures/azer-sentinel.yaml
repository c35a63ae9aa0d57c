azer-sentinel:
  name: Azer Sentinel
  description: A brass guard that scorches its neighbours as its turn ends. CR 2.
  type: elemental
  ac: 17
  hp: 39
  stats: [17, 12, 15, 12, 13, 10]
  saves: {con: 4}
  immunities: [fire, poison, poisoned]
  attacks:
    - {name: Burning Hammer, to_hit: 5, damage: 1d10+3 bludgeoning + 1d6 fire}
  powers:
    - name: Fire Aura
      use: automatic
      when: turn_end
      area: emanation 5 ft
      target: enemies
      effects: {damage: 1d10 fire}
