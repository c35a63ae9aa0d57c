# Built on the standard array, with average hit points, ability increases for feats and no magic
# items. Each level adapts the one before it.

rogue-1:
  name: Rogue
  description: A level-1 rogue with two blades, a bow and Sneak Attack.
  type: humanoid
  player: yes
  level: 1
  ac: 14
  hp: 10
  stats: {str: 8, dex: 17, con: 14, int: 12, wis: 14, cha: 10}
  saves: {dex: dex + proficiency, int: int + proficiency}
  skills:
    acrobatics: dex + proficiency
    stealth: dex + 2 * proficiency
    perception: wis + 2 * proficiency
  initiative: dex + proficiency # Alert
  traits: {sneak_attack: 1}
  weapon_mastery: 2
  attacks: [shortsword, dagger, shortbow]
  not_simulated:
    - {name: Alert, missing: the swap of initiative}

rogue-5:
  from: rogue-1
  name: Rogue
  description: A level-5 Thief who climbs, with Cunning Action and Uncanny Dodge.
  level: 5
  ac: 16
  hp: 38
  climb: 30 ft
  stats: {dex: 18, con: 15}
  traits: [sneak_attack: 3, cunning_action, steady_aim, uncanny_dodge]
  not_simulated:
    - {name: Alert, missing: the swap of initiative}
    - {name: Cunning Strike}
    - {name: Fast Hands}

rogue-11:
  from: rogue-5
  name: Rogue
  description: A level-11 Thief with Evasion and a 6d6 Sneak Attack.
  level: 11
  ac: 17
  hp: 91
  stats: {dex: 20, con: 16, wis: 15}
  traits:
    - cunning_action
    - steady_aim
    - uncanny_dodge
    - evasion
    - fast_hands
    - second_story_work
    - reliable_talent
    - supreme_sneak
    - {sneak_attack: 6, cunning_strike: 2}
  powers:
    - cunning-poison
    - cunning-trip
    - cunning-withdraw
    - stealth-attack
    - name: Alert
      when: joining
      use: free
      target: ally
      range: 1000 ft
      effects: {special: swap_initiative}
  not_simulated: []
