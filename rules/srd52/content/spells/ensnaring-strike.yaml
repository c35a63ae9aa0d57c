ensnaring-strike:
  name: Ensnaring Strike
  level: 1
  use: bonus_action
  when: hitting
  range: 600 ft # whatever the weapon reaches
  if: [user_playing, attack_is: weapon, not: unarmed_strike]
  concentration: yes
  effects:
    after_hit:
      save: str
      tags: [easier_if_large]
      failure:
        inflict: restrained
        rounds: 1 minute
        effects: {damage: 1d6 piercing, per_level: 1d6}
        tags: [escapable, helped_off]
  tags: [conjuration, no_somatic]
