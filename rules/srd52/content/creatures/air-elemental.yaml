air-elemental:
  name: Air Elemental
  description: A hovering gale that shrugs off weapons. CR 5.
  cr: 5
  type: elemental
  size: large
  ac: 15
  hp: 90
  speed: 10 ft
  fly: 90 ft
  stats: [14, 20, 14, 6, 10, 6]
  resistances: [bludgeoning, lightning, piercing, slashing]
  immunities: [poison, thunder]
  condition_immunities:
    [exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
  traits: [hover, air_form, proficiency: 3, darkvision: 60 ft]
  attacks:
    - {name: Thunderous Slam, to_hit: 8, damage: 2d8+5 thunder, reach: 10 ft}
  multiattack: 2
  powers:
    - name: Whirlwind
      recharge: 4-6
      if: {target_size_at_most: medium}
      effects:
        special: enter_space
        count: 1
        effects:
          save: str
          dc: 13
          half: yes
          failure: [damage: 4d10+2 thunder, push: 20 ft, inflict: prone]
