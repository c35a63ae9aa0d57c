"""The `modifiers` of a race, a totem or a flaw."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

from ...kernel.space.grid import MAX_SIDE
from ...kernel.state.catalog import Rule
from ...language import Message
from ...loading.data.entries import Entry, listed, normalised
from ...loading.data.names import Names
from ...loading.data.nodes import Node
from ...loading.data.values import distance, tidy, whole
from ...loading.errors import BadValue, shown
from ..attacks.damage_types import ARCANE
from ..characters import modifiers as kinds
from ..characters.modifiers import Modifier
from .vocabulary import DAMAGE_TYPE, SKILL, STAT, SUIT
from .written import Owner, read_if

_LEVELS = Names.of("advantage", {"advantage, avantage": 1, "disadvantage, désavantage": -1})
_NARROWING: dict[str, Callable[[Any], int]] = {
    "skill, compétence": lambda name: SKILL.find(name).index,
    "stat, caractéristique": STAT.find,
    "suit, couleur": SUIT.find,
}


def _levels(modifier: Modifier, node: Node, key: str) -> None:
    modifier.levels = node.read(_LEVELS.find, key)


def _number(modifier: Modifier, node: Node, key: str) -> None:
    modifier.amount = node.read(whole(-100, 100), key)


def _either(modifier: Modifier, node: Node, key: str) -> None:
    (_levels if str(node.value)[:1].isalpha() else _number)(modifier, node, key)


def _count(modifier: Modifier, node: Node, key: str) -> None:
    modifier.amount = node.read(whole(1, 5), key)


def _metres(modifier: Modifier, node: Node, key: str) -> None:
    def signed(value: Any) -> int:
        text = tidy(value)
        return distance(0, MAX_SIDE)(text.lstrip("+-")) * (-1 if text.startswith("-") else 1)

    modifier.amount = node.read(signed, key)


def _types(modifier: Modifier, node: Node, key: str) -> None:
    def named(value: Any) -> int:
        if DAMAGE_TYPE.find(value) == ARCANE and key == "resistance":
            raise BadValue("nothing resists arcane damage [19]")
        return DAMAGE_TYPE.find(value)

    modifier.which = _set(node, named, key)


class Kind(NamedTuple):
    make: type[Modifier]
    read: Callable[[Modifier, Node, str], None]
    merit: float  # of each level, or else of each point or type
    narrowed_by: str = ""
    has_target: bool = False


KINDS = {
    "attack, attaque": Kind(kinds.OnAttack, _levels, 0.25, has_target=True),
    "attacked, attaqué": Kind(kinds.OnAttacked, _levels, -0.2, has_target=True),
    "damage, dégâts": Kind(kinds.OnDamage, _number, 0.1, has_target=True),
    "armour, armor, armure": Kind(kinds.OnArmour, _number, 0.06, has_target=True),
    "parry, parade": Kind(kinds.OnParry, _number, 0.04, has_target=True),
    "rolls, jets": Kind(kinds.OnRolls, _levels, 0.3, "stat"),
    "check, test": Kind(kinds.OnCheck, _either, 0.02, "skill"),
    "save, sauvegarde": Kind(kinds.OnSave, _either, 0.02, "skill"),
    "initiative": Kind(kinds.OnInitiative, _either, 0.01),
    "speed, vitesse, mouvement": Kind(kinds.OnSpeed, _metres, 0.02),
    "reactions": Kind(kinds.OnReactions, _count, 0.3),
    "discount, réduction": Kind(kinds.OnCost, _number, 0.04, "suit"),
    "resistance": Kind(kinds.Resisting, _types, 0.08),
    "vulnerability, vulnérabilité": Kind(kinds.Suffering, _types, -0.08),
}


def _first(spelled: str) -> str:
    return spelled.partition(", ")[0]


@cache
def _keys() -> Names[str]:
    return Names.of("key", {each: _first(each) for each in (*KINDS, *_NARROWING, "if, si")})


def read_modifiers(node: Node, rule: Rule, owner: Owner) -> list[Modifier]:
    """One mapping may give several, which share its `if`."""
    table = normalised(node, _keys(), Message("a modifier"))
    entry = Entry(node=node.holding(table))
    given = {_first(key): kind for key, kind in KINDS.items() if _first(key) in table}
    if not given:
        raise node.error("a modifier needs one of {keys}", keys=", ".join(map(_first, KINDS)))
    requires = read_if(entry, owner, all(kind.has_target for kind in given.values()))
    narrowed = {}
    for key, find in ((_first(key), find) for key, find in _NARROWING.items()):
        if all(kind.narrowed_by != key for kind in given.values()):
            entry.refuse(key, "does not go with {keys}", keys=", ".join(given))
        if key in table:
            narrowed[key] = _set(table[key], find, key)
    modifiers = []
    for key, kind in given.items():
        modifier = kind.make(rule)
        modifier.requires, modifier.which = requires, narrowed.get(kind.narrowed_by, kinds.EVERY)
        kind.read(modifier, table[key], key)
        modifier.merit = kind.merit * _size(modifier, kind) * (0.6 if requires else 1.0)
        modifiers.append(modifier)
    return modifiers


def _size(modifier: Modifier, kind: Kind) -> int:
    if kind.read is _types:
        return int(modifier.which).bit_count()
    return modifier.amount + modifier.levels * (3 if kind.read is _either else 1)


def _set(node: Node, find: Callable[[Any], int], key: str) -> int:
    if not listed(node):
        raise node.error("{key}: expected a name, not {value}", key=key, value=shown(node.value))
    return sum({1 << each.read(find, key) for each in listed(node)})
