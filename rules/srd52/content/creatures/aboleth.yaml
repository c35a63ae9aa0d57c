aboleth:
  name: Aboleth
  cr: 10
  type: aberration
  size: large
  ac: 17
  hp: 150
  speed: 10 ft
  swim: 40 ft
  initiative: 7
  stats: [21, 9, 15, 18, 15, 18]
  saves: {dex: 3, con: 6, int: 8, wis: 6}
  skills: {history: 12, perception: 10}
  traits: {proficiency: 4, darkvision: 120 ft}
  legendary_actions: 3
  legendary_resistances: 3
  attacks:
    - name: Tentacle
      to_hit: 9
      damage: 2d6+5 bludgeoning
      reach: 15 ft
      on_hit: {inflict: grappled, dc: 14, largest: large, tags: {holds: 4}}
  multiattack: [2 x Tentacle, Consume Memories or Dominate Mind]
  powers:
    - name: Consume Memories
      range: 30 ft
      target: anyone
      if: {target_has_from_user: [charmed, grappled]}
      save: int
      dc: 16
      half: yes
      effects: {damage: 3d6 psychic}
    - {name: Lash, use: legendary, effects: {attack: Tentacle}}
    - name: Mucus Cloud
      use: automatic
      when: turn_end
      area: emanation 5 ft
      if: user_underwater
      save: con
      dc: 14
      effects: {special: slimy, tags: [curse]}
    - name: Dominate Mind
      uses: 2
      range: 30 ft
      save: wis
      dc: 16
      effects:
        - inflict: charmed
          repeats_save: damage
          tags: [while_user_lives]
          when: turn_start
          effects:
            special: dominated
            until: target_starts
            if: {within: 60 ft}
            tags: [while_charmed]
        - {special: dominated, until: target_starts, tags: [while_charmed]}
    - name: Psychic Drain
      use: legendary
      range: 30 ft
      target: anyone
      if: {target_has_from_user: [charmed, grappled]}
      effects:
        - {save: int, dc: 16, half: yes, failure: {damage: 3d6 psychic}}
        - {heal: 1d10, on_self: yes}

aboleth-in-lair:
  from: aboleth
  name: Aboleth in its lair
  legendary_actions: 4
  legendary_resistances: 4
