guardian-naga:
  name: Guardian Naga
  cr: 10
  type: celestial
  size: large
  ac: 18
  hp: 136
  speed: 40 ft
  climb: 40 ft
  swim: 40 ft
  stats: [19, 18, 16, 16, 19, 18]
  saves: {dex: 8, con: 7, int: 7, wis: 8, cha: 8}
  skills: {arcana: 11, history: 11, religion: 11}
  immunities: [poison, charmed, paralyzed, poisoned, restrained]
  traits: {proficiency: 4, darkvision: 60 ft}
  attacks:
    - {name: Bite, to_hit: 8, damage: 2d12+4 piercing + 4d10 poison, reach: 10 ft}
  multiattack: 2 x Bite or Poisonous Spittle
  spellcasting: {ability: wis, dc: 16}
  spells:
    - {from: cure-wounds, uses: 1, cast_at: 6}
    - {from: flame-strike, uses: 1, cast_at: 6}
    - {from: true-seeing, uses: 1}
  powers:
    - name: Poisonous Spittle
      range: 60 ft
      save: con
      dc: 16
      half: yes
      effects: [damage: 7d8 poison, {inflict: blinded, until: source_starts}]
