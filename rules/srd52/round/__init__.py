"""Actions of a turn, and what comes before and after a fight."""
