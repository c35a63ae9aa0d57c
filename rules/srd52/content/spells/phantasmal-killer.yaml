phantasmal-killer:
  name: Phantasmal Killer
  level: 4
  range: 120 ft
  concentration: yes
  save: wis
  half: yes
  effects:
    - &dread {damage: 4d10 psychic, per_level: 1d10}
    - modifiers: {attack: disadvantage, check: disadvantage}
      rounds: 1 minute
      when: turn_end
      effects: {save: wis, failure: *dread, success: {special: break_spell}}
  tags: [illusion]
