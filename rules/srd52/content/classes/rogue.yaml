rogue:
  name: Rogue
  subclass: [Thief, Voleur]
  hit_die: 8
  primary: [dex]
  saves: [dex, int]
  training: [light, simple, martial finesse, martial light]
  multiclass_training: [light]
  improvements: [4, 8, 10, 12, 16]
  # What it has unless a file says otherwise.
  priorities: [dex, con, wis, int, cha, str]
  background: Criminal
  skills: [stealth, perception, acrobatics, athletics]
  kit: [shortbow, shortsword, dagger]
  columns:
    expertise: {1: 2, 6: 4}
    sneak_attack: {1: 1, 3: 2, 5: 3, 7: 4, 9: 5, 11: 6, 13: 7, 15: 8, 17: 9, 19: 10}
  features:
    Expertise: {expertise: $expertise}
    Sneak Attack: {traits: {sneak_attack: $sneak_attack}}
    Thieves' Cant: {outside_combat: two languages}
    Weapon Mastery: {weapon_mastery: 2}
    Cunning Action: {level: 2, traits: [cunning_action]}
    Steady Aim: {level: 3, traits: [steady_aim]}
    Fast Hands: {level: 3, subclass: yes, traits: [fast_hands]}
    Second-Story Work: {level: 3, subclass: yes, climb: speed, traits: [second_story_work]}
    Cunning Strike:
      level: 5
      traits: {cunning_strike: 1}
      powers: [cunning-poison, cunning-trip, cunning-withdraw]
    Uncanny Dodge: {level: 5, traits: [uncanny_dodge]}
    Evasion: {level: 7, traits: [evasion]}
    Reliable Talent: {level: 7, traits: [reliable_talent]}
    Supreme Sneak: {level: 9, subclass: yes, traits: [supreme_sneak], powers: [stealth-attack]}
    Improved Cunning Strike: {level: 11, traits: {cunning_strike: 2}}
    Use Magic Device:
      level: 13
      subclass: yes
      traits: [use_magic_device] # the builder sees to attunement and scrolls
    Devious Strikes: {level: 14, powers: [cunning-daze, cunning-knock-out, cunning-obscure]}
    Slippery Mind: {level: 15, proficient: {saves: [wis, cha]}}
    Thief's Reflexes: {level: 17, subclass: yes, traits: [thiefs_reflexes]}
    Elusive: {level: 18, traits: [elusive]}
    Epic Boon: {level: 19, choose: {from: epic boons, prefer: [Boon of the Night Spirit]}}
    Stroke of Luck:
      level: 20
      powers:
        - {name: Stroke of Luck, when: failing, cost: {uses: 1}, renews: short_rest, effects: {face: 20}}
