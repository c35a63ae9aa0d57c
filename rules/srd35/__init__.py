"""The combat rules of the System Reference Document 3.5, on the shared d20 engine."""

# Rules are numbered as their modules load, and options are listed in that order. Loading them all
# from here makes it the same whichever module a program imports first.
from . import book, manoeuvres, ruleset  # noqa: F401
