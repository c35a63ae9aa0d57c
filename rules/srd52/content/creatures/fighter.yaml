# Built on the standard array, with average hit points, ability increases for feats and no magic
# items. Each level adapts the one before it.

fighter-1:
  name: Fighter
  description: A level-1 fighter in chain mail, with heavy weapons and Second Wind.
  type: humanoid
  player: yes
  level: 1
  ac: 16
  hp: 12
  stats: {str: 17, dex: 14, con: 14, int: 8, wis: 12, cha: 10}
  saves: {str: str + proficiency, con: con + proficiency}
  skills: {athletics: str + proficiency, perception: wis + proficiency}
  traits: [great_weapon_fighting, savage_attacker, second_wind: 2]
  weapon_mastery: 3
  attacks: [greatsword, greataxe, javelin]

fighter-5:
  from: fighter-1
  name: Fighter
  description: A level-5 Champion in splint, with two attacks and Action Surge.
  level: 5
  ac: 17
  hp: 44
  stats: {str: 18, con: 15}
  traits:
    - great_weapon_fighting
    - savage_attacker
    - improved_critical
    - tactical_shift
    - {second_wind: 3, action_surge: 1}
  modifiers: {initiative: advantage}
  weapon_mastery: 4
  attacks: [greatsword, maul, javelin]
  multiattack: 2
  not_simulated:
    - {name: Tactical Mind}
    - {name: Remarkable Athlete, missing: "the move after a critical hit, and advantage on Athletics"}

fighter-11:
  from: fighter-5
  name: Fighter
  description: A level-11 Champion in plate, with three attacks and Indomitable.
  level: 11
  ac: 19 # with the Defense style
  hp: 103
  stats: {str: 20, dex: 15, con: 16}
  traits:
    - great_weapon_fighting
    - savage_attacker
    - improved_critical
    - tactical_shift
    - tactical_mind
    - tactical_master
    - remarkable_athlete
    - heroic_warrior
    - {second_wind: 4, action_surge: 1, indomitable: 11}
  modifiers: []
  weapon_mastery: 5
  attacks: [greatsword, maul, longsword, warhammer, javelin]
  multiattack: 3
  not_simulated: []
