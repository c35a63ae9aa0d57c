# A potion is drunk, or given to a neighbour, as a Bonus Action.
potion-of-healing:
  name: Potion of Healing
  rarity: varies
  consumed: yes
  kinds:
    ordinary: {dice: 2d4 + 2}
    greater: {dice: 4d4 + 4}
    superior: {dice: 8d4 + 8}
    supreme: {dice: 10d4 + 20}
  powers:
    - {<<: &drunk {use: bonus_action, range: touch, target: ally}, effects: {heal: $dice}}
potion-of-animal-friendship:
  name: Potion of Animal Friendship
  rarity: uncommon
  consumed: yes
  casts: {from: animal-friendship, cast_at: 3, dc: 13, use: bonus_action}
potion-of-climbing:
  name: Potion of Climbing
  rarity: common
  consumed: yes
  powers: [{<<: *drunk, effects: {modifiers: {climb: speed}, rounds: 1 hour}}]
potion-of-diminution:
  name: Potion of Diminution
  rarity: rare
  consumed: yes
  casts: {from: enlarge-reduce-reduce, <<: [*drunk, &brewed {spell: no, concentration: no}], save: }
potion-of-flying:
  name: Potion of Flying
  rarity: very rare
  consumed: yes
  powers: [{<<: *drunk, effects: {modifiers: {fly: speed, hover: yes}, rounds: 1 hour}}]
potion-of-gaseous-form:
  name: Potion of Gaseous Form
  rarity: rare
  consumed: yes
  casts: {from: gaseous-form, <<: [*drunk, *brewed]}
potion-of-giant-strength:
  name: Potion of Giant Strength
  rarity: varies
  consumed: yes
  kinds: {hill: {mod: 5}, frost: {mod: 6}, stone: {mod: 6}, fire: {mod: 7}, cloud: {mod: 8}, storm: {mod: 9}}
  powers:
    - use: bonus_action
      target: self
      effects:
        rounds: 1 hour
        modifiers:
          - {attack: &more "(max(0, $mod - max(str, dex)))", damage: *more, needs: [melee, weapon]}
          - {save: &stronger "(max(0, $mod - str))", check: *stronger, which: str}
  not_simulated: giving it to another; its effect on thrown weapons and on the DC of a grapple or a shove
potion-of-growth:
  name: Potion of Growth
  rarity: uncommon
  consumed: yes
  powers:
    - <<: *drunk
      effects:
        - {resize: 1, rounds: 10 minutes}
        - modifiers: [{check: advantage, save: advantage, which: str}, {damage: 1d4, needs: weapon}]
          rounds: 10 minutes
potion-of-heroism:
  name: Potion of Heroism
  rarity: rare
  consumed: yes
  powers:
    - name: Bless
      <<: *drunk
      effects: [temporary_hp: 10, {modifiers: {attack: 1d4, save: 1d4}, rounds: 1 hour}]
potion-of-invisibility:
  name: Potion of Invisibility
  rarity: rare
  consumed: yes
  powers:
    - {<<: *drunk, effects: {inflict: invisible, rounds: 1 hour, ends: [attacking, harming, casting]}}
potion-of-poison:
  name: Potion of Poison
  rarity: uncommon
  not_simulated: being mistaken for a Potion of Healing
potion-of-resistance:
  name: Potion of Resistance
  rarity: uncommon
  consumed: yes
  kinds: {fire: , acid: , cold: , force: , lightning: , necrotic: , poison: , psychic: , radiant: , thunder: }
  powers: [{<<: *drunk, effects: {modifiers: {resistance: $kind}, rounds: 1 hour}}]
potion-of-speed:
  name: Potion of Speed
  rarity: very rare
  consumed: yes
  powers:
    - name: Haste
      <<: *drunk
      effects: {special: hasted, modifiers: [ac: 2, {save: advantage, which: dex}], rounds: 1 minute}
oil-of-slipperiness:
  name: Oil of Slipperiness
  rarity: uncommon
  consumed: yes
  casts: {from: grease, range: 10 ft, spell: no}
  not_simulated: applying it beforehand, for Freedom of Movement
spell-scroll:
  name: Spell Scroll
  rarity: varies
  consumed: yes
  scroll: yes
  holds: 9
