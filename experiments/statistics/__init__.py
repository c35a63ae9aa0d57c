"""Rates, ratings and intervals."""
