"""Characters built from one line, on a table whose dice are scripted."""

from estoc.rules import load_scenario
from support.d20_table import monster

from ..scenes import Table


def character(kind="fighter", level=1, name="Hero", at=(5, 5), **keys):
    """A dwarf soldier unless it says otherwise: neither asks anything as the fight opens."""
    usual = {"species": "dwarf", "background": "soldier", "fixed_initiative": 20}
    return {"name": name, "at": list(at), "class": kind, "level": level} | usual | keys


def scenario_of(**keys):
    sides = {"party": [{"at": [0, 0]} | keys], "foes": [monster()]}
    return load_scenario({"ruleset": "srd52", "map": "12 x 12", "sides": sides})


def sheet_of(kind="fighter", level=None, **keys):
    return scenario_of(**{"class": kind, "level": level} | keys).creatures[0]


def facing(hero, **foe):
    """No Savage Attacker, so that a hit rolls its dice once."""
    return Table([{"without": ["Savage Attacker"]} | hero], [monster(**foe)])
