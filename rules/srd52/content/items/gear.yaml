# Adventuring gear. What is thrown takes the place of one attack.
acid:
  name: Acid
  consumed: yes
  in_attack_action: $item
  powers:
    - <<: &thrown {range: 20 ft, target: enemy, save: dex, dc: 8 + dex + proficiency}
      effects: {damage: 2d6 acid}
alchemists-fire:
  name: Alchemist's Fire
  consumed: yes
  in_attack_action: $item
  powers: [{<<: *thrown, effects: [damage: 1d4 fire, inflict: burning]}]
holy-water:
  name: Holy Water
  consumed: yes
  in_attack_action: $item
  powers: [{<<: *thrown, if: {target_is: [fiend, undead]}, effects: {damage: 2d8 radiant}}]
net:
  name: Net
  consumed: yes
  in_attack_action: $item
  powers:
    - <<: *thrown
      range: 15 ft
      if: {target_size_at_most: large}
      effects: {inflict: restrained, dc: 10, tags: [escapable]}
  not_simulated: cutting it, and a neighbour's help; escaping takes Athletics or Acrobatics
oil:
  name: Oil
  consumed: yes
  in_attack_action: $item
  powers:
    - <<: *thrown
      if: {user_side_deals: fire}
      effects: {modifiers: {damage_taken: 5, types: fire}, rounds: 1 minute}
  not_simulated: pouring it on the ground and lighting it
antitoxin:
  name: Antitoxin
  consumed: yes
  powers:
    - {use: bonus_action, target: self, effects: {modifiers: {save: advantage, against: poisoned}, rounds: 1 hour}}
basic-poison:
  name: Basic Poison
  consumed: yes
  powers:
    - use: bonus_action
      target: self
      effects:
        modifiers: {damage: 1d4, types: poison, needs: weapon, if: {damage_type: [piercing, slashing]}}
        rounds: 1 minute
        ends: harming
  not_simulated: coating three pieces of ammunition with one dose
ball-bearings:
  name: Ball Bearings
  consumed: yes
  powers:
    - range: 10 ft
      area: cube 10 ft
      height: ground
      effects: {zone: {save: dex, dc: 10, failure: {inflict: prone}}, when: entering}
caltrops:
  name: Caltrops
  consumed: yes
  powers:
    - range: 5 ft
      area: cube 5 ft
      height: ground
      effects:
        when: entering
        zone: {save: dex, dc: 15, failure: [damage: 1 piercing, {special: no_speed, until: holder_starts}]}
hunting-trap:
  name: Hunting Trap
  consumed: yes
  powers:
    - range: 5 ft
      area: cube 5 ft
      height: ground
      effects:
        when: entering
        spent_after: 1
        zone: {save: dex, dc: 13, failure: [damage: 1d4 piercing, {special: no_speed, dc: 13, tags: escapable}]}
  not_simulated: the damage of a failed attempt to break free, and a neighbour's help
healers-kit:
  name: Healer's Kit
  renews: never
  charges: 10
  powers: [{range: touch, target: ally, charges: 1, effects: {special: stabilise}}]
chain:
  name: Chain
  not_simulated: binding a creature that is held
manacles:
  name: Manacles
  not_simulated: binding a creature that is held
torch:
  name: Torch
  attacks: [{name: Torch, ability: str, damage: 1 fire}]
  modifiers: {illumination: 20 ft}
candle:
  name: Candle
  modifiers: {illumination: 5 ft}
lamp:
  name: Lamp
  modifiers: {illumination: 15 ft, dim_light: 45 ft}
hooded-lantern:
  name: Hooded Lantern
  modifiers: {illumination: 30 ft}
bullseye-lantern:
  name: Bullseye Lantern
  modifiers: {illumination: 60 ft}
  not_simulated: its cone, so that it shines all around
