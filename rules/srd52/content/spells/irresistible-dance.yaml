irresistible-dance:
  name: Irresistible Dance
  level: 6
  range: 30 ft
  target: enemy
  concentration: yes
  effects:
    - save: wis
      success: {special: no_speed, until: target_ends}
      failure:
        if: {not: {target_immune_to: charmed}}
        all_of:
          - {inflict: charmed, rounds: 1 minute, afterwards: end}
          - special: no_speed
          - modifiers: [{attack: disadvantage, attacked: advantage}, {save: disadvantage, which: dex}]
          - powers: [{name: Stop Dancing, target: self, effects: {save: wis, success: end}}]
  tags: [enchantment, no_somatic]
