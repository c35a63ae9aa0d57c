sorcerer:
  name: Sorcerer
  subclass: [Draconic Sorcery, Draconic, Draconic Bloodline, Sorcellerie draconique]
  hit_die: 6
  primary: [cha]
  saves: [con, cha]
  training: [simple]
  multiclass_training: []
  improvements: [4, 8, 12, 16]
  # What it has unless a file says otherwise.
  priorities: [cha, con, dex, wis, int, str]
  background: Acolyte
  skills: [arcana, persuasion]
  kit: [dagger]
  casting:
    ability: cha
    slots: full
    known:
      cantrips: {1: 4, 4: 5, 10: 6}
      prepared: {1: 2, 2: 4, 3: 6, 4: 7, 5: 9, 6: 10, 7: 11, 8: 12, 9: 14, 10: 15, 11: 16, 13: 17,
        15: 18, 17: 19, 18: 20, 19: 21, 20: 22}
    usual:
      0: [fire-bolt, sorcerous-burst, ray-of-frost, shocking-grasp, acid-splash, light]
      1: [magic-missile, shield, burning-hands, chromatic-orb, sleep]
      2: [scorching-ray, misty-step, hold-person, shatter, web]
      3: [fireball, counterspell, haste, hypnotic-pattern]
      4: [polymorph, greater-invisibility, banishment, ice-storm]
      5: [cone-of-cold, hold-monster]
      6: [chain-lightning, disintegrate]
      7: [finger-of-death, fire-storm]
      8: [sunburst, power-word-stun]
      9: [meteor-swarm, power-word-kill]
  columns:
    metamagic: {2: 2, 10: 4, 17: 6}
  features:
    Innate Sorcery:
      pools: {innate sorcery: 2}
      powers:
        - name: Innate Sorcery
          cost: [bonus_action, {innate sorcery: 1}]
          effects: {special: innate_sorcery, rounds: 1 minute}
    Font of Magic:
      level: 2
      pools: {sorcery points: $sorcerer}
      powers:
        - name: Font of Magic (Sorcery Points)
          use: free_action
          level: 1
          spell: no
          slotted: yes
          effects: {regain: sorcery points, per_level: 1}
        - name: Font of Magic (level 1 slot)
          cost: [bonus_action, {sorcery points: 2}]
          effects: {slot: 1}
    Font of Magic (level 2 slots):
      level: 3
      powers:
        - name: Font of Magic (level 2 slot)
          cost: [bonus_action, {sorcery points: 3}]
          effects: {slot: 2}
    Font of Magic (level 3 slots):
      level: 5
      powers:
        - name: Font of Magic (level 3 slot)
          cost: [bonus_action, {sorcery points: 5}]
          effects: {slot: 3}
    Font of Magic (level 4 slots):
      level: 7
      powers:
        - name: Font of Magic (level 4 slot)
          cost: [bonus_action, {sorcery points: 6}]
          effects: {slot: 4}
    Font of Magic (level 5 slots):
      level: 9
      powers:
        - name: Font of Magic (level 5 slot)
          cost: [bonus_action, {sorcery points: 7}]
          effects: {slot: 5}
    Metamagic: {level: 2, choose: {count: $metamagic, from: metamagic}}
    Draconic Resilience:
      level: 3
      subclass: yes
      bonus: {hp: $sorcerer}
      unarmoured_ac: 10 + dex + cha
    Draconic Spells:
      level: 3
      subclass: yes
      spells: [alter-self, chromatic-orb, command, dragons-breath, fear, fly, arcane-eye,
        charm-monster, legend-lore, summon-dragon]
    Sorcerous Restoration:
      level: 5
      recovers: {name: Sorcerous Restoration, pool: sorcery points, points: $sorcerer / 2}
    Elemental Affinity:
      level: 6
      subclass: yes
      choose:
        from:
          Fire Affinity: {resistances: [fire], traits: [fire_affinity]}
          Acid Affinity: {resistances: [acid], traits: [acid_affinity]}
          Cold Affinity: {resistances: [cold], traits: [cold_affinity]}
          Lightning Affinity: {resistances: [lightning], traits: [lightning_affinity]}
          Poison Affinity: {resistances: [poison], traits: [poison_affinity]}
    Sorcery Incarnate:
      level: 7
      traits: [sorcery_incarnate]
      powers:
        - name: Innate Sorcery (Sorcery Points)
          cost: [bonus_action, {sorcery points: 2}]
          if: {user_out_of: innate sorcery}
          effects: {special: innate_sorcery, rounds: 1 minute}
    Dragon Wings:
      level: 14
      subclass: yes
      pools: {dragon wings: 1}
      powers:
        - name: Dragon Wings
          cost: [bonus_action, {dragon wings: 1}]
          effects: {modifiers: {fly: 60 ft}, rounds: 1 hour}
        - name: Dragon Wings (Sorcery Points)
          cost: [free_action, {sorcery points: 3}]
          effects: {regain: dragon wings}
    Dragon Companion:
      level: 18
      subclass: yes
      pools: {dragon companion: 1}
      spells:
        - {from: summon-dragon, name: Summon Dragon (no slot), pool: dragon companion}
        - from: summon-dragon
          name: Summon Dragon (no Concentration)
          concentration: no
          tags: [conjuration, one_minute]
        - from: summon-dragon
          name: "Summon Dragon (no slot, no Concentration)"
          pool: dragon companion
          concentration: no
          tags: [conjuration, one_minute]
    Epic Boon: {level: 19, choose: {from: epic boons}}
    Arcane Apotheosis: {level: 20, traits: [arcane_apotheosis]}
  options:
    metamagic:
      Quickened Spell: {names: [Quickened, Sort accéléré], traits: [quickened_spell]}
      Careful Spell: {names: [Careful, Sort prévenant], traits: [careful_spell]}
      Twinned Spell: {names: [Twinned, Sort jumeau], traits: [twinned_spell]}
      Empowered Spell: {names: [Empowered, Sort renforcé], traits: [empowered_spell]}
      Heightened Spell: {names: [Heightened, Sort intensifié], traits: [heightened_spell]}
      Transmuted Spell: {names: [Transmuted, Sort transmuté], traits: [transmuted_spell]}
      Subtle Spell: {names: [Subtle, Sort subtil], traits: [subtle_spell]}
      Seeking Spell: {names: [Seeking, Sort chercheur], traits: [seeking_spell]}
      Distant Spell: {names: [Distant, Sort ample], traits: [distant_spell]}
      Extended Spell: {names: [Extended, Sort étendu], traits: [extended_spell]}
