true-polymorph:
  name: True Polymorph
  level: 9
  range: 30 ft
  target: ally
  concentration: yes
  effects:
    - become: [balor, dragon-turtle, marilith, purple-worm, fire-giant, giant-ape, troll, owlbear]
      up_to: target
      count: 2
      form_hp: yes
  tags: [transmutation]

true-polymorph-enemy:
  name: True Polymorph (enemy)
  level: 9
  range: 30 ft
  target: enemy
  concentration: yes
  save: wis
  effects:
    - one_of:
        - {name: Frog, become: frog, form_hp: yes}
        - name: Statue
          all_of:
            - become: {name: Statue, ac: 17, speed: 0, immunities: [poison, psychic]}
            - inflict: incapacitated
  tags: [transmutation]

true-polymorph-object:
  name: True Polymorph (object)
  level: 9
  range: 30 ft
  concentration: yes
  effects: {summon: fire-giant}
  tags: [transmutation]
