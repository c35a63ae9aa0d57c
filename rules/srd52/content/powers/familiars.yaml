# What Find Familiar grants.

familiars-senses:
  name: Familiar's senses
  use: bonus_action
  if: user_has_familiar
  effects: {modifiers: {darkvision: 120 ft}, until: source_starts}

dismiss-familiar:
  name: Send the familiar away
  target: ally
  range: 1000 ft
  if: {target_is: familiar}
  effects: {special: dismiss}

recall-familiar: {name: Call the familiar back, range: 30 ft, effects: {special: recall}}
