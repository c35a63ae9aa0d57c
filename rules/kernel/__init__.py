"""What every rule system shares: space, dice, effects, events and decisions. It names none."""
