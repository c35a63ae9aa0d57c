ring-of-animal-influence:
  name: Ring of Animal Influence
  renews: {dawn: 1d3}
  rarity: rare
  charges: 3
  casts:
    - {from: animal-friendship, charges: 1, dc: 13}
    - {from: fear, charges: 1, dc: 13, if: {target_is: beast}}
ring-of-djinni-summoning:
  name: Ring of Djinni Summoning
  renews: never
  rarity: legendary
  attunement: yes
  powers: [{uses: 1, range: 120 ft, concentration: yes, effects: {summon: djinni, rounds: 1 hour}}]
ring-of-air-elemental-command:
  name: Ring of Air Elemental Command
  renews: {dawn: 1d4 + 1}
  <<: &command
    rarity: legendary
    attunement: yes
    charges: 5
    modifiers: {attack: advantage, attacked: disadvantage, if: {target_is: elemental}}
    powers:
      - name: compulsion
        range: 60 ft
        target: enemy
        if: {target_is: elemental}
        save: wis
        dc: 18
        effects:
          - {inflict: charmed, until: source_starts}
          - {special: dominated, until: source_starts, tags: while_charmed}
  resistances: lightning
  fly: speed
  traits: hover
  casts:
    - {from: chain-lightning, charges: 3, dc: 18}
    - {from: feather-fall}
    - {from: gust-of-wind, charges: 2, dc: 18}
    - {from: wind-wall, charges: 1, dc: 18}
ring-of-earth-elemental-command:
  name: Ring of Earth Elemental Command
  renews: {dawn: 1d4 + 1}
  <<: *command
  resistances: acid
  casts:
    - {from: earthquake, charges: 5, dc: 18}
    - {from: stoneskin, charges: 3}
    - {from: wall-of-stone, charges: 3, dc: 18}
  not_simulated: moving through rubble and rock
ring-of-fire-elemental-command:
  name: Ring of Fire Elemental Command
  renews: {dawn: 1d4 + 1}
  <<: *command
  immunities: fire
  casts:
    - {from: burning-hands, charges: 1, dc: 18}
    - {from: fireball, charges: 2, dc: 18}
    - {from: fire-storm, charges: 4, dc: 18}
    - {from: wall-of-fire, charges: 3, dc: 18}
ring-of-water-elemental-command:
  name: Ring of Water Elemental Command
  renews: {dawn: 1d4 + 1}
  <<: *command
  swim: 60 ft
  casts:
    - {from: ice-storm, charges: 2, dc: 18}
    - {from: tsunami, charges: 5, dc: 18}
    - {from: wall-of-ice, charges: 3, dc: 18}
    - {from: water-walk, charges: 2}
ring-of-evasion:
  name: Ring of Evasion
  renews: {dawn: 1d3}
  rarity: rare
  attunement: yes
  charges: 3
  powers:
    - {when: failing, use: reaction, charges: 1, if: {save_is: dex}, effects: {overturn: yes, rolls: save}}
ring-of-feather-falling:
  name: Ring of Feather Falling
  rarity: rare
  attunement: yes
  traits: feather_falling
ring-of-free-action:
  name: Ring of Free Action
  rarity: rare
  attunement: yes
  modifiers: {condition_immunity: [paralyzed, restrained, half_speed, no_speed], needs: magical}
  opening: {special: unhindered}
ring-of-invisibility:
  name: Ring of Invisibility
  rarity: legendary
  attunement: yes
  powers: [{target: self, effects: {inflict: invisible}}]
ring-of-jumping:
  name: Ring of Jumping
  rarity: uncommon
  attunement: yes
  casts: {from: jump, target: self}
ring-of-protection:
  name: Ring of Protection
  rarity: rare
  attunement: yes
  bonus: {ac: 1}
  modifiers: {save: 1}
ring-of-resistance:
  name: Ring of Resistance
  rarity: rare
  kinds: {fire: , acid: , cold: , force: , lightning: , necrotic: , poison: , psychic: , radiant: , thunder: }
  resistances: $kind
ring-of-shooting-stars:
  name: Ring of Shooting Stars
  renews: {dawn: 1d6}
  rarity: very rare
  attunement: yes
  charges: 6
  casts: [from: dancing-lights, from: light, {from: faerie-fire, charges: 1}]
  powers:
    - <<: &stars {range: 60 ft, area: cube 15 ft, save: dex, dc: 15, half: yes, effects: {damage: 5d4 radiant}}
      charges: 1
    - {<<: *stars, name: 2 charges, charges: 2, count: 2}
    - {<<: *stars, name: 3 charges, charges: 3, count: 3}
  not_simulated: its spheres of lightning
ring-of-spell-storing:
  name: Ring of Spell Storing
  rarity: rare
  attunement: yes
  consumed: yes
  holds: 5
  not_simulated: the DC and attack bonus of another caster than its wearer
ring-of-spell-turning:
  name: Ring of Spell Turning
  rarity: legendary
  attunement: yes
  traits: spell_turning
  not_simulated: sending a spell back; sparing its wearer more than the damage
ring-of-swimming:
  name: Ring of Swimming
  rarity: uncommon
  swim: 40 ft
ring-of-telekinesis:
  name: Ring of Telekinesis
  rarity: very rare
  attunement: yes
  casts: {from: telekinesis}
ring-of-the-ram:
  name: Ring of the Ram
  renews: {dawn: 1d3}
  rarity: rare
  attunement: yes
  charges: 3
  powers:
    - charges: 1
      range: 60 ft
      effects: {attack: {to_hit: 7, spell: yes, damage: 2d10 force, on_hit: {push: 5 ft}}}
    - name: 2 charges
      charges: 2
      range: 60 ft
      effects: {attack: {to_hit: 7, spell: yes, damage: 4d10 force, on_hit: {push: 10 ft}}}
    - name: 3 charges
      charges: 3
      range: 60 ft
      effects: {attack: {to_hit: 7, spell: yes, damage: 6d10 force, on_hit: {push: 15 ft}}}
ring-of-three-wishes:
  name: Ring of Three Wishes
  renews: never
  rarity: legendary
  charges: 3
  casts: {from: wish, charges: 1}
ring-of-warmth:
  name: Ring of Warmth
  rarity: uncommon
  attunement: yes
  traits: warmth
ring-of-water-walking:
  name: Ring of Water Walking
  rarity: uncommon
  casts: {from: water-walk, target: self, count: 1}
