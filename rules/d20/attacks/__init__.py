"""Attacks, damage and defences."""
