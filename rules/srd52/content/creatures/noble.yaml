noble:
  name: Noble
  cr: 1/8
  type: humanoid
  ac: 15
  hp: 9
  stats: [11, 12, 11, 12, 14, 16]
  skills: {deception: 5, insight: 4, persuasion: 5}
  traits: [metal_armour]
  attacks:
    - {name: Rapier, to_hit: 3, damage: 1d8+1 piercing}
  powers:
    - name: Parry
      when: hit
      needs: melee
      effects: {modifiers: {ac: 2}, ends: attacked}
