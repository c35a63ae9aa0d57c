# Against the Undead. Adapt `whom` for another kind of creature.
antipathy-sympathy:
  name: Antipathy-Sympathy
  level: 8
  area: emanation 120 ft
  target: enemies
  effects:
    zone:
      save: wis
      failure:
        - {inflict: frightened, when: turn_end, effects: &far {save: wis, if: {not: {within: 120 ft}}, success: [cure: frightened, cure: charmed]}}
        - {special: fleeing, tags: [while_frightened]}
    when: [appearing, entering]
    whom: &kind {target_is: undead, not: target_is_ally}
    follows: yes
  tags: [enchantment, beforehand, slow_to_cast]

antipathy-sympathy-sympathy:
  from: antipathy-sympathy
  name: Antipathy-Sympathy (sympathy)
  level: 8
  effects:
    zone:
      save: wis
      failure:
        - {inflict: charmed, repeats_save: damage, when: turn_end, effects: *far}
        - {special: approaching, tags: [while_charmed]}
    when: [appearing, entering]
    whom: *kind
    follows: yes
