djinni:
  name: Djinni
  cr: 11
  type: elemental
  size: large
  ac: 17
  hp: 218
  fly: 90 ft
  stats: [21, 15, 22, 15, 16, 20]
  saves: {dex: 6, wis: 7}
  immunities: [lightning, thunder]
  traits: [hover, magic_resistance, proficiency: 4, darkvision: 120 ft]
  attacks:
    - {name: Storm Blade, to_hit: 9, damage: 2d6+5 slashing + 2d6 lightning}
    - name: Storm Bolt
      to_hit: 9
      damage: 3d8 thunder
      range: 120 ft
      on_hit: {inflict: prone, largest: large}
  multiattack: 3 x Storm Blade or Storm Bolt
  spellcasting: {ability: cha, dc: 17}
  spells:
    - {from: gaseous-form, uses: 1}
    - {from: invisibility, uses: 1}
    - {from: major-image, uses: 1}
  powers:
    - name: Create Whirlwind
      concentration: yes
      range: 120 ft
      area: cylinder 20 ft
      height: 60 ft
      tags: [magical]
      effects:
        - save: str
          dc: 17
          if: {not: target_is_user}
          failure:
            inflict: restrained
            while_inside: yes
            repeats_save: turn_end
            when: turn_start
            effects: {damage: 6d6 thunder}
        - zone:
            save: str
            dc: 17
            if: {not: target_is_user}
            failure:
              inflict: restrained
              while_inside: yes
              repeats_save: turn_end
              when: turn_start
              effects: {damage: 6d6 thunder}
          when: entering
        - on_self: yes
          later_turns: yes
          powers:
            - name: "Create Whirlwind: Move"
              use: free_action
              once_per_turn: yes
              from_zone: yes
              range: 20 ft
              area: cylinder 20 ft
              effects: move_zone
  not_simulated: [Create Whirlwind carrying its captives along]
