weird:
  name: Weird
  level: 9
  range: 120 ft
  area: sphere 30 ft
  target: enemies
  concentration: yes
  save: wis
  half: yes
  effects:
    - damage: 10d10 psychic
    - inflict: frightened
      rounds: 1 minute
      when: turn_end
      effects: {save: wis, failure: {damage: 5d10 psychic}, success: {cure: frightened}}
  tags: [illusion]
