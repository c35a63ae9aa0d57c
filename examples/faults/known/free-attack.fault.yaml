format: 1
description: An attack that costs nothing and has no limit.
kind: loop
subject: Quick jab
scenario: free-attack.yaml
