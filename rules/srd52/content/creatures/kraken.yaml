kraken:
  name: Kraken
  cr: 23
  type: monstrosity
  size: gargantuan
  ac: 18
  hp: 481
  swim: 120 ft
  initiative: 14
  stats: [30, 11, 26, 22, 18, 20]
  saves: {str: 17, dex: 7, con: 15, wis: 11}
  skills: {history: 13, perception: 11}
  immunities: [cold, lightning, frightened, grappled, paralyzed, restrained]
  traits: [siege_monster, truesight: 120 ft, proficiency: 7]
  legendary_actions: 3
  legendary_resistances: 4
  attacks:
    - name: Tentacle
      to_hit: 17
      damage: 4d6+10 bludgeoning
      reach: 30 ft
      on_hit:
        - {inflict: grappled, dc: 20, tags: {holds: 10}}
        - {inflict: restrained, tags: [while_grappled]}
  multiattack: [2 x Tentacle, Fling or Lightning Strike or Swallow]
  powers:
    - name: Lightning Strike
      range: 120 ft
      save: dex
      dc: 23
      half: yes
      effects: {damage: 6d10 lightning}
    - name: Swallow
      range: 30 ft
      if: {target_has_from_user: grappled}
      save: dex
      dc: 25
      effects:
        - damage: 3d8+10 piercing
        - {special: swallowed, dc: 25, largest: large, tags: {holds: 4, retches_at: 50}}
        - {inflict: restrained, tags: [while_swallowed]}
        - {modifiers: [], tags: [while_swallowed], when: turn_start, effects: {damage: 7d6 acid}}
    - name: Storm Bolt
      use: legendary
      range: 120 ft
      save: dex
      dc: 23
      half: yes
      effects: {damage: 6d10 lightning}
    - name: Fling
      range: 30 ft
      if: {target_has_from_user: grappled, target_size_at_most: large}
      effects:
        special: fling
        distance: 60 ft
        effects: {save: dex, dc: 25, half: yes, failure: [damage: 4d8 bludgeoning, inflict: prone]}
    - name: Toxic Ink
      use: legendary
      once_per_round: yes
      area: emanation 15 ft
      if: user_underwater
      save: con
      dc: 23
      effects:
        - {inflict: blinded, until: source_ends}
        - {inflict: poisoned, until: source_ends}
        - move: speed

kraken-in-lair:
  from: kraken
  name: Kraken in its lair
  legendary_actions: 4
  legendary_resistances: 5
