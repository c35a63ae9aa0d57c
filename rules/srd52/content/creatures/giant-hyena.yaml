giant-hyena:
  name: Giant Hyena
  cr: 1
  type: beast
  size: large
  ac: 12
  hp: 45
  speed: 50 ft
  stats: [16, 14, 14, 2, 12, 7]
  skills: {perception: 3}
  traits: {darkvision: 60 ft}
  attacks:
    - {name: Bite, to_hit: 5, damage: 2d6+3 piercing}
  powers:
    - name: "Rampage: Scent of Blood"
      use: automatic
      when: wounding
      range: 600 ft
      if: [was_bloodied, user_playing, not: {user_has_used: Rampage}]
      effects:
        on_self: yes
        rounds: 0
        powers:
          - name: Rampage
            use: bonus_action
            uses: 1
            range: 30 ft
            effects: [{special: charge, distance: 25 ft}, attack: Bite]
