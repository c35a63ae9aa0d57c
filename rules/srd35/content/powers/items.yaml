# Open Game Content under the Open Game License 1.0a: see ../LICENSE.txt.
potion_of_healing:
  name: Potion of cure light wounds
  uses: 1
  renews: never
  tags: [potion]
  effects: {heal: 1d8+1}
oil_of_magic_weapon:
  name: Oil of magic weapon
  uses: 1
  renews: never
  tags: [oil]
  effects:
    modifiers: {attack: 1, damage: 1, counts_as: magical, needs: weapon, stacking: enhancement}
    rounds: 1 minute
scroll_of_lightning_bolt:
  name: Scroll of lightning bolt
  level: 3
  uses: 1
  renews: never
  area: line 120 ft
  save: reflex
  dc: 14
  half: yes
  tags: [scroll, {caster_level: 5}]
  effects: {damage: 5d6 electricity}
wand_of_magic_missile:
  name: Wand of magic missile
  level: 1
  uses: 10
  renews: never
  range: 110 ft
  tags: [wand, {caster_level: 1}]
  effects: {damage: 1d4+1 force}
rage:
  name: Rage
  use: free
  uses: 1
  tags: [extraordinary]
  effects:
    - temporary_hp: (2 * level)
    - rounds: (5 + con)
      modifiers:
        - {attack: 2, damage: 3, needs: melee}
        - {save: 2, which: [fortitude, will]}
        - {ac: -2}
  not_simulated: the fatigue afterwards; its hit points are temporary ones here
