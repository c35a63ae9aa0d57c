invisible-stalker:
  name: Invisible Stalker
  cr: 6
  type: elemental
  size: large
  ac: 14
  hp: 97
  speed: 50 ft
  fly: 50 ft
  initiative: 7
  stats: [16, 19, 14, 10, 15, 11]
  skills: {perception: 8, stealth: 10}
  resistances: [bludgeoning, piercing, slashing]
  immunities: [poison]
  condition_immunities:
    [exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
  traits: [hover, air_form, proficiency: 3, darkvision: 60 ft]
  conditions: [invisible]
  attacks:
    - {name: Wind Swipe, to_hit: 7, damage: 2d6+4 force}
  multiattack: [2 x Wind Swipe, Wind Swipe or Vortex]
  powers:
    - name: Vortex
      if: {target_size_at_most: large}
      effects:
        special: enter_space
        count: 1
        effects:
          save: con
          dc: 14
          failure:
            - damage: 1d8+3 thunder
            - {inflict: grappled, dc: 13}
            - {special: silenced, tags: [while_grappled]}
    - name: "Vortex: Each Turn"
      use: automatic
      when: turn_start
      area: emanation 5 ft
      effects: {damage: 2d6 thunder, if: {target_has_from_user: grappled}}
