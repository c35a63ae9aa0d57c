"""Moving over the ground, jumping and riding."""
