healing-draught:
  name: Healing draught
  description: Drink it, or tip it into a friend.
  use: consumable
  range: 2 m
  effects:
    - heal: 4d6+6

smelling-salts:
  name: Smelling salts
  description: Clears a muddled head.
  use: consumable
  range: 2 m
  effects:
    - cure: stunned
    - cure: confused
    - cure: disoriented
    - heal: 1d6

fire-flask:
  name: Fire flask
  description: Throw it, or pour it on a blade.
  use: consumable
  coating: fire
  range: 8 m
  area: small circle
  save: acrobatics
  dc: 12
  half: true
  effects:
    - damage: 2d6 fire

water-skin:
  name: Water skin
  description: Drenches a creature, ready for frost or lightning.
  use: consumable
  coating: water
  range: 6 m
  effects:
    - inflict: soaked

smoke-pot:
  name: Smoke pot
  description: Somewhere to hide.
  use: consumable
  range: 8 m
  area: circle
  effects:
    - {zone: {obscured: true}, turns: 2}

thunder-stone:
  name: Thunder stone
  description: It cracks like a storm when it breaks.
  use: consumable
  coating: lightning
  range: 8 m
  area: small circle
  save: resilience
  dc: 12
  effects:
    - damage: 1d6 lightning
    - inflict: deafened

viper-oil:
  name: Viper oil
  description: Two doses, for a blade or an arrow.
  use: consumable
  coating: toxic
  uses: 2

frost-oil:
  name: Frost oil
  description: Two doses, for a blade or an arrow.
  use: consumable
  coating: ice
  uses: 2
