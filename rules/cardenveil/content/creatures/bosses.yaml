dragon:
  name: Dragon
  description: A red dragon in a volcanic cave. Wounded, it turns from cunning to fury.
  npc: true
  size: 3
  hp: 450
  armour: 4
  stats: {strength: 20, agility: 12, spirit: 16, social: 16}
  skills: [perception, intimidation]
  resistances: [fire]
  vulnerabilities: [ice]
  weapons:
    - {name: Bite, die: d12, bonus: 5, type: piercing, reach: 3 m, natural: true}
    - {name: Claw, die: d8, bonus: 5, type: slashing, natural: true}
    - {name: Tail, die: d8, bonus: 5, type: bludgeoning, reach: 4 m, natural: true}
  legendary_actions: 3
  ruptures: 2
  abilities:
    - name: Rend
      repeat: 2
      effects: [attack: Claw]
    - name: Fire breath
      recharge: 5
      area: long cone
      save: acrobatics
      dc: 15
      half: true
      effects: [damage: 8d6 fire]
    - name: Dreadful glare
      use: bonus action
      recharge: 6
      range: 10 m
      save: insight
      dc: 12
      effects: [inflict: frightened]
    - name: Wing buffet
      use: reaction
      when: damaged
      recharge: 5
      area: aura 2 m
      save: athletics
      dc: 14
      effects: [push: 3 m]
    - name: Tail sweep
      use: legendary action
      effects: [attack: Tail]
    - name: Swoop
      use: legendary action
      points: 2
      phases: [2]
      range: 12 m
      area: aura 2 m
      save: athletics
      dc: 14
      half: true
      effects: [leap, damage: 3d6 bludgeoning, inflict: prone]
    - name: Scorn magic
      use: legendary reaction
      when: enemy casts
      uses: 1
      range: 18 m
      effects: [negate]
    - name: Magma vent
      use: lair action
      range: 24 m
      area: small circle
      save: acrobatics
      dc: 13
      half: true
      effects: [damage: 2d6 fire]
    - name: Falling rocks
      use: lair action
      range: 24 m
      area: circle
      target: enemies
      save: acrobatics
      dc: 13
      effects:
        - damage: 1d6 bludgeoning
        - zone: {difficult: true}
    - name: Molten fury
      use: scripted action
      at_hp: 50 %
      area: aura
      save: acrobatics
      dc: 14
      half: true
      effects:
        - damage: 4d6 fire
        - phase: 2

lich:
  name: Lich
  description: A dead queen in her crypt. She raises servants, and when cornered takes yours.
  npc: true
  hp: 300
  armour: 2
  stats: {strength: 10, agility: 14, spirit: 20, social: 16}
  skills: [arcana, insight, intimidation]
  resistances: [necrotic, ice]
  immunities: [toxic]
  vulnerabilities: [radiant]
  weapons:
    - {from: staff, name: Sceptre, type: necrotic, bonus: 2}
    - {name: Cold hand, die: d8, type: ice, properties: [finesse], natural: true}
  reactions: [harmonisation]
  legendary_actions: 2
  ruptures: 3
  abilities:
    - name: Wither
      recharge: 4
      verbal: true
      range: 18 m
      area: circle
      target: enemies
      save: arcana
      dc: 14
      half: true
      effects:
        - damage: raw necrotic
        - {heal: 2d6, on_self: true}
    - name: Usurp
      phases: [2]
      recharge: 5
      verbal: true
      range: 12 m
      save: insight
      dc: 13
      effects: [inflict: dominated]
    - name: Lay bare
      use: bonus action
      recharge: 5
      range: 18 m
      save: arcana
      dc: 13
      effects: [inflict: dispelled, inflict: vulnerable_magical]
    - name: Grave bolt
      use: legendary action
      range: 18 m
      effects: [damage: 2d6 arcane]
    - name: Step through shadow
      use: legendary action
      points: 2
      range: 9 m
      effects: [leap]
    - name: Bone ward
      use: legendary reaction
      when: attacked
      recharge: 5
      effects: [negate]
    - name: Open the tombs
      use: lair action
      uses: 3
      range: 12 m
      effects: [summon: skeleton]
    - name: Creeping dark
      use: lair action
      range: 18 m
      area: circle
      effects:
        - zone: {obscured: true, save: resilience, effects: [damage: 1d6 ice]}
    - name: Unveiling
      use: scripted action
      at_hp: 40 %
      area: aura
      target: enemies
      save: insight
      dc: 13
      effects: [inflict: panicked, phase: 2]

leviathan:
  name: Leviathan
  description: A thing of the deep in a sea cave. The tide rises behind it, and then the storm.
  npc: true
  size: 4
  hp: 400
  armour: 2
  speed: 6
  stats: {strength: 22, agility: 10, spirit: 14, social: 6}
  skills: [athletics, survival]
  resistances: [water, bludgeoning]
  vulnerabilities: [lightning]
  weapons:
    - {name: Tentacle, die: d8, type: bludgeoning, reach: 5 m, natural: true}
    - {name: Beak, die: d12, type: slashing, natural: true}
  reactions: [alteration]
  legendary_actions: 3
  ruptures: 2
  abilities:
    - name: Thrash
      repeat: 2
      effects: [attack: Tentacle]
    - name: Coil
      use: bonus action
      recharge: 5
      range: 5 m
      save: athletics
      dc: 14
      effects: [pull: 4 m, inflict: grappled]
    - name: Lash
      use: legendary action
      points: 2
      effects: [attack: Tentacle]
    - name: Ink
      use: legendary reaction
      when: damaged
      recharge: 6
      area: aura 2 m
      target: enemies
      save: resilience
      dc: 12
      effects: [inflict: blinded]
    - name: Spray
      use: lair action
      phases: [1]
      range: 24 m
      area: circle
      target: enemies
      effects: [damage: 1d6 water]
    - name: Rip current
      use: lair action
      phases: [2, 3]
      range: 24 m
      area: circle
      target: enemies
      save: athletics
      dc: 13
      half: true
      effects: [damage: 2d6 water, pull: 5 m]
    - name: Sea lightning
      use: lair action
      phases: [3]
      range: 24 m
      area: small circle
      target: enemies
      save: acrobatics
      dc: 13
      half: true
      effects: [damage: 4d6 lightning]
    - name: High tide
      use: scripted action
      at_round: 3
      area: aura 8 m
      target: enemies
      effects: [inflict: soaked, phase: 2]
    - name: Storm
      use: scripted action
      at_round: 6
      area: aura 8 m
      target: enemies
      save: resilience
      dc: 12
      effects: [inflict: deafened, phase: 3]
