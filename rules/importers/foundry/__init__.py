"""Actors of the dnd5e system for Foundry VTT, from before its version 2 to version 5."""
