"""Questions, their options, and the battle that pauses on them."""
