# `armour` lists the suits, or their categories, that an item comes as.
magic-armor:
  name: Magic Armor
  rarity: varies
  plus: yes
  armour: &any [light, medium, heavy]
  bonus: {ac: $plus}
magic-shield:
  name: Shield
  rarity: varies
  plus: yes
  shield: yes
  bonus: {ac: $plus}
adamantine-armor:
  name: Adamantine Armor
  rarity: uncommon
  armour: &metal [Chain Shirt, Scale Mail, Breastplate, Half Plate Armor, heavy]
  traits: adamantine_armour
animated-shield:
  name: Animated Shield
  rarity: very rare
  attunement: yes
  shield: no # it leaves both hands free
  powers:
    - {use: bonus_action, target: self, effects: {modifiers: {ac: 2}, rounds: 1 minute, ends: incapacitated}}
  not_simulated: holding it as an ordinary Shield
armor-of-invulnerability:
  name: Armor of Invulnerability
  rarity: legendary
  attunement: yes
  armour: Plate Armor
  resistances: &physical [bludgeoning, piercing, slashing]
  powers:
    - name: metal shell
      uses: 1
      effects: {modifiers: {immunity: *physical}, rounds: 10 minutes}
armor-of-resistance:
  name: Armor of Resistance
  rarity: rare
  attunement: yes
  armour: *any
  kinds: {fire: , acid: , cold: , force: , lightning: , necrotic: , poison: , psychic: , radiant: , thunder: }
  resistances: $kind
armor-of-vulnerability:
  name: Armor of Vulnerability
  rarity: rare
  attunement: yes
  armour: *any
  kinds:
    slashing: {others: "bludgeoning, piercing"}
    bludgeoning: {others: "piercing, slashing"}
    piercing: {others: "bludgeoning, slashing"}
  resistances: $kind
  vulnerabilities: $others
arrow-catching-shield:
  name: Arrow-Catching Shield
  rarity: rare
  attunement: yes
  shield: yes
  modifiers: {ac: 2, needs: ranged}
  not_simulated: drawing a shot away from a neighbour
demon-armor:
  name: Demon Armor
  rarity: very rare
  attunement: yes
  armour: *any
  bonus: {ac: 1}
  attacks: [{name: Clawed Gauntlets, ability: str, bonus: 1, damage: 1d8 slashing, unarmed: yes}]
  modifiers: {attack: disadvantage, save: disadvantage, if: {target_is: demon}}
dragon-scale-mail:
  name: Dragon Scale Mail
  rarity: very rare
  attunement: yes
  armour: Scale Mail
  kinds:
    red: {element: fire}
    black: {element: acid}
    blue: {element: lightning}
    brass: {element: fire}
    bronze: {element: lightning}
    copper: {element: acid}
    gold: {element: fire}
    green: {element: poison}
    silver: {element: cold}
    white: {element: cold}
  bonus: {ac: 1}
  resistances: $element
  traits: dragon_scales
dwarven-plate:
  name: Dwarven Plate
  rarity: very rare
  armour: &plates [Half Plate Armor, Plate Armor]
  bonus: {ac: 2}
  not_simulated: bracing against being moved
elven-chain:
  name: Elven Chain
  rarity: rare
  armour: [Chain Shirt, Chain Mail]
  bonus: {ac: 1}
  proficient: {training: [medium, heavy]}
glamoured-studded-leather:
  name: Glamoured Studded Leather
  rarity: rare
  armour: Studded Leather Armor
  bonus: {ac: 1}
mithral-armor:
  name: Mithral Armor
  rarity: uncommon
  armour: *metal
  unhindered: yes
plate-armor-of-etherealness:
  name: Plate Armor of Etherealness
  rarity: legendary
  attunement: yes
  armour: *plates
  casts: {from: etherealness, uses: 1, spell: no}
shield-of-missile-attraction:
  name: Shield of Missile Attraction
  rarity: rare
  attunement: yes
  shield: yes
  modifiers: {resistance: all, needs: [ranged, weapon]}
  not_simulated: drawing the shots that are aimed at others
spellguard-shield:
  name: Spellguard Shield
  rarity: very rare
  attunement: yes
  shield: yes
  traits: magic_resistance
  modifiers: {attacked: disadvantage, needs: magical}
