balor:
  name: Balor
  cr: 19
  type: fiend
  size: huge
  ac: 19
  hp: 287
  speed: 40 ft
  fly: 80 ft
  initiative: 14
  stats: [26, 15, 22, 20, 16, 22]
  saves: {con: 12, wis: 9}
  skills: {perception: 9}
  resistances: [cold, lightning]
  immunities: [fire, poison, charmed, frightened, poisoned]
  traits: [demon, magic_resistance, truesight: 120 ft, proficiency: 6]
  legendary_resistances: 3
  attacks:
    - name: Flame Whip
      to_hit: 14
      damage: 3d6+8 force + 5d6 fire
      reach: 30 ft
      on_hit: [{pull: 25 ft, largest: huge}, {inflict: prone, largest: huge}]
    - name: Lightning Blade
      to_hit: 14
      damage: 3d8+8 force + 4d10 lightning
      reach: 10 ft
      on_hit: {special: no_reactions, until: source_starts}
  multiattack: [Flame Whip, Lightning Blade]
  powers:
    - name: Death Throes
      use: automatic
      when: slain
      area: emanation 30 ft
      save: dex
      dc: 20
      half: yes
      effects: {damage: 9d6 fire + 9d6 force}
    - name: Fire Aura
      use: automatic
      when: turn_end
      area: emanation 5 ft
      effects: {damage: 3d8 fire}
    - {name: Teleport, use: bonus_action, effects: {teleport: 60 ft}}
    - name: "Teleport: Demon"
      use: bonus_action
      target: ally
      range: 10 ft
      if: {target_is: demon, not: target_is_user}
      effects: {special: send, distance: 60 ft}
