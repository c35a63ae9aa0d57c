darkmantle:
  name: Darkmantle
  cr: 1/2
  type: aberration
  size: small
  ac: 11
  hp: 22
  speed: 10 ft
  fly: 30 ft
  initiative: 3
  stats: [16, 12, 13, 2, 10, 5]
  skills: {stealth: 3}
  traits: {blindsight: 60 ft}
  attacks:
    - name: Crush
      to_hit: 5
      damage: 1d6+3 bludgeoning
      tags: [only_its_host, advantage_on_its_host]
      on_hit:
        - {special: attached, dc: 13}
        - {inflict: blinded, if: [advantage, target_size_at_most: medium], tags: [while_attached]}
        - special: suffocating
          if: [advantage, target_size_at_most: medium]
          tags: [while_attached]
  powers:
    - name: Darkness Aura
      uses: 1
      concentration: yes
      area: emanation 15 ft
      tags: [magical]
      effects: {zone: yes, light: magical darkness, follows: yes, rounds: 10 minutes}
