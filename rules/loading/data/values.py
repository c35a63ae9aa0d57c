"""Values as people write them. Each reader returns a value or raises a ValueError that says why."""

from __future__ import annotations

import math
import re
import unicodedata
from collections.abc import Callable
from fractions import Fraction
from typing import Any, NamedTuple

from ...kernel.dice import MAX_DICE, Dice
from ...kernel.space.grid import MAX_SIDE
from ..errors import BadValue, shown
from .names import Names, fold

MAX_AMOUNT = 1_000_000
MAX_FACES = 1000
MAX_NAME = 80

_QUANTITY = re.compile(r"([+-]?) ?(\d{1,3}(?: \d{3}){1,5}|\d{1,30})(?:([.,])(\d{1,20}))? ?(\D*)")
DICE = r"\d{1,4}d\d{1,4}(?: ?[+-] ?\d{1,4}\b)?"  # within a longer pattern, such as 2d6 + 3
DICE_PARTS = re.compile(r"(\d{0,12}) ?d ?(\d{1,12})(?: ?([+-]) ?(\d{1,12}))?", re.IGNORECASE)
_PAIR = re.compile(r"[\[(]? ?([^\s,;]+) ?[,; ] ?([^\s,;\])]+) ?[\])]?")
_FOOT = Fraction(3, 10)  # as game books round it: 5 ft is 1.5 m
_METRES: Names[Fraction | None] = Names.of(
    "unit",
    {
        "m, metre, metres, meter, meters": Fraction(1),
        "ft, foot, feet, pied, pieds, '": _FOOT,
        "cell, cells, case, cases, square, squares": None,
    },
)
_SIZED = re.compile(r"(\D+?)(?: of| de)? ?(\d.*)")
_TRUTHS = Names.of(
    "answer", {"true, yes, y, on, oui, vrai, 1": True, "false, no, n, off, non, faux, 0": False}
)
_COUNTED = {"hp", "pv", "round", "rounds", "turn", "turns", "tour", "tours"}


def tidy(value: Any) -> str:
    """A scalar as one line, with a word processor's spaces, dashes and quotes undone."""
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        return ""
    words = unicodedata.normalize("NFKC", str(value)[:400]).strip('"“”«»‘’ ').split()
    return " ".join(words).replace("\u2212", "-").replace("\u2013", "-")


def quantity(value: Any) -> tuple[Fraction, str]:
    """A number, and the unit that follows it."""
    if type(value) is int:
        return Fraction(value), ""
    match = _QUANTITY.fullmatch(tidy(value))
    if match is None:
        raise BadValue("expected a number, not {value}", value=shown(value))
    sign, units, mark, decimals, unit = match.groups("")
    if len(decimals) == 3 and units != "0" and not isinstance(value, float):
        raise BadValue(
            "{value} is ambiguous: write {units}{decimals} for thousands, or fewer "
            "decimals after the {mark}",
            value=shown(value),
            units=units,
            decimals=decimals,
            mark=repr(mark),
        )
    return Fraction(f"{sign}{units.replace(' ', '')}.{decimals or 0}"), unit


def whole(low: int, high: int) -> Callable[[Any], int]:
    def read(value: Any) -> int:
        if type(value) is not int:
            number, unit = quantity(value)
            if number.denominator != 1 or (unit and fold(unit) not in _COUNTED):
                raise BadValue("expected a whole number, not {value}", value=shown(value))
            value = int(number)
        return _within(value, low, high)

    return read


def distance(low: int, high: int) -> Callable[[Any], int]:
    """Cells of one metre, rounded down: 1,5 m reaches the next cell and no further."""

    return lambda value: _within(in_cells(*quantity(value), Fraction(1)), low, high, " m")


def in_cells(number: Fraction, unit: str, cell: Fraction) -> int:
    """Rounded towards 0, but never to it. `cell` is in metres; with no unit, `number` is cells."""
    metres = _METRES.find(unit) if unit else None
    cells = number * metres / cell if metres else number
    return math.trunc(cells) or (cells > 0) - (cells < 0)


def sized(value: Any) -> tuple[str, str] | None:
    """A shape and its size, as in `cone 12 m`."""
    match = _SIZED.fullmatch(tidy(value))
    return (match[1], match[2]) if match else None


def recharge(value: Any) -> int:
    """The least face of a d6: 5, 5+ or 5-6."""
    return whole(2, 6)(tidy(value).removesuffix("-6").removesuffix("+") or value)


