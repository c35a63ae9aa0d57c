"""How many there are of one creature, over all the entries that list it."""

import copy
import re

from ...rules import InputError
from ...rules.kernel.state.scenario import MAX_CREATURES
from ...rules.loading.data.names import fold
from ...rules.loading.workshop import Data
from ..exploits.setups import sheets

_NUMBERED = re.compile(r"(.+) (\d{1,3})")


def group_named(document: Data, name: str) -> list[Data]:
    """The entries of that name or else, for `Ogre`, those named `Ogre 1`, `Ogre 2`..."""
    entries = [sheet for _, sheet in sheets(document)]
    named = [each for each in entries if fold(str(each["name"])) == fold(name)]
    return named or [
        each
        for each in entries
        if (parts := _NUMBERED.fullmatch(str(each["name"]))) and fold(parts[1]) == fold(name)
    ]


def headcount(group: list[Data]) -> int:
    return sum(map(_count, group))


def recount(document: Data, group: list[Data], value: object) -> None:
    """The entries keep their proportions, and newcomers take the free cells nearest to theirs."""
    if not re.fullmatch(r"\d{1,3}", str(value)) or int(str(value)) > MAX_CREATURES:
        raise InputError("a count is a whole number from 0 to {limit}", limit=MAX_CREATURES)
    counts = [0] * len(group)
    for _ in range(int(str(value))):
        counts[min(range(len(group)), key=lambda at: counts[at] / _count(group[at]))] += 1
    is_numbered = len({fold(str(each["name"])) for each in group}) > 1
    last = max(int(str(each["name"]).split()[-1]) for each in group) if is_numbered else 0
    for entry, count in zip(group, counts, strict=True):
        side = next(it for it in document["sides"].values() if any(each is entry for each in it))
        if not count:
            side[:] = [each for each in side if each is not entry]
        elif is_numbered and _count(entry) == 1:
            stem = str(entry["name"]).rpartition(" ")[0]
            for _ in range(count - 1):
                last += 1
                side.append(copy.deepcopy(entry) | {"name": f"{stem} {last}", "or_near": True})
        else:
            if count == 1 < _count(entry):  # the last of a group still gives way to others
                entry["or_near"] = True
            entry["count"] = count


def _count(entry: Data) -> int:
    return int(entry.get("count", 1))
