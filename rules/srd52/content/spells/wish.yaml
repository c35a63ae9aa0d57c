# To duplicate another spell, write `{from: SPELL, name: Wish (SPELL), level: 9}`, as below.
wish:
  name: Wish (health)
  level: 9
  area: emanation 300 ft
  target: allies
  effects:
    - heal: 100000 # all
    - all_of: [cure: exhaustion, cure: charmed, cure: petrified, end: curses, end: Befuddlement]
    - {special: strained, on_self: yes}
  tags: [conjuration, no_somatic]
  not_simulated: >-
    resistance, immunity, a roll made again, a wish in free words, and the loss of Strength

wish-befuddlement:
  from: befuddlement
  name: Wish (Befuddlement)
  level: 9

wish-chain-lightning:
  from: chain-lightning
  name: Wish (Chain Lightning)
  level: 9

wish-heal:
  from: heal
  name: Wish (Heal)
  level: 9

wish-maze:
  from: maze
  name: Wish (Maze)
  level: 9
