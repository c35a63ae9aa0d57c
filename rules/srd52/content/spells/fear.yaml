fear:
  name: Fear
  level: 3
  area: cone 30 ft
  concentration: yes
  save: wis
  effects:
    - special: disarm
    - inflict: frightened
      rounds: 1 minute
      when: turn_end
      effects: {save: wis, if: {in_sight: no}, success: {cure: frightened}}
    - {special: fleeing, rounds: 1 minute, tags: [while_frightened]}
  tags: [illusion]
