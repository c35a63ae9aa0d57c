hideous-laughter:
  name: Hideous Laughter
  level: 1
  range: 30 ft
  count_per_level: 1
  concentration: yes
  save: wis
  effects:
    - inflict: prone
    - inflict: incapacitated
      rounds: 1 minute
      repeats_save: turn_end
      when: damage
      effects: {save: wis, tags: [with_advantage], success: end}
  tags: [enchantment]
