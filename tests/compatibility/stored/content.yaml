# Definitions that other scenarios take with `from: content.yaml#NAME`.
format: 1
ruleset: srd52
attacks:
  Hooked pole: {to_hit: 5, damage: 1d10+3 slashing, reach: 10 ft, tags: [two_handed]}
powers:
  Marsh gas:
    area: cone 15 ft
    recharge: 5-6
    save: constitution
    dc: 12
    effects: [{damage: 2d6 poison}, {inflict: poisoned, rounds: 1}]
creatures:
  Bog warden:
    hp: 44
    ac: 14
    attacks: [Hooked pole, {from: dagger, tags: [nick]}]
    powers: [Marsh gas]
