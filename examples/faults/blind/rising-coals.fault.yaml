format: 1
description: >-
  A fierce patch of fire that burns only those who end a turn in it, so one step avoids it all. The
  tactician takes that step; the brute stays where it fights, and burns.
kind: agent_weakness
subject: Rising coals
scenario: rising-coals.yaml
