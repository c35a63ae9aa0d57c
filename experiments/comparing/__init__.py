"""Two versions of a fight, or one number swept."""
