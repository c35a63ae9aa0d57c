# The 25 races. `innate` names the class in `races/` that plays what data cannot say.

human:
  name: Human
  not_simulated: All but its resistances and its advantages on rolls.

high-elf:
  name: High elf
  not_simulated: All but its resistances and its advantages on rolls.

wood-elf:
  name: Wood elf
  not_simulated: All but its resistances and its advantages on rolls.

dark-elf:
  name: Dark elf
  not_simulated: The extra reaction while unseen.
  modifiers:
    - {check: advantage, skill: stealth}

half-elf:
  name: Half-elf
  not_simulated: All but its resistances and its advantages on rolls.

tiefling:
  name: Tiefling
  resistances: fire
  not_simulated: All but its resistances and its advantages on rolls.

aasimar:
  name: Aasimar
  resistances: radiant
  not_simulated: All but its resistances and its advantages on rolls.

half-orc:
  name: Half-orc
  not_simulated: All but its resistances and its advantages on rolls.

dwarf:
  name: Dwarf
  not_simulated: All but its resistances and its advantages on rolls.

goblin:
  name: Goblin
  not_simulated: All but its resistances and its advantages on rolls.

gnome:
  name: Gnome
  not_simulated: All but its resistances and its advantages on rolls.

halfling:
  name: Halfling
  not_simulated: All but its resistances and its advantages on rolls.

goliath:
  name: Goliath
  resistances: ice
  modifiers: {check: advantage, skill: athletics}
  not_simulated: All but its resistances and its advantages on rolls.

dragonborn:
  name: Dragonborn
  abilities:
    - {name: Draconic breath, use: bonus_action, area: cone 4.5 m, effects: [damage: 1d10 fire]}
  not_simulated: All but its resistances and its advantages on rolls.

sporeling:
  name: Sporeling
  resistances: toxic
  vulnerabilities: ice
  not_simulated: All but its resistances and its advantages on rolls.

undead:
  name: Undead
  immunities: necrotic
  vulnerabilities: radiant
  not_simulated: All but its resistances and its advantages on rolls.

khajiit:
  name: Khajiit
  not_simulated: All but its resistances and its advantages on rolls.

troll:
  name: Troll
  not_simulated: All but its resistances and its advantages on rolls.

fishfolk:
  name: Fishfolk
  resistances: ice
  vulnerabilities: fire
  not_simulated: All but its resistances and its advantages on rolls.

hobgoblin:
  name: Hobgoblin
  not_simulated: All but its resistances and its advantages on rolls.

centaur:
  name: Centaur
  modifiers:
    - {check: disadvantage, skill: acrobatics}
  not_simulated: All but its resistances and its advantages on rolls.

mecha:
  name: Mecha
  resistances: [bludgeoning, slashing, piercing, toxic]
  vulnerabilities: lightning
  not_simulated: All but its resistances and its advantages on rolls.

illithid:
  name: Illithid
  modifiers: {save: disadvantage, skill: athletics}
  not_simulated: All but its resistances and its advantages on rolls.

firbolg:
  name: Firbolg
  modifiers:
    - {save: advantage, skill: athletics}
    - {initiative: disadvantage}
  not_simulated: All but its resistances and its advantages on rolls.

nimbri:
  name: Nimbri
  modifiers: {check: disadvantage, skill: perception}
  not_simulated: All but its resistances and its advantages on rolls.

# It has nothing until a scenario adapts it with `from`.
beastfolk:
  name: Beastfolk
