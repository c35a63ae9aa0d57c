# For a flesh golem's creator.
calm-golem:
  name: Calm the Golem
  target: ally
  range: 60 ft
  if: {target_is: berserk, target_hears: yes}
  effects: {special: calm}

holy-water-splash:
  name: Holy Water Splash
  target: ally
  uses: 1
  renews: never
  if: {target_bears: Spores}
  effects: {cure: poisoned}
