bestow-curse:
  name: Bestow Curse
  level: 3
  range: touch
  target: enemy
  concentration: yes
  concentration_up_to: 4
  effects:
    - save: wis
      failure:
        one_of:
          - name: Attacks
            modifiers: {attack: disadvantage, needs: source}
            <<: &lasts {rounds: 1 minute, upcast_rounds: 10 minutes}
          - name: Turns
            modifiers: []
            effects: {save: wis, failure: {special: forced_dodge}}
            <<: *lasts
          - name: Wounds
            special: withering
            modifiers: {hit_taken: 1d8, types: necrotic, needs: source}
            <<: *lasts
          - {name: Strength, modifiers: {check: disadvantage, save: disadvantage, which: str}, <<: *lasts}
          - {name: Dexterity, modifiers: {check: disadvantage, save: disadvantage, which: dex}, <<: *lasts}
          - {name: Constitution, modifiers: {check: disadvantage, save: disadvantage, which: con}, <<: *lasts}
          - {name: Intelligence, modifiers: {check: disadvantage, save: disadvantage, which: int}, <<: *lasts}
          - {name: Wisdom, modifiers: {check: disadvantage, save: disadvantage, which: wis}, <<: *lasts}
          - {name: Charisma, modifiers: {check: disadvantage, save: disadvantage, which: cha}, <<: *lasts}
  tags: [necromancy, curse]
