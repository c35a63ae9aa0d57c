"""Chroniques, a d20 variant in the style of Chroniques Oubliées."""

# Rules are numbered as their modules load, and options are listed in that order. Loading them all
# from here makes it the same whichever module a program imports first.
from . import book, ruleset  # noqa: F401
