"""Distances, dice, durations and criticals, as a stat block prints them."""

from __future__ import annotations

import re
from collections.abc import Callable
from fractions import Fraction
from typing import Any

from ...kernel.dice import Dice
from ...kernel.space.grid import MAX_SIDE
from ...loading.data.names import Names
from ...loading.data.values import MAX_AMOUNT, dice, in_cells, quantity, tidy, whole
from ...loading.errors import BadValue, shown

CELL = Fraction(3, 2)  # metres
MAX_TERMS = 8
MAX_MULTIPLIER = 10
MAX_DURATION = 100_000

_TERM = re.compile(r"([+-]?) ?(\d{0,12} ?d ?\d{1,12}|\d{1,12}) ?", re.IGNORECASE)
_CRITICAL = re.compile(r"(?:(\d{1,3})(?: ?- ?20)?)? ?/? ?(?:[x×*] ?(\d{1,3}))?", re.IGNORECASE)
_ROUNDS = Names.of(
    "unit of time",
    {
        "round, rounds, tour, tours, turn, turns": 1,
        "minute, minutes, min": 10,
        "hour, hours, heure, heures": 600,
    },
)


def length(bare_unit: str, low: int = 0, high: int = MAX_SIDE) -> Callable[[Any], int]:
    """Reads cells of 5 ft or 1.5 m. A number alone is in `bare_unit`, "ft" or "m".

    A range longer than any map is cut to it.
    """

    def read(value: Any) -> int:
        number, unit = quantity(value)
        if not unit and bare_unit == "ft" and number % 5:
            template = "a number alone is in feet, by fives; give {value} a unit: ft, m or cells"
            raise BadValue(template, value=shown(value))
        cells = min(in_cells(number, unit or bare_unit, CELL), MAX_SIDE)
        if not low <= cells <= high:
            template = "must be from {low} to {high} cells of 5 ft or 1.5 m, not {value}"
            raise BadValue(template, low=low, high=high, value=shown(value))
        return cells

    return read


def dice_sum(value: Any) -> list[Dice]:
    """Such as `1d8 + 3 + 2d6`. Every flat term joins the first dice."""
    text, at, bonus, rolls = tidy(value), 0, 0, list[Dice]()
    while at < len(text) or not at:
        term = _TERM.match(text, at)
        if term is None or (at and not term[1]) or (term[1] == "-" and not term[2].isdigit()):
            raise BadValue("expected dice such as 2d6+3, not {value}", value=shown(value))
        if term[2].isdigit():
            bonus += int(term[1] + term[2])
        else:
            rolls.append(dice(term[2]))
        at = term.end()
    if len(rolls) > MAX_TERMS:
        raise BadValue("a sum has at most {limit} kinds of dice", limit=MAX_TERMS)
    rolls = rolls or [Dice(0, 1)]
    rolls[0].bonus = whole(-MAX_AMOUNT, MAX_AMOUNT)(bonus)
    return rolls


def one_roll(value: Any) -> Dice:
    first, *others = dice_sum(value)
    if others:
        raise BadValue("expected one kind of dice, such as 2d6+3, not {value}", value=shown(value))
    return first


def duration(value: Any) -> Dice:
    """In rounds: `3`, `1d4+1 rounds` or `1 minute`."""
    number, _, unit = tidy(value).rpartition(" ")
    if not (number and unit.isalpha()):
        number, unit = tidy(value), "rounds"
    rounds, each = one_roll(number), _ROUNDS.find(unit)
    if rounds.count and each > 1:
        raise BadValue("a rolled duration is in rounds, not {value}", value=shown(value))
    if not rounds.count:
        rounds.bonus = whole(0, MAX_DURATION)(rounds.bonus * each)
    return rounds


def critical(value: Any) -> tuple[int, int]:
    """The least face that threatens, and the multiplier: `19-20/x2`, `x3` or `19`."""
    match = _CRITICAL.fullmatch(tidy(value))
    if match is None or not (match[1] or match[2]):
        raise BadValue("expected such as 19-20, x3 or 19-20/x2, not {value}", value=shown(value))
    least, multiplier = int(match[1] or 20), int(match[2] or 2)
    if not (2 <= least <= 20 and 2 <= multiplier <= MAX_MULTIPLIER):
        template = "a critical starts from 2 to 20 and multiplies by 2 to {limit}, unlike {value}"
        raise BadValue(template, limit=MAX_MULTIPLIER, value=shown(value))
    return least, multiplier
