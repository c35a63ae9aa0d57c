"""Changes to a generated scenario, for the rules that a sound one never meets."""

from __future__ import annotations

import copy
import random
from contextlib import suppress
from typing import Any

from ...rules import InputError, Scenario, load_scenario
from ...rules.d20.features import FLAG, Trait
from ...rules.d20.ruleset import D20
from ...rules.loading.content import bundled_definitions

CYCLE = 20  # scenarios: each variation has one place in it

_FORM = {"name": "Toad", "hp": 3}
_AT_FOES = {"range": "6 cells", "target": "enemy"}
_GROUND = {"range": "6 cells", "area": "sphere 1 cells"}
# What a file of any d20 system may write, though only SRD 5.2 bundles most of it.
_BORROWED: list[dict[str, Any]] = [
    {"range": "6 cells", "effects": "swap"},
    _AT_FOES | {"effects": {"become": _FORM, "rounds": 1}},
    _AT_FOES | {"effects": {"banish": True, "rounds": 1}},
    _AT_FOES | {"uses": 1, "effects": "depart"},
    _AT_FOES | {"effects": {"tally": 2, "effects": {"damage": 1}}},
    _AT_FOES
    | {"effects": {"one_of": [{"name": "Jab", "damage": 1}, {"name": "Shove", "push": "1 cells"}]}},
    {"pool": "knack", "effects": {"regain": "knack"}},
    _GROUND | {"effects": {"zone": True, "light": "magical_darkness", "rounds": 2}},
    _GROUND | {"effects": {"zone": True, "light": "torch", "rounds": 2}},
]
# Cardenveil's races whose gifts need more than a random hero has.
_RARE_RACES: list[Any] = ["dragonborn", "illithid", "undead", {"modifiers": {"damage": 1}}]
# Its printed cost is enough to frighten; a mastery makes it cheap.
_SPARK = {"name": "Spark", "cost": "17 diamonds", "range": 10, "effects": {"damage": "raw fire"}}


def varied(scenario: Scenario, seed: int) -> Scenario:
    place = seed % CYCLE
    with suppress(InputError):  # a book may forbid some kits outright
        if place == CYCLE - 1:
            return _misfits(scenario)
        if place == CYCLE - 3:
            return _oddities(scenario, random.Random(seed))
        if place == CYCLE - 5 and isinstance(scenario.rules, D20):
            return _borrowers(scenario, seed // CYCLE)
        if place == CYCLE - 8 and scenario.document["ruleset"] == "cardenveil":
            return _rarities(scenario, seed // CYCLE)
    return scenario


def _misfits(scenario: Scenario) -> Scenario:
    """Each creature has an ally's scores, for the rules that punish a kit that suits it badly."""
    document = copy.deepcopy(scenario.document)
    for side in document["sides"].values():
        sheets = [sheet for sheet in side if "stats" in sheet]
        scores = [sheet["stats"] for sheet in sheets]
        for sheet, stats in zip(sheets, scores[1:] + scores[:1], strict=True):
            sheet["stats"] = stats
    return load_scenario(document)


def _oddities(scenario: Scenario, chooser: random.Random) -> Scenario:
    """Each creature has a trait and a condition at random, for those that no generator gives."""
    features = scenario.rules.catalog.features
    words = [word for each in features if isinstance(each, Trait) for word in each.words()[:1]]
    document = copy.deepcopy(scenario.document)
    for side in document["sides"].values() if words else ():
        for sheet in [] if any("rides" in each for each in side) else side:
            word, condition = chooser.choice(words), chooser.choice(scenario.rules.imposable())
            sheet["traits"] = {word.names.split(", ")[0]: True if word.most == FLAG else 5}
            sheet["conditions"] = [{"inflict": condition.rule.id, "rounds": 2}]
    return load_scenario(document)


def _borrowers(scenario: Scenario, turn: int) -> Scenario:
    """The first creature of each side can change places, and has one more borrowed power."""
    document = copy.deepcopy(scenario.document)
    either = " or ".join(each.id for each in scenario.rules.damage_types[:2])
    others = [*_BORROWED[1:], _AT_FOES | {"effects": {"damage": f"1d4 {either}"}}]
    borrowed = [_BORROWED[0], others[turn % len(others)]]
    powers = [
        each | {"name": name} for each, name in zip(borrowed, ("Switch", "Trick"), strict=True)
    ]
    ward = {"name": "Ward", "uses": 1, "effects": {"modifiers": {"ac": 1}, "rounds": 3}}
    for sheet, *_ in document["sides"].values():
        sheet["powers"] = [*sheet.get("powers", []), *powers, ward]
        sheet["pools"] = sheet.get("pools", {}) | {"knack": 2}
        sheet["precast"] = ["Ward"]
    return load_scenario(document)


def _rarities(scenario: Scenario, turn: int) -> Scenario:
    """Each hero has a rare race, a flaw, a token to win back and a fire spell. One is asleep."""
    document = copy.deepcopy(scenario.document)
    flaws, party = list(bundled_definitions("cardenveil", "flaws")), document["sides"]["party"]
    for place, hero in enumerate(party):
        hero["race"] = _RARE_RACES[(turn + place) % len(_RARE_RACES)]
        hero["flaws"] = [flaws[(5 * turn + place) % len(flaws)]]
        hero["stats"]["spirit"] = max(14, hero["stats"]["spirit"])
        hero["abilities"] = [*hero["abilities"], _SPARK]
        hero |= {"masteries": {"fire": 1, "diamonds": 10}, "spent": {"spirit_token": 1}}
    party[-1]["conditions"] = ["asleep"]
    document["rulings"] = document["rulings"] | {"social_token": "mark"}
    return load_scenario(document)
