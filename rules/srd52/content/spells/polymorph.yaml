# On an ally, the two best of these that it may take; on an enemy, a frog.
polymorph:
  name: Polymorph
  level: 4
  range: 60 ft
  target: ally
  concentration: yes
  effects:
    - become:
        [giant-ape, tyrannosaurus-rex, mammoth, triceratops, elephant, giant-scorpion, polar-bear,
         brown-bear, giant-eagle, black-bear]
      up_to: target
      count: 2
      <<: &beast {keeps: type, form_hp: yes, ends: no_temporary_hp, rounds: 1 hour}
  tags: [transmutation]

polymorph-enemy:
  name: Polymorph (enemy)
  level: 4
  range: 60 ft
  target: enemy
  concentration: yes
  save: wis
  effects: {become: frog, <<: *beast}
  tags: [transmutation]
