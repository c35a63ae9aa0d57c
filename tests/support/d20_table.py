"""The rule tests' table, for the d20 systems.

class Srd52Table(D20Table):
    ruleset = "srd52"

table = Srd52Table([hero()], [monster()])
assert table.strike(15, 6) == 9
"""

from .table import Table

SWORD = {"name": "Sword", "to_hit": 5, "damage": "1d8+3 slashing"}


def hero(name="Hero", at=(5, 5), **sheet):
    """50 hp, armour class 10 and a sword. Its initiative is fixed at 20, so it plays first."""
    return _creature(name, at, {"hp": 50, "fixed_initiative": 20}, sheet)


def monster(name="Foe", at=(6, 5), **sheet):
    """Like a hero, with 200 hp and an initiative fixed at 10."""
    return _creature(name, at, {"hp": 200, "fixed_initiative": 10}, sheet)


def _creature(name, at, usual, sheet):
    """`base` names a bundled creature, which keeps its own numbers."""
    if "base" in sheet:
        usual = {"fixed_initiative": usual["fixed_initiative"]}
    else:
        usual = usual | {"ac": 10, "attacks": [SWORD]}
    return {"name": name, "at": list(at)} | usual | sheet


class D20Table(Table):
    """Name the ruleset in a subclass, or with the keyword `ruleset`."""

    ruleset = "srd52"
