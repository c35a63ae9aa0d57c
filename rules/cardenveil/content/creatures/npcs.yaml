wolf:
  name: Wolf
  description: Hunts in a pack, and drags its prey down.
  npc: true
  hp: 35
  speed: 15
  stats: {strength: 12, agility: 14, spirit: 8, social: 6}
  skills: [perception, stealth]
  weapons:
    - {name: Bite, die: d6, type: piercing, properties: [finesse], natural: true}
  reactions: [support]
  abilities:
    - name: Drag down
      recharge: 5
      save: athletics
      dc: 12
      effects: [attack: Bite, inflict: prone]

bandit:
  name: Bandit
  description: Fights dirty, and not to the death.
  npc: true
  hp: 45
  surrenders_at: 20 %
  stats: {strength: 12, agility: 14, spirit: 8, social: 10}
  skills: [stealth, sleight_of_hand]
  weapons: [scimitar, dagger]
  abilities:
    - name: Fistful of sand
      use: bonus action
      uses: 1
      save: acrobatics
      dc: 11
      effects: [inflict: blinded]

archer:
  name: Archer
  description: Keeps to high ground, and takes aim at whoever moves.
  npc: true
  hp: 40
  stats: {strength: 10, agility: 16, spirit: 12, social: 8}
  skills: [perception, stealth]
  weapons: [shortbow, dagger]
  bonus_action: true
  reactions: [targeting]

guard:
  name: Guard
  description: Steps in front of a blow meant for another.
  npc: true
  hp: 60
  stats: {strength: 14, agility: 12, spirit: 10, social: 10}
  skills: [athletics, acrobatics]
  weapons: [spear, shield]
  gear: [breastplate, helmet]
  reactions: [bastion, support]

warlord:
  name: Warlord
  description: Shouts the others on, and takes each loss personally.
  npc: true
  hp: 100
  stats: {strength: 16, agility: 12, spirit: 10, social: 16}
  skills: [athletics, intimidation, persuasion]
  weapons: [flail, shield]
  gear: [breastplate, helmet, gauntlets]
  reactions: [coordination, dissuasion]
  abilities:
    - name: Close ranks
      use: bonus action
      recharge: 5
      verbal: true
      area: aura
      target: allies
      effects: [regain: reaction]
    - name: Avenge
      use: scripted action
      when: ally falls
      effects:
        - {enchant: 1d6 force, turns: fight}

ogre:
  name: Ogre
  description: Slow, huge, and fond of picking people up.
  npc: true
  size: 2
  hp: 140
  speed: 8
  stats: {strength: 20, agility: 8, spirit: 6, social: 6}
  skills: [athletics]
  weapons: [{from: maul, name: Tree trunk}]
  abilities:
    - name: Seize
      use: bonus action
      recharge: 5
      save: athletics
      dc: 13
      effects: [inflict: grappled]
    - name: Skull ringer
      recharge: 6
      save: resilience
      dc: 12
      effects: [attack: 1.5 x weapon, inflict: stunned]

cultist:
  name: Cultist
  description: Curses, hushes, and lends strength to other casters.
  npc: true
  hp: 45
  stats: {strength: 8, agility: 12, spirit: 16, social: 12}
  skills: [arcana, survival]
  weapons: [{from: focus, type: necrotic}, sickle]
  reactions: [harmonisation, alteration]
  abilities:
    - name: Black word
      recharge: 5
      verbal: true
      concentration: true
      range: 12 m
      save: arcana
      dc: 13
      half: true
      effects: [damage: raw necrotic, inflict: cursed]
    - name: Hush
      use: bonus action
      uses: 1
      range: 12 m
      area: small circle
      save: arcana
      dc: 13
      effects: [inflict: silenced]

skeleton:
  name: Skeleton
  description: Arrows pass through it; hammers do not.
  npc: true
  hp: 25
  stats: {strength: 12, agility: 12, spirit: 6, social: 4}
  weapons: [shortsword]
  resistances: [piercing]
  immunities: [toxic]
  vulnerabilities: [bludgeoning, radiant]

