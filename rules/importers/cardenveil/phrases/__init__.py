"""The phrases that a description may be made of, and what each adds to its reading."""
