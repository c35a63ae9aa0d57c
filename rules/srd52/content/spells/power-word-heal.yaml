power-word-heal:
  name: Power Word Heal
  level: 9
  range: 60 ft
  effects:
    - heal: 100000 # all
    - all_of: [cure: charmed, cure: frightened, cure: paralyzed, cure: poisoned, cure: stunned]
    - special: spring_up
  tags: [enchantment, no_somatic]
