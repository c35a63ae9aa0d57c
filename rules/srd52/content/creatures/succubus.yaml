succubus:
  name: Succubus
  cr: 4
  type: fiend
  ac: 15
  hp: 71
  fly: 60 ft
  stats: [8, 17, 13, 15, 12, 20]
  skills: {deception: 9, insight: 5, perception: 5, persuasion: 9, stealth: 7}
  resistances: [cold, fire, poison, psychic]
  traits: {darkvision: 60 ft}
  attacks:
    - {name: Fiendish Touch, to_hit: 7, damage: 2d10+5 psychic}
  multiattack: [Fiendish Touch, Charm or Draining Kiss]
  spellcasting: {ability: cha, dc: 15}
  spells:
    - {from: dominate-person, name: Charm, slotted: no, cast_at: 8}
  powers:
    - name: Draining Kiss
      target: anyone
      if: {target_has_from_user: charmed}
      effects:
        - {save: con, dc: 15, half: yes, failure: {damage: 3d8 psychic}}
        - special: reduce_maximum
