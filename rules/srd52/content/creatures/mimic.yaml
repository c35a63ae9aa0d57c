mimic:
  name: Mimic
  cr: 2
  type: monstrosity
  ac: 12
  hp: 58
  speed: 20 ft
  initiative: 3
  stats: [17, 12, 15, 5, 13, 8]
  skills: {stealth: 5}
  immunities: [acid, prone]
  traits: {darkvision: 60 ft}
  attacks:
    - name: Bite
      to_hit: 5
      damage: 1d8+3 piercing + 1d8 acid
      tags: [advantage_if_held]
      on_hit: {damage: 1d8 piercing, if: {target_has_from_user: grappled}, tags: [with_the_hit]}
    - name: Pseudopod
      to_hit: 5
      damage: 1d8+3 bludgeoning + 1d8 acid
      on_hit: {inflict: grappled, dc: 13, largest: large, tags: [sticky]}
  powers:
    - name: Adhesive
      use: automatic
      when: hit
      needs: [melee, adjacent]
      effects: [{inflict: grappled, dc: 13, largest: huge, tags: [sticky]}]
