# The five stock totems of the game's earlier text.
amplified-damage:
  name: Amplified damage
  description: Each card discarded adds 1 to a non-magical attack's die, up to a critical.
  not_simulated: the two dice of a Double Frappe
  triggers:
    when: rolling
    if: {magical: no}
    cost: {discard: any}
    effects: {sway: 1, per: card, rolls: attack}

multiple-reactions:
  name: Multiple reactions
  description: Each card discarded gives one more reaction in this round.
  triggers:
    when: reacted
    if: out_of_reactions
    cost: {discard: any}
    effects: {regain: reaction, per: card}

reflexive-attack:
  name: Reflexive attack
  description: The whole hand buys an attack on an enemy in reach, as a reaction.
  triggers:
    when: enemy_acts
    cost: [reaction, discard: hand]
    effects: {attack: weapon}

strategic-draw:
  name: Strategic draw
  description: An Action trades the whole hand for as many new cards.
  triggers:
    cost: [action, discard: hand]
    effects: {draw: 1, per: card}

roll-reduction:
  name: Roll reduction
  description: Each card discarded takes 2 off an enemy's die, down to a 1.
  not_simulated: an ability's dice, a Double Frappe's, and a d20 that has no number to meet
  triggers:
    when: enemy_rolls
    range: 36 m
    cost: {discard: any}
    effects: {sway: 2, per: card}
