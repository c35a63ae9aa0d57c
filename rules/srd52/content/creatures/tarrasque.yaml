tarrasque:
  name: Tarrasque
  cr: 30
  type: monstrosity
  size: gargantuan
  ac: 25
  hp: 697
  speed: 60 ft
  burrow: 40 ft
  climb: 60 ft
  initiative: 18
  stats: [30, 11, 30, 3, 11, 11]
  saves: {dex: 9, int: 5, wis: 9, cha: 9}
  skills: {perception: 9}
  resistances: [bludgeoning, piercing, slashing]
  immunities: [fire, poison, charmed, deafened, frightened, paralyzed, poisoned]
  traits: [magic_resistance, reflective_carapace, siege_monster, blindsight: 120 ft, proficiency: 9]
  legendary_actions: 3
  legendary_resistances: 6
  attacks:
    - name: Bite
      to_hit: 19
      damage: 4d12+10 piercing
      reach: 15 ft
      on_hit:
        - {inflict: grappled, dc: 20}
        - {inflict: restrained, tags: [while_grappled]}
        - {special: no_teleport, tags: [while_grappled]}
    - {name: Claw, to_hit: 19, damage: 4d8+10 slashing, reach: 15 ft}
    - name: Tail
      to_hit: 19
      damage: 3d8+10 bludgeoning
      reach: 30 ft
      on_hit: {inflict: prone, largest: huge}
  multiattack: [Bite, 3 x Claw or Tail]
  powers:
    - name: Thunderous Bellow
      recharge: 5-6
      area: cone 150 ft
      save: con
      dc: 27
      half: yes
      effects:
        - damage: 12d12 thunder
        - {inflict: deafened, until: target_ends}
        - {inflict: frightened, until: target_ends}
    - name: Swallow
      use: bonus_action
      range: 30 ft
      if: {target_size_at_most: large, target_has_from_user: grappled}
      save: str
      dc: 27
      effects:
        - {special: swallowed, dc: 20, tags: {holds: 6, retches_at: 60}}
        - {inflict: blinded, tags: [while_swallowed]}
        - {inflict: restrained, tags: [while_swallowed]}
        - {special: no_teleport, tags: [while_swallowed]}
    - name: "Swallow: Digestion"
      use: automatic
      when: turn_start
      area: emanation 5 ft
      effects: {damage: 16d6 acid, if: {target_has_from_user: swallowed}}
    - name: "Onslaught: Claw"
      use: legendary
      effects: [move: 30 ft, attack: Claw]
    - name: "Onslaught: Tail"
      use: legendary
      effects: [move: 30 ft, attack: Tail]
    - name: World-Shaking Movement
      use: legendary
      once_per_round: yes
      area: emanation 60 ft
      effects: [move: speed, special: break_concentration, {inflict: prone, largest: medium}]
