solar:
  name: Solar
  cr: 21
  type: celestial
  size: large
  ac: 21
  hp: 297
  speed: 50 ft
  fly: 150 ft
  initiative: 20
  stats: [26, 22, 26, 25, 25, 30]
  skills: {perception: 14}
  immunities: [poison, radiant, charmed, exhaustion, frightened, poisoned]
  traits: [hover, magic_resistance, truesight: 120 ft, proficiency: 7]
  legendary_actions: 3
  legendary_resistances: 4
  attacks:
    - name: Flying Sword
      to_hit: 15
      damage: 4d6+8 slashing + 8d8 radiant
      reach: 10 ft
      range: 120 ft
  multiattack: [Flying Sword, Flying Sword or Slaying Bow]
  spellcasting: {ability: cha, dc: 25}
  pools: {divine aid: 3}
  spells:
    - {from: dispel-evil-and-good, uses: 1}
    - {from: cure-wounds, use: bonus_action, pool: divine aid, cast_at: 2}
    - {from: lesser-restoration, pool: divine aid}
    - {from: remove-curse, use: bonus_action, pool: divine aid}
  powers:
    - name: Slaying Bow
      range: 600 ft
      save: dex
      dc: 21
      effects:
        - {special: slay, most_hp: 100}
        - {damage: 4d8+6 piercing + 8d8 radiant, if: {not: {target_hp_at_most: 100}}}
    - name: Blinding Gaze
      use: legendary
      once_per_round: yes
      range: 120 ft
      save: con
      dc: 25
      effects: {inflict: blinded, rounds: 1 minute}
    - name: Radiant Teleport
      use: legendary
      area: emanation 10 ft
      effects: [teleport: 60 ft, {save: dex, dc: 25, half: yes, failure: {damage: 2d10 radiant}}]
