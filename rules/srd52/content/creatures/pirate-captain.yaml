pirate-captain:
  name: Pirate Captain
  cr: 6
  type: humanoid
  ac: 17
  hp: 84
  initiative: 7
  stats: [10, 18, 14, 10, 14, 17]
  saves: {str: 3, dex: 7, wis: 5, cha: 6}
  skills: {acrobatics: 7, perception: 5}
  traits: {proficiency: 3}
  attacks:
    - name: Rapier
      to_hit: 7
      damage: 2d8+4 piercing
      on_hit: {modifiers: {attack: advantage}, rounds: 0, ends: attacking, on_self: yes}
    - {name: Pistol, to_hit: 7, damage: 2d10+4 piercing, range: 30/90 ft}
  multiattack: 3 x Rapier or Pistol
  powers:
    - name: Captain's Charm
      use: bonus_action
      range: 30 ft
      save: wis
      dc: 14
      effects: {inflict: charmed, until: source_starts}
    - name: Riposte
      when: hit
      needs: melee
      effects: {modifiers: {ac: 3}, ends: attacked}
    - name: "Riposte: Rapier"
      use: automatic
      when: missed
      if: parried
      effects: {attack: Rapier}
