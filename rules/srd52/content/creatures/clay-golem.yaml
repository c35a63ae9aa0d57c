clay-golem:
  name: Clay Golem
  cr: 9
  type: construct
  size: large
  ac: 14
  hp: 123
  speed: 20 ft
  initiative: 3
  stats: [20, 9, 18, 3, 8, 1]
  resistances: [bludgeoning, piercing, slashing]
  immunities: [acid, poison, psychic]
  condition_immunities: [charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
  traits:
    - magic_resistance
    - acid_absorption
    - berserk
    - immutable_form
    - proficiency: 4
    - darkvision: 60 ft
  attacks:
    - name: Slam
      to_hit: 9
      damage: 1d10+5 bludgeoning + 1d12 acid
      on_hit: {special: reduce_maximum, tags: [last_part]}
    - name: "Slam: Hastened"
      to_hit: 9
      damage: 1d10+5 bludgeoning + 1d12 acid
      if: {user_just_used: Hasten}
      on_hit: {special: reduce_maximum, tags: [last_part]}
  multiattack: [2 x Slam, "Slam: Hastened"]
  powers:
    - name: Hasten
      use: bonus_action
      recharge: 5-6
      once_per_turn: yes
      target: self
      effects: [special: dash, special: disengage]
