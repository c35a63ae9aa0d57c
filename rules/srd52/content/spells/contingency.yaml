# Mirror Image, once Bloodied. For another, write `{from: contingency, effects: ...}`.
contingency:
  name: Contingency
  level: 6
  effects:
    - powers:
        - name: Contingency (Mirror Image)
          level: 2
          use: automatic
          when: damaged
          if: user_bloodied
          target: self
          effects: [end: Contingency, {special: mirror_images, rounds: 1 minute}]
  tags: [abjuration, beforehand, slow_to_cast, second_slot: 2]
