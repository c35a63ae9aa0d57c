"""The character sheets that Cardenveil's editor saves."""
