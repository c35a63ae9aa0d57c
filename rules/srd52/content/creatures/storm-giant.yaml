storm-giant:
  name: Storm Giant
  cr: 13
  type: giant
  size: huge
  ac: 16
  hp: 230
  speed: 50 ft
  swim: 50 ft
  fly: 25 ft
  initiative: 7
  stats: [29, 14, 20, 16, 20, 18]
  saves: {str: 14, con: 10, wis: 10, cha: 9}
  skills: {arcana: 8, athletics: 14, history: 8, perception: 10}
  resistances: [cold]
  immunities: [lightning, thunder]
  traits: [hover, truesight: 30 ft, proficiency: 5, darkvision: 120 ft]
  attacks:
    - {name: Storm Sword, to_hit: 14, damage: 4d6+9 slashing + 3d8 lightning, reach: 10 ft}
    - name: Thunderbolt
      to_hit: 14
      damage: 2d12+9 lightning
      range: 500 ft
      on_hit: [{inflict: blinded, until: source_starts}, {inflict: deafened, until: source_starts}]
  multiattack: 2 x Storm Sword or Thunderbolt
  spellcasting: {ability: wis, dc: 18}
  spells:
    - {from: light, variants: yes}
  powers:
    - name: Lightning Storm
      recharge: 5-6
      range: 500 ft
      area: sphere 10 ft
      height: 40 ft
      save: dex
      dc: 18
      half: yes
      effects: {damage: 10d10 lightning}
