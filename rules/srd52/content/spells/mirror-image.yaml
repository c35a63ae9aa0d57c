mirror-image:
  name: Mirror Image
  level: 2
  effects: {special: mirror_images, rounds: 1 minute}
  tags: [illusion]
