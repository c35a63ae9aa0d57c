# How a tactician plays a creature. Traits left out are 1, and `fear` is 0.
reckless:
  french: téméraire
  traits: {aggression: 1.3, caution: 0.1, protectiveness: 0.6, thrift: 0.2}
cautious:
  french: prudent
  traits: {caution: 2.5, fear: 1, thrift: 1.6}
protector:
  french: protecteur
  traits: {caution: 0.6, protectiveness: 2.2}
cowardly:
  french: lâche
  traits: {aggression: 0.8, caution: 2, fear: 12, protectiveness: 0.4}
