unicorn:
  name: Unicorn
  cr: 5
  type: celestial
  size: large
  ac: 12
  hp: 97
  speed: 50 ft
  initiative: 8
  stats: [18, 14, 15, 11, 17, 16]
  immunities: [poison, charmed, paralyzed, poisoned]
  traits: [magic_resistance, independent_mount, proficiency: 3, darkvision: 60 ft]
  legendary_actions: 3
  legendary_resistances: 3
  attacks:
    - {name: Hooves, to_hit: 7, damage: 2d6+4 bludgeoning}
    - {name: Radiant Horn, to_hit: 7, damage: 1d10+4 radiant}
  multiattack: [Hooves, Radiant Horn]
  spellcasting: {ability: cha, dc: 14}
  pools: {unicorn's blessing: 3}
  spells:
    - {from: calm-emotions, variants: yes, uses: 1, group: 1}
    - {from: dispel-evil-and-good, uses: 1}
    - {from: entangle, uses: 1}
    - {from: pass-without-trace, uses: 1}
    - {from: cure-wounds, use: bonus_action, pool: unicorn's blessing, if: {not: target_is_user}}
    - {from: lesser-restoration, pool: unicorn's blessing, if: {not: target_is_user}}
  powers:
    - name: Shimmering Shield
      use: legendary
      once_per_round: yes
      target: ally
      range: 60 ft
      effects: [temporary_hp: 3d6, {modifiers: {ac: 2}, until: source_ends}]
    - name: Charging Horn
      use: legendary
      effects: [{move: 25 ft, provokes: no}, attack: Radiant Horn]
