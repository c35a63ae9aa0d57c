format: 1
description: >-
  A damage bonus for each hit landed, meant to stop at three hits. The cap is tested on the
  target's counter, so the attacker's grows without limit.
kind: scaling
subject: momentum
scenario: broken-cap.yaml
plugins: [broken_cap.py]
