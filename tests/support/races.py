"""Scenes for Cardenveil's races and flaws."""

import re

from estoc.rules import load_scenario
from estoc.rules.loading.content import bundled_definitions

from .table import Table, hero, npc

POOL = {"from": [0, 0], "to": [9, 9], "element": "water", "difficult": True}


def bolt(cost="5 clubs", damage="1d6 psychic", **keys):
    return {"name": "Bolt", "cost": cost, "range": 10, "effects": {"damage": damage}, **keys}


def mend(**keys):
    return {"name": "Mend", "range": 10, "effects": {"heal": "1d8"}, **keys}


def scene(*allies, foe=None, foes=None, scenario=None, **sheet):
    """A hero with a rapier's die and no property, next to one foe."""
    sheet.setdefault("weapons", [{"name": "Blade", "die": "d8", "type": "slashing"}])
    return Table([hero(**sheet), *allies], foes or [npc(**foe or {})], **scenario or {})


def cards(table, name="Hero"):
    """The hand, as the bits of its cards."""
    hand = table.field(name, "hand")
    return [card for card in range(52) if hand >> card & 1]


def notes(table, pattern):
    return [e.detail for e in table.events("note", "cards") if re.match(pattern, e.detail)]


def edge(event):
    return dict(event.advantage)


def reach_of(table):
    """How far east it could walk."""
    x, y = table[table.decision.actor].at
    return max(o.cell[0] for o in table.stage("move") if o.cell[1] == y) - x


def taken(table, damage_type):
    """What the hero loses to the foe's flat `Zap` of that type."""
    before = table["Hero"].damage_taken
    table.until("Foe").do("ability", item=f"Zap {damage_type}", target="Hero").settle()
    return table["Hero"].damage_taken - before


def zap(damage_type, amount=8):
    effects = {"damage": f"{amount} {damage_type}"}
    return {"name": f"Zap {damage_type}", "range": 10, "effects": effects}


def races_scenario(part):
    """A short brawl with a quarter of the races, and of the flaws, on both sides."""
    races, flaws = (list(bundled_definitions("cardenveil", kind)) for kind in ("races", "flaws"))
    sides = {"party": [], "foes": []}
    for place, race in enumerate(races[part::4]):
        sheet = {"name": race, "race": race, "flaws": flaws[part::4][place : place + 1], "hp": 14}
        sheet |= {"npc": place == 3, "tokens": 1, "abilities": [bolt("6 spades", "1d6 fire")]}
        sheet |= {"weapons": ["shortsword"], "at": [2 + place % 2 * 2, place // 2]}
        sides["foes" if place % 2 else "party"].append(sheet)
    return load_scenario({"ruleset": "cardenveil", "map": "7x5", "round_limit": 3, "sides": sides})
