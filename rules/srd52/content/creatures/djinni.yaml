djinni:
  name: Djinni
  cr: 11
  type: elemental
  size: large
  ac: 17
  hp: 218
  fly: 90 ft
  stats: [21, 15, 22, 15, 16, 20]
  saves: {dex: 6, wis: 7}
  immunities: [lightning, thunder]
  traits: [hover, magic_resistance, proficiency: 4, darkvision: 120 ft]
  attacks:
    - {name: Storm Blade, to_hit: 9, damage: 2d6+5 slashing + 2d6 lightning}
    - name: Storm Bolt
      to_hit: 9
      damage: 3d8 thunder
      range: 120 ft
      on_hit: {inflict: prone, largest: large}
  multiattack: 3 x Storm Blade or Storm Bolt
  spellcasting: {ability: cha, dc: 17}
  spells:
    - {from: invisibility, uses: 1}
  not_simulated:
    - Detect Evil and Good
    - Detect Magic
    - Create Food and Water
    - Tongues
    - Wind Walk
    - Creation
    - Gaseous Form
    - Major Image
    - Plane Shift
    - Create Whirlwind
