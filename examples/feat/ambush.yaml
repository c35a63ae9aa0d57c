# Two feats written as data alone, and given to a bundled fighter, who keeps all that she had.
# Try: estoc simulate examples/feat/ambush.yaml
ruleset: srd52
description: A fighter with two homebrew feats holds a doorway against three goblins.

feats:
  Follow-Through:
    description: When you miss in melee, you can spend a grit point to clip the target anyway.
    when: missing
    if: {melee: yes, target_size_at_most: large}
    cost: [once_per_turn, grit: 1]
    effects: {damage: 1d6 + str bludgeoning}

  Bloodlust:
    description: Felling an enemy while you are Bloodied gives you Temporary Hit Points.
    when: felling
    if: user_bloodied
    use: automatic
    effects: {temporary_hp: 2 + level}

map: |
  ...#.....
  .........
  ...#.....

sides:
  party:
    - {from: fighter-1, name: Maud, at: [2, 1], feats: [Follow-Through, Bloodlust], pools: {grit: 3}}
  foes:
    - {from: goblin-warrior, at: [4, 1]}
    - {from: goblin-warrior, at: [7, 0]}
    - {from: goblin-warrior, at: [7, 2]}
