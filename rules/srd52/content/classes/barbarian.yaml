barbarian:
  name: Barbarian
  subclass: [Path of the Berserker, Berserker, Voie du Berserker]
  hit_die: 12
  primary: [str]
  saves: [str, con]
  training: [light, medium, shield, simple, martial]
  multiclass_training: [shield, martial]
  improvements: [4, 8, 12, 16]
  # What it has unless a file says otherwise.
  priorities: [str, con, dex, wis, cha, int]
  background: Soldier
  skills: [athletics, perception]
  kit: [greataxe, handaxe, javelin]
  columns:
    rages: {1: 2, 3: 3, 6: 4, 12: 5, 17: 6}
    rage_damage: {1: 2, 9: 3, 16: 4}
    weapon_mastery: {1: 2, 4: 3, 10: 4}
  features:
    Rage: {wearing: no heavy armour, traits: {rage: $rage_damage}, pools: {rage: $rages}}
    Unarmored Defense: {unarmoured_ac: 10 + dex + con}
    Weapon Mastery: {weapon_mastery: $weapon_mastery, masters: [melee]}
    Danger Sense: {level: 2, traits: [danger_sense]}
    Reckless Attack: {level: 2, traits: [reckless_attack]}
    Primal Knowledge: {level: 3, proficient: {skills: [survival]}, traits: [primal_knowledge]}
    Frenzy: {level: 3, subclass: yes, traits: [frenzy]}
    Extra Attack: {level: 5, attacks_per_action: 2}
    Fast Movement: {level: 5, wearing: no heavy armour, bonus: {speed: 10 ft}}
    Mindless Rage: {level: 6, subclass: yes, traits: [mindless_rage]}
    Feral Instinct: {level: 7, modifiers: {initiative: advantage}}
    Instinctive Pounce: {level: 7, traits: [instinctive_pounce]}
    Brutal Strike: {level: 9, traits: {brutal_strike: 1}, powers: [forceful-blow, hamstring-blow]}
    Retaliation: {level: 10, subclass: yes, traits: [retaliation]}
    Relentless Rage: {level: 11, traits: {relentless_rage: (2 * $barbarian)}}
    Improved Brutal Strike: {level: 13, powers: [staggering-blow, sundering-blow]}
    Intimidating Presence:
      level: 14
      subclass: yes
      pools: {rage: $rages}
      powers:
        - {from: intimidating-presence, uses: 1}
        - from: intimidating-presence
          name: Intimidating Presence (for a Rage)
          pool: rage
          tags: [once_spent]
    Persistent Rage: {level: 15, traits: [persistent_rage]}
    Improved Brutal Strike (level 17): {level: 17, traits: {brutal_strike: 2}}
    Indomitable Might: {level: 18, traits: [indomitable_might]}
    Epic Boon: {level: 19, choose: {from: epic boons, prefer: [Boon of Irresistible Offense]}}
    Primal Champion: {level: 20, bonus: {str: 4, con: 4, most: 25}}
