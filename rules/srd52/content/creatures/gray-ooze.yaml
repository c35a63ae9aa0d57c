gray-ooze:
  name: Gray Ooze
  cr: 1/2
  type: ooze
  ac: 9
  hp: 22
  speed: 10 ft
  climb: 10 ft
  stats: [12, 6, 16, 1, 6, 2]
  skills: {stealth: 2}
  resistances: [acid, cold, fire]
  immunities: [blinded, charmed, deafened, exhaustion, frightened, grappled, prone, restrained]
  traits: [corrosive_form, blindsight: 60 ft]
  attacks:
    - {name: Pseudopod, to_hit: 3, damage: 2d8+1 acid, on_hit: {special: corroded_armour}}
