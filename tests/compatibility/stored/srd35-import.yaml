# Imported from marsh.txt.
# `sides` holds a fight to try it in: change it freely. Another scenario can take
# a creature with `from: srd35-import.yaml#Bog Lurker`.
format: 1
ruleset: srd35
name: Bog Lurker
map: |
  ..............
  ..............
  ..............
  ..............
  ..............
  ..............
  ..............
  ..............
  ..............
sides:
  party:
    - {from: fighter, at: [0, 4]}
    - {from: cleric, at: [1, 4]}
    - {from: wizard, at: [0, 3]}
    - {from: rogue, at: [0, 5]}
  foes:
    - {from: Bog Lurker, count: 5, at: [12, 4]}

creatures:
  Bog Lurker:
    description: Medium aberration (aquatic), CR 2
    type: aberration
    level: 3
    hp: 19
    ac: 15
    initiative: 1
    traits: {base_attack: 2, grapple: 4, touch_ac: 11, flat_footed_ac: 14}
    speed: 20 ft
    swim: 40 ft
    stats: [14, 12, 15, 0, 12, 6]
    saves: {fortitude: 3, reflex: 2, will: 4}
    modifiers: [{damage_taken: -5, types: [cold]}]
    attacks:
      - name: Bite
        to_hit: 4
        damage: 1d6+2 piercing
        natural: true
        on_hit:
          - save: fortitude
            dc: 13
            failure: [{inflict: paralysed, rounds: 1d4, unless: [undead, construct]}]
      - {name: Claw, to_hit: -1, damage: 1d4+1 slashing, natural: true}
    multiattack: [Bite, 2 x Claw]
    not_simulated: [{name: Darkvision, text: darkvision 60 ft., missing: all of it}]

  Elder Lurker:
    description: Large aberration (aquatic), CR 6
    type: aberration
    size: large
    level: 8
    hp: 68
    ac: 17
    initiative: -1
    traits:
      base_attack: 6
      grapple: 15
      touch_ac: 8
      flat_footed_ac: 17
      spell_resistance: 16
      combat_reflexes: true
    speed: 30 ft
    swim: 40 ft
    stats: [21, 8, 19, 6, 14, 9]
    saves: {fortitude: 6, reflex: 1, will: 8}
    skills: {escape_artist: 3}
    powers:
      - name: Breath weapon
        area: line 30 ft
        save: reflex
        dc: 18
        half: true
        uses: 2
        tags: [supernatural]
        effects: [{damage: 5d6 acid}]
    modifiers: [{damage_taken: -5, types: [bludgeoning, piercing], needs: weapon}]
    immunities: [acid, asleep]
    vulnerabilities: [fire]
    attacks:
      - name: Bite
        to_hit: 10
        damage: 2d6+5 piercing + 1d6 acid
        critical: 19-20
        natural: true
      - name: Javelin
        to_hit: 4
        damage: 1d8+5 piercing
        range: 30 ft
        tags: [thrown]
      - name: Tentacle
        to_hit: 8
        damage: 1d6+2 bludgeoning
        reach: 15 ft
        natural: true
        on_hit: [{special: improved_grab, largest: medium}]
    multiattack: [Bite, 2 x Tentacle]
    routines: [{attacks: [Javelin, Javelin -5]}]
    assumed: [its save DCs are those of the text that its table's creatures share]
    not_simulated:
      - name: Swallow whole
        text: 'Swallow Whole (Ex): An elder gulps down what it holds.'
        missing: all of it
      - name: Immunity to acid, sleep, and poison
        text: immunity to acid, sleep, and poison
        missing: poison
      - {name: Awesome blow, text: 'Feat: awesome blow', missing: all of it}
