find-steed:
  name: Find Steed
  level: 2
  range: 30 ft
  effects:
    returns: yes
    summon: &steed
      name: Celestial Steed
      size: large
      type: celestial
      hp: 5 + 10 * $slot
      ac: 10 + $slot
      speed: 60 ft
      fly: (min(1, $slot / 4) * 60) ft
      stats: [18, 12, 14, 6, 12, 8]
      traits: [mount, life_bond]
      attacks: [{name: Otherworldly Slam, to_hit: $to_hit, damage: 1d8 + $slot radiant, natural: yes}]
      powers: [{name: Healing Touch, use: bonus_action, uses: 1, range: touch, effects: {heal: 2d8 + $slot}}]
  tags: [conjuration, beforehand]

find-steed-fey:
  from: find-steed
  name: Find Steed (Fey)
  level: 2
  effects:
    returns: yes
    summon:
      <<: *steed
      name: Fey Steed
      type: fey
      attacks: [{name: Otherworldly Slam, to_hit: $to_hit, damage: 1d8 + $slot psychic, natural: yes}]
      powers: [{name: Fey Step, use: bonus_action, uses: 1, effects: {teleport: 60 ft}}]

find-steed-fiend:
  from: find-steed
  name: Find Steed (Fiend)
  level: 2
  effects:
    returns: yes
    summon:
      <<: *steed
      name: Fiendish Steed
      type: fiend
      attacks: [{name: Otherworldly Slam, to_hit: $to_hit, damage: 1d8 + $slot necrotic, natural: yes}]
      powers:
        - name: Fell Glare
          use: bonus_action
          uses: 1
          range: 60 ft
          save: wis
          dc: $dc
          effects: {inflict: frightened, until: source_starts} # just after its summoner's next turn
