"""The parts of a random encounter that are the same in every ruleset."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from .chance import Chance
from .landscapes import CAMP, Landscape

Sheet = dict[str, Any]

PARTY_SIZES = (2, 3, 3, 4, 4, 4)


def numbered(name: str, keys: list[str], position: int) -> str:
    """The name of the creature at that position, with a number if it has namesakes."""
    key = keys[position]
    return f"{name} {keys[: position + 1].count(key)}" if keys.count(key) > 1 else name


def station(chance: Chance, land: Landscape, foes: list[Sheet], first_size: int) -> None:
    """Place the foes, of whom only the first may be over 2 cells wide, and give some an exit."""
    cells = land.camp(1)
    if first_size > 2:
        cells = [[land.width - CAMP + 1, 0], *(cell for cell in cells if cell[1] >= 4)]
    can_flee = chance.percent(25)
    if can_flee:
        land.open_exit()
    del foes[len(cells) :]
    for position, foe in enumerate(foes):
        foe["at"] = cells[position]
        if position and chance.percent(15):
            foe["arrives"] = chance.between(2, 4)
        if can_flee and chance.percent(60):
            foe["flees_at"] = f"{chance.between(25, 40)} %"
        elif chance.percent(10):
            foe["surrenders_at"] = f"{chance.between(10, 25)} %"


def invent_objectives(
    chance: Chance, land: Landscape, party: list[Sheet], foes: list[Sheet], round_limit: int
) -> list[dict[str, Any]]:
    corner = [land.width - 1, chance.pick([0, land.height - 1])]
    siege = round_limit // 3, round_limit // 2 + 1
    choices: list[dict[str, Any]] = [
        {"side": chance.pick(["party", "foes"]), "survive": chance.between(*siege)},
        {"reach": corner, "by": chance.pick(party)["name"]},
        {"protect": chance.pick(party)["name"]},
        {"fell": foes[0]["name"]},
    ]
    return chance.some(choices, 1 if chance.percent(35) else 0)


def invent_trap(
    chance: Chance, land: Landscape, save: str, damage_type: str, setbacks: Sequence[str]
) -> dict[str, Any]:
    effects: list[dict[str, Any]] = [{"damage": f"{chance.between(1, 3)}d6 {damage_type}"}]
    if setbacks and chance.percent(50):
        effects.append({"inflict": chance.pick(setbacks)})
    return land.patch() | {
        "name": "Trap",
        "at_round": chance.between(1, 3),
        "every": chance.between(1, 3),
        "save": save,
        "half": True,
        "effects": effects,
    }
