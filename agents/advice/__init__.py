"""Advice for a fight in progress."""
