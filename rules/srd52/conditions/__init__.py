"""Conditions, lesser afflictions and dying."""
