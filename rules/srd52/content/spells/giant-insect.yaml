giant-insect:
  name: Giant Insect
  level: 4
  range: 60 ft
  concentration: yes
  effects:
    rounds: 10 minutes
    returns: yes
    summon: &insect
      name: Summoned Spider
      size: large
      type: beast
      hp: 30 + 10 * ($slot - 4)
      ac: 11 + $slot
      speed: 40 ft
      climb: 40 ft
      stats: [17, 13, 15, 4, 14, 3]
      traits: {darkvision: 60 ft, spider_climb: yes}
      multiattack: $slot / 2
      attacks:
        - &jab
          name: Poison Jab
          to_hit: $to_hit
          reach: 10 ft
          damage: 1d6 + 3 + $slot piercing + 1d4 poison
          natural: yes
        - name: Web Bolt
          to_hit: $to_hit
          range: 60 ft
          damage: 1d10 + 3 + $slot bludgeoning
          on_hit: {special: no_speed, until: source_starts}
          natural: yes
  tags: [conjuration]

giant-insect-centipede:
  from: giant-insect
  name: Giant Insect (centipede)
  level: 4
  effects:
    rounds: 10 minutes
    returns: yes
    summon:
      <<: *insect
      name: Summoned Centipede
      attacks: [*jab]
      powers:
        - name: Venomous Spew
          use: bonus_action
          range: 10 ft
          save: con
          dc: $dc
          effects: {inflict: poisoned, until: source_starts}

giant-insect-wasp:
  from: giant-insect
  name: Giant Insect (wasp)
  level: 4
  effects:
    rounds: 10 minutes
    returns: yes
    summon: {<<: *insect, name: Summoned Wasp, fly: 40 ft, attacks: [*jab]}
