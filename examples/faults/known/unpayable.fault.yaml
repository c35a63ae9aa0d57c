format: 1
description: An ability that costs more than any hand of cards can pay.
kind: dead
subject: Starfall
scenario: unpayable.yaml
