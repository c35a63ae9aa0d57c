animated-rug-of-smothering:
  name: Animated Rug of Smothering
  cr: 2
  type: construct
  size: large
  ac: 12
  hp: 27
  speed: 10 ft
  initiative: 4
  stats: [17, 14, 10, 1, 3, 1]
  immunities: [poison, psychic]
  condition_immunities: [charmed, deafened, exhaustion, frightened, paralyzed, petrified, poisoned]
  traits: {blindsight: 60 ft}
  attacks:
    - {name: Smother, to_hit: 5, damage: 2d6+3 bludgeoning, if: {not: {user_inflicts: grappled}}}
    - name: "Smother: Enfold"
      to_hit: 5
      if: {target_size_at_most: medium, not: {user_inflicts: grappled}}
      on_hit:
        - inflict: grappled
          dc: 13
          tags: [shares_damage]
          when: turn_start
          effects: {damage: 2d6+3 bludgeoning}
        - {inflict: blinded, tags: [while_grappled]}
        - {inflict: restrained, tags: [while_grappled]}
        - {special: suffocating, tags: [while_grappled]}
