"""Spells, touch attacks and turning."""
