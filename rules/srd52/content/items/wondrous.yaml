# Wondrous items that are carried.
apparatus-of-the-crab:
  name: Apparatus of the Crab
  rarity: legendary
  not_simulated: fighting from inside it
bag-of-beans:
  name: Bag of Beans
  rarity: rare
  consumed: yes
  powers: [{range: 5 ft, area: sphere 10 ft, save: dex, dc: 15, half: yes, effects: {damage: 5d4 force}}]
bag-of-tricks:
  name: Bag of Tricks
  rarity: uncommon
  kinds:
    gray: {beast: panther}
    rust: {beast: giant-goat}
    tan: {beast: black-bear}
  powers: [{uses: 3, range: 20 ft, effects: {summon: $beast}}]
  not_simulated: the roll for the animal, which is always the fifth of its table; commanding it
bead-of-force:
  name: Bead of Force
  rarity: rare
  consumed: yes
  powers:
    - range: 60 ft
      area: sphere 10 ft
      save: dex
      dc: 15
      effects:
        - damage: 5d4 force
        - {special: enclosed, modifiers: [immunity: all, condition_immunity: all], rounds: 1 minute}
  not_simulated: pushing out those who save; each one trapped has a sphere of its own
bowl-of-commanding-water-elementals:
  name: Bowl of Commanding Water Elementals
  rarity: rare
  powers: [{uses: 1, range: 5 ft, effects: {summon: water-elemental, rounds: 1 hour}}]
brazier-of-commanding-fire-elementals:
  name: Brazier of Commanding Fire Elementals
  rarity: rare
  powers: [{uses: 1, range: 5 ft, effects: {summon: fire-elemental, rounds: 1 hour}}]
censer-of-controlling-air-elementals:
  name: Censer of Controlling Air Elementals
  rarity: rare
  powers: [{uses: 1, range: 5 ft, effects: {summon: air-elemental, rounds: 1 hour}}]
stone-of-controlling-earth-elementals:
  name: Stone of Controlling Earth Elementals
  rarity: rare
  powers: [{uses: 1, range: 30 ft, effects: {summon: earth-elemental, rounds: 1 hour}}]
broom-of-flying:
  name: Broom of Flying
  rarity: uncommon
  attunement: yes
  powers: [{target: self, effects: {modifiers: {fly: 50 ft, hover: yes}}}]
  not_simulated: being slowed by a heavy rider
candle-of-invocation:
  name: Candle of Invocation
  rarity: very rare
  attunement: yes
  powers:
    - target: self
      effects: {modifiers: [{attack: advantage, save: advantage, check: advantage}, dim_light: 30 ft], rounds: 4 hours}
  not_simulated: free level 1 spells, and Gate
carpet-of-flying:
  name: Carpet of Flying
  rarity: very rare
  kinds: {medium: {pace: 60}, small: {pace: 80}, large: {pace: 40}, huge: {pace: 30}}
  powers: [{target: self, effects: {modifiers: {fly: $pace ft, hover: yes}}}]
  not_simulated: passengers
cube-of-force:
  name: Cube of Force
  renews: {dawn: 1d6}
  rarity: rare
  attunement: yes
  charges: 10
  casts:
    - {from: mage-armor, charges: 1}
    - {from: shield, charges: 1}
    - {from: resilient-sphere, charges: 4, dc: 17}
    - {from: wall-of-force, charges: 5, dc: 17}
cubic-gate:
  name: Cubic Gate
  renews: {dawn: 1d3}
  rarity: legendary
  charges: 3
  casts: [{from: gate, charges: 1}, {from: plane-shift, charges: 1}]
amulet-of-the-planes:
  name: Amulet of the Planes
  rarity: very rare
  attunement: yes
  casts: {from: plane-shift, tags: {takes_check: 15, by_arcana: yes}}
  not_simulated: being sent astray on a failed check
decanter-of-endless-water:
  name: Decanter of Endless Water
  rarity: uncommon
  powers: [{range: 30 ft, save: str, dc: 13, effects: [damage: 1d4 bludgeoning, inflict: prone]}]
deck-of-illusions:
  name: Deck of Illusions
  rarity: uncommon
  not_simulated: its illusory creatures
dragon-orb:
  name: Dragon Orb
  renews: {dawn: 1d4 + 3}
  rarity: artifact
  attunement: yes
  charges: 7
  casts:
    - {from: cure-wounds, charges: 4, cast_at: 9}
    - {from: daylight, charges: 1}
    - {from: death-ward, charges: 2}
dust-of-disappearance:
  name: Dust of Disappearance
  rarity: uncommon
  consumed: yes
  powers:
    - area: emanation 10 ft
      target: allies
      effects: {inflict: invisible, rounds: 5 minutes, ends: [attacking, harming, casting]}
  not_simulated: hiding the enemies in it too
dust-of-dryness:
  name: Dust of Dryness
  renews: never
  rarity: uncommon
  charges: 7 # the mean number of pinches
  powers:
    - charges: 1
      range: 5 ft
      target: enemy
      if: [target_is: elemental, target_swims]
      save: con
      dc: 13
      half: yes
      effects: {damage: 10d6 necrotic}
