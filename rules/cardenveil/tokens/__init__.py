"""Tokens (jetons): their pools, and their two uses."""
