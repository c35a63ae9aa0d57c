gelatinous-cube:
  name: Gelatinous Cube
  cr: 2
  type: ooze
  size: large
  ac: 6
  hp: 63
  speed: 15 ft
  stats: [14, 3, 20, 1, 6, 1]
  immunities: [acid, blinded, charmed, deafened, exhaustion, frightened, prone]
  traits: [transparent, blindsight: 60 ft]
  attacks:
    - {name: Pseudopod, to_hit: 4, damage: 3d6+2 acid}
  powers:
    - name: Engulf
      range: 15 ft
      if: {target_size_at_most: large}
      effects:
        special: overrun
        distance: 15 ft
        largest: large
        effects:
          save: dex
          dc: 12
          half: yes
          failure:
            - damage: 3d6 acid
            - special: swallowed
              dc: 12
              tags: [pulled_out, by_bulk, holds: 4]
              effects: {damage: 3d6 acid}
            - {inflict: restrained, tags: [while_swallowed]}
            - {special: suffocating, tags: [while_swallowed]}
            - {special: silenced, tags: [while_swallowed]}
    - name: "Engulf: Digestion"
      use: automatic
      when: turn_start
      area: emanation 5 ft
      effects: {damage: 3d6 acid, if: {target_has_from_user: swallowed}}
