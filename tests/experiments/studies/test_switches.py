"""Each switch of the `hierarchy` study takes its rule out of the fights, and no other."""

from dataclasses import replace
from functools import cache

import pytest

from estoc.experiments.studies.fights import Piece, Pieces
from estoc.experiments.studies.plan import Cell
from estoc.experiments.studies.reading import read_study
from estoc.experiments.studies.sources import Sources, find_study

FIGHTS = 2
RULES = {
    "intervention": "interventions",
    "legendary_action": "legendary actions",
    "legendary_reaction": "legendary actions",
    "lair_action": "lair actions",
    "deferred_rupture": "ruptures",
    "instant_rupture": "ruptures",
}
CONVERSIONS = {"to a reaction", "to a bonus action"}
EVERYTHING = {*RULES.values(), *CONVERSIONS}


@cache
def pieces():
    """Agents that play at random try everything."""
    path, text = find_study("hierarchy")
    study = read_study(Sources(str(path), text.replace("[tactician]", "[random]"), path.parent))
    return Pieces(replace(study, fights=FIGHTS))


def seen_in(battle):
    seen, rules = set(), battle.rules.catalog.rules
    declared = {}
    for event in battle.events:
        if event.kind in ("declare", "react"):
            declared[event.actor] = event
            seen.add(RULES.get(event.rule))
        elif event.kind == "pay" and event.rule == "hierarchy":
            last = declared.get(event.actor)
            if event.detail == "bonus_action":  # which can only pay for a reaction
                seen.add("to a reaction")
            elif last is not None and rules[last.rule].kind == "bonus_action":
                seen.add("to a bonus action")
            seen.add("a conversion")
    return seen - {None}


@pytest.mark.parametrize(
    ("name", "removed"),
    [
        ("Every rule", set()),
        ("No conversion to a reaction", {"to a reaction"}),
        ("No conversion at all", {*CONVERSIONS, "a conversion"}),
        ("No interventions", {"interventions"}),
        ("No legendary actions", {"legendary actions"}),
        ("No lair actions", {"lair actions"}),
        ("No Ruptures", {"ruptures"}),
    ],
)
def test_a_switch_removes_its_rule_and_no_other(name, removed):
    rulings = [each.name for each in pieces().study.rulings].index(name)
    seen = set()
    for scenario in (0, 1):
        piece = Piece(Cell(scenario, rulings, 0), 0, 0, range(FIGHTS))
        for battle, _ in pieces().battles(piece, events=True):
            seen |= seen_in(battle)
    assert seen == {*EVERYTHING, "a conversion"} - removed
