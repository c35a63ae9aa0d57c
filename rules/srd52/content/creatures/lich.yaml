lich:
  name: Lich
  cr: 21
  type: undead
  ac: 20
  hp: 315
  initiative: 17
  stats: [11, 16, 16, 21, 14, 16]
  saves: {dex: 10, con: 10, int: 12, wis: 9}
  skills: {arcana: 19, history: 12, insight: 9, perception: 9}
  resistances: [cold, lightning]
  immunities: [necrotic, poison, charmed, exhaustion, frightened, paralyzed, poisoned]
  traits: {truesight: 120 ft, proficiency: 7}
  legendary_actions: 3
  legendary_resistances: 4
  attacks:
    - {name: Eldritch Burst, to_hit: 12, damage: 4d12+5 force, reach: 5 ft, range: 120 ft}
    - name: Paralyzing Touch
      to_hit: 12
      damage: 3d6+5 cold
      on_hit: {inflict: paralyzed, until: source_starts}
  multiattack: 3 x Eldritch Burst or Paralyzing Touch
  spellcasting: {ability: int, dc: 20}
  pools: {animate dead: 2}
  spells:
    - {from: dispel-magic, variants: yes, slotted: no}
    - {from: fireball, slotted: no, cast_at: 5}
    - {from: invisibility, slotted: no}
    - {from: lightning-bolt, slotted: no, cast_at: 5}
    - {from: animate-dead, variants: yes, pool: animate dead}
    - {from: dimension-door, uses: 2}
    - {from: chain-lightning, uses: 1}
    - {from: finger-of-death, uses: 1}
    - {from: power-word-kill, uses: 1}
    - {from: counterspell, name: "Protective Magic: Counterspell", slotted: no}
    - {from: shield, name: "Protective Magic: Shield", slotted: no}
    - {from: fear, name: Frightening Gaze, use: legendary, once_per_round: yes, slotted: no}
  powers:
    - name: Deathly Teleport
      use: legendary
      area: emanation 10 ft
      effects: [damage: 2d10 necrotic, teleport: 60 ft]
    - name: Disrupt Life
      use: legendary
      once_per_round: yes
      area: emanation 20 ft
      if: {not: {target_is: undead}}
      save: con
      dc: 20
      half: yes
      effects: {damage: 9d6 necrotic}

lich-in-lair:
  from: lich
  name: Lich in its lair
  legendary_actions: 4
  legendary_resistances: 5
