ancient-bronze-dragon:
  name: Ancient Bronze Dragon
  cr: 22
  type: dragon
  size: gargantuan
  ac: 22
  hp: 444
  speed: 40 ft
  swim: 40 ft
  fly: 80 ft
  initiative: 14
  stats: [29, 10, 27, 18, 17, 25]
  saves: {dex: 7, wis: 10}
  skills: {insight: 10, perception: 17, stealth: 7}
  immunities: [lightning]
  traits: {blindsight: 60 ft, proficiency: 7, darkvision: 120 ft}
  legendary_actions: 3
  legendary_resistances: 4
  attacks:
    - {name: Rend, to_hit: 16, damage: 2d8+9 slashing + 2d8 lightning, reach: 15 ft}
  multiattack: [2 x Rend, Rend or Repulsion Breath or Guiding Bolt]
  spellcasting: {ability: cha, dc: 22, to_hit: 14}
  spells:
    - {from: guiding-bolt, slotted: no, cast_at: 2}
    - {from: control-water, variants: yes, uses: 1, group: 1}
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
      area: line 120 ft
      tags: {width: 10 ft}
      save: dex
      dc: 23
      half: yes
      effects: {damage: 15d10 lightning}
    - name: Repulsion Breath
      area: cone 30 ft
      save: str
      dc: 23
      effects: [push: 60 ft, inflict: prone]
    - name: Thunderclap
      use: legendary
      range: 120 ft
      area: sphere 20 ft
      save: con
      dc: 22
      effects: [damage: 3d8 thunder, {inflict: deafened, until: target_ends}]
    - name: Pounce
      use: legendary
      effects: [move: 20 ft, attack: Rend]

ancient-bronze-dragon-in-lair:
  from: ancient-bronze-dragon
  name: Ancient Bronze Dragon in its lair
  legendary_actions: 4
  legendary_resistances: 5
