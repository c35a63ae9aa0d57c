druid:
  name: Druid
  subclass: [Circle of the Land, Land, Cercle de la Terre]
  hit_die: 8
  primary: [wis]
  saves: [int, wis]
  training: [light, shield, simple]
  multiclass_training: [light, shield]
  improvements: [4, 8, 12, 16]
  # What it has unless a file says otherwise.
  priorities: [wis, con, dex, int, cha, str]
  background: Sage
  skills: [perception, medicine]
  kit: [quarterstaff, shield]
  casting:
    ability: wis
    slots: full
    known:
      cantrips: {1: 2, 4: 3, 10: 4}
      prepared: {1: 4, 2: 5, 3: 6, 4: 7, 5: 9, 6: 10, 7: 11, 8: 12, 9: 14, 10: 15, 11: 16, 13: 17,
        15: 18, 17: 19, 18: 20, 19: 21, 20: 22}
    usual:
      0: [produce-flame, starry-wisp, poison-spray, shillelagh, spare-the-dying]
      1: [healing-word, entangle, thunderwave, faerie-fire, cure-wounds, ice-knife]
      2: [moonbeam, spike-growth, hold-person, flaming-sphere]
      3: [call-lightning, conjure-animals, dispel-magic, revivify]
      4: [polymorph, ice-storm, wall-of-fire, blight]
      5: [cone-of-cold, mass-cure-wounds, insect-plague]
      6: [heal, sunbeam]
      7: [fire-storm, reverse-gravity]
      8: [sunburst, befuddlement]
      9: [foresight, shapechange]
  columns:
    wild_shape: {2: 2, 6: 3, 17: 4}
    forms: {2: 4, 4: 6, 8: 8}
    aid: {3: 2, 10: 3, 14: 4}
  features:
    Druidic: {outside_combat: a secret language}
    Primal Order:
      choose:
        from:
          Warden: {names: [Gardien], proficient: {training: [martial, medium]}}
          Magician: {names: [Mage], more_cantrips: 1}
    Wild Shape:
      level: 2
      choose:
        count: $forms
        from: beast forms
        prefer: [brown-bear, dire-wolf, tiger, giant-spider, pteranodon, giant-toad, ape,
          black-bear, crocodile, wolf, panther, constrictor-snake, giant-wolf-spider]
      sets: {keeps: "type, mind, proficiencies, features"}
      pools: {wild shape: $wild_shape}
      powers:
        - name: Wild Shape
          use: bonus_action
          pool: wild shape
          effects:
            - {become: $chosen, keeps: $keeps, ends: incapacitated}
            - temporary_hp: $druid
        - {name: Leave Wild Shape, use: bonus_action, effects: revert}
    Wild Companion:
      level: 2
      spells:
        - {from: find-familiar, tags: [conjuration]} # which leaves out its long casting time
        - from: find-familiar
          name: Find Familiar (Wild Companion)
          pool: wild shape
          tags: [conjuration]
    Circle of the Land Spells: {level: 3, subclass: yes, choose: {from: lands}, spells: $circle}
    Land's Aid:
      level: 3
      subclass: yes
      powers:
        - name: Land's Aid
          pool: wild shape
          range: 60 ft
          area: sphere 10 ft
          target: enemies
          tags: [magical]
          effects:
            - {save: con, half: yes, failure: {damage: ($aid)d6 necrotic}}
            - heal_one: ($aid)d6
    Wild Resurgence:
      level: 5
      powers:
        - name: Wild Resurgence (Wild Shape)
          cost: [free_action, once_per_turn]
          level: 1
          spell: no
          slotted: yes
          if: {user_out_of: wild shape}
          effects: {regain: wild shape}
        - name: Wild Resurgence (slot)
          cost: [free_action, {uses: 1}, {wild shape: 1}]
          effects: {slot: 1}
    Natural Recovery:
      level: 6
      subclass: yes
      pools: {natural recovery: 1}
      recovers: {name: Natural Recovery (slots), slot_levels: ($druid + 1) / 2}
      slotless: {among: $circle, pool: natural recovery, label: Natural Recovery}
    Elemental Fury:
      level: 7
      sets: {fury: 1, far: no}
      choose:
        from:
          Potent Spellcasting:
            names: [Incantation puissante]
            traits: {potent_spellcasting: yes, far_cantrips: $far}
          Primal Strike:
            names: [Impact primitif]
            powers:
              - from: primal-strike
                effects: {damage: ($fury)d8 thunder or cold or fire or lightning}
    Nature's Ward: {level: 10, subclass: yes, condition_immunities: [poisoned], resistances: [$ward]}
    Nature's Sanctuary:
      level: 14
      subclass: yes
      powers:
        - name: Nature's Sanctuary
          pool: wild shape
          range: 120 ft
          area: cube 15 ft
          target: allies
          effects:
            - zone: yes
              rounds: 1 minute
              ends: source_incapacitated
              inside: [{special: sheltered}, {modifiers: {resistance: $ward}}]
            - powers:
                - name: Nature's Sanctuary (move)
                  use: bonus_action
                  range: 60 ft
                  from_zone: yes
                  area: cube 15 ft
                  target: allies
                  effects: move_zone
              on_self: yes
              rounds: 1 minute
              ends: incapacitated
    Improved Elemental Fury: {level: 15, sets: {fury: 2, far: yes}}
    Beast Spells:
      level: 18
      sets: {keeps: "type, mind, proficiencies, features, spells"}
      traits: [beast_spells]
    Epic Boon: {level: 19, choose: {from: epic boons}}
    Archdruid:
      level: 20
      pools: {nature magician: 1}
      traits: {evergreen_wild_shape: 1}
      powers:
        - name: Nature Magician (level 2)
          cost: [free_action, {wild shape: 1}]
          if: {not: {user_out_of: nature magician}}
          effects: [{slot: 2}, {expend: nature magician}]
        - name: Nature Magician (level 4)
          cost: [free_action, {wild shape: 2}]
          if: {not: {user_out_of: nature magician}}
          effects: [{slot: 4}, {expend: nature magician}]
        - name: Nature Magician (level 6)
          cost: [free_action, {wild shape: 3}]
          if: {not: {user_out_of: nature magician}}
          effects: [{slot: 6}, {expend: nature magician}]
        - name: Nature Magician (level 8)
          cost: [free_action, {wild shape: 4}]
          if: {not: {user_out_of: nature magician}}
          effects: [{slot: 8}, {expend: nature magician}]
  options:
    lands:
      Arid Land:
        names: [Arid, Terre aride]
        sets:
          ward: fire
          circle: blur, burning-hands, fire-bolt, fireball, blight, wall-of-stone
      Polar Land:
        names: [Polar, Terre polaire]
        sets:
          ward: cold
          circle: fog-cloud, hold-person, ray-of-frost, sleet-storm, ice-storm, cone-of-cold
      Temperate Land:
        names: [Temperate, Terre tempérée]
        sets:
          ward: lightning
          circle: misty-step, shocking-grasp, sleep, lightning-bolt, freedom-of-movement, tree-stride
      Tropical Land:
        names: [Tropical, Terre tropicale]
        sets:
          ward: poison
          circle: acid-splash, ray-of-sickness, web, stinking-cloud, polymorph, insect-plague
    beast forms:
      {baboon: {}, badger: {}, boar: {}, camel: {}, cat: {}, constrictor-snake: {}, crab: {},
      deer: {}, draft-horse: {}, elk: {}, frog: {}, giant-badger: {}, giant-centipede: {},
      giant-crab: {}, giant-fire-beetle: {}, giant-frog: {}, giant-lizard: {}, giant-rat: {},
      giant-venomous-snake: {}, giant-weasel: {}, giant-wolf-spider: {}, goat: {}, hyena: {},
      jackal: {}, lizard: {}, mastiff: {}, mule: {}, octopus: {}, panther: {}, piranha: {},
      pony: {}, rat: {}, riding-horse: {}, scorpion: {}, seahorse: {}, spider: {},
      venomous-snake: {}, weasel: {}, wolf: {}, ape: {level: 4}, black-bear: {level: 4},
      crocodile: {level: 4}, giant-goat: {level: 4}, giant-seahorse: {level: 4},
      reef-shark: {level: 4}, warhorse: {level: 4}, bat: {level: 8}, blood-hawk: {level: 8},
      brown-bear: {level: 8}, dire-wolf: {level: 8}, eagle: {level: 8}, giant-bat: {level: 8},
      giant-hyena: {level: 8}, giant-octopus: {level: 8}, giant-spider: {level: 8},
      giant-toad: {level: 8}, giant-wasp: {level: 8}, hawk: {level: 8}, lion: {level: 8},
      owl: {level: 8}, pteranodon: {level: 8}, raven: {level: 8}, tiger: {level: 8},
      vulture: {level: 8}}