dust-of-sneezing-and-choking:
  name: Dust of Sneezing and Choking
  rarity: uncommon
  consumed: yes
  powers:
    - range: 0 ft
      area: sphere 30 ft
      if: {not: {target_is: [construct, elemental, ooze, plant, undead]}}
      save: con
      dc: 15
      effects: {inflict: incapacitated, repeats_save: turn_end}
  not_simulated: suffocating
efreeti-bottle:
  name: Efreeti Bottle
  renews: never
  rarity: very rare
  powers: [{uses: 1, range: 30 ft, effects: {summon: efreeti, rounds: 1 hour}}]
  not_simulated: the roll on its first opening, so that the efreeti always obeys
elemental-gem:
  name: Elemental Gem
  rarity: uncommon
  consumed: yes
  kinds: {air: , earth: , fire: , water: }
  powers: [{range: 5 ft, effects: {summon: $kind-elemental, rounds: 1 hour}}]
eversmoking-bottle:
  name: Eversmoking Bottle
  renews: fight
  rarity: uncommon
  powers: [{uses: 1, area: emanation 60 ft, effects: {zone: yes, obscured: yes, follows: yes}}]
feather-token:
  name: Feather Token
  rarity: varies
  not_simulated: the whip, the tree and the bird
figurine-of-wondrous-power:
  name: Figurine of Wondrous Power
  renews: never
  rarity: varies
  kinds:
    bronze griffon: {beast: griffon, number: 1}
    golden lions: {beast: lion, number: 2}
    ivory goat: {beast: giant-goat, number: 1}
    marble elephant: {beast: elephant, number: 1}
    obsidian steed: {beast: nightmare, number: 1}
    onyx dog: {beast: mastiff, number: 1}
    serpentine owl: {beast: giant-owl, number: 1}
    silver raven: {beast: raven, number: 1}
  powers: [{uses: 1, range: 60 ft, effects: {summon: $beast, count: $number}}]
  not_simulated: the ebony fly, the goat of terror, the dog's Blindsight, and the steed's reluctance
gem-of-brightness:
  name: Gem of Brightness
  renews: never
  rarity: uncommon
  charges: 50
  powers:
    - {name: Light, target: self, effects: {modifiers: {illumination: 30 ft}}}
    - name: beam
      charges: 1
      range: 60 ft
      <<: &glare {save: con, dc: 15, effects: {inflict: blinded, rounds: 1 minute, repeats_save: turn_end}}
    - {name: flare, charges: 5, area: cone 30 ft, <<: *glare}
gem-of-seeing:
  name: Gem of Seeing
  renews: {dawn: 1d3}
  rarity: rare
  attunement: yes
  charges: 3
  powers: [{charges: 1, target: self, effects: {modifiers: {truesight: 120 ft}, rounds: 10 minutes}}]
horn-of-blasting:
  name: Horn of Blasting
  rarity: rare
  powers:
    - area: cone 30 ft
      tags: may_explode
      save: con
      dc: 15
      half: yes
      effects: [damage: 5d8 thunder, {inflict: deafened, rounds: 1 minute}]
horn-of-valhalla:
  name: Horn of Valhalla
  renews: never
  rarity: varies
  kinds: {silver: {number: 2}, brass: {number: 3}, bronze: {number: 4}, iron: {number: 5}}
  powers:
    - uses: 1
      range: 60 ft
      effects:
        summon: {from: berserker, condition_immunities: [charmed, frightened]}
        count: $number
        rounds: 1 hour
  not_simulated: the spirits turning on one who lacks the training
horseshoes-of-a-zephyr:
  name: Horseshoes of a Zephyr
  rarity: very rare
  not_simulated: shoeing a mount; give it `hover` instead
horseshoes-of-speed:
  name: Horseshoes of Speed
  rarity: rare
  not_simulated: shoeing a mount; add 30 feet to its `speed` instead
instant-fortress:
  name: Instant Fortress
  rarity: rare
  attunement: yes
  not_simulated: raising the tower in a fight
ioun-stone:
  name: Ioun Stone
  rarity: very rare
  attunement: yes
  kinds:
    strength: {str: 2, dex: 0, con: 0, int: 0, wis: 0, cha: 0}
    agility: {str: 0, dex: 2, con: 0, int: 0, wis: 0, cha: 0}
    fortitude: {str: 0, dex: 0, con: 2, int: 0, wis: 0, cha: 0}
    intellect: {str: 0, dex: 0, con: 0, int: 2, wis: 0, cha: 0}
    insight: {str: 0, dex: 0, con: 0, int: 0, wis: 2, cha: 0}
    leadership: {str: 0, dex: 0, con: 0, int: 0, wis: 0, cha: 2}
  bonus: {str: $str, dex: $dex, con: $con, int: $int, wis: $wis, cha: $cha}
