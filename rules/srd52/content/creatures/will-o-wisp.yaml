will-o-wisp:
  name: Will-o'-Wisp
  cr: 2
  type: undead
  size: tiny
  ac: 19
  hp: 27
  speed: 5 ft
  fly: 50 ft
  stats: [1, 28, 10, 13, 14, 11]
  resistances: [acid, bludgeoning, cold, fire, necrotic, piercing, slashing]
  immunities: [lightning, poison]
  condition_immunities:
    [exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
  traits: [hover, incorporeal_movement, darkvision: 120 ft, illumination: 20 ft, dim_light: 40 ft]
  attacks:
    - {name: Shock, to_hit: 4, damage: 2d8+2 lightning}
  powers:
    - name: Consume Life
      use: bonus_action
      if: {target_hp_at_most: 0}
      effects:
        - save: con
          dc: 10
          if: {target_hp_at_most: 0, not: {target_is: [undead, construct]}}
          failure: [special: slay, {heal: 3d6, on_self: yes}]
        - {cure: invisible, on_self: yes, if: {user_has: invisible}}
    - name: Vanish
      use: bonus_action
      concentration: yes
      target: self
      effects: {inflict: invisible, ends: [attacking]}
