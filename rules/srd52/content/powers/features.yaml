divine-spark-heal:
  name: Divine Spark (heal)
  pool: channel divinity
  range: 30 ft
  effects: {heal: "(1 + (level - 1) / 6)d8 + mod"}

divine-spark-harm:
  name: Divine Spark (harm)
  pool: channel divinity
  range: 30 ft
  save: con
  half: yes
  effects: {damage: "(1 + (level - 1) / 6)d8 + mod radiant"}
  not_simulated: necrotic damage as a choice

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
        - {inflict: frightened, rounds: 1 minute, ends: damage}
        - {inflict: incapacitated, rounds: 1 minute, ends: damage}
  not_simulated: "the undead running away, and its end if the cleric falls"

divine-strike:
  name: Divine Strike
  use: free
  when: hitting
  needs: weapon
  once_per_round: yes
  effects: {damage: 1d8 radiant}
  not_simulated: necrotic damage as a choice; the limit to its own turns
