fire-elemental:
  name: Fire Elemental
  cr: 5
  type: elemental
  size: large
  ac: 13
  hp: 93
  speed: 50 ft
  stats: [10, 17, 16, 6, 10, 7]
  resistances: [bludgeoning, piercing, slashing]
  immunities: [fire, poison]
  condition_immunities:
    [exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
  traits:
    - fire_form
    - water_susceptibility
    - proficiency: 3
    - darkvision: 60 ft
    - illumination: 30 ft
    - dim_light: 60 ft
  attacks:
    - {name: Burn, to_hit: 6, damage: 2d6+3 fire, on_hit: {inflict: burning}}
  multiattack: 2 x Burn
  powers:
    - name: Fire Aura
      use: automatic
      when: turn_end
      area: emanation 10 ft
      effects: [damage: 1d10 fire, inflict: burning]