giant-spider:
  name: Giant spider
  description: Webs from a distance, then bites.
  npc: true
  size: 2
  hp: 65
  stats: {strength: 14, agility: 16, spirit: 8, social: 4}
  skills: [stealth, perception]
  weapons:
    - {name: Fangs, die: d8, type: piercing, properties: [finesse], natural: true}
  resistances: [toxic]
  vulnerabilities: [fire]
  bonus_action: true
  abilities:
    - name: Web
      recharge: 5
      range: 10 m
      area: small circle
      target: enemies
      save: acrobatics
      dc: 12
      effects:
        - inflict: immobilised
        - {zone: {difficult: true}, turns: 3}
    - name: Numbing venom
      uses: 2
      save: resilience
      dc: 11
      half: true
      effects: [damage: 3d6 toxic, inflict: paralysed]

basilisk:
  name: Basilisk
  description: Its stare turns flesh to stone, for a while.
  npc: true
  hp: 80
  armour: 3
  speed: 7
  stats: {strength: 16, agility: 10, spirit: 10, social: 6}
  weapons:
    - {name: Beak, die: d10, type: piercing, natural: true}
  abilities:
    - name: Stone stare
      recharge: 6
      area: short cone
      target: enemies
      save: resilience
      dc: 12
      effects: [inflict: petrified]
    - name: Brittle glance
      use: bonus action
      recharge: 6
      range: 6 m
      save: resilience
      dc: 11
      effects: [inflict: vulnerable_physical]

ooze:
  name: Ooze
  description: Eats armour, softens bone, and bursts when it dies.
  npc: true
  hp: 60
  speed: 6
  stats: {strength: 14, agility: 10, spirit: 2, social: 2}
  weapons:
    - {name: Pseudopod, die: d8, type: toxic, natural: true}
  resistances: [slashing]
  immunities: [toxic, psychic]
  vulnerabilities: [ice]
  abilities:
    - name: Engulf
      recharge: 5
      save: athletics
      dc: 12
      half: true
      effects: [damage: 3d6 toxic, inflict: amorphous]
    - name: Burst
      use: scripted action
      when: slain
      area: aura 2 m
      save: acrobatics
      dc: 12
      half: true
      effects: [damage: 2d6 toxic, inflict: eroded]

siren:
  name: Siren
  description: Sings sailors into a trance, or out of their wits.
  npc: true
  hp: 55
  stats: {strength: 10, agility: 14, spirit: 12, social: 18}
  skills: [performance, deception, intimidation]
  weapons: [whip]
  resistances: [water]
  reactions: [dissuasion]
  abilities:
    - name: Long song
      uses: 1
      stat: social
      verbal: true
      concentration: true
      range: 12 m
      save: insight
      dc: 13
      effects: [inflict: hypnotised]
    - name: Discord
      recharge: 5
      stat: social
      verbal: true
      area: short cone
      target: enemies
      save: insight
      dc: 12
      half: true
      effects: [damage: 2d6 psychic, inflict: confused]

storm-wisp:
  name: Storm wisp
  description: A scrap of thundercloud that rains, then strikes.
  npc: true
  hp: 30
  speed: 14
  stats: {strength: 4, agility: 16, spirit: 16, social: 8}
  skills: [survival]
  weapons:
    - {name: Spark, die: d6, type: lightning, properties: [ranged], range: 9 m, natural: true}
  immunities: [lightning]
  reactions: [alteration]
  abilities:
    - name: Cloudburst
      use: bonus action
      recharge: 4
      range: 9 m
      area: small circle
      target: enemies
      effects: [inflict: soaked]

fencing-master:
  name: Fencing master
  description: Invites an attack in order to answer it.
  npc: true
  hp: 80
  stats: {strength: 12, agility: 18, spirit: 10, social: 14}
  skills: [acrobatics, performance, insight]
  weapons: [rapier]
  gear: [boots, gauntlets]
  bonus_action: true
  reactions: [counter_thrust]
