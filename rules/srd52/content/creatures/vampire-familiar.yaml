vampire-familiar:
  name: Vampire Familiar
  cr: 3
  type: humanoid
  ac: 15
  hp: 65
  climb: 30 ft
  initiative: 5
  stats: [17, 16, 15, 10, 10, 14]
  saves: {dex: 5, wis: 2}
  skills: {perception: 4, persuasion: 4, stealth: 7}
  resistances: [necrotic]
  immunities: [charmed]
  traits: {darkvision: 60 ft}
  attacks:
    - name: Umbral Dagger
      to_hit: 5
      damage: 1d4+3 piercing + 3d4 necrotic
      reach: 5 ft
      range: 20/60 ft
      on_hit:
        - {special: stabilise, if: target_felled}
        - {inflict: poisoned, if: target_felled, rounds: 1 hour}
        - {inflict: paralyzed, tags: [while_poisoned]}
  multiattack: 2 x Umbral Dagger
  powers:
    - {name: "Deathless Agility: Dash", use: bonus_action, target: self, effects: {special: dash}}
    - name: "Deathless Agility: Disengage"
      use: bonus_action
      target: self
      effects: {special: disengage}
