# Blindness/Deafness is one spell with a choice: a sheet lists either half, or both.
blindness:
  name: Blindness
  level: 2
  range: 120 ft
  count_per_level: 1
  save: con
  effects: {inflict: blinded, rounds: 1 minute, repeats_save: turn_end}
  tags: [transmutation, no_somatic]

deafness:
  from: blindness
  name: Deafness
  level: 2
  effects: {inflict: deafened, rounds: 1 minute, repeats_save: turn_end}
