bard:
  name: Bard
  subclass: [College of Lore, Lore, Collège du Savoir]
  hit_die: 8
  primary: [cha]
  saves: [dex, cha]
  training: [light, simple]
  multiclass_training: [light]
  improvements: [4, 8, 12, 16]
  # What it has unless a file says otherwise.
  priorities: [cha, dex, con, wis, int, str]
  background: Acolyte
  skills: [perception, stealth, acrobatics]
  kit: [dagger, light-crossbow]
  casting:
    ability: cha
    slots: full
    known:
      cantrips: {1: 2, 4: 3, 10: 4}
      prepared: {1: 4, 2: 5, 3: 6, 4: 7, 5: 9, 6: 10, 7: 11, 8: 12, 9: 14, 10: 15, 11: 16, 13: 17,
        15: 18, 17: 19, 18: 20, 19: 21, 20: 22}
    usual:
      0: [vicious-mockery, true-strike, starry-wisp, light]
      1: [healing-word, dissonant-whispers, faerie-fire, thunderwave, hideous-laughter, bane, cure-wounds]
      2: [shatter, hold-person, heat-metal, lesser-restoration]
      3: [hypnotic-pattern, mass-healing-word, fear, dispel-magic]
      4: [polymorph, greater-invisibility, dimension-door]
      5: [hold-monster, mass-cure-wounds, dominate-person]
      6: [irresistible-dance, eyebite]
      7: [forcecage, prismatic-spray]
      8: [power-word-stun, dominate-monster]
      9: [power-word-kill, foresight]
  columns:
    die: {1: 6, 5: 8, 10: 10, 15: 12}
    expertise: {2: 2, 9: 4}
  features:
    Bardic Inspiration:
      pools: {bardic inspiration: "max(1, cha)"}
      powers:
        - name: Bardic Inspiration
          use: bonus_action
          pool: bardic inspiration
          range: 60 ft
          if: {any: [target_sees_user, target_hears]}
          effects: {inspire: $die}
    Expertise: {level: 2, expertise: $expertise}
    Jack of All Trades: {level: 2, half_proficient: yes}
    Bonus Proficiencies:
      level: 3
      subclass: yes
      proficient: {skills: [athletics, medicine, persuasion]}
    Cutting Words:
      level: 3
      subclass: yes
      traits: {cutting_words: $die}
      powers:
        - name: Cutting Words
          when: enemy_succeeds
          range: 60 ft
          pool: bardic inspiration
          if: user_sees_target
          effects: {sway: 1d$die, rolls: [attack, check]}
    Font of Inspiration:
      level: 5
      renews: {bardic inspiration: short_rest}
      powers:
        - name: Font of Inspiration
          use: free_action
          level: 1
          spell: no
          slotted: yes
          effects: {regain: bardic inspiration}
    Magical Discoveries:
      level: 6
      subclass: yes
      choose:
        count: 2
        spells_of: [cleric, druid, wizard]
        levels: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]
        prefer: [fireball, counterspell]
      spells: $chosen
    Countercharm:
      level: 7
      powers:
        - name: Countercharm
          when: ally_fails
          range: 30 ft
          if: {save_against: [charmed, frightened]}
          effects: {reroll: advantage, rolls: save}
    Magical Secrets:
      level: 10
      usual_spells: [shield, cone-of-cold, chain-lightning, finger-of-death, meteor-swarm]
    Peerless Skill:
      level: 14
      subclass: yes
      powers:
        - name: Peerless Skill
          when: failing
          cost: {bardic inspiration: 1}
          effects: {sway: 1d$die, rolls: [attack, check], refund: yes}
    Superior Inspiration: {level: 18, traits: {superior_inspiration: 2}}
    Epic Boon: {level: 19, choose: {from: epic boons}}
    Words of Creation:
      level: 20
      spells:
        - {from: power-word-heal, count: 2, chain: 10 ft}
        - {from: power-word-kill, count: 2, chain: 10 ft}
