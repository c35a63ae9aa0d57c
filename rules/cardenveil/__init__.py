"""Cardenveil, « Actions & combat ». Numbers in brackets are pages of that chapter."""

# Rules are numbered as their modules load, and options are listed in that order. Loading them all
# from here makes it the same whichever module a program imports first.
from . import plugins, ruleset  # noqa: F401
