# The 25 races. `innate` names the class in `races/` that plays what data cannot say.

human:
  name: Human
  innate: human

high-elf:
  name: High elf
  innate: high_elf

wood-elf:
  name: Wood elf
  innate: wood_elf

dark-elf:
  name: Dark elf
  modifiers:
    - {reactions: 1, if: {user_seen: no}}
    - {check: advantage, skill: stealth}

half-elf:
  name: Half-elf
  innate: half_elf

tiefling:
  name: Tiefling
  resistances: fire
  innate: tiefling

aasimar:
  name: Aasimar
  resistances: radiant
  innate: aasimar

half-orc:
  name: Half-orc
  innate: half_orc

dwarf:
  name: Dwarf
  innate: dwarf

goblin:
  name: Goblin
  innate: goblin

gnome:
  name: Gnome
  innate: gnome

halfling:
  name: Halfling
  innate: halfling

goliath:
  name: Goliath
  resistances: ice
  modifiers: {check: advantage, skill: athletics}
  innate: goliath

dragonborn:
  name: Dragonborn
  element: fire
  abilities:
    - {name: Draconic breath, use: bonus_action, area: cone 4.5 m, effects: [damage: 1d10 fire]}
  innate: dragonborn

sporeling:
  name: Sporeling
  resistances: toxic
  vulnerabilities: ice
  innate: sporeling

undead:
  name: Undead
  immunities: necrotic
  vulnerabilities: radiant
  innate: undead

khajiit:
  name: Khajiit
  not_simulated: Half damage from falls, since nothing in a fight deals falling damage.
  weapons:
    - {name: Claws, die: d6, type: slashing, properties: finesse, natural: true}
  innate: khajiit

troll:
  name: Troll
  innate: troll

fishfolk:
  name: Fishfolk
  resistances: ice
  vulnerabilities: fire
  modifiers:
    - {rolls: advantage, if: user_in_water}
  innate: fishfolk

hobgoblin:
  name: Hobgoblin
  innate: hobgoblin

centaur:
  name: Centaur
  modifiers:
    - {check: disadvantage, skill: acrobatics}
    - {attacked: advantage, if: user_flanked}
  innate: centaur

mecha:
  name: Mecha
  resistances: [bludgeoning, slashing, piercing, toxic]
  vulnerabilities: lightning
  innate: mecha

illithid:
  name: Illithid
  modifiers: {save: disadvantage, skill: athletics}
  innate: illithid

firbolg:
  name: Firbolg
  modifiers:
    - {save: advantage, skill: athletics}
    - {initiative: disadvantage}
  innate: firbolg

nimbri:
  name: Nimbri
  modifiers: {check: disadvantage, skill: perception}
  innate: nimbri

# It has nothing until a scenario adapts it with `from`.
beastfolk:
  name: Beastfolk
