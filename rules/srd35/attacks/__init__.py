"""Attacks, special attacks, gear and injury."""
