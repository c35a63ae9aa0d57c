"""The SRD 5.2 ruleset, on the engine that the d20 systems share."""

# Rules are numbered as their modules load, and options are listed in that order. Loading them all
# from here makes it the same whichever module a program imports first.
from . import book, magic, mounts, provisos, ruleset  # noqa: F401
