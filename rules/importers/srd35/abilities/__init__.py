"""The abilities that the book defines once. Each creature only gives their numbers."""
