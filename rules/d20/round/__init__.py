"""Rounds, turns, and the course of an action."""
