# One totem of this project's own for each of the game's ten patterns.
paper-menagerie:
  name: Paper menagerie
  description: Invocation. A blocked card folds itself into a beast, which its suit chooses.
  triggers:
    cost: [bonus_action, block]
    range: 5 m
    by_suit:
      spades:
        summon:
          name: Paper lynx
          hp: 15
          speed: 14
          stats: {agility: 14}
          personality: reckless
          weapons: [{name: Claws, die: d6, type: slashing, properties: [finesse], natural: true}]
      hearts:
        summon:
          name: Paper crane
          hp: 15
          personality: protector
          weapons: [{name: Beak, die: d4, type: piercing, natural: true}]
          abilities: [{name: Soft wing, range: 6 m, recharge: 4, effects: [heal: 2d6]}]
      diamonds:
        summon:
          name: Paper wasp
          hp: 10
          stats: {agility: 12}
          personality: cautious
          weapons:
            - {name: Sting, die: d6, type: piercing, properties: [ranged], range: 12, natural: true}
      clubs:
        summon:
          name: Paper tortoise
          hp: 30
          speed: 6
          armour: 2
          personality: protector
          reactions: [bastion]
          weapons: [{name: Beak, die: d4, type: piercing, natural: true}]

four-skins:
  name: Four skins
  description: Transformation. A blocked card lends the hide of a beast, with its weakness.
  triggers:
    cost: [bonus_action, block]
    by_suit:
      spades:
        name: Panther skin
        effects: {modifiers: [{attack: advantage, speed: 3 m}, {vulnerability: bludgeoning}]}
      hearts:
        name: Stag skin
        effects: {modifiers: [{parry: 4, save: advantage, speed: 3 m}, {vulnerability: piercing}]}
      diamonds:
        name: Salamander skin
        effects: {modifiers: [{discount: 3, damage: 1, resistance: fire}, {vulnerability: ice}]}
      clubs:
        name: Bear skin
        effects: {modifiers: [{damage: 2, armour: 2}, {speed: -3 m}]}

storm-jar:
  name: Storm jar
  description: Accumulation. While a card is blocked, each hit bottles a spark to throw later.
  triggers:
    - name: Open the jar
      cost: [free_action, block]
      effects: {gather: 3}
    - name: Spark
      use: automatic
      when: hitting
      effects: {charge: 1}
    - name: Thunderclap
      cost: bonus_action
      if: {charges_at_least: 2}
      range: 12 m
      effects: [{damage: 1d6 lightning, per: charge}, consume: charges]

ink-of-debts:
  name: Ink of debts
  description: Marquage. Cards discarded after a hit write debts on the foe, to be called in.
  modifiers: {damage: 1, if: {marks_at_least: 1}}
  triggers:
    - name: Write a debt
      when: hitting
      cost: {discard: any}
      effects: {stack: 1, per: card, up_to: 5}
    - name: Call in the debts
      cost: bonus_action
      if: {marks_at_least: 2}
      range: 18 m
      effects: [{damage: 1d6 psychic, per: mark}, consume: marks]

living-map:
  name: Living map
  description: Espace. A discarded card redraws a patch of ground for two rounds.
  triggers:
    cost: [bonus_action, discard, once_per_round]
    area: small circle
    range: 12 m
    by_suit:
      spades:
        name: Draw brambles
        effects: {zone: {difficult: yes, effects: [damage: 1d6 piercing]}, turns: 2}
      hearts:
        name: Draw a spring
        target: ally
        effects: [heal: 1d4, {zone: {effects: [heal: 1d4]}, turns: 2}]
      diamonds:
        name: Draw embers
        effects: {zone: {effects: [damage: 1d8 fire]}, turns: 2}
      clubs:
        name: Draw a bog
        effects:
          zone: {difficult: yes, save: athletics, effects: [inflict: slowed]}
          turns: 2

ghost-forge:
  name: Ghost forge
  description: Arsenal. A discarded card becomes the weapon of its suit for three turns.
  triggers:
    cost: [free_action, discard, once_per_round]
    by_suit:
      spades: {conjure: {from: katana, name: Ghost katana, bonus: 2}, turns: 3}
      hearts: {conjure: {from: longbow, name: Ghost bow, bonus: 2}, turns: 3}
      diamonds: {conjure: {from: staff, name: Ghost staff, bonus: 2, suit: diamonds}, turns: 3}
      clubs: {conjure: {from: maul, name: Ghost maul, bonus: 2}, turns: 3}

held-breath:
  name: Held breath
  description: Tempo. A blocked card keeps an Action, and gives it back when it is unblocked.
  triggers:
    cost: [action, block]
    effects: {store: action}

loaded-die:
  name: Loaded die
  description: Métarègles. Once a round, a discarded card sets a friend's die or rerolls its own.
  triggers:
    - name: Loaded die
      when: ally_rolls
      range: 10 m
      cost: [discard, once_per_round]
      effects: show_card
    - name: Second throw
      when: rolling
      cost: [discard, once_per_round, shared_by: Loaded die]
      effects: reroll

mood-lantern:
  name: Mood lantern
  description: Aura. A blocked card sheds the mood of its suit as each of its bearer's turns starts.
  triggers:
    cost: [bonus_action, block]
    area: aura 4 m
    stat: social
    dc: 12
    by_suit:
      spades:
        name: Dread
        target: enemy
        save: insight
        effects: [inflict: frightened, radiate]
      hearts:
        name: Comfort
        target: ally
        effects: [heal: 1d4, radiate]
      diamonds:
        name: Daring
        target: ally
        effects: [{modifiers: {damage: 1}, turns: 1}, radiate]
      clubs:
        name: Gloom
        target: enemy
        save: resilience
        effects: [{modifiers: {attack: disadvantage}, turns: 1}, radiate]

wheel-of-fools:
  name: Wheel of fools
  description: Aléatoire. A discarded card spins a wheel at a foe, and one result in six backfires.
  triggers:
    cost: [bonus_action, discard, once_per_round]
    range: 12 m
    effects:
      table:
        - {damage: 1d6 psychic, on_self: yes}
        - inflict: slowed
        - inflict: prone
        - [damage: 1d6 fire, {draw: 1, on_self: yes}]
        - damage: 2d6 ice
        - damage: 4d6 lightning
