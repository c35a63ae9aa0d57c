"""Making sure that an imported creature loads, so that one bad part costs only that part."""

from __future__ import annotations

import re

from ...kernel.scenario import Scenario
from ..errors import InputError
from ..nodes import MAX_TEXT, from_python
from ..scenarios import build
from ..values import MAX_NAME
from .results import Creature, Data, Gap

_ARENA = "\n".join(["." * 12] * 9 + [">" * 12])
_PLACE = re.compile(r"scenario[^:]*: ")
_PART = re.compile(r"scenario\.sides\.foes\[0\]\.(\w+)\[(\d+)\]")
_SEPARABLE = ("attacks", "powers", "spells", "weapons", "abilities", "consumables", "routines")
_MOST_REPAIRS = 40


def as_prose(text: str) -> str:
    """What a scenario accepts as text."""
    letters = (letter if letter.isprintable() else " " for letter in str(text)[: MAX_TEXT // 10])
    return " ".join("".join(letters).split())


def as_name(text: str) -> str:
    return as_prose(text)[:MAX_NAME].strip() or "Unnamed"


def vet(creature: Creature, ruleset: str) -> Creature:
    """An attack or a power that the engine refuses becomes a gap. Other faults are raised."""
    creature.data["name"] = as_name(creature.name)
    for _ in range(_MOST_REPAIRS):
        refusal = _refusal(creature.data, ruleset)
        if not refusal:
            creature.gaps = [
                Gap(as_name(name), as_prose(text), as_prose(missing))
                for name, text, missing in dict.fromkeys(creature.gaps)
            ]
            creature.warnings = list(dict.fromkeys(map(as_prose, creature.warnings)))
            return creature
        cause, part = _PLACE.sub("", refusal, 1), _PART.match(refusal)
        if part and part[1] == "multiattack":
            dropped = ", ".join(map(str, creature.data.pop("multiattack")))
            creature.gaps.append(Gap("Multiattack", dropped, f"all of it ({cause})"))
        elif part and part[1] in _SEPARABLE:
            creature.gaps.append(_gap(creature.data[part[1]].pop(int(part[2])), part[1], cause))
        else:
            break
    raise ValueError(cause)


def alone(data: Data, ruleset: str) -> Scenario:
    """A scenario whose second creature this is."""
    sides = {
        "party": [{"name": "Somebody else", "hp": 1, "at": [11, 0]}],
        "foes": [data | {"at": [0, 0]}],
    }
    scenario = {"ruleset": ruleset, "map": _ARENA, "sides": sides}
    return build(from_python(scenario, "scenario"), "scenario", None, ())


def _refusal(data: Data, ruleset: str) -> str:
    try:
        alone(data, ruleset)
    except InputError as error:
        return str(error)
    return ""


def _gap(part: object, kind: str, cause: str) -> Gap:
    table = part if isinstance(part, dict) else {"name": part}
    name = table.get("name") or table.get("from") or kind
    return Gap(str(name), str(table.get("description", "")), f"all of it ({cause})")
