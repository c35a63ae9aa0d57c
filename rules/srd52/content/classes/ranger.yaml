ranger:
  name: Ranger
  subclass: [Hunter, Chasseur]
  hit_die: 10
  primary: [dex, wis]
  saves: [str, dex]
  training: [light, medium, shield, simple, martial]
  multiclass_training: [light, medium, shield, martial]
  improvements: [4, 8, 12, 16]
  # What it has unless a file says otherwise.
  priorities: [dex, wis, con, str, int, cha]
  background: Soldier
  skills: [perception, stealth, survival]
  kit: [longbow, shortsword, scimitar]
  casting:
    ability: wis
    slots: half
    known:
      prepared: {1: 2, 2: 3, 3: 4, 4: 5, 5: 6, 7: 7, 9: 9, 11: 10, 13: 11, 15: 12, 17: 14, 19: 15}
    usual:
      1: [cure-wounds, ensnaring-strike, entangle, longstrider, fog-cloud]
      2: [spike-growth, aid, lesser-restoration, barkskin]
      3: [conjure-animals, revivify, protection-from-energy]
      4: [conjure-woodland-beings, stoneskin]
      5: [greater-restoration]
  columns:
    favored_enemy: {1: 2, 5: 3, 9: 4, 13: 5, 17: 6}
  features:
    Favored Enemy: {free_spells: {hunters-mark: $favored_enemy}}
    Weapon Mastery: {weapon_mastery: 2}
    Deft Explorer: {level: 2, expertise: 1}
    Fighting Style:
      level: 2
      choose:
        from:
          - fighting styles
          - Druidic Warrior: {names: [Guerrier druidique], spells: [guidance, starry-wisp]}
    Hunter's Lore: {level: 3, subclass: yes, traits: [hunters_lore]}
    Hunter's Prey:
      level: 3
      subclass: yes
      choose:
        from:
          Colossus Slayer: {names: [Tueur de colosses], powers: [colossus-slayer]}
          Horde Breaker: {names: [Briseur de hordes], traits: [horde_breaker]}
    Extra Attack: {level: 5, attacks_per_action: 2}
    Roving: {level: 6, climb: speed, swim: speed}
    Roving (speed): {level: 6, wearing: no heavy armour, bonus: {speed: 10 ft}}
    Defensive Tactics:
      level: 7
      subclass: yes
      choose:
        from:
          Multiattack Defense:
            names: [Défense contre les attaques multiples]
            traits: [multiattack_defense]
          Escape the Horde: {names: [Échapper à la horde], traits: [escape_the_horde]}
    Expertise: {level: 9, expertise: 2}
    Tireless:
      level: 10
      traits: [tireless]
      powers:
        - {name: Tireless, uses: "max(1, wis)", tags: [magical], effects: {temporary_hp: 1d8 + wis}}
    Superior Hunter's Prey: {level: 11, subclass: yes, traits: [superior_hunters_prey]}
    Relentless Hunter: {level: 13, traits: [relentless_hunter]}
    Nature's Veil:
      level: 14
      powers:
        - name: Nature's Veil
          use: bonus_action
          uses: max(1, wis)
          effects: {inflict: invisible, until: source_ends}
    Superior Hunter's Defense: {level: 15, subclass: yes, traits: [superior_hunters_defense]}
    Precise Hunter: {level: 17, traits: [precise_hunter]}
    Feral Senses: {level: 18, traits: {blindsight: 30 ft}}
    Epic Boon: {level: 19, choose: {from: epic boons, prefer: [Boon of Dimensional Travel]}}
    Foe Slayer: {level: 20, traits: [foe_slayer]}
