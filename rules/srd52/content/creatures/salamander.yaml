salamander:
  name: Salamander
  cr: 5
  type: elemental
  size: large
  ac: 15
  hp: 90
  climb: 30 ft
  stats: [18, 14, 15, 11, 10, 12]
  vulnerabilities: [cold]
  immunities: [fire]
  traits: {proficiency: 3, darkvision: 60 ft}
  attacks:
    - name: Flame Spear
      to_hit: 7
      damage: 2d8+4 piercing + 2d6 fire
      reach: 5 ft
      range: 20/60 ft
  multiattack: [Flame Spear, Flame Spear or Constrict]
  powers:
    - name: Constrict
      range: 10 ft
      if: {target_size_at_most: large}
      save: str
      dc: 15
      effects:
        - damage: 2d6+4 bludgeoning + 2d6 fire
        - {inflict: grappled, dc: 14}
        - {inflict: restrained, tags: [while_grappled]}
    - name: Fire Aura
      use: automatic
      when: turn_end
      target: enemies
      area: emanation 5 ft
      effects: {damage: 2d6 fire}
