calm-emotions:
  name: Calm Emotions
  level: 2
  range: 60 ft
  area: sphere 20 ft
  target: enemies
  if: {target_is: humanoid}
  concentration: yes
  effects: {save: cha, failure: {special: indifferent, rounds: 1 minute}}
  tags: [enchantment]

calm-emotions-allies:
  from: calm-emotions
  name: Calm Emotions (allies)
  level: 2
  target: allies
  effects: {special: calmed, rounds: 1 minute}
