incubus:
  name: Incubus
  cr: 4
  type: fiend
  ac: 15
  hp: 66
  fly: 60 ft
  stats: [8, 17, 13, 15, 12, 20]
  skills: {deception: 9, insight: 5, perception: 5, persuasion: 9, stealth: 7}
  resistances: [cold, fire, poison, psychic]
  traits: {darkvision: 60 ft}
  attacks:
    - {name: Restless Touch, to_hit: 7, damage: 3d6+5 psychic}
  multiattack: 2 x Restless Touch
  spellcasting: {ability: cha, dc: 15}
  spells:
    - {from: etherealness, slotted: no, not_simulated: ""}
    - {from: hypnotic-pattern, uses: 1}
  powers:
    - name: Nightmare
      use: bonus_action
      recharge: 6
      range: 60 ft
      save: wis
      dc: 15
      effects:
        - {inflict: unconscious, most_hp: 20, tags: [helped_off], rounds: 1 hour, ends: damage}
        - {damage: 4d8 psychic, if: {not: {target_hp_at_most: 20}}}
