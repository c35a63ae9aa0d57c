ice-devil:
  name: Ice Devil
  cr: 14
  type: fiend
  size: large
  ac: 18
  hp: 228
  speed: 40 ft
  initiative: 7
  stats: [21, 14, 18, 18, 15, 18]
  saves: {dex: 7, con: 9, wis: 7, cha: 9}
  skills: {insight: 7, perception: 7, persuasion: 9}
  immunities: [cold, fire, poison, poisoned]
  traits: [magic_resistance, blindsight: 120 ft, proficiency: 5]
  attacks:
    - name: Ice Spear
      to_hit: 10
      damage: 2d8+5 piercing + 3d6 cold
      reach: 5 ft
      range: 30/120 ft
      on_hit:
        - {special: no_bonus_action, until: target_ends}
        - {special: dazed, until: target_ends}
        - {modifiers: {speed: -10 ft}, until: target_ends}
    - {name: Tail, to_hit: 10, damage: 3d6+5 bludgeoning + 4d8 cold, reach: 10 ft}
  multiattack: [2 x Ice Spear, Ice Spear or Tail]
  spellcasting: {ability: int, dc: 17}
  spells:
    - {from: wall-of-ice, name: Ice Wall, variants: yes, recharge: 6, group: 1, cast_at: 8}
