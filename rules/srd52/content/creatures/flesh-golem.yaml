flesh-golem:
  name: Flesh Golem
  cr: 5
  type: construct
  ac: 9
  hp: 127
  stats: [19, 9, 18, 6, 10, 5]
  immunities: [lightning, poison, charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
  traits:
    - magic_resistance
    - berserk
    - immutable_form
    - lightning_absorption
    - proficiency: 3
    - darkvision: 60 ft
  attacks:
    - {name: Slam, to_hit: 7, damage: 2d8+4 bludgeoning + 1d8 lightning}
  multiattack: 2 x Slam
  powers:
    - name: Aversion to Fire
      use: automatic
      when: damaged
      target: self
      if: {damage_type: fire}
      effects: {modifiers: {attack: disadvantage, check: disadvantage}, until: holder_ends}
