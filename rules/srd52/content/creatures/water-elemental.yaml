water-elemental:
  name: Water Elemental
  cr: 5
  type: elemental
  size: large
  ac: 14
  hp: 114
  swim: 90 ft
  stats: [18, 14, 18, 5, 10, 8]
  resistances: [acid, fire]
  immunities: [poison]
  condition_immunities:
    [exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
  traits: [water_form, proficiency: 3, darkvision: 60 ft]
  attacks:
    - {name: Slam, to_hit: 7, damage: 2d8+4 bludgeoning, on_hit: {inflict: prone, largest: medium}}
  multiattack: 2 x Slam
  powers:
    - name: Freeze
      use: automatic
      when: damaged
      target: self
      if: {damage_type: cold}
      effects: {modifiers: {speed: -20 ft}, until: holder_ends}
    - name: Whelm
      recharge: 4-6
      effects:
        special: enter_space
        effects:
          save: str
          dc: 15
          half: yes
          failure:
            - damage: 4d8+4 bludgeoning
            - {inflict: grappled, dc: 14, largest: large, tags: [pulled_out, by_bulk, holds: 2]}
            - {inflict: restrained, tags: [while_grappled]}
            - special: suffocating
              if: {not: {target_is: water_breathing}}
              tags: [while_grappled]
    - name: "Whelm: Each Turn"
      use: automatic
      when: turn_start
      area: emanation 5 ft
      effects: {damage: 2d8 bludgeoning, if: {target_has_from_user: grappled}}
