goblin:
  name: Goblin
  description: Brave in numbers only.
  size: small
  hp: 8
  ac: 13
  stats: {str: 8, dex: 14, con: 10, int: 8, wis: 8, cha: 8}
  weapons: [short_sword, sling]

wolf:
  name: Wolf
  description: Fast, and drags its prey to the ground.
  hp: 11
  ac: 13
  speed: 12 m
  stats: {str: 12, dex: 14, con: 12, int: 2, wis: 12, cha: 6}
  attacks:
    - name: Bite
      ability: dex
      damage: 1d6 piercing
      natural: yes
      on_hit: {save: str, dc: 11, failure: {inflict: prone}}

brigand:
  name: Brigand
  description: Would rather ransom you than kill you.
  hp: 13
  ac: 12
  stats: {str: 14, dex: 12, con: 12, int: 10, wis: 10, cha: 10}
  weapons: [cudgel, short_bow]

brigand_chief:
  name: Brigand chief
  description: Fights with two blades, and keeps the band from running.
  profession: rogue
  leader: yes
  hp: 28
  ac: 14
  stats: {str: 14, dex: 16, con: 12, int: 12, wis: 16, cha: 14}
  weapons: [short_sword, dagger]
  powers: [shouted_order, disarming_blow]

skeleton:
  name: Skeleton
  description: Blades and points find little to cut.
  type: undead
  hp: 10
  ac: 12
  stats: {str: 12, dex: 12, con: 10, int: 4, wis: 8, cha: 4}
  resistances: [slashing, piercing]
  immunities: [nonlethal]
  weapons: [spear]

zealot:
  name: Zealot
  description: Never runs, and curses as it comes.
  type: fanatic
  hp: 14
  ac: 12
  stats: {str: 14, dex: 10, con: 12, int: 10, wis: 8, cha: 14}
  weapons: [mace]
  powers:
    - name: Curse
      range: 9 m
      uses: 1
      save: cha
      dc: 12
      effects: {modifiers: {attack: -2}, rounds: 2}

wraith:
  name: Wraith
  description: Steel half passes through it, and its touch chills to the bone.
  type: undead
  hp: 22
  ac: 13
  stats: {str: 6, dex: 16, con: 10, int: 14, wis: 12, cha: 14}
  resistances: [bludgeoning, slashing, piercing]
  immunities: [nonlethal, prone]
  attacks:
    - name: Cold touch
      ability: dex
      damage: 1d6 magical
      natural: yes
      on_hit: {save: con, dc: 11, failure: {damage: 1d4 elemental}}
  powers:
    - name: Wail
      use: limitée
      area: emanation 4.5 m
      target: enemies
      recharge: 6
      save: wis
      dc: 12
      effects: {damage: 2d4 magical}

ember_sprite:
  name: Ember sprite
  description: A darting flame that no element harms.
  size: small
  hp: 9
  ac: 14
  stats: {str: 4, dex: 16, con: 10, int: 14, wis: 10, cha: 12}
  immunities: [elemental]
  attacks:
    - {name: Spark, ability: int, damage: 1d6 elemental, range: 9 m, natural: yes}
  powers:
    - name: False lights
      range: 9 m
      uses: 1
      save: int
      dc: 12
      effects: {modifiers: {ac: -2}, rounds: 2}

ogre:
  name: Ogre
  description: Alone, it may lose heart at half its hit points.
  size: large
  hp: 60
  ac: 14
  initiative: -1
  stats: {str: 22, dex: 8, con: 18, int: 6, wis: 8, cha: 6}
  weapons:
    - {name: Tree trunk, ability: str, damage: 2d6 bludgeoning, tags: [two_handed]}
  powers:
    - name: Sweep
      use: limitée
      area: emanation 1.5 m
      target: enemies
      recharge: 5
      save: dex
      dc: 13
      effects: [damage: 1d6 + str bludgeoning, push: 1.5 m, inflict: prone]
