oni:
  name: Oni
  cr: 7
  type: fiend
  size: large
  ac: 17
  hp: 119
  fly: 30 ft
  stats: [19, 11, 16, 14, 12, 15]
  saves: {dex: 3, con: 6, wis: 4, cha: 5}
  skills: {arcana: 5, deception: 8, perception: 4}
  resistances: [cold]
  traits: [hover, regeneration_needs_hp, proficiency: 3, regeneration: 10, darkvision: 60 ft]
  attacks:
    - {name: Claw, to_hit: 7, damage: 1d12+4 slashing + 2d8 necrotic, reach: 10 ft}
    - name: Nightmare Ray
      to_hit: 5
      damage: 2d6+2 psychic
      range: 60 ft
      on_hit: {inflict: frightened, until: source_starts}
  multiattack:
    - Claw or Nightmare Ray
    - Claw or Nightmare Ray or Charm Person or Darkness or Darkness (carried) or Gaseous Form or Sleep
  spellcasting: {ability: cha, dc: 13}
  spells:
    - {from: charm-person, uses: 1, cast_at: 2}
    - {from: darkness, variants: yes, uses: 1, group: 1}
    - {from: gaseous-form, uses: 1}
    - {from: sleep, uses: 1}
    - {from: invisibility, use: bonus_action, slotted: no, target: self}
  powers:
    - name: Shape-Shift
      target: self
      effects: {become: [{name: Humanoid, size: medium}], keeps: all}
    - {name: "Shape-Shift: True Form", target: self, effects: revert}
