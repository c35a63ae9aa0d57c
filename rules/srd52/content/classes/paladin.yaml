paladin:
  name: Paladin
  subclass: [Oath of Devotion, Devotion, Serment de dévotion]
  hit_die: 10
  primary: [str, cha]
  saves: [wis, cha]
  training: [light, medium, heavy, shield, simple, martial]
  multiclass_training: [light, medium, shield, martial]
  improvements: [4, 8, 12, 16]
  # What it has unless a file says otherwise.
  priorities: [str, cha, con, wis, dex, int]
  background: Soldier
  skills: [persuasion, medicine]
  kit: [longsword, javelin, shield]
  nimble_kit: [rapier, dagger, shield]
  casting:
    ability: cha
    slots: half
    known:
      prepared: {1: 2, 2: 3, 3: 4, 4: 5, 5: 6, 7: 7, 9: 9, 11: 10, 13: 11, 15: 12, 17: 14, 19: 15}
    usual:
      1: [bless, cure-wounds, divine-favor, command, searing-smite, heroism, shield-of-faith]
      2: [shining-smite, lesser-restoration, magic-weapon, warding-bond, aid]
      3: [revivify, daylight, dispel-magic]
      4: [banishment, death-ward, aura-of-life]
      5: [greater-restoration, dispel-evil-and-good]
  columns:
    channel_divinity: {3: 2, 11: 3}
  features:
    Lay On Hands: {traits: [lay_on_hands], pools: {lay on hands: 5 * $paladin}}
    Weapon Mastery: {weapon_mastery: 2}
    Fighting Style:
      level: 2
      choose:
        from:
          - fighting styles
          - Blessed Warrior: {names: [Guerrier béni], spells: [guidance, sacred-flame]}
    Paladin's Smite: {level: 2, free_spells: {divine-smite: 1}}
    Channel Divinity:
      level: 3
      pools: {paladin's channel divinity: $channel_divinity}
      traits: [divine_sense]
    Oath of Devotion Spells: # Zone of Truth and Commune have no use in a fight
      level: 3
      subclass: yes
      spells: [protection-from-evil-and-good, shield-of-faith, aid, beacon-of-hope, dispel-magic,
        freedom-of-movement, guardian-of-faith, flame-strike]
    Sacred Weapon:
      level: 3
      subclass: yes
      pools: {paladin's channel divinity: $channel_divinity}
      traits: [sacred_weapon]
    Extra Attack: {level: 5, attacks_per_action: 2}
    Faithful Steed: {level: 5, free_spells: {find-steed: 1}}
    Aura of Protection: {level: 6, traits: {aura_of_protection: 10 ft}}
    Aura of Devotion: {level: 7, subclass: yes, traits: [aura_of_devotion]}
    Abjure Foes:
      level: 9
      pools: {paladin's channel divinity: $channel_divinity}
      powers: [abjure-foes]
    Aura of Courage: {level: 10, traits: [aura_of_courage]}
    Radiant Strikes: {level: 11, traits: [radiant_strikes]}
    Restoring Touch: {level: 14, traits: [restoring_touch]}
    Smite of Protection: {level: 15, subclass: yes, traits: [smite_of_protection]}
    Aura Expansion: {level: 18, traits: {aura_of_protection: 30 ft}}
    Epic Boon: {level: 19, choose: {from: epic boons, prefer: [Boon of Truesight]}}
    Holy Nimbus:
      level: 20
      subclass: yes
      powers:
        - {from: holy-nimbus, uses: 1}
        - {from: holy-nimbus, name: Holy Nimbus (for a slot), pool: slots_5, tags: [once_spent]}
