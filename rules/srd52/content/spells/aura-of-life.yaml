aura-of-life:
  name: Aura of Life
  level: 4
  area: emanation 30 ft
  target: allies
  concentration: yes
  effects:
    zone: {heal: 1, if: {target_hp_at_most: 0}}
    when: turn_start
    inside: [modifiers: {resistance: necrotic}, special: steadfast_maximum]
    follows: yes
    rounds: 10 minutes
  tags: [abjuration, no_somatic]
