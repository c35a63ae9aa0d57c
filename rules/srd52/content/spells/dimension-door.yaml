dimension-door:
  name: Dimension Door
  level: 4
  effects: {teleport: 500 ft, unseen: yes, passenger: yes}
  tags: [conjuration, no_somatic]
