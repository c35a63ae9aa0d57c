gladiator:
  name: Gladiator
  cr: 5
  type: humanoid
  ac: 16
  hp: 112
  initiative: 5
  stats: [18, 15, 16, 10, 12, 15]
  saves: {str: 7, dex: 5, con: 6, wis: 4}
  skills: {athletics: 10, performance: 5}
  traits: [armoured, proficiency: 3]
  attacks:
    - {name: Spear, to_hit: 7, damage: 2d6+4 piercing, reach: 5 ft, range: 20/60 ft}
  multiattack: [2 x Spear, Spear or Shield Bash]
  powers:
    - name: Shield Bash
      save: str
      dc: 15
      effects: [damage: 2d4+4 bludgeoning, {inflict: prone, largest: medium}]
    - name: Parry
      when: hit
      needs: melee
      effects: {modifiers: {ac: 3}, ends: attacked}
