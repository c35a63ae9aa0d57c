sprite:
  name: Sprite
  description: A tiny flier that turns invisible and shoots charming arrows. CR 1/4.
  cr: 1/4
  type: fey
  size: tiny
  ac: 15
  hp: 10
  speed: 10 ft
  fly: 40 ft
  stats: [3, 18, 10, 14, 13, 11]
  skills: {perception: 3, stealth: 8}
  attacks:
    - {name: Needle Sword, to_hit: 6, damage: 1d4+4 piercing}
    - name: Enchanting Bow
      to_hit: 6
      damage: 1 piercing
      range: 40/160 ft
      on_hit: {inflict: charmed, until: source_starts}
  spellcasting: {ability: cha}
  spells:
    - {from: invisibility, slotted: no, target: self}
