# The powers of the barbarian, monk, paladin, ranger and rogue. Those that answer a hit have a
# range that any weapon's fits in.

forceful-blow:
  name: Forceful Blow
  use: free
  when: hitting
  range: 600 ft
  tags: [brutal_strike]
  effects: {after_hit: [push: 15 ft, after_hit: {special: pursue}]}

hamstring-blow:
  from: forceful-blow
  name: Hamstring Blow
  target: enemy
  effects: {after_hit: {modifiers: {speed: -15 ft}, until: source_starts}}

staggering-blow:
  from: forceful-blow
  name: Staggering Blow
  effects:
    after_hit:
      - {special: staggered, until: source_starts}
      - {special: no_opportunity_attacks, until: source_starts}

sundering-blow:
  from: forceful-blow
  name: Sundering Blow
  effects: {after_hit: {special: sundered, until: source_starts}}

intimidating-presence:
  name: Intimidating Presence
  use: bonus_action
  area: emanation 30 ft
  target: enemies
  save: wis
  dc: 8 + str + proficiency
  effects: {inflict: frightened, rounds: 1 minute, repeats_save: turn_end}

open-hand-addle:
  name: Addle
  use: free
  when: hitting
  range: 600 ft
  target: enemy
  tags: [open_hand_technique]
  effects: {after_hit: {special: no_opportunity_attacks, until: holder_starts}}

open-hand-push:
  from: open-hand-addle
  name: Open Hand Push
  effects: {after_hit: {save: str, dc: 8 + wis + proficiency, failure: {push: 15 ft}}}

open-hand-topple:
  from: open-hand-addle
  name: Open Hand Topple
  if: {not: {target_has: prone}}
  effects: {after_hit: {save: dex, dc: 8 + wis + proficiency, failure: {inflict: prone}}}

stunning-strike:
  name: Stunning Strike
  when: hitting
  cost: [once_per_turn, focus: 1]
  range: 600 ft
  if: {any: [monk_weapon, unarmed_strike]}
  tags: [beside_others]
  effects:
    after_hit:
      save: con
      dc: 8 + wis + proficiency
      failure: {inflict: stunned, until: source_starts}
      success:
        - {special: half_speed, until: source_starts}
        - {special: off_balance, until: source_starts}

quivering-palm:
  name: Quivering Palm
  when: hitting
  cost: {focus: 4}
  range: 600 ft
  if: unarmed_strike
  tags: [beside_others]
  effects: {after_hit: {special: vibrations}}

quivering-palm-end:
  name: Quivering Palm (end)
  target: self
  effects:
    special: end_vibrations
    effects: {save: con, dc: 8 + wis + proficiency, half: yes, failure: {damage: 10d12 force}}

abjure-foes:
  name: Abjure Foes
  pool: paladin's channel divinity
  range: 60 ft
  count: max(1, cha)
  tags: [magical]
  save: wis
  effects:
    - {inflict: frightened, rounds: 1 minute, ends: damage}
    - {special: dazed, rounds: 1 minute, ends: damage, if: {not: {target_immune_to: frightened}}}

holy-nimbus:
  name: Holy Nimbus
  use: bonus_action
  effects: {special: holy_nimbus, rounds: 10 minutes, modifiers: {sunlight: 30 ft}}

colossus-slayer:
  name: Colossus Slayer
  use: automatic
  when: hitting
  once_per_turn: yes
  range: 600 ft
  if: [target_hurt, attack_is: weapon, not: unarmed_strike]
  effects: {damage: 1d8}

cunning-poison:
  name: Cunning Poison
  use: free
  when: hitting
  range: 600 ft
  tags: [cunning_strike]
  effects:
    - sneak_dice: 1
    - after_hit:
        save: con
        dc: 8 + dex + proficiency
        failure: {inflict: poisoned, rounds: 1 minute, repeats_save: turn_end}

cunning-trip:
  from: cunning-poison
  name: Cunning Trip
  if: {target_size_at_most: large, not: {target_has: prone}}
  effects:
    - sneak_dice: 1
    - after_hit: {save: dex, dc: 8 + dex + proficiency, failure: {inflict: prone}}

cunning-withdraw:
  from: cunning-poison
  name: Cunning Withdrawal
  effects: [sneak_dice: 1, after_hit: {special: withdraw}]

stealth-attack:
  from: cunning-poison
  name: Stealth Attack
  effects: [sneak_dice: 1, after_hit: {special: stay_hidden}]

cunning-daze:
  from: cunning-poison
  name: Cunning Daze
  effects:
    - sneak_dice: 2
    - after_hit:
        save: con
        dc: 8 + dex + proficiency
        failure: {special: dazed, until: holder_ends}

cunning-knock-out:
  from: cunning-poison
  name: Cunning Knock-Out
  effects:
    - sneak_dice: 6
    - after_hit:
        save: con
        dc: 8 + dex + proficiency
        failure: {inflict: unconscious, rounds: 1 minute, repeats_save: turn_end, ends: damage}

cunning-obscure:
  from: cunning-poison
  name: Cunning Obscure
  effects:
    - sneak_dice: 3
    - after_hit:
        save: dex
        dc: 8 + dex + proficiency
        failure: {inflict: blinded, until: holder_ends}
