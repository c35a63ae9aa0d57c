"""Cardenveil's files: their schema, and how they become a scenario."""
