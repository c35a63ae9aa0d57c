"""Effects that players often give their own abilities, and that the book does not define."""
