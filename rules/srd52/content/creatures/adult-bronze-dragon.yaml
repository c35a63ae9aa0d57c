adult-bronze-dragon:
  name: Adult Bronze Dragon
  cr: 15
  type: dragon
  size: huge
  ac: 18
  hp: 212
  speed: 40 ft
  swim: 40 ft
  fly: 80 ft
  initiative: 10
  stats: [25, 10, 23, 16, 15, 20]
  saves: {dex: 5, wis: 7}
  skills: {insight: 7, perception: 12, stealth: 5}
  immunities: [lightning]
  traits: {blindsight: 60 ft, proficiency: 5, darkvision: 120 ft}
  legendary_actions: 3
  legendary_resistances: 3
  attacks:
    - {name: Rend, to_hit: 12, damage: 2d8+7 slashing + 1d10 lightning, reach: 10 ft}
  multiattack: [2 x Rend, Rend or Repulsion Breath or Guiding Bolt]
  spellcasting: {ability: cha, dc: 17, to_hit: 10}
  spells:
    - {from: guiding-bolt, slotted: no, cast_at: 2}
    - {from: guiding-bolt, name: Guiding Light, use: legendary, slotted: no, cast_at: 2}
    - from: shapechange
      slotted: no
      concentration: no
      effects:
        become: [giant-ape, tyrannosaurus-rex, gladiator]
        keeps: [type, mind, proficiencies, spells]
        rounds: 1 hour
  powers:
    - name: Lightning Breath
      recharge: 5-6
      area: line 90 ft
      save: dex
      dc: 19
      half: yes
      effects: {damage: 10d10 lightning}
    - name: Repulsion Breath
      area: cone 30 ft
      save: str
      dc: 19
      effects: [push: 60 ft, inflict: prone]
    - name: Thunderclap
      use: legendary
      range: 90 ft
      area: sphere 20 ft
      save: con
      dc: 17
      effects: [damage: 3d6 thunder, {inflict: deafened, until: target_ends}]
    - name: Pounce
      use: legendary
      effects: [move: 20 ft, attack: Rend]

adult-bronze-dragon-in-lair:
  from: adult-bronze-dragon
  name: Adult Bronze Dragon in its lair
  legendary_actions: 4
  legendary_resistances: 4
