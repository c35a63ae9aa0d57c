"""The `if` of an effect, an attack, a power or a modifier, and the tags that stand for one."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from ...kernel.predicates import All, Predicate
from ...loading.data.nodes import Node, from_python
from ...loading.data.values import MAX_AMOUNT, label
from ...loading.scenario.light import LEVEL
from ...loading.scenario.predicates import Values, read_predicate
from .owner import Owner
from .vocabulary import SIZE

# Words that say one predicate each, given their value.
_SHORTHANDS: dict[str, Callable[[Any], Any]] = {
    "largest": lambda size: {"target_size_at_most": SIZE.listed()[size]},
    "most_hp": lambda hp: {"target_hp_at_most": hp},
    "only": lambda traits: {"target_is": traits},
    "unless": lambda traits: {"not": {"target_is": traits}},
    "least_hd": lambda level: {"not": {"target_level_at_most": level - 1}},
    "most_hd": lambda level: {"target_level_at_most": level},
    "if_above_hp": lambda hp: {"not": {"target_hp_at_most": hp}},
    "if_advantage": lambda _: "advantage",
    "if_bloodied": lambda _: "target_bloodied",
    "if_charging": lambda cells: {"charged": f"{cells} cells"},
    "if_down": lambda _: {"target_hp_at_most": 0},
    "if_failed_by": lambda margin: {"failed_by": margin},
    "if_felled": lambda _: "target_felled",
    "if_hears": lambda _: "target_hears",
    "if_it_tires": lambda _: {"not": {"target_immune_to": "exhaustion"}},
    "if_out_of_sight": lambda _: {"in_sight": False},
    "if_searching": lambda _: "target_searching",
    "if_sees": lambda _: "target_sees_user",
    "if_size_up_to": lambda size: {"target_size_at_most": SIZE.listed()[size - 1]},
    "if_user_bloodied": lambda _: "user_bloodied",
    "unless_held": lambda _: {"not": {"target_has_from_user": "grappled"}},
    "unless_holding": lambda _: {"not": {"user_inflicts": "grappled"}},
    "while_it_stands": lambda _: "user_standing",
}
# A target needs any one of those that are tagged, as in `if_prone`; with `by_user`, from the user.
_STATES = ("incapacitated", "charmed", "frightened", "grappled", "prone", "restrained", "swallowed")


def read_requirement(node: Node | None, words: dict[str, Any], owner: Owner) -> Predicate | None:
    """What `node` writes out, and what the shorthands in `words` say. It takes those out."""
    nodes = [node] if node and node.value is not None else []
    if said := _respelled(words, owner.power) if words else []:
        nodes.append(from_python(said, "tags"))
    found = [read_if(each, owner) for each in nodes]
    return All(found) if len(found) > 1 else found[0] if found else None


def _respelled(words: dict[str, Any], power: str) -> list[Any]:
    said = [_SHORTHANDS[word](words.pop(word)) for word in list(words) if word in _SHORTHANDS]
    if words.pop("unless_kin", 0):
        said.append({"not": {"target_has_power": power}})
    whose = "target_has_from_user" if words.pop("by_user", 0) else "target_has"
    states = [
        {"target_has" if state == "incapacitated" else whose: state}
        for state in _STATES
        if words.pop(f"if_{state}", 0)
    ]
    return [*said, {"any": states}] if states else said


def read_if(node: Node, owner: Owner) -> Predicate:
    words = owner.words
    values: Values = {
        "number": lambda node, key: owner.whole(node, key, 0, MAX_AMOUNT),
        "distance": owner.length,
        "condition": lambda node, key: node.read(words.states.find, key),
        "trait": lambda node, key: node.read(words.traits.find, key)[0],
        "light": lambda node, key: node.read(LEVEL.find, key),
        "save": lambda node, key: node.read(words.saves.find, key),
        "size": lambda node, key: node.read(SIZE.find, key),
        "damage_type": lambda node, key: node.read(words.damage_types.find, key),
        "circumstance": lambda node, key: node.read(words.exceptions.find, key),
        "name": lambda node, key: node.read(label, key),
    }
    return read_predicate(node, words.terms, values)
