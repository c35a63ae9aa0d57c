summon-dragon:
  name: Summon Dragon
  level: 5
  range: 60 ft
  concentration: yes
  effects:
    - rounds: 1 hour
      returns: yes
      summon:
        name: Draconic Spirit
        size: large
        type: dragon
        hp: 50 + 10 * ($slot - 5)
        ac: 14 + $slot
        fly: 60 ft
        swim: 30 ft
        stats: [19, 14, 17, 10, 14, 14]
        resistances: [acid, cold, fire, lightning, poison]
        immunities: [charmed, frightened, poisoned]
        traits: {blindsight: 30 ft, darkvision: 60 ft}
        multiattack: [($slot / 2) x Rend, Breath Weapon]
        attacks: [{name: Rend, to_hit: $to_hit, reach: 10 ft, damage: 1d6 + 4 + $slot piercing, natural: yes}]
        powers:
          - name: Breath Weapon
            area: cone 30 ft
            save: dex
            dc: $dc
            half: yes
            effects: {damage: 2d6 fire or acid or cold or lightning or poison}
    - on_self: yes
      one_of:
        - {name: Fire, modifiers: {resistance: fire}, rounds: 1 hour}
        - {name: Acid, modifiers: {resistance: acid}, rounds: 1 hour}
        - {name: Cold, modifiers: {resistance: cold}, rounds: 1 hour}
        - {name: Lightning, modifiers: {resistance: lightning}, rounds: 1 hour}
        - {name: Poison, modifiers: {resistance: poison}, rounds: 1 hour}
  tags: [conjuration]
