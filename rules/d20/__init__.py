"""The engine that the d20 rule systems share. It is not itself a ruleset."""

# Rules are numbered as their modules load, and options are listed in that order. Loading them all
# from here makes it the same whichever module a program imports first.
from ..kernel.outcomes import import_folder
from . import predicates, ruleset  # noqa: F401

import_folder(f"{__name__}.outcomes")
import_folder(f"{__name__}.outcomes.places")