ioun-stone-of-absorption:
  name: Ioun Stone of Absorption
  rarity: varies
  attunement: yes
  kinds: {ordinary: {most: 4}, greater: {most: 8}}
  powers: [{when: enemy_casts, range: 1000 ft, if: {spell_level_at_most: $most}, effects: negate}]
  not_simulated: burning out after 20 levels; the caster keeps its slot
ioun-stone-of-awareness:
  name: Ioun Stone of Awareness
  rarity: rare
  attunement: yes
  modifiers: [initiative: advantage, {check: advantage, skill: perception}]
ioun-stone-of-mastery:
  name: Ioun Stone of Mastery
  rarity: legendary
  attunement: yes
  traits: {proficiency: (proficiency + 1)}
ioun-stone-of-protection:
  name: Ioun Stone of Protection
  rarity: rare
  attunement: yes
  bonus: {ac: 1}
ioun-stone-of-reserve:
  name: Ioun Stone of Reserve
  rarity: rare
  attunement: yes
  consumed: yes
  holds: 4
  not_simulated: the DC and attack bonus of another caster than its wearer
iron-bands:
  name: Iron Bands
  rarity: rare
  powers:
    - uses: 1
      range: 60 ft
      if: {target_size_at_most: huge}
      effects:
        attack: {to_hit: dex + proficiency, spell: no, on_hit: {inflict: restrained, dc: 20, tags: escapable}}
  not_simulated: allowing only one attempt to break them, by Athletics alone
iron-flask:
  name: Iron Flask
  rarity: legendary
  powers:
    - uses: 1
      range: 60 ft
      target: enemy
      if: {target_is: [aberration, celestial, elemental, fey, fiend]}
      save: wis
      dc: 17
      effects: depart
  not_simulated: trying again after a save, and releasing its prisoner; a creature's type stands for its plane
lantern-of-revealing:
  name: Lantern of Revealing
  rarity: uncommon
  modifiers: {illumination: 30 ft}
  powers:
    - use: automatic
      when: joining
      range: 0 ft
      area: emanation 30 ft
      effects: {zone: yes, follows: yes, inside: {modifiers: {outlined: yes}}}
manual-of-bodily-health:
  name: Manual of Bodily Health
  rarity: very rare
  bonus: {con: 2, most: 30}
manual-of-gainful-exercise:
  name: Manual of Gainful Exercise
  rarity: very rare
  bonus: {str: 2, most: 30}
manual-of-quickness-of-action:
  name: Manual of Quickness of Action
  rarity: very rare
  bonus: {dex: 2, most: 30}
tome-of-clear-thought:
  name: Tome of Clear Thought
  rarity: very rare
  bonus: {int: 2, most: 30}
tome-of-leadership-and-influence:
  name: Tome of Leadership and Influence
  rarity: very rare
  bonus: {cha: 2, most: 30}
tome-of-understanding:
  name: Tome of Understanding
  rarity: very rare
  bonus: {wis: 2, most: 30}
mirror-of-life-trapping:
  name: Mirror of Life Trapping
  rarity: very rare
  not_simulated: trapping those who look into it; write it as a hazard
mysterious-deck:
  name: Mysterious Deck
  rarity: legendary
  not_simulated: drawing from it in a fight
pearl-of-power:
  name: Pearl of Power
  rarity: uncommon
  attunement: spellcaster
  only_if: $lesser_slot
  powers: [{uses: 1, target: self, effects: {regain: slots_$lesser_slot}}]
  not_simulated: regaining a lower slot than the best that it can
pipes-of-haunting:
  name: Pipes of Haunting
  renews: {dawn: 1d3}
  rarity: uncommon
  charges: 3
  powers:
    - charges: 1
      area: emanation 30 ft
      target: enemies
      effects:
        save: wis
        dc: 15
        tags: inures
        failure: {inflict: frightened, rounds: 1 minute, repeats_save: turn_end}
pipes-of-the-sewers:
  name: Pipes of the Sewers
  rarity: uncommon
  attunement: yes
  not_simulated: calling and swaying rats
robe-of-useful-items:
  name: Robe of Useful Items
  rarity: uncommon
  not_simulated: its patches; list the potions or the scroll that they become
rod-of-security:
  name: Rod of Security
  rarity: very rare
  not_simulated: taking the party out of the fight
rope-of-entanglement:
  name: Rope of Entanglement
  rarity: rare
  powers:
    - range: 20 ft
      if: {not: {user_inflicts: restrained}}
      save: dex
      dc: 15
      effects: {inflict: restrained, tags: escapable}
  not_simulated: cutting it
sphere-of-annihilation:
  name: Sphere of Annihilation
  rarity: legendary
  not_simulated: controlling and moving it; write it as a hazard
talisman-of-the-sphere:
  name: Talisman of the Sphere
  rarity: legendary
  attunement: yes
  not_simulated: controlling a Sphere of Annihilation
stone-of-good-luck:
  name: Stone of Good Luck
  rarity: uncommon
  attunement: yes
  modifiers: {save: 1, check: 1}
wind-fan:
  name: Wind Fan
  rarity: uncommon
  casts: {from: gust-of-wind, uses: 1, dc: 13}
  not_simulated: risking a second use
