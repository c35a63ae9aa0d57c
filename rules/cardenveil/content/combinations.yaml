# What each pair of elements does when Altération sets it off. The book leaves the effects open
# but fences them in [22]: no hard control, at most one raw value, 5 m, one further tick at half.

thermal_shock:
  description: A scalding fog hides everything in it.
  radius: 3
  save: resilience
  half: true
  effects:
    - damage: 0.5 x raw fire
    - zone: {obscured: true}

violent_boil:
  description: Geysers throw creatures off their feet.
  radius: 2
  save: athletics
  half: true
  effects:
    - damage: raw water
    - inflict: prone

ionised_blast:
  description: A white flash dazzles all who face it.
  radius: 3
  save: acrobatics
  half: true
  effects:
    - damage: raw radiant
    - inflict: exposed

gas_ignition:
  description: The fumes go up in flames and leave a poisonous soot.
  radius: 3
  save: acrobatics
  half: true
  effects:
    - damage: raw fire
    - zone:
        once: true
        effects: [damage: 0.5 x raw toxic]

deep_freeze:
  description: The ground turns to ice.
  radius: 5
  save: acrobatics
  effects:
    - inflict: slowed
    - zone: {difficult: true}

cryo_resonance:
  description: Ringing shards crack shields and plate.
  radius: 2
  save: resilience
  half: true
  effects:
    - damage: 0.5 x raw piercing
    - inflict: eroded

cryotoxins:
  description: Venomous crystals cut, and bristle underfoot.
  radius: 2
  save: acrobatics
  half: true
  effects:
    - damage: raw slashing
    - inflict: weakened
    - zone: {difficult: true}

electrification:
  description: The charge arcs to everyone nearby.
  radius: 5
  save: resilience
  half: true
  effects:
    - damage: raw lightning

diffusion:
  description: The poison spreads thin and wide, and lingers.
  radius: 5
  effects:
    - damage: 0.5 x raw toxic
    - zone:
        once: true
        save: resilience
        effects: [inflict: weary]

ionisation:
  description: A crackling cloud unravels magic.
  radius: 3
  save: arcana
  effects:
    - inflict: dispelled
    - inflict: disoriented
