black-pudding:
  name: Black Pudding
  cr: 4
  type: ooze
  size: large
  ac: 7
  hp: 68
  speed: 20 ft
  climb: 20 ft
  stats: [16, 5, 16, 1, 6, 1]
  immunities: [acid, cold, lightning, slashing]
  condition_immunities: [charmed, deafened, exhaustion, frightened, grappled, prone, restrained]
  traits: [spider_climb, blindsight: 60 ft]
  attacks:
    - {name: Dissolving Pseudopod, to_hit: 5, damage: 4d6+3 acid, reach: 10 ft}
  powers:
    - name: Corrosive Form
      use: free_action
      when: hit
      needs: [melee]
      range: 30 ft
      effects: {damage: 1d8 acid}
  not_simulated: [Amorphous, Corrosive Form, Dissolving Pseudopod, Split]
