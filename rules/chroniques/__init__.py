"""Chroniques, a d20 variant in the style of Chroniques Oubliées."""
