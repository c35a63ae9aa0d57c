gnoll-warrior:
  name: Gnoll Warrior
  cr: 1/2
  type: fiend
  ac: 15
  hp: 27
  stats: [14, 12, 11, 6, 10, 7]
  traits: {darkvision: 60 ft}
  attacks:
    - {name: Rend, to_hit: 4, damage: 1d6+2 piercing}
    - {name: Bone Bow, to_hit: 3, damage: 1d10+1 piercing, range: 150/600 ft, tags: [two_handed]}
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
            range: 20 ft
            effects: [{special: charge, distance: 15 ft}, attack: Rend]
