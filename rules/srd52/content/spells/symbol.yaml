# Symbol is one spell with a choice of effects, which any enemy sets off. This is Death.
symbol:
  name: Symbol
  level: 7
  range: touch
  area: cube 10 ft
  effects: &glyph
    zone: end_zone
    when: entering
    whom: {not: target_is_ally}
    then: &glow
      zone: {save: con, half: yes, failure: {damage: 10d10 necrotic}}
      when: [appearing, entering, turn_end]
      size: 5 ft
      wider: 60 ft
      light: dim
      rounds: 10 minutes
  tags: [abjuration, beforehand, slow_to_cast, costly]

symbol-discord:
  from: symbol
  name: Symbol (Discord)
  level: 7
  effects:
    <<: *glyph
    then:
      <<: *glow
      zone: {save: wis, failure: {modifiers: [attack: disadvantage, check: disadvantage], rounds: 1 minute}}

symbol-fear:
  from: symbol
  name: Symbol (Fear)
  level: 7
  effects:
    <<: *glyph
    then:
      <<: *glow
      zone:
        save: wis
        failure:
          - {inflict: frightened, rounds: 1 minute}
          - {special: fleeing, rounds: 1 minute, tags: [while_frightened]}

symbol-pain:
  from: symbol
  name: Symbol (Pain)
  level: 7
  effects:
    <<: *glyph
    then: {<<: *glow, zone: {save: con, failure: {inflict: incapacitated, rounds: 1 minute}}}

symbol-sleep:
  from: symbol
  name: Symbol (Sleep)
  level: 7
  effects:
    <<: *glyph
    then:
      <<: *glow
      zone: {save: wis, failure: {inflict: unconscious, rounds: 10 minutes, ends: damage, tags: [helped_off]}}

symbol-stunning:
  from: symbol
  name: Symbol (Stunning)
  level: 7
  effects:
    <<: *glyph
    then: {<<: *glow, zone: {save: wis, failure: {inflict: stunned, rounds: 1 minute}}}
