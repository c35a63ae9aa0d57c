cloudkill:
  name: Cloudkill
  level: 5
  range: 120 ft
  area: sphere 20 ft
  concentration: yes
  effects:
    - &fumes {save: con, half: yes, failure: {damage: 5d8 poison, per_level: 1d8}}
    - zone: *fumes
      when: [entering, turn_end]
      obscured: yes
      drifts: 10 ft
      rounds: 10 minutes
      tags: [gas, fog]
  tags: [conjuration]
