"""Scenes with a bundled monster, for the tests of its traits."""

from .d20_table import D20Table, hero, monster

HIT = 19


def blade(damage, **more):
    """A weapon that rolls no damage dice."""
    return {"name": "Blade", "to_hit": 20, "damage": damage} | more


def against(key, *, at=(6, 5), foe=None, others=(), friends=(), first=True, scene=None, **victim):
    """The monster is Foe, and plays first unless told otherwise. Hero has 200 hit points."""
    party = [hero(**{"hp": 200, "type": "humanoid"} | victim), *friends]
    own = monster(base=key, at=at, fixed_initiative=25 if first else 15, **foe or {})
    return D20Table(party, [own, *others], rulings={"knocking_out": False}, **scene or {})


def striking(key, damage, **more):
    """Hero plays first, and holds such a blade."""
    return against(key, first=False, attacks=[blade(damage)], **more)


def lost(table, name="Hero"):
    return table[name].max_hp - table[name].hp


def reachable(table):
    return {option.cell for option in table.stage("move")}


def shift(table, form):
    table.bonus("power", item="Shape-Shift")
    table.battle.choose([each.text for each in table.decision.options].index(f"Variant: {form}"))
    return table
