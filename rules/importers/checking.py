"""Making sure that an imported creature loads, so that one bad part costs only that part."""

import re

from ..kernel.state.scenario import Scenario
from ..language import Message, joined
from ..loading.building import build
from ..loading.data.nodes import MAX_TEXT, from_python
from ..loading.data.values import MAX_NAME
from ..loading.errors import InputError
from .results import Creature, Data, Gap

_ARENA = "\n".join(["." * 12] * 9 + [">" * 12])
_FIELD = re.compile(
    r"scenario\.sides\.foes\[0\]\.(?P<key>\w+)(?:\[(?P<index>\d+)\]|\.(?P<entry>[^.:\[]+))?"
)
_VITAL = ("name", "class", "hp", "stats", "ac")
_MOST_REPAIRS = 40


def as_prose(text: str) -> str:
    """What a scenario accepts as text."""
    letters = (letter if letter.isprintable() else " " for letter in str(text)[: MAX_TEXT // 10])
    clean = " ".join("".join(letters).split())
    return text if isinstance(text, Message) and clean == text else clean


def as_name(text: str) -> str:
    return as_prose(text)[:MAX_NAME].strip() or "Unnamed"


def vet(creature: Creature, ruleset: str) -> Creature:
    """A part or a field that the engine refuses becomes a gap, unless it is a vital one."""
    creature.data["name"] = as_name(creature.name)
    for _ in range(_MOST_REPAIRS):
        refusal = _refusal(creature.data, ruleset)
        if refusal is None:
            creature.gaps = _each_once(creature.gaps)
            creature.warnings = list(dict.fromkeys(map(as_prose, creature.warnings)))
            return creature
        cause, place = refusal.message, _FIELD.match(refusal.file)
        if place is None or place["key"] in _VITAL or place["key"] not in creature.data:
            break
        creature.gaps.append(
            _take_out(creature.data, place, Message("all of it ({cause})", cause=cause))
        )
    raise ValueError(cause)


def _take_out(data: Data, place: re.Match[str], missing: str) -> Gap:
    key, value = place["key"], data[place["key"]]
    if key != "multiattack" and place["index"] and isinstance(value, list):
        part = value.pop(int(place["index"]))
        table = part if isinstance(part, dict) else {"name": part}
        name = table.get("name") or table.get("from") or key.capitalize()
        return Gap(str(name), str(table.get("description", "")), missing)
    if isinstance(value, dict) and place["entry"] in value:
        key, data = place["entry"], value
    value = data.pop(key)
    text = ", ".join(map(str, value)) if isinstance(value, list) else str(value)
    return Gap(key.replace("_", " ").capitalize(), text, missing)


def _each_once(gaps: list[Gap]) -> list[Gap]:
    named: dict[str, list[Gap]] = {}
    for gap in gaps:
        named.setdefault(as_name(gap.name).casefold(), []).append(gap)
    return [
        Gap(
            as_name(alike[0].name),
            as_prose(" ".join(dict.fromkeys(each.text for each in alike))),
            as_prose(joined("; ", dict.fromkeys(each.missing for each in alike))),
        )
        for alike in named.values()
    ]


def alone(data: Data, ruleset: str) -> Scenario:
    """A scenario whose second creature this is."""
    sides = {
        "party": [{"name": "Somebody else", "hp": 1, "at": [11, 0]}],
        "foes": [data | {"at": [0, 0]}],
    }
    scenario = {"ruleset": ruleset, "map": _ARENA, "sides": sides}
    return build(from_python(scenario, "scenario"), "scenario", None, ())


def _refusal(data: Data, ruleset: str) -> InputError | None:
    try:
        alone(data, ruleset)
    except InputError as error:
        return error
    return None
