bandit-captain:
  name: Bandit Captain
  cr: 2
  type: humanoid
  ac: 15
  hp: 52
  stats: [15, 16, 14, 14, 11, 14]
  saves: {str: 4, dex: 5, wis: 2}
  skills: {athletics: 4, deception: 4}
  traits: [armoured]
  attacks:
    - {name: Scimitar, to_hit: 5, damage: 1d6+3 slashing}
    - {name: Pistol, to_hit: 5, damage: 1d10+3 piercing, range: 30/90 ft}
  multiattack: 2 x Scimitar or Pistol
  powers:
    - name: Parry
      when: hit
      needs: melee
      effects: {modifiers: {ac: 2}, ends: attacked}
