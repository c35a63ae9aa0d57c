divine-spark-heal:
  name: Divine Spark (heal)
  pool: channel divinity
  range: 30 ft
  effects: {heal: "(1 + min(2, (level - 1) / 6) + level / 18)d8 + mod"}

divine-spark-harm:
  name: Divine Spark (harm)
  pool: channel divinity
  range: 30 ft
  save: con
  half: yes
  effects: {damage: "(1 + min(2, (level - 1) / 6) + level / 18)d8 + mod radiant or necrotic"}

# With Sear Undead, as from level 5. The damage comes first, so that it does not end the rest.
turn-undead:
  name: Turn Undead
  pool: channel divinity
  area: emanation 30 ft
  target: enemies
  effects:
    - save: wis
      if: {target_is: undead}
      failure:
        - damage: (max(1, mod))d8 radiant
        - {inflict: frightened, rounds: 1 minute, ends: [damage, source_incapacitated]}
        - {inflict: incapacitated, rounds: 1 minute, ends: [damage, source_incapacitated]}
        - {special: fleeing, rounds: 1 minute, ends: [damage, source_incapacitated]}

divine-strike:
  name: Divine Strike
  use: free
  when: hitting
  range: 600 ft
  once_per_turn: yes
  if: [user_playing, attack_is: weapon, not: unarmed_strike]
  effects: {damage: 1d8 radiant or necrotic}

preserve-life:
  name: Preserve Life
  pool: channel divinity
  area: emanation 30 ft
  target: allies
  effects: {preserve_life: 5 * level}

primal-strike:
  name: Primal Strike
  use: free
  when: hitting
  range: 600 ft
  once_per_turn: yes
  if: [user_playing, attack_is: weapon, any: [user_shifted, not: unarmed_strike]]
  effects: {damage: 1d8 thunder or cold or fire or lightning}
