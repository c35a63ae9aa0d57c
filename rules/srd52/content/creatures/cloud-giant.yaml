cloud-giant:
  name: Cloud Giant
  cr: 9
  type: giant
  size: huge
  ac: 14
  hp: 200
  speed: 40 ft
  fly: 20 ft
  initiative: 4
  stats: [27, 10, 22, 12, 16, 16]
  saves: {con: 10, wis: 7}
  skills: {insight: 7, perception: 11}
  traits: [hover, proficiency: 4]
  attacks:
    - {name: Thunderous Mace, to_hit: 12, damage: 3d8+8 bludgeoning + 2d6 thunder, reach: 10 ft}
    - name: Thundercloud
      to_hit: 12
      damage: 3d6+8 thunder
      range: 240 ft
      on_hit: {inflict: incapacitated, until: target_ends}
  multiattack: [Thunderous Mace or Thundercloud, Thunderous Mace or Thundercloud or Fog Cloud]
  spellcasting: {ability: cha, dc: 15}
  spells:
    - {from: fog-cloud, slotted: no}
    - {from: light, variants: yes}
    - {from: gaseous-form, uses: 1}
    - {from: telekinesis, uses: 1}
    - {from: misty-step, slotted: no}
