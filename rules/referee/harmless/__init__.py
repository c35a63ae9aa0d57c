"""Creatures that could never reach or hurt an enemy, whom a report names beside its figures."""
