glabrezu:
  name: Glabrezu
  cr: 9
  type: fiend
  size: large
  ac: 17
  hp: 189
  speed: 40 ft
  initiative: 6
  stats: [20, 15, 21, 19, 17, 16]
  saves: {str: 9, con: 9, wis: 7, cha: 7}
  skills: {deception: 7, perception: 7}
  resistances: [cold, fire, lightning]
  immunities: [poison, poisoned]
  traits: [demon, magic_resistance, truesight: 120 ft, proficiency: 4]
  attacks:
    - name: Pincer
      to_hit: 9
      damage: 2d10+5 slashing
      reach: 10 ft
      on_hit: {inflict: grappled, dc: 15, largest: medium, tags: {holds: 2}}
  multiattack:
    - 2 x Pincer
    - Pummel or Darkness or Darkness (carried) or Dispel Magic or Dispel Magic (area) or Confusion or Fly or Power Word Stun
  spellcasting: {ability: int, dc: 16}
  spells:
    - {from: darkness, variants: yes, slotted: no}
    - {from: dispel-magic, variants: yes, slotted: no}
    - {from: confusion, uses: 1}
    - {from: fly, uses: 1}
    - {from: power-word-stun, uses: 1}
  powers:
    - name: Pummel
      range: 10 ft
      if: {target_has_from_user: grappled}
      save: dex
      dc: 17
      half: yes
      effects: {damage: 3d6+5 bludgeoning}
