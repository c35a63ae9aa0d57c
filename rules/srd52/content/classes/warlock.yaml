warlock:
  name: Warlock
  subclass: [Fiend Patron, Fiend, The Fiend, Protecteur Fiélon]
  hit_die: 8
  primary: [cha]
  saves: [wis, cha]
  training: [light, simple]
  multiclass_training: [light]
  improvements: [4, 8, 12, 16]
  # What it has unless a file says otherwise.
  priorities: [cha, dex, con, wis, int, str]
  background: Acolyte
  skills: [arcana, intimidation]
  kit: [dagger]
  casting:
    ability: cha
    slots: pact
    known:
      cantrips: {1: 2, 4: 3, 10: 4}
      prepared: {1: 2, 2: 3, 3: 4, 4: 5, 5: 6, 6: 7, 7: 8, 8: 9, 9: 10, 11: 11, 13: 12, 15: 13,
        17: 14, 19: 15}
    usual:
      0: [eldritch-blast, chill-touch, poison-spray, true-strike]
      1: [hex, hellish-rebuke, hideous-laughter, bane]
      2: [misty-step, hold-person, mirror-image, darkness]
      3: [hypnotic-pattern, counterspell, fear, dispel-magic]
      4: [banishment, blight, dimension-door]
      5: [hold-monster, mislead]
  columns:
    eldritch_invocations: {1: 1, 2: 3, 5: 5, 7: 6, 9: 7, 12: 8, 15: 9, 18: 10}
    pact_slots: {1: 1, 2: 2, 11: 3, 17: 4}
    pact_slot: {1: 1, 3: 2, 5: 3, 7: 4, 9: 5}
  features:
    Eldritch Invocations:
      choose:
        count: $eldritch_invocations
        from: invocations
        prefer: [Agonizing Blast, Armor of Shadows, Repelling Blast, Eldritch Mind, Fiendish Vigor,
          Devil's Sight, Pact of the Tome, Gift of the Protectors,
          Witch Sight, Lessons of the First Ones, Ascendant Step]
    Magical Cunning:
      level: 2
      recovers: &rite
        {name: Magical Cunning, pool: slots_$pact_slot, points: ($pact_slots + 1) / 2, without_rest: yes}
    Dark One's Blessing:
      level: 3
      subclass: yes
      traits: {dark_ones_blessing: "max(1, cha + $warlock)"}
    Fiend Spells:
      level: 3
      subclass: yes
      spells: [burning-hands, command, scorching-ray, suggestion, fireball, stinking-cloud,
        fire-shield, wall-of-fire, geas, insect-plague]
    Dark One's Own Luck:
      level: 6
      subclass: yes
      powers:
        - name: Dark One's Own Luck
          when: failing
          cost: {uses: "max(1, cha)"}
          effects: {sway: 1d10, rolls: [save, check]}
    Contact Patron: {level: 9, outside_combat: a divination that takes a minute}
    Fiendish Resilience:
      level: 10
      subclass: yes
      choose:
        from:
          Slashing Resilience: {resistances: [slashing]}
          Acid Resilience: {resistances: [acid]}
          Bludgeoning Resilience: {resistances: [bludgeoning]}
          Cold Resilience: {resistances: [cold]}
          Fire Resilience: {resistances: [fire]}
          Lightning Resilience: {resistances: [lightning]}
          Necrotic Resilience: {resistances: [necrotic]}
          Piercing Resilience: {resistances: [piercing]}
          Poison Resilience: {resistances: [poison]}
          Psychic Resilience: {resistances: [psychic]}
          Radiant Resilience: {resistances: [radiant]}
          Thunder Resilience: {resistances: [thunder]}
    Mystic Arcanum:
      level: 11
      choose: {spells_of: [warlock], levels: [6], prefer: [circle-of-death]}
      slotless: {among: $chosen, uses: 1}
    Mystic Arcanum (level 7):
      level: 13
      choose: {spells_of: [warlock], levels: [7], prefer: [finger-of-death]}
      slotless: {among: $chosen, uses: 1}
    Hurl Through Hell:
      level: 14
      subclass: yes
      pools: {hurl through hell: 1}
      powers:
        - name: Hurl Through Hell
          when: hitting
          cost: [once_per_turn, {hurl through hell: 1}]
          range: 600 ft
          effects:
            after_hit:
              save: cha
              failure:
                - {damage: 8d10 psychic, unless: fiend}
                - {inflict: incapacitated, until: source_ends}
                - {banish: yes, until: source_ends}
        - name: Hurl Through Hell (restore)
          use: free_action
          level: $pact_slot
          spell: no
          slotted: yes
          effects: {regain: hurl through hell}
    Mystic Arcanum (level 8):
      level: 15
      choose: {spells_of: [warlock], levels: [8], prefer: [power-word-stun]}
      slotless: {among: $chosen, uses: 1}
    Mystic Arcanum (level 9):
      level: 17
      choose: {spells_of: [warlock], levels: [9], prefer: [power-word-kill]}
      slotless: {among: $chosen, uses: 1}
    Epic Boon: {level: 19, choose: {from: epic boons}}
    Eldritch Master: {level: 20, recovers: {<<: *rite, points: $pact_slots}}
  options:
    invocations:
      Agonizing Blast: {level: 2, names: [Décharge déchirante], traits: {agonizing_blast: 1}}
      Agonizing Blast (second cantrip): {level: 2, needs: Agonizing Blast, traits: {agonizing_blast: 2}}
      Armor of Shadows:
        names: [Armure d'ombres]
        unarmoured_ac: 13 + dex # at will, so it is always up
      Ascendant Step:
        level: 5
        names: [Pas aérien]
        slotless: {among: levitate, slotted: no, target: self}
      Devil's Sight: {level: 2, names: [Vision du diable], traits: {devils_sight: 120 ft}}
      Devouring Blade:
        level: 12
        names: [Lame dévorante]
        needs: Thirsting Blade
        traits: {thirsting_blade: 3}
      Eldritch Mind: {names: [Esprit occulte], traits: [eldritch_mind]}
      Eldritch Smite:
        level: 5
        names: [Châtiment occulte]
        needs: Pact of the Blade
        powers:
          - name: Eldritch Smite
            when: hitting
            cost: once_per_turn
            range: 120 ft
            if: pact_weapon
            level: $pact_slot
            spell: no
            slotted: yes
            effects:
              - damage: (1 + $pact_slot)d8 force
              - after_hit: {inflict: prone, largest: huge}
      Eldritch Spear:
        level: 2
        names: [Lance occulte]
        traits: {eldritch_spear: (30 * $warlock) ft}
      Fiendish Vigor:
        level: 2
        names: [Vigueur fiélonne]
        slotless: {among: false-life, slotted: no, effects: {temporary_hp: 12}}
        opening: {temporary_hp: 12}
      Gaze of Two Minds:
        level: 5
        names: [Regard partagé]
        not_simulated: the other creature's senses, and casting from its space
      Gift of the Depths: {level: 5, names: [Don des profondeurs], swim: speed}
      Gift of the Protectors:
        level: 9
        names: [Don des protecteurs]
        needs: Pact of the Tome
        traits: [gift_of_the_protectors]
      Investment of the Chain Master:
        level: 5
        names: [Investissement du maître des chaînes]
        needs: Pact of the Chain
        traits: {chain_master: (8 + proficiency + cha)}
        powers:
          - {name: Quick Attack, use: bonus_action, range: 600 ft, effects: familiar_attack}
      Lessons of the First Ones:
        level: 2
        names: [Leçons des Premiers]
        choose: {from: origin feats}
      Lifedrinker:
        level: 9
        names: [Buveuse de vie]
        needs: Pact of the Blade
        pools: {hit point dice: $warlock}
        powers:
          - name: Lifedrinker
            use: automatic
            when: hitting
            once_per_turn: yes
            range: 120 ft
            if: pact_weapon
            effects:
              - one_of:
                  - {name: radiant, damage: 1d6 radiant}
                  - {name: psychic, damage: 1d6 psychic}
                  - {name: necrotic, damage: 1d6 necrotic}
              - {hit_point_die: 1d8 + con, on_self: yes}
      Mask of Many Faces: {level: 2, outside_combat: a disguise}
      Master of Myriad Forms:
        level: 5
        names: [Maître des formes]
        slotless: {among: alter-self, slotted: no}
      Misty Visions: {level: 2, slotless: {among: silent-image, slotted: no}}
      One with Shadows:
        level: 5
        names: [Un avec les ombres]
        slotless:
          {among: invisibility, slotted: no, target: self, if: {user_in_light: [dim, dark]}}
      Otherworldly Leap:
        level: 2
        names: [Saut d'outremonde]
        slotless: {among: jump, slotted: no, target: self}
      Pact of the Blade:
        names: [Pacte de la lame]
        attacks: [longsword]
        traits: [pact_of_the_blade]
      Pact of the Chain:
        names: [Pacte de la chaîne]
        choose:
          from: {imp: {}, pseudodragon: {}, quasit: {}, skeleton: {}, sphinx-of-wonder: {},
            sprite: {}, venomous-snake: {}, owl: {}, bat: {}, cat: {}, hawk: {}, spider: {}}
        spells:
          - from: find-familiar
            name: Find Familiar (Pact of the Chain)
            slotted: no
            tags: [conjuration]
            effects:
              - summon: {from: $chosen, name: Familiar, type: [fiend, familiar]}
                own_initiative: yes
                returns: yes
              - {powers: [familiars-senses, dismiss-familiar, recall-familiar], on_self: yes}
        precast: [Find Familiar (Pact of the Chain)]
        powers:
          - {name: Familiar's Attack, range: 600 ft, effects: {familiar_attack: reaction}}
        in_attack_action: [Familiar's Attack]
      Pact of the Tome:
        names: [Pacte du grimoire]
        choose:
          count: 3
          spells_of: [bard, cleric, druid, sorcerer, warlock, wizard]
          levels: [0]
          prefer: [shocking-grasp, sacred-flame, spare-the-dying]
        spells: $chosen
      Repelling Blast: {level: 2, names: [Décharge répulsive], traits: [repelling_blast]}
      Thirsting Blade:
        level: 5
        names: [Lame assoiffée]
        needs: Pact of the Blade
        traits: {thirsting_blade: 2}
      Visions of Distant Realms: {level: 9, outside_combat: scouting}
      Whispers of the Grave: {level: 7, outside_combat: questioning the dead}
      Witch Sight: {level: 15, names: [Vision sorcière], traits: {truesight: 30 ft}}
