ghost:
  name: Ghost
  cr: 4
  type: undead
  ac: 11
  hp: 45
  speed: 5 ft
  fly: 40 ft
  stats: [7, 13, 10, 10, 12, 17]
  resistances: [acid, bludgeoning, cold, fire, lightning, piercing, slashing, thunder]
  immunities: [necrotic, poison]
  condition_immunities:
    [charmed, exhaustion, frightened, grappled, paralyzed, petrified, poisoned, prone, restrained]
  traits: [hover, incorporeal_movement, darkvision: 60 ft]
  attacks:
    - {name: Withering Touch, to_hit: 5, damage: 3d10+3 necrotic}
  multiattack: 2 x Withering Touch
  spellcasting: {ability: cha}
  spells:
    - {from: etherealness, slotted: no, not_simulated: ""}
  powers:
    - name: Horrific Visage
      area: cone 60 ft
      effects:
        save: wis
        dc: 13
        if: target_sees_user
        unless: [undead]
        tags: [inures]
        failure: [damage: 2d6+3 psychic, {inflict: frightened, until: source_starts}]
    - name: Possession
      recharge: 6
      if: {target_is: humanoid}
      effects:
        save: cha
        dc: 13
        tags: [inures]
        failure:
          - special: possessed
          - {special: break_concentration, tags: [while_possessed]}
          - {banish: yes, on_self: yes, tags: [while_possessing]}
          - tags: [while_possessed]
            powers:
              - name: "Possession: Withering Touch"
                tags: [of_the_possessor]
                count: 2
                distinct: no
                effects: {attack: {to_hit: 5, damage: 3d10+3 necrotic, reach: 5 ft}}
              - name: "Possession: Horrific Visage"
                tags: [of_the_possessor]
                area: cone 60 ft
                effects:
                  save: wis
                  dc: 13
                  if: {target_sees_user: yes, not: {target_is: undead}}
                  tags: [inures]
                  failure: [damage: 2d6+3 psychic, {inflict: frightened, until: source_starts}]
  not_simulated: [Possession ended by what targets Undead]
