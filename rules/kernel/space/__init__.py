"""The map, and what depends on where creatures are."""
