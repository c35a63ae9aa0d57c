"""SRD 5.2's rarest rules in turn, each in a fight that gives it its occasion."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from typing import Any, cast

from ...rules import InputError, Scenario, load_scenario
from ...rules.d20.sheet import Sheet
from ...rules.loading.content import bundled_definitions
from ...rules.loading.data.nodes import to_python
from ...rules.loading.library import catalog_of
from ...rules.srd52.files.characters import tables
from ..coverage import features, proving, spells
from ..coverage.monsters import arenas, probes
from .occasions import occasion
from .variations import CYCLE

_MONSTERS, _HEROES, _OCCASIONS = (3, 7, 11), (1, 5, 9, 13), (2, 6, 10)  # places in the cycle
_FEW = 3  # a rule is rare if no more entries than this name it

Data = dict[str, Any]


def guest(seed: int) -> Scenario | None:
    for places, stage in ((_MONSTERS, _monster), (_HEROES, _hero), (_OCCASIONS, occasion)):
        if seed % CYCLE in places:
            with suppress(InputError):  # it does not suit that arena
                return stage(seed // CYCLE * len(places) + places.index(seed % CYCLE))
    return None


def _monster(turn: int) -> Scenario:
    keys = list(_rare("creatures"))
    visit, at = divmod(turn, len(keys))
    parts = probes.parts_of(arenas.alone(keys[at]))
    fitting = list(arenas.arenas(keys[at], parts.size, set(parts.traits)))
    return load_scenario(fitting[visit % len(fitting)] | {"round_limit": proving.ROUNDS})


def _hero(turn: int) -> Scenario:
    """Every other time, it has spent all its pools."""
    visit, at = divmod(turn, len(_heroes()))
    hero = _heroes()[at]
    scenario = proving.ground(hero, hero["level"], turn)
    if visit % 2:
        pools = cast(Sheet, scenario.creatures[0]).pools
        spent = {pool: size for pool, size in pools.items() if not pool.startswith("slots")}
        scenario = proving.ground(hero | {"spent": spent}, hero["level"], turn)
    return scenario


@cache
def _heroes() -> list[Data]:
    """One for each class at some levels, each rare option, feat, item and spell."""
    heroes: list[Data] = []
    for kind in tables.CLASS.listed():
        heroes += [{"class": kind, "level": level} for level in (7, 20)]
        picked = [(node, hero) for _, node, hero in features.features_of(kind) if "choices" in hero]
        heroes += [hero for node, hero in picked if _rules_in(to_python(node))]
    fighter: Data = {"class": "fighter", "level": 11, "attacks": ["scimitar", "shortsword"]}
    heroes += [fighter | {"feats": [feat]} for feat in ("Two-Weapon Fighting", "Grappler")]
    heroes += [{"class": "fighter", "level": 11, "items": [id]} for id in _rare("items")]
    heroes += [{"class": "rogue", "level": 13, "items": ["wand of web", "scroll of fireball"]}]
    return heroes + [spells.caster(id) for id in _rare("spells")]


def _rare(kind: str) -> Iterator[str]:
    named = _named_in(kind)
    counts = Counter(rule for rules in named.values() for rule in rules)
    left = {rule for rule, count in counts.items() if count <= _FEW}
    for key, rules in named.items():
        if rules & left:
            left -= rules
            yield key


@cache
def _named_in(kind: str) -> dict[str, set[str]]:
    return {
        key: _rules_in(to_python(node)) for key, node in bundled_definitions("srd52", kind).items()
    }


def _rules_in(data: Any) -> set[str]:
    if isinstance(data, dict):
        return _rules_in([*data, *data.values()])
    if isinstance(data, list):
        return set().union(*map(_rules_in, data))
    return {data} & catalog_of("srd52").rules.keys() if isinstance(data, str) else set()
