monk:
  name: Monk
  subclass: [Warrior of the Open Hand, Open Hand, Way of the Open Hand, Credo de la Paume]
  hit_die: 8
  primary: [dex, wis]
  saves: [str, dex]
  training: [simple, martial light]
  multiclass_training: []
  improvements: [4, 8, 12, 16]
  # What it has unless a file says otherwise.
  priorities: [dex, wis, con, str, int, cha]
  background: Soldier
  skills: [acrobatics, stealth]
  kit: [spear, dagger]
  columns:
    die: {1: 6, 5: 8, 11: 10, 17: 12} # the sides of the Martial Arts die
    unarmored_movement: {2: 10 ft, 6: 15 ft, 10: 20 ft, 14: 25 ft, 18: 30 ft}
  features:
    Martial Arts:
      wearing: [no armour, no shield]
      traits: {martial_arts: yes, martial_arts_die: $die}
      arms: {which: [simple melee, martial melee light], tags: [monk_weapon]}
    Unarmored Defense: {wearing: no shield, unarmoured_ac: 10 + dex + wis}
    Monk's Focus:
      level: 2
      pools: {focus: $monk}
      traits: {flurry_of_blows: yes, patient_defense: yes, step_of_the_wind: yes}
    Unarmored Movement:
      level: 2
      wearing: [no armour, no shield]
      bonus: {speed: $unarmored_movement}
    Uncanny Metabolism:
      level: 2
      pools: {uncanny metabolism: 1}
      traits: {uncanny_metabolism: $monk, martial_arts_die: $die}
    Deflect Attacks: {level: 3, traits: {deflect_attacks: $monk}}
    Open Hand Technique:
      level: 3
      subclass: yes
      traits: {open_hand_technique: 1}
      powers: [open-hand-addle, open-hand-push, open-hand-topple]
    Slow Fall: {level: 4, traits: {slow_fall: (5 * $monk)}}
    Extra Attack: {level: 5, attacks_per_action: 2}
    Stunning Strike:
      level: 5
      pools: {focus: $monk}
      arms: {which: [simple melee, martial melee light], tags: [monk_weapon]}
      powers: [stunning-strike]
    Empowered Strikes: {level: 6, traits: [empowered_strikes]}
    Wholeness of Body:
      level: 6
      subclass: yes
      powers:
        - name: Wholeness of Body
          use: bonus_action
          uses: max(1, wis)
          effects: {heal: "1d$die + wis"}
    Evasion: {level: 7, traits: [evasion]}
    Acrobatic Movement: {level: 9, wearing: [no armour, no shield], traits: [acrobatic_movement]}
    Heightened Focus: {level: 10, traits: [heightened_focus]}
    Self-Restoration: {level: 10, traits: [self_restoration]}
    Fleet Step: {level: 11, subclass: yes, traits: [fleet_step]}
    Deflect Energy: {level: 13, traits: [deflect_energy]}
    Disciplined Survivor:
      level: 14
      proficient: {saves: [str, dex, con, int, wis, cha]}
      pools: {focus: $monk}
      powers:
        - name: Disciplined Survivor
          when: failing
          cost: {focus: 1}
          effects: {reroll: yes, rolls: save}
    Perfect Focus: {level: 15, pools: {focus: $monk}, traits: [perfect_focus]}
    Quivering Palm:
      level: 17
      subclass: yes
      pools: {focus: $monk}
      powers: [quivering-palm, quivering-palm-end]
      in_attack_action: [Quivering Palm (end)]
    Superior Defense:
      level: 18
      pools: {focus: $monk}
      powers:
        - name: Superior Defense
          when: turn_start
          cost: {focus: 3}
          effects: {special: superior_defense, rounds: 1 minute}
    Epic Boon: {level: 19, choose: {from: epic boons, prefer: [Boon of Irresistible Offense]}}
    Body and Mind: {level: 20, bonus: {dex: 4, wis: 4, most: 25}}
