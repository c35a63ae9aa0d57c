format: 1
name: What the hierarchy and a boss's extra actions are worth
description: Two of Cardenveil's bosses, with one rule switched off at a time, for both sides.
scenarios: [dragon-lair, lich-crypt]
rulings:
  - name: Every rule
  - {name: No conversion to a reaction, conversion: none}
  - {name: No conversion at all, without: hierarchy}
  - {name: No interventions, without: intervention}
  - {name: No legendary actions, without: [legendary_action, legendary_reaction]}
  - {name: No lair actions, without: lair_action}
  - {name: No Ruptures, without: [deferred_rupture, instant_rupture]}
agents: [tactician]
seeds: [9]
fights: 800
measures: [win, downed, hp_lost]
