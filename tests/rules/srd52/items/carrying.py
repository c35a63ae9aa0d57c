"""A character with some items. It is a dwarf whose scores are all 10, and it plays first."""

from support.d20_table import monster

from ..characters.built import character
from ..scenes import Table

CASTERS = ("wizard", "cleric", "druid", "paladin")


def bearer(items, kind="rogue", level=1, **keys):
    """+2 to hit, no feat and no default spell. A rogue's Sneak Attack is left out."""
    usual = {"stats": [10] * 6, "hp": 100, "without": ["Savage Attacker"]}
    usual["without"] += {"rogue": ["Sneak Attack"], "fighter": ["Fighting Style"]}.get(kind, [])
    usual |= {"spells": ["fire-bolt", "shield"]} if kind in CASTERS else {}
    items = [items] if isinstance(items, str) else items
    return character(kind, level, items=items, weapon_mastery=0, **usual | keys)


def carrying(items, kind="rogue", foe=None, dice=(), scenario=None, **keys):
    foes = [monster(**foe or {})]
    return Table([bearer(items, kind, **keys)], foes, dice=dice, **scenario or {})


def sheet(items, kind="rogue", **keys):
    return carrying(items, kind, **keys).battle.scenario.creatures[0]


def remarks(table):
    (hero,) = table.battle.scenario.document["sides"]["party"]
    return [each for each in hero.get("assumed", []) if "played as written" not in each]


def played(table, verb, *dice, then=1, **parts):
    """After these dice, every other shows `then`. Nobody reacts."""
    table.dice += [*dice, *[then] * 400]
    table.do(verb, **parts)
    while table.decision is not None and table.decision.kind == "reaction":
        table.skip()
    table.dice.clear()
    return table


def dealt(table, name="Foe"):
    """By type."""
    totals = {}
    for event in table.events("damage"):
        if event.target == name:
            totals[event.rule] = totals.get(event.rule, 0) + event.amount
    return totals
