# Imported from maelle.rpsheet.json.
# `sides` holds a fight to try it in: change it freely. Another scenario can take
# a creature with `from: cardenveil-import.yaml#Maëlle`.
format: 1
ruleset: cardenveil
name: Maëlle
map: |
  ..............
  ..............
  ..............
  ..............
  ..............
  ..............
  ..............
  ..............
  ..............
sides:
  party:
    - {from: Maëlle, at: [0, 4]}
  foes:
    - {from: wolf, count: 2, at: [12, 4]}

creatures:
  Maëlle:
    stats: {strength: 12, agility: 16, spirit: 14, social: 10}
    skills: [acrobatics]
    weapons: [{name: Rapière de duel, from: rapier, bonus: 1}]
    gear: {breastplate: {deflection: 2, armour: 1}, boots: {deflection: 0, speed: 2}}
    resistances: [ice, water]
    abilities:
      - name: Lame de givre
        description: Projetez du givre sur une ligne de 9 m. Les cibles sont ralenties pendant 2 tours.
        cost: 12 diamonds
        stat: spirit
        area: line 9 m
        save: acrobatics
        half: true
        effects: [{damage: 1.5 x raw ice}, {inflict: slowed, turns: 2}]
    not_simulated:
      - name: Totem
        text: 'description: Piochez une carte à l''aube.; nom: Héron'
        missing: all of it
