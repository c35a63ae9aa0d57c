"""Studies: a grid of fights read from a file, with all that is needed to play it again."""
