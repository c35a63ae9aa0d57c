"""Bonuses, penalties and defences, such as `{attack: 1d4}` or `{save: advantage, which: dex}`."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

from ...kernel.space.grid import MAX_SIDE
from ...kernel.space.light import Glow
from ...kernel.state.catalog import Rule
from ...loading.data.entries import listed
from ...loading.data.names import Names, fold
from ...loading.data.nodes import Node
from ...loading.data.values import flag, label, tidy
from ...loading.scenario.light import read_light
from .. import modifiers as stats
from ..modifiers import Modifier
from .measures import one_roll
from .owner import EITHER, Owner, bits, members
from .requirements import read_if
from .vocabulary import ABILITY

MAX_MODIFIERS = 32

_OPTIONS = ("needs", "unless", "which", "types", "stacking", "if", "against", "skill", "name")
_KEYS = Names("modifier key", [(key, [key]) for key in (*stats.STAT_NAMES, *_OPTIONS)])
_KEYS.add("if", "if", "si")
_KEYS.add("name", "name", "nom")
_KEYS.add("against", "against", "contre")
_KEYS.add("skill", "skill", "compétence")
_KEYS.add("condition_immunity", "condition_immunity", "immunité aux états")
_KEYS.add("fly", "fly", "vol")
_KEYS.add("climb", "climb", "escalade")
_KEYS.add("swim", "swim", "nage")
_KEYS.add("burrow", "burrow", "creusement", "fouissement")
_KEYS.add("hover", "hover", "vol stationnaire")
_KEYS.add("spider_climb", "spider_climb", "pattes d'araignée")
_SIGHT = {names.split(", ")[0]: which for which, names in enumerate(stats.SIGHT_NAMES)}
for _key, _which in _SIGHT.items():
    _KEYS.add(_key, *stats.SIGHT_NAMES[_which].split(", "))
_EDGES = Names.of("edge", {"advantage, avantage": 1, "disadvantage, désavantage": -1})
_AND = re.compile(r" (?:and|et) ", re.IGNORECASE)
_DEFENCES = (stats.RESISTANCE, stats.IMMUNITY, stats.VULNERABILITY)
_TYPED = (stats.DAMAGE_ROLL, stats.HIT_TAKEN, stats.DAMAGE_TAKEN)


def read_modifiers(nodes: Sequence[Node], owner: Owner) -> list[Modifier]:
    """One mapping may change several things, under the same options."""
    modifiers = []
    for node in nodes:
        written = node.table("a modifier").items()
        table = {item.holding(key).read(_KEYS.find): item for key, item in written}
        changed = [key for key in table if key not in _OPTIONS]
        if not changed:
            raise node.error(
                "a modifier needs one of {stat_names}", stat_names=", ".join(stats.STAT_NAMES)
            )
        modifiers += [_modifier(key, table, owner) for key in changed]
        if len(modifiers) > MAX_MODIFIERS:
            raise node.error("over the limit of {limit} modifiers", limit=MAX_MODIFIERS)
    return modifiers


def carried_light(node: Node | None, owner: Owner) -> list[Modifier]:
    if not node:
        return []
    glow = read_light(node, owner.words.lights)
    if not isinstance(glow, Glow):
        raise node.error("light: a creature carries a source, such as `torch` or `lantern`")
    radii = {
        stats.ILLUMINATION: glow.bright,
        stats.DIM_LIGHT: glow.dim,
        stats.SHEDS_SUNLIGHT: glow.sunlight,
    }
    return [Modifier(stats.SIGHT, cells, which=which) for which, cells in radii.items() if cells]


def _sight(key: str, table: dict[str, Node], owner: Owner) -> Modifier:
    node, which = table[key], _SIGHT[key]
    if key not in owner.words.traits:
        raise node.error("this ruleset has no `{key}`", key=key)
    if any(option in table for option in _OPTIONS if option != "name"):
        raise node.error("`{key}` always holds: give it a modifier of its own", key=key)
    is_flag = which >= stats.LOW_LIGHT_VISION
    amount = node.read(flag, key) if is_flag else owner.length(node, key)
    return Modifier(stats.SIGHT, int(amount), which=which)


def _modifier(key: str, table: dict[str, Node], owner: Owner) -> Modifier:
    if key in _SIGHT:
        return _sight(key, table, owner)
    modifier, node, words = Modifier(stats.STAT_NAMES.index(key)), table[key], owner.words
    if modifier.stat in _DEFENCES:
        if fold(tidy(node.value)) not in ("all", "tous"):
            modifier.types = members(listed(node), words.damage_types)
    elif modifier.stat == stats.COUNTS_AS:
        modifier.types = bits(listed(node), words.qualities)
    elif modifier.stat == stats.CONDITION_IMMUNITY:
        if fold(tidy(node.value)) not in ("all", "tous"):
            modifier.conditions = [each.read(words.states.find) for each in listed(node)]
    elif modifier.stat == stats.SPEED:
        modifier.amount = owner.length(node, key, -MAX_SIDE)
    elif stats.FLY_SPEED <= modifier.stat <= stats.BURROW_SPEED:
        equal = fold(tidy(node.value)) in ("speed", "vitesse")
        modifier.amount = 0 if equal else owner.length(node, key, 1)
        modifier.types, modifier.stacking = stats.AS_ITS_SPEED if equal else 0, key
    elif modifier.stat in (stats.HOVERING, stats.SPIDER_CLIMBING):
        modifier.amount = int(node.read(flag, key))
    elif node.value in _EDGES:
        modifier.advantage = _EDGES.find(node.value)
    else:
        owner.read(node, lambda value: _set_amount(modifier, value), key)
    if "needs" in table:
        modifier.needs = bits(listed(table["needs"]), words.circumstances)
    if "unless" in table:
        alternatives = [each for item in listed(table["unless"]) for each in _split(item, EITHER)]
        modifier.unless = [bits(_split(each, _AND), words.exceptions) for each in alternatives]
    if "which" in table:
        if modifier.stat not in (stats.SAVING_THROW, stats.CHECK):
            raise table["which"].error("`which` goes with `save` or `check`, not `{key}`", key=key)
        names = ABILITY if modifier.stat == stats.CHECK else words.saves
        modifier.which = members(listed(table["which"]), names)
    for option, stat in (("against", stats.SAVING_THROW), ("skill", stats.CHECK)):
        if option in table and modifier.stat != stat:
            raise table[option].error(
                "`{key}` does not go with `{wording}`{advice}", key=option, wording=key, advice=""
            )
    if "against" in table:
        modifier.conditions = [each.read(words.states.find) for each in listed(table["against"])]
    if "skill" in table:
        modifier.skill = table["skill"].read(words.skills.find)
    modifier.is_narrow = "against" in table or "skill" in table
    if "types" in table:
        if modifier.stat not in _TYPED:
            raise table["types"].error("`types` does not go with `{key}`", key=key)
        modifier.types = members(listed(table["types"]), words.damage_types)
    if "if" in table:
        modifier.requires = read_if(table["if"], owner)
        has_other_party = modifier.stat <= stats.SAVING_THROW or key == "condition_immunity"
        if not has_other_party and modifier.requires.needs_target():
            raise table["if"].error("with `{key}`, `if` can only ask about the user", key=key)
    if "name" in table:
        name = table["name"].read(label, "name")
        modifier.rule = Rule(name, name, "power", 0, name)
    if "stacking" in table:
        modifier.stacking = table["stacking"].read(label, "stacking").lower()
    return modifier


def _split(node: Node, joint: re.Pattern[str]) -> list[Node]:
    return [node.holding(part) for part in joint.split(tidy(node.value))]


def _set_amount(modifier: Modifier, value: Any) -> None:
    text = tidy(value)
    subtracted = text.startswith("-") and "d" in text.lower()
    dice = one_roll(text[1:].strip() if subtracted else value)
    modifier.amount, dice.bonus = dice.bonus, 0
    if dice.count:
        dice.count *= -1 if subtracted else 1
        modifier.dice = dice
