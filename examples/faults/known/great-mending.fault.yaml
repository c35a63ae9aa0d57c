format: 1
description: One healing power among several of a kind restores far more, and takes no action.
kind: overpowered
subject: Great mending
scenario: great-mending.yaml
