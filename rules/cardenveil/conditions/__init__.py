"""Conditions and other lasting effects [23-25]."""