def _within(number: int, low: int, high: int, unit: str = "") -> int:
    if not low <= number <= high:
        template = "must be from {low:,} to {high:,}{unit}, not {number:,}"
        raise BadValue(template, low=low, high=high, unit=unit, number=number)
    return number


class Share(NamedTuple):
    """Hit points, as a number or as a percentage of the maximum."""

    number: Fraction
    is_percentage: bool

    def of(self, maximum: int) -> int:
        points = math.floor(self.number * maximum / 100 if self.is_percentage else self.number)
        return max(points, 1) if self.number > 0 else 0


def share(value: Any) -> Share:
    number, unit = quantity(value)
    if unit != "%":
        return Share(Fraction(whole(0, MAX_AMOUNT)(value)), False)
    if not 0 <= number <= 100:
        raise BadValue("must be from 0 to 100 %, not {value}", value=shown(value))
    return Share(number, True)


def hp_left(value: Any) -> Share:
    """Some rulesets count on below 0."""
    number, unit = quantity(value)
    if number < 0 and unit != "%":
        return Share(Fraction(whole(-MAX_AMOUNT, 0)(value)), False)
    return share(value)


def flag(value: Any) -> bool:
    if isinstance(value, bool):
        return value
    if tidy(value) not in _TRUTHS:
        raise BadValue("expected yes or no, not {value}", value=shown(value))
    return _TRUTHS.find(tidy(value))


def is_yes(value: Any) -> bool:
    """For a key that takes either a yes or something else."""
    return value is True or (tidy(value) in _TRUTHS and flag(value))


def prose(value: Any) -> str:
    if isinstance(value, list | dict):
        raise BadValue("expected text, not {value}; put it in quotes", value=shown(value))
    text = " ".join(str(value).split())
    if not text.isprintable() and {"Cc", "Cs"} & set(map(unicodedata.category, set(text))):
        raise BadValue("{value} holds a control character", value=shown(value))
    return unicodedata.normalize("NFC", text)


def label(value: Any) -> str:
    """The name of a creature, a side or an ability."""
    text = prose(value)
    if isinstance(value, str) and not value.strip().replace("\u200d", "").isprintable():
        raise BadValue("{value} holds a control character", value=shown(value))
    if not text:
        raise BadValue("a name cannot be empty")
    if len(text) > MAX_NAME:
        raise BadValue(
            "a name has at most {limit} characters, not {count:,}", limit=MAX_NAME, count=len(text)
        )
    return text


def dice(value: Any) -> Dice:
    """Such as 2d6+3, d8 or a flat 5."""
    match = DICE_PARTS.fullmatch(tidy(value))
    if match is None:
        if not _QUANTITY.fullmatch(tidy(value)):
            raise BadValue("expected dice such as 2d6+3, not {value}", value=shown(value))
        return Dice(0, 1, whole(0, MAX_AMOUNT)(value))
    count, faces, bonus = int(match[1] or 1), int(match[2]), int(match[4] or 0)
    if not 1 <= count <= MAX_DICE:
        raise BadValue(
            "a roll has from 1 to {limit:,} dice, not {count:,}", limit=MAX_DICE, count=count
        )
    if not 2 <= faces <= MAX_FACES:
        raise BadValue(
            "a die has from 2 to {limit:,} faces, not {faces:,}", limit=MAX_FACES, faces=faces
        )
    return Dice(count, faces, _within(bonus, 0, MAX_AMOUNT) * (-1 if match[3] == "-" else 1))


def point(value: Any) -> tuple[int, int]:
    """[x, y], "x, y" or {x: …, y: …}."""
    parts: list[Any] = []
    if isinstance(value, list):
        parts = [node.value for node in value]
    elif isinstance(value, dict):
        axes = {fold(key): node.value for key, node in value.items()}
        parts = [axes["x"], axes["y"]] if len(value) == 2 and set(axes) == {"x", "y"} else []
    elif match := _PAIR.fullmatch(tidy(value)):
        parts = list(match.groups())
    if len(parts) != 2:
        raise BadValue("expected a cell as two numbers, [x, y]")
    coordinate = whole(0, MAX_SIDE - 1)
    return coordinate(parts[0]), coordinate(parts[1])


def challenge(value: Any) -> float:
    """A challenge rating: `5`, `1/4` or `0.25`."""
    found = re.fullmatch(r"(\d\d?(?:[.,]\d{1,3})?)(?:/([1-9]\d?))?", str(value).strip())
    if found is None:
        template = "expected a challenge rating, such as 5 or 1/4, not {value}"
        raise BadValue(template, value=shown(value))
    return float(found[1].replace(",", ".")) / int(found[2] or 1)
