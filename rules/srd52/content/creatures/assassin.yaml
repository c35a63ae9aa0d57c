assassin:
  name: Assassin
  cr: 8
  type: humanoid
  ac: 16
  hp: 97
  initiative: 10
  stats: [11, 18, 14, 16, 11, 10]
  saves: {dex: 7, int: 6}
  skills: {acrobatics: 7, perception: 6, stealth: 10}
  resistances: [poison]
  traits: [cunning_action, evasion, armoured, proficiency: 3]
  attacks:
    - name: Shortsword
      to_hit: 7
      damage: 1d6+4 piercing + 5d6 poison
      on_hit: {inflict: poisoned, until: source_starts}
    - name: Light Crossbow
      to_hit: 7
      damage: 1d8+4 piercing + 6d6 poison
      range: 80/320 ft
      tags: [two_handed]
  multiattack: 3 x Shortsword or Light Crossbow
