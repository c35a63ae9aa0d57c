# Imported from fen-2024.txt.
# `sides` holds a fight to try it in: change it freely. Another scenario can take
# a creature with `from: srd52-import.yaml#Reed Stalker`.
format: 1
ruleset: srd52
name: Reed Stalker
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
    - {from: fighter-5, at: [0, 4]}
    - {from: cleric-5, at: [1, 4]}
    - {from: wizard-5, at: [0, 3]}
    - {from: rogue-5, at: [0, 5]}
  foes:
    - {from: Reed Stalker, count: 4, at: [12, 4]}

creatures:
  Reed Stalker:
    description: Medium Fey, Chaotic Evil, CR 2
    size: medium
    type: fey
    ac: 14
    hp: 33
    speed: 30 ft
    climb: 20 ft
    stats: {str: 8, dex: 16, con: 12, int: 10, wis: 14, cha: 7}
    initiative: 5
    saves: {dex: 5, wis: 4}
    immunities: [poison, charmed, poisoned]
    traits: {proficiency: 2, pack_tactics: true}
    attacks:
      - name: Thorn
        description: 'Melee Attack Roll: +5, reach 5 ft. Hit: 6 (1d6 + 3) Piercing damage. If the target
          is a Medium or smaller creature, it has the Grappled condition (escape DC 13).'
        to_hit: 5
        reach: 5 ft
        damage: 1d6+3 piercing
        on_hit: [{inflict: grappled, largest: medium, dc: 13}]
      - name: Dart
        description: 'Ranged Attack Roll: +5, range 20/60 ft. Hit: 1 (1d4 - 1) Piercing damage, and the
          target has the Poisoned condition until the end of its next turn.'
        to_hit: 5
        range: 20/60 ft
        damage: 1d4-1 piercing
        on_hit: [{inflict: poisoned, until: target_ends}]
    multiattack: [2 x Thorn or Dart]
    powers:
      - name: Pollen
        description: 'Constitution Saving Throw: DC 12, each creature in a 10-foot Emanation originating
          from the stalker. Failure: 5 (2d4) Poison damage. Success: Half damage.'
        uses: 1
        use: bonus_action
        area: emanation 10 ft
        effects: [{save: con, dc: 12, failure: [{damage: 2d4 poison}], half: true}]
