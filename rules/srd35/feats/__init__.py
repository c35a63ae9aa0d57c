"""Feats and class features."""
