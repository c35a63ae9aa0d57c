"""Playing many fights: workers, clusters, and going on after an interruption."""
