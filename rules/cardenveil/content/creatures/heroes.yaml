# Each has 52 points and four trained skills. No score is low enough to bring a flaw.

knight:
  name: Maud
  description: A knight who stands between her friends and harm.
  race: half-orc
  totem: held-breath
  tokens: yes
  stats: {strength: 17, agility: 11, spirit: 10, social: 14}
  skills: [athletics, resilience, intimidation, persuasion]
  weapons: [longsword, shield, handaxe]
  gear: [breastplate, helmet, gauntlets, boots]
  abilities: [skewer, vigil, challenge, burning-blade]
  consumables: [healing-draught]

berserker:
  name: Torvald
  description: A berserker who leaps into the thick of it.
  race: goliath
  totem: amplified-damage
  tokens: yes
  stats: {strength: 18, agility: 14, spirit: 8, social: 12}
  skills: [athletics, resilience, intimidation, acrobatics]
  weapons: [greataxe, handaxe]
  gear: [breastplate, boots]
  abilities: [crashing-leap, whirlwind, second-wind]
  consumables: [healing-draught]

ranger:
  name: Ilan
  description: A ranger who picks one target and stays on it.
  race: wood-elf
  totem: ink-of-debts
  tokens: yes
  stats: {strength: 12, agility: 18, spirit: 14, social: 8}
  skills: [perception, survival, stealth, acrobatics]
  weapons: [longbow, shortsword]
  gear: {boots: {speed: 1}, gauntlets: {initiative: 1}}
  abilities: [quarry, pinning-shot, sidestep]
  consumables: [frost-oil]

priest:
  name: Oriane
  description: A priest of the sun who keeps the others standing.
  race: aasimar
  totem: mood-lantern
  tokens: yes
  stats: {strength: 12, agility: 10, spirit: 18, social: 12}
  skills: [arcana, insight, persuasion, survival]
  weapons:
    - {from: staff, type: radiant, suit: hearts}
    - quarterstaff
  gear: {breastplate: true, helmet: {will: 2}}
  abilities: [mend, cleansing-light, guardian-word, sun-lance, rime-breath]

rogue:
  name: Nessa
  description: A rogue with two blades, at home in the shadows.
  race: halfling
  totem: ghost-forge
  tokens: yes
  stats: {strength: 10, agility: 18, spirit: 12, social: 12}
  skills: [acrobatics, stealth, sleight_of_hand, deception]
  weapons: [scimitar, dagger, hand_crossbow]
  gear: [boots, gauntlets]
  abilities: [pounce, vault, parting-cut, sidestep]
  consumables: [smoke-pot, viper-oil]

elementalist:
  name: Corentin
  description: An elementalist who soaks a crowd, then shocks it.
  race: tiefling
  totem: storm-jar
  tokens: yes
  stats: {strength: 10, agility: 12, spirit: 20, social: 10}
  skills: [arcana, survival, investigation, lore]
  weapons:
    - {from: staff, type: lightning, suit: diamonds}
    - dagger
  abilities: [fireburst, forked-bolt, breaker, wall-of-embers, ice-tomb, repulse]
  consumables: [water-skin]

minstrel:
  name: Lisandre
  description: A minstrel whose tongue is sharper than his rapier.
  race: nimbri
  totem: loaded-die
  tokens: yes
  stats: {strength: 10, agility: 16, spirit: 8, social: 18}
  skills: [performance, persuasion, deception, acrobatics]
  weapons: [rapier, hand_crossbow]
  gear: [gauntlets]
  abilities: [beguile, lullaby, cutting-jibe, disarming-twist]
  consumables: [smelling-salts, thunder-stone]

witch:
  name: Yselde
  description: A hedge witch with spores, curses and a wolf.
  race: firbolg
  totem: wheel-of-fools
  tokens: yes
  stats: {strength: 10, agility: 12, spirit: 18, social: 12}
  skills: [survival, arcana, animal_handling, insight]
  weapons:
    - {from: focus, name: Bone focus, type: toxic, suit: clubs}
    - {from: focus, name: Amber focus, type: fire, suit: diamonds}
    - sickle
  abilities: [spore-cloud, call-the-pack, evil-eye, undertow, unravel, upend]
  consumables: [fire-flask]
