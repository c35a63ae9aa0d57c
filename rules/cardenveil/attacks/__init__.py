"""Weapons, attacks, damage and the elements [7-22]."""
