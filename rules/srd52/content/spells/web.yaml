web:
  name: Web
  level: 2
  range: 60 ft
  area: cube 20 ft
  concentration: yes
  effects:
    zone: {save: dex, failure: {inflict: restrained, while_inside: yes, tags: [escapable]}}
    whom: {not: {target_is: web_walker}}
    difficult: yes
    rounds: 1 hour
    leaves: {zone: {damage: 2d4 fire}, when: turn_start, rounds: 1}
    tags: [flammable]
  tags: [conjuration]
