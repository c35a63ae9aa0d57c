fighter:
  name: Fighter
  subclass: [Champion]
  hit_die: 10
  primary: [str or dex]
  saves: [str, con]
  training: [light, medium, heavy, shield, simple, martial]
  multiclass_training: [light, medium, shield, martial]
  improvements: [4, 6, 8, 12, 14, 16]
  # What it has unless a file says otherwise.
  priorities: [str, con, dex, wis, cha, int]
  background: Soldier
  skills: [perception, acrobatics]
  kit: [greatsword, flail, javelin]
  nimble_kit: [longbow, shortsword, scimitar]
  columns:
    second_wind: {1: 2, 4: 3, 10: 4}
    action_surge: {2: 1, 17: 2}
    weapon_mastery: {1: 3, 4: 4, 10: 5, 16: 6}
  features:
    Fighting Style: {choose: {from: fighting styles}}
    Second Wind: {traits: {second_wind: $second_wind, fighter_level: $fighter}}
    Weapon Mastery: {weapon_mastery: $weapon_mastery}
    Action Surge: {level: 2, traits: {action_surge: $action_surge}}
    Tactical Mind: {level: 2, traits: [tactical_mind]}
    Improved Critical: {level: 3, subclass: yes, traits: [improved_critical]}
    Remarkable Athlete: {level: 3, subclass: yes, traits: [remarkable_athlete]}
    Extra Attack: {level: 5, attacks_per_action: 2}
    Tactical Shift: {level: 5, traits: [tactical_shift]}
    Additional Fighting Style: {level: 7, subclass: yes, choose: {from: fighting styles}}
    Indomitable: {level: 9, traits: {indomitable: $fighter, fighter_level: $fighter}}
    Tactical Master: {level: 9, traits: [tactical_master]}
    Heroic Warrior: {level: 10, subclass: yes, traits: [heroic_warrior]}
    Two Extra Attacks: {level: 11, attacks_per_action: 3}
    Studied Attacks: {level: 13, traits: [studied_attacks]}
    Superior Critical:
      level: 15
      subclass: yes
      replaces: Improved Critical
      traits: [superior_critical]
    Survivor: {level: 18, subclass: yes, traits: [survivor]}
    Epic Boon: {level: 19, choose: {from: epic boons, prefer: [Boon of Combat Prowess]}}
    Three Extra Attacks: {level: 20, attacks_per_action: 4}
