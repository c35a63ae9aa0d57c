# The suggestion is to leave the fight.
mass-suggestion:
  name: Mass Suggestion
  level: 6
  range: 60 ft
  count: 12
  if: {target_hears: yes, not: {any: [target_immune_to: charmed, target_is: [beast, ooze]]}}
  save: wis
  effects:
    - {inflict: charmed, rounds: 24 hours, ends: harmed_by_source_side, afterwards: end}
    - {special: standing_aside, ends: harmed_by_source_side}
  tags: [enchantment, no_somatic]
