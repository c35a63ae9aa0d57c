"""Cardenveil, « Actions & combat ». Numbers in brackets are pages of that chapter."""
