"""Effects as the engine's outcomes, and attacks, which both hold effects and are one."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, cast

from ...kernel.outcomes import Wording
from ...language import Message
from ...loading.data.entries import listed, normalised
from ...loading.data.nodes import Node
from ...loading.data.values import MAX_AMOUNT, tidy
from ..outcomes.outcome import ANSWERS, ONCE, Outcome
from ..parts import Weapon
from ..sheet import DEXTERITY, STRENGTH
from . import written as writing
from .dialect import Lexicon
from .owner import Owner
from .requirements import read_requirement
from .schema import AttackEntry
from .vocabulary import SHORT_ABILITIES, SIZE

MAX_EFFECTS = 16

_ANYWHERE = ("name", "tags", "if")
_AIMED = ("on_self", "largest", "most_hp", "only", "unless")


def read_effects(
    nodes: Sequence[Node], owner: Owner, in_save: bool = False, outermost: bool = False
) -> list[Outcome]:
    """What happens once, whoever is affected, belongs in the `outermost` list of a power."""
    if len(nodes) > MAX_EFFECTS:
        raise nodes[MAX_EFFECTS].error("over the limit of {limit} effects", limit=MAX_EFFECTS)
    outcomes = [read_effect(node, owner, in_save) for node in nodes]
    for node, outcome in zip(nodes, outcomes, strict=True):
        if outcome.nature & ONCE and not outermost:
            raise node.error(
                "`teleport`, `move`, `zone` and `summon` go in a power's own `effects`"
            )
    return outcomes


def read_effect(node: Node, owner: Owner, in_save: bool = False) -> Outcome:
    bare = isinstance(node.value, str)  # such as `negate`
    words = owner.words
    whole = node.holding({node.value: node.holding(True)}) if bare else node
    keys = normalised(whole, words.effect_keys, Message("an effect"))
    node = node.holding({key: item for key, item in keys.items() if item.value is not None})
    wording = _wording_of(node, words)
    outcome = cast(Outcome, wording.make())
    written = writing.Written(node, wording.id, owner, in_save)
    aimed = () if outcome.nature & (ONCE | ANSWERS) else _AIMED
    for key in () if wording.special else node.value:
        if key not in (wording.id, *_options(wording), *aimed, *_ANYWHERE):
            advice = Message(": start each with its own dash") if key in words.verbs else ""
            template = "`{key}` does not go with `{wording}`{advice}"
            raise written.error(key, template, key=key, wording=wording.id, advice=advice)
    outcome.on_self = written.flag("on_self")
    outcome.tags = owner.tags(written.at("tags"), words.effect_tags) | _limits(written)
    outcome.requires = read_requirement(written.at("if"), outcome.tags, owner)
    if outcome.nature & ONCE and outcome.requires and outcome.requires.needs_target():
        written.refuse("if", "can only ask about the user here: this effect has no target")
    outcome.read(written)
    return outcome


def _options(wording: Wording) -> list[str]:
    return [key.split(", ")[0] for key in wording.options]


def _wording_of(node: Node, words: Lexicon) -> Wording:
    """Of the keys that name an outcome, the first that is not an option of another."""
    if "special" in node.value:
        special: Node = node.value["special"]
        return special.read(words.specials.find)
    given = [words.verbs[key] for key in node.value if key in words.verbs]
    if not given:
        raise node.error(
            "an effect needs one of {value}", value=", ".join(["special", *words.verbs])
        )
    taken = {key for each in given for key in _options(each) if key != each.id}
    return next((each for each in given if each.id not in taken), given[0])


def _limits(written: writing.Written) -> dict[str, Any]:
    """The keys that stand for an `if`."""
    limits: dict[str, Any] = {}
    if written.gives("largest"):
        limits["largest"] = written.at("largest").read(SIZE.find, "largest")
    if written.gives("most_hp"):
        limits["most_hp"] = written.whole("most_hp", 0, 1, MAX_AMOUNT)
    for key in ("only", "unless"):
        if named := listed(written.at(key)):
            limits[key] = [node.read(written.owner.words.traits.find)[0] for node in named]
    return limits


def weapon_of(node: Node, owner: Owner) -> Weapon:
    """One of the sheet's own, or the power's: that one carries as far as the power does."""
    if not isinstance(node.value, dict):
        return node.read(owner.weapons.find)
    table = {"name": node.holding(owner.power or "Attack")} | AttackEntry.normalised(node)
    if owner.to_hit:
        table.setdefault("to_hit", owner.to_hit)
    if "reach" not in table and "range" not in table:
        table["range" if owner.range > 1 else "reach"] = node.holding(f"{owner.range or 1} cells")
    table.setdefault("spell", node.holding(owner.is_spell))
    return read_attack(node.holding(table), owner)


def read_attack(node: Node, owner: Owner) -> Weapon:
    entry, dialect = AttackEntry.read(node), owner.words.dialect
    others: list[int] = []
    damage = owner.amounts(entry.damage, "damage", entry.per_level, others)
    weapon = Weapon(entry.name, 0, damage)
    weapon.other_types = others
    _set_ranges(weapon, entry, owner)
    if not (entry.to_hit or dialect.to_hit):
        raise node.error("{name} needs `to_hit`", name=entry.name)
    usual = STRENGTH if weapon.reach else DEXTERITY
    modifier = owner.known[SHORT_ABILITIES[usual if entry.ability is None else entry.ability]]
    wielder = replace(owner, known=owner.known | {"ability": modifier})
    bonus = weapon.enhancement = owner.number(entry, "bonus", 0)
    weapon.to_hit = wielder.whole(entry.to_hit or node.holding(dialect.to_hit), "to_hit") + bonus
    if damage:
        final = dialect.flat_damage_is_final and not damage[0].dice.count
        damage[0].dice.bonus += bonus + (0 if entry.ability is None or final else modifier)
    for later in damage[1:]:
        later.extra |= dialect.later_dice_are_extra
    weapon.critical_from, weapon.critical_multiplier = entry.critical
    weapon.riders = read_effects(entry.on_hit, replace(owner, power=owner.power or entry.name))
    weapon.nonlethal, weapon.natural = entry.nonlethal, entry.natural
    weapon.unarmed, weapon.spell = entry.unarmed, bool(entry.spell)
    weapon.tags = owner.tags(entry.tags, owner.words.attack_tags)
    if not (damage or weapon.riders or weapon.tags):
        raise node.error("{name} needs `damage` or `on_hit`", name=entry.name)
    weapon.requires = read_requirement(entry.if_, weapon.tags, owner)
    return weapon


def _set_ranges(weapon: Weapon, entry: AttackEntry, owner: Owner) -> None:
    if entry.range:
        near, slash, far = tidy(entry.range.value).partition("/")
        if slash and "(" not in near:  # `80/320 ft`: the unit is that of both
            entry.refuse("long_range", "is already given after the slash")
            unit = "" if near.strip()[-1:].isalpha() else far.lstrip("0123456789., ")
            weapon.range = owner.length(entry.range.holding(f"{near} {unit}"), "range", 1)
            weapon.long_range = owner.length(entry.range.holding(far), "range", weapon.range)
        else:
            weapon.range = owner.length(entry.range, "range", 1)
            weapon.long_range = owner.cells(entry, "long_range", weapon.range, weapon.range)
    else:
        entry.refuse("long_range", "needs a `range`")
    weapon.reach = owner.cells(entry, "reach", 0 if entry.range else 1, 0 if entry.range else 1)
    weapon.least_reach = owner.cells(entry, "least_reach", 0)
    if weapon.least_reach > weapon.reach:
        raise entry.error("least_reach", "least_reach: must be within the `reach`")
