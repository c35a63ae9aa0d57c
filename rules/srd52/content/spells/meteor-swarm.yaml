meteor-swarm:
  name: Meteor Swarm
  level: 9
  range: 1000 ft # as far as any map goes
  area: sphere 40 ft
  count: 4
  merged: yes
  save: dex
  half: yes
  effects: {damage: 20d6 fire + 20d6 bludgeoning}
  tags: [evocation]
