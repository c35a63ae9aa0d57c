dretch:
  name: Dretch
  cr: 1/4
  type: fiend
  size: small
  ac: 11
  hp: 18
  speed: 20 ft
  stats: [12, 11, 12, 5, 8, 3]
  resistances: [cold, fire, lightning]
  immunities: [poison, poisoned]
  traits: [demon, darkvision: 60 ft]
  attacks:
    - {name: Rend, to_hit: 3, damage: 1d6+1 slashing}
  powers:
    - name: Fetid Cloud
      uses: 1
      area: emanation 10 ft
      save: con
      dc: 11
      effects:
        - {inflict: poisoned, until: target_ends}
        - {special: action_or_bonus, tags: [while_poisoned]}
        - {special: no_reactions, tags: [while_poisoned]}
