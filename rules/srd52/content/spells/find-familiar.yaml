# An owl. Adapt `from` for another Beast of challenge 0.
find-familiar:
  name: Find Familiar
  level: 1
  range: 10 ft
  effects:
    summon: {from: owl, name: Familiar, type: fey, traits: {familiar: yes, flyby: yes, darkvision: 120 ft}}
    own_initiative: yes
  if: {round_at_most: 0} # it takes too long to cast in a fight
  tags: [conjuration, beforehand]
  not_simulated: seeing through its eyes; sending it away and calling it back
