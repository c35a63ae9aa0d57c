swarm-of-ravens:
  name: Swarm of Ravens
  cr: 1/4
  type: beast
  ac: 12
  hp: 11
  speed: 10 ft
  fly: 50 ft
  stats: [6, 14, 12, 5, 12, 6]
  skills: {perception: 5}
  resistances: [bludgeoning, piercing, slashing]
  immunities: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  traits: [swarm]
  attacks:
    - name: Beaks
      to_hit: 4
      damage: 1d6+2 piercing
      on_hit: {damage: 1d4 piercing, if: user_bloodied, tags: [instead]}
  powers:
    - name: Cacophony
      recharge: 6
      effects:
        special: enter_space
        count: 1
        effects:
          save: wis
          dc: 10
          failure:
            - {inflict: deafened, until: source_starts}
            - {modifiers: {check: disadvantage, attack: disadvantage}, until: source_starts}
