harpy:
  name: Harpy
  cr: 1
  type: monstrosity
  ac: 11
  hp: 38
  speed: 20 ft
  fly: 40 ft
  stats: [12, 13, 12, 7, 10, 13]
  attacks:
    - {name: Claw, to_hit: 3, damage: 2d4+1 slashing}
  powers:
    - name: Luring Song
      concentration: yes
      area: emanation 300 ft
      if: [target_is: [humanoid, giant], target_hears, not: {target_bears: Luring Song}]
      tags: [magical]
      effects:
        save: wis
        dc: 11
        tags: [inures]
        failure:
          - {inflict: charmed, repeats_save: turn_end}
          - {inflict: incapacitated, tags: [while_charmed]}
          - {special: lured, tags: [while_charmed]}
