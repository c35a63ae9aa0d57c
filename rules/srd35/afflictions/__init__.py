"""What saps a creature apart from its wounds: poison, lost scores and levels, flames."""
