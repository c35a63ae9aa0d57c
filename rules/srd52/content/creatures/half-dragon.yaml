half-dragon:
  name: Half-Dragon
  cr: 5
  type: dragon
  ac: 18
  hp: 105
  speed: 40 ft
  initiative: 5
  stats: [19, 14, 16, 10, 15, 14]
  saves: {dex: 5, wis: 5}
  skills: {athletics: 7, perception: 5, stealth: 5}
  resistances: [fire]
  traits: {blindsight: 10 ft, proficiency: 3, darkvision: 60 ft}
  attacks:
    - {name: Claw, to_hit: 7, damage: 1d4+4 slashing + 2d6 fire, reach: 10 ft}
  multiattack: 2 x Claw
  powers:
    - name: Dragon's Breath
      recharge: 5-6
      area: cone 30 ft
      save: dex
      dc: 14
      half: yes
      effects: {damage: 8d6 fire}
    - name: Leap
      use: bonus_action
      target: self
      tags: {movement: 10 ft}
      effects: {special: leap, distance: 30 ft}

half-dragon-acid:
  from: half-dragon
  name: Half-Dragon (acid)
  resistances: [acid]
  attacks:
    - {name: Claw, to_hit: 7, damage: 1d4+4 slashing + 2d6 acid, reach: 10 ft}
  powers:
    - name: Dragon's Breath
      recharge: 5-6
      area: cone 30 ft
      save: dex
      dc: 14
      half: yes
      effects: {damage: 8d6 acid}
    - name: Leap
      use: bonus_action
      target: self
      tags: {movement: 10 ft}
      effects: {special: leap, distance: 30 ft}

half-dragon-cold:
  from: half-dragon
  name: Half-Dragon (cold)
  resistances: [cold]
  attacks:
    - {name: Claw, to_hit: 7, damage: 1d4+4 slashing + 2d6 cold, reach: 10 ft}
  powers:
    - name: Dragon's Breath
      recharge: 5-6
      area: cone 30 ft
      save: dex
      dc: 14
      half: yes
      effects: {damage: 8d6 cold}
    - name: Leap
      use: bonus_action
      target: self
      tags: {movement: 10 ft}
      effects: {special: leap, distance: 30 ft}

half-dragon-lightning:
  from: half-dragon
  name: Half-Dragon (lightning)
  resistances: [lightning]
  attacks:
    - {name: Claw, to_hit: 7, damage: 1d4+4 slashing + 2d6 lightning, reach: 10 ft}
  powers:
    - name: Dragon's Breath
      recharge: 5-6
      area: cone 30 ft
      save: dex
      dc: 14
      half: yes
      effects: {damage: 8d6 lightning}
    - name: Leap
      use: bonus_action
      target: self
      tags: {movement: 10 ft}
      effects: {special: leap, distance: 30 ft}

half-dragon-poison:
  from: half-dragon
  name: Half-Dragon (poison)
  resistances: [poison]
  attacks:
    - {name: Claw, to_hit: 7, damage: 1d4+4 slashing + 2d6 poison, reach: 10 ft}
  powers:
    - name: Dragon's Breath
      recharge: 5-6
      area: cone 30 ft
      save: dex
      dc: 14
      half: yes
      effects: {damage: 8d6 poison}
    - name: Leap
      use: bonus_action
      target: self
      tags: {movement: 10 ft}
      effects: {special: leap, distance: 30 ft}
