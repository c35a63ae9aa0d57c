wizard:
  name: Wizard
  subclass: [Evoker, Evocation, School of Evocation, Évocateur]
  hit_die: 6
  primary: [int]
  saves: [int, wis]
  training: [simple]
  multiclass_training: []
  improvements: [4, 8, 12, 16]
  # What it has unless a file says otherwise.
  priorities: [int, con, dex, wis, cha, str]
  background: Sage
  skills: [investigation, medicine]
  kit: [dagger]
  casting:
    ability: int
    slots: full
    known:
      cantrips: {1: 3, 4: 4, 10: 5}
      prepared: {1: 4, 2: 5, 3: 6, 4: 7, 5: 9, 6: 10, 7: 11, 8: 12, 9: 14, 10: 15, 11: 16, 13: 17,
        14: 18, 15: 19, 16: 21, 17: 22, 18: 23, 19: 24, 20: 25}
    usual:
      0: [fire-bolt, ray-of-frost, shocking-grasp, acid-splash, light, chill-touch]
      1: [magic-missile, shield, mage-armor, sleep, burning-hands, thunderwave]
      2: [scorching-ray, misty-step, web, hold-person, shatter]
      3: [fireball, counterspell, hypnotic-pattern, lightning-bolt, haste]
      4: [polymorph, greater-invisibility, ice-storm, banishment]
      5: [cone-of-cold, wall-of-force, hold-monster]
      6: [chain-lightning, disintegrate]
      7: [finger-of-death, forcecage]
      8: [sunburst, maze]
      9: [meteor-swarm, power-word-kill]
  features:
    Ritual Adept: {outside_combat: a ritual takes ten minutes}
    Arcane Recovery: {recovers: {name: Arcane Recovery, slot_levels: ($wizard + 1) / 2}}
    Scholar: {level: 2, expertise: [medicine]}
    Evocation Savant: {level: 3, subclass: yes, outside_combat: it only adds to the spellbook}
    Potent Cantrip: {level: 3, subclass: yes, traits: [potent_cantrip]}
    Memorize Spell: {level: 5, outside_combat: its player picks another spell to prepare}
    Sculpt Spells: {level: 6, subclass: yes, traits: [sculpt_spells]}
    Empowered Evocation: {level: 10, subclass: yes, traits: [empowered_evocation]}
    Overchannel: {level: 14, subclass: yes, traits: [overchannel]}
    Spell Mastery:
      level: 18
      choose:
        spells_of: [wizard]
        levels: [1]
        except: [alarm, expeditious-retreat, feather-fall, find-familiar, identify,
          illusory-script, jump, shield]
        prefer: [magic-missile]
      spells: $chosen
      slotless: {among: $chosen, slotted: no}
    Spell Mastery (level 2):
      level: 18
      choose:
        spells_of: [wizard]
        levels: [2]
        except: [augury, dragons-breath, magic-mouth, magic-weapon, misty-step]
        prefer: [scorching-ray]
      spells: $chosen
      slotless: {among: $chosen, slotted: no}
    Epic Boon: {level: 19, choose: {from: epic boons}}
    Signature Spells:
      level: 20
      choose: {count: 2, spells_of: [wizard], levels: [3], prefer: [fireball, counterspell]}
      spells: $chosen
      slotless: {among: $chosen, uses: 1, renews: short_rest}
