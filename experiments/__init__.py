"""Batches of fights, exact odds and measurements."""
