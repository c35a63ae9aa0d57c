divine-word:
  name: Divine Word
  level: 7
  use: bonus_action
  area: emanation 30 ft
  target: enemies
  save: cha
  effects:
    - {special: slay, if: {target_hp_at_most: 20}}
    - all_of:
        - {inflict: blinded, rounds: 1 hour}
        - {inflict: deafened, rounds: 1 hour}
        - {inflict: stunned, rounds: 1 hour}
      if: {target_hp_at_most: 30, not: {target_hp_at_most: 20}}
    - all_of: [{inflict: blinded, rounds: 10 minutes}, {inflict: deafened, rounds: 10 minutes}]
      if: {target_hp_at_most: 40, not: {target_hp_at_most: 30}}
    - inflict: deafened
      rounds: 1 minute
      if: {target_hp_at_most: 50, not: {target_hp_at_most: 40}}
    - {depart: yes, if: {target_is: [celestial, elemental, fey, fiend]}}
  tags: [evocation, no_somatic]
