"""The round, its actions and its moves."""
