gust-of-wind:
  name: Gust of Wind
  level: 2
  area: line 60 ft
  concentration: yes
  effects:
    - &gust {save: str, failure: {push: 15 ft}}
    - {zone: *gust, when: turn_end, headwind: yes, follows: yes, rounds: 1 minute, tags: [wind]}
    - on_self: yes
      rounds: 1 minute
      later_turns: yes
      powers: {name: Gust of Wind (turn), use: bonus_action, area: line 60 ft, effects: move_zone, tags: {width: 10 ft}}
  tags: [evocation, width: 10 ft]
