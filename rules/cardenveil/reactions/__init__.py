"""What a creature can do out of its turn [6-7]."""
