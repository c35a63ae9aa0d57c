# A species that is named alone is of the first of its `kinds`.
Dragonborn:
  names: [Drakéide]
  speed: 30 ft
  features:
    Darkvision: {traits: {darkvision: 60 ft}}
    Damage Resistance: {resistances: $element}
    Breath Weapon:
      pools: {breath weapon: proficiency}
      in_attack_action: [Breath Weapon (cone), Breath Weapon (line)]
      powers:
        - &breath
          name: Breath Weapon (cone)
          area: cone 15 ft
          pool: breath weapon
          save: dex
          dc: 8 + con + proficiency
          half: yes
          effects: {damage: (tier)d10 $element}
        - {<<: *breath, name: Breath Weapon (line), area: line 30 ft}
    Draconic Flight:
      level: 5
      powers:
        - name: Draconic Flight
          cost: [bonus_action, uses: 1]
          effects: {modifiers: {fly: speed}, rounds: 10 minutes, tags: while_able}
  kinds:
    Red Dragonborn: {names: [Drakéide rouge], columns: {element: fire}}
    Black Dragonborn: {names: [Drakéide noir], columns: {element: acid}}
    Blue Dragonborn: {names: [Drakéide bleu], columns: {element: lightning}}
    Brass Dragonborn: {names: [Drakéide d'airain], columns: {element: fire}}
    Bronze Dragonborn: {names: [Drakéide de bronze], columns: {element: lightning}}
    Copper Dragonborn: {names: [Drakéide de cuivre], columns: {element: acid}}
    Gold Dragonborn: {names: [Drakéide d'or], columns: {element: fire}}
    Green Dragonborn: {names: [Drakéide vert], columns: {element: poison}}
    Silver Dragonborn: {names: [Drakéide d'argent], columns: {element: cold}}
    White Dragonborn: {names: [Drakéide blanc], columns: {element: cold}}

Dwarf:
  names: [Nain, Naine]
  speed: 30 ft
  features:
    Darkvision: {traits: {darkvision: 120 ft}}
    Dwarven Resilience: {resistances: poison, traits: [dwarven_resilience]}
    Dwarven Toughness: {bonus: {hp: level}}
    Stonecunning:
      powers:
        - name: Stonecunning
          cost: [bonus_action, uses: proficiency]
          effects: {modifiers: {tremorsense: 60 ft}, rounds: 10 minutes}

Elf:
  names: [Elfe]
  speed: 30 ft
  features:
    Darkvision: {traits: {darkvision: 60 ft}}
    Fey Ancestry: {traits: [fey_ancestry]}
    Keen Senses: {proficient: {skills: perception}}
    Trance: {traits: [elf]}
  kinds:
    High Elf:
      names: [Haut-elfe]
      features:
        High Elf Lineage: {ability: best, spells: [fire-bolt]}
        High Elf Lineage (level 5): {level: 5, ability: best, free_spells: {misty-step: 1}}
    Drow:
      names: [Dark Elf, Elfe noir]
      features:
        Drow Lineage: {ability: best, traits: {darkvision: 120 ft}, spells: [dancing-lights]}
        Drow Lineage (level 3): {level: 3, ability: best, free_spells: {faerie-fire: 1}}
        Drow Lineage (level 5): {level: 5, ability: best, free_spells: {darkness: 1}}
    Wood Elf:
      names: [Elfe sylvestre, Elfe des bois]
      features:
        Wood Elf Lineage: {ability: best, bonus: {speed: 5}}
        Wood Elf Lineage (level 3): {level: 3, ability: best, free_spells: {longstrider: 1}}
        Wood Elf Lineage (level 5): {level: 5, ability: best, free_spells: {pass-without-trace: 1}}

Gnome:
  names: [Forest Gnome, Rock Gnome, Gnome des forêts, Gnome des roches]
  size: small
  speed: 30 ft
  features:
    Darkvision: {traits: {darkvision: 60 ft}}
    Gnomish Cunning: {modifiers: {save: advantage, which: [int, wis, cha]}}
    Gnomish Lineage: {outside_combat: its spells neither harm nor protect}

Goliath:
  speed: 35 ft
  features:
    Giant Ancestry: {pools: {giant ancestry: proficiency}}
    Large Form:
      level: 5
      powers:
        - name: Large Form
          cost: [bonus_action, uses: 1]
          effects:
            resize: 1
            rounds: 10 minutes
            modifiers: [{check: advantage, which: str}, {speed: +10 ft}]
    Powerful Build: {traits: [powerful_build]}
  kinds:
    Stone Goliath:
      names: [Goliath des pierres]
      features:
        Stone's Endurance: {traits: [stones_endurance]}
    Cloud Goliath:
      names: [Goliath des nuages]
      features:
        Cloud's Jaunt:
          powers:
            - {name: Cloud's Jaunt, cost: [bonus_action, giant ancestry: 1], effects: {teleport: 30 ft}}
    Fire Goliath:
      names: [Goliath du feu]
      features:
        Fire's Burn:
          powers:
            - {name: Fire's Burn, when: hitting, cost: {giant ancestry: 1}, effects: {damage: 1d10 fire}}
    Frost Goliath:
      names: [Goliath du givre]
      features:
        Frost's Chill:
          powers:
            - name: Frost's Chill
              when: hitting
              cost: {giant ancestry: 1}
              effects: [damage: 1d6 cold, {modifiers: {speed: -10 ft}, until: source_starts}]
    Hill Goliath:
      names: [Goliath des collines]
      features:
        Hill's Tumble:
          powers:
            - name: Hill's Tumble
              when: hitting
              if: {target_size_at_most: large, not: {target_has: prone}}
              cost: {giant ancestry: 1}
              effects: {inflict: prone}
    Storm Goliath:
      names: [Goliath des tempêtes]
      features:
        Storm's Thunder:
          powers:
            - name: Storm's Thunder
              when: damaged
              range: 60 ft
              cost: [reaction, giant ancestry: 1]
              effects: {damage: 1d8 thunder}

Halfling:
  names: [Halfelin, Halfeline]
  size: small
  speed: 30 ft
  features:
    Brave: {traits: [brave]}
    Halfling Nimbleness: {traits: [halfling_nimbleness]}
    Luck: {traits: [luck]}
    Naturally Stealthy: {traits: [naturally_stealthy]}

Human:
  names: [Humain, Humaine]
  speed: 30 ft
  features:
    Resourceful: {traits: [heroic_inspiration]}
    Skillful: {proficient: {skills: perception}}
    Versatile: {choose: {from: origin feats}}

Orc:
  names: [Orque]
  speed: 30 ft
  features:
    Adrenaline Rush:
      powers:
        - name: Adrenaline Rush
          cost: [bonus_action, uses: proficiency]
          renews: short_rest
          target: self
          effects: [special: dash, temporary_hp: proficiency]
    Darkvision: {traits: {darkvision: 120 ft}}
    Relentless Endurance: {traits: [relentless_endurance], pools: {relentless endurance: 1}}

Tiefling:
  names: [Tieffelin, Tieffeline]
  speed: 30 ft
  features:
    Darkvision: {traits: {darkvision: 60 ft}}
    Otherworldly Presence: {outside_combat: Thaumaturgy neither harms nor protects}
  kinds:
    Infernal Tiefling:
      names: [Tieffelin infernal]
      features:
        Infernal Legacy: {ability: best, resistances: fire, spells: [fire-bolt]}
        Infernal Legacy (level 3): {level: 3, ability: best, free_spells: {hellish-rebuke: 1}}
        Infernal Legacy (level 5): {level: 5, ability: best, free_spells: {darkness: 1}}
    Abyssal Tiefling:
      names: [Tieffelin abyssal]
      features:
        Abyssal Legacy: {ability: best, resistances: poison, spells: [poison-spray]}
        Abyssal Legacy (level 3): {level: 3, ability: best, free_spells: {ray-of-sickness: 1}}
        Abyssal Legacy (level 5): {level: 5, ability: best, free_spells: {hold-person: 1}}
    Chthonic Tiefling:
      names: [Tieffelin chtonien]
      features:
        Chthonic Legacy: {ability: best, resistances: necrotic, spells: [chill-touch]}
        Chthonic Legacy (level 3): {level: 3, ability: best, free_spells: {false-life: 1}}
        Chthonic Legacy (level 5): {level: 5, ability: best, free_spells: {ray-of-enfeeblement: 1}}

# For one that the SRD lacks: give its traits on the sheet itself.
Other:
  names: [None, Autre, Aucune]
  speed: 30 ft
