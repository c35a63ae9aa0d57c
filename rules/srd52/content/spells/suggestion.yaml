# The suggestion is to leave the fight.
suggestion:
  name: Suggestion
  level: 2
  range: 30 ft
  concentration: yes
  if: {target_hears: yes, not: {any: [target_immune_to: charmed, target_is: [beast, ooze]]}}
  save: wis
  effects:
    - {inflict: charmed, rounds: 8 hours, ends: harmed_by_source_side, afterwards: end}
    - {special: standing_aside, ends: harmed_by_source_side}
  tags: [enchantment, no_somatic]
