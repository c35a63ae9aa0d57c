iron-golem:
  name: Iron Golem
  cr: 16
  type: construct
  size: large
  ac: 20
  hp: 252
  initiative: 9
  stats: [24, 9, 20, 3, 11, 1]
  immunities: [fire, poison, psychic]
  condition_immunities: [charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
  traits: [magic_resistance, fire_absorption, immutable_form, proficiency: 5, darkvision: 120 ft]
  attacks:
    - {name: Bladed Arm, to_hit: 12, damage: 3d8+7 slashing + 3d6 fire, reach: 10 ft}
    - {name: Fiery Bolt, to_hit: 10, damage: 8d8 fire, range: 120 ft}
  multiattack: 2 x Bladed Arm or Fiery Bolt
  powers:
    - name: Poison Breath
      recharge: 6
      area: cone 60 ft
      save: con
      dc: 18
      half: yes
      effects: {damage: 10d10 poison}
