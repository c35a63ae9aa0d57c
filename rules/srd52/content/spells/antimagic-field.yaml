antimagic-field:
  name: Antimagic Field
  level: 8
  area: emanation 10 ft
  concentration: yes
  effects:
    zone: yes
    inside: {special: antimagic}
    follows: yes
    rounds: 1 hour
    tags: [seals_entry, seals_exit]
  tags: [abjuration, beyond_antimagic]
  not_simulated: opening a gap in a spell's wall, fog or ground; the passive gifts of magic items other than weapons
