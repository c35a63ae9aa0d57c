Human:
  names: [Humain, Humaine]
  speed: 30 ft
  features:
    Skillful: {proficient: {skills: perception}}
    Versatile: {choose: {from: origin feats}}
