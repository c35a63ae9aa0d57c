"""Attack rolls, weapons and their masteries."""
