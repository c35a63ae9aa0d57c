"""Foundry's roll formulas, once their `@references` are filled in."""

import ast
import math
import operator
import re
from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import Any, NamedTuple

from ...loading.errors import BadValue
from ..fifth.prose.wording import TYPE

MAX_FORMULA = 500
_LARGEST = 100_000
_OPERATORS = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}
_FUNCTIONS: dict[str, Callable[..., Any]] = {
    "floor": math.floor,
    "ceil": math.ceil,
    "round": lambda number: math.floor(number + Fraction(1, 2)),
    "abs": abs,
    "min": lambda *numbers: min(numbers),
    "max": lambda *numbers: max(numbers),
}
_FLAVOUR = re.compile(r"\[([^\[\]]*)\]")
_DICE = re.compile(r"(\d*|\w*\(.*\))d(\d+|\([^()]*\))([a-z][\w<=>]*)?")
_HAS_DICE = re.compile(r"(?<![a-z])d[\d(]")


class Term(NamedTuple):
    """Dice, or without `faces` a flat `number`."""

    number: int
    faces: int = 0
    type: str = ""
    modifier: str = ""  # such as `min3` or `r<3`

    def __str__(self) -> str:
        return f"{self.number}d{self.faces}" if self.faces else str(self.number)


def total(formula: str) -> Fraction:
    """Of a formula without dice."""
    text = _FLAVOUR.sub("", formula).replace("Math.", "").strip() or "0"
    try:
        if len(text) > MAX_FORMULA or not re.fullmatch(r"(?:[\d ().,+*/-]|\b[a-z]+\()+", text):
            raise SyntaxError
        number = _value(ast.parse(text, mode="eval").body)
    except (SyntaxError, ArithmeticError, TypeError, RecursionError):
        raise BadValue("{formula} is not a number", formula=formula[:60]) from None
    if abs(number) > _LARGEST:
        raise BadValue("{formula} is too large", formula=formula[:60])
    return number


def _value(tree: ast.expr) -> Fraction:
    match tree:
        case ast.Constant(value=int(number) | float(number)):
            return Fraction(str(number))
        case ast.UnaryOp(op=ast.UAdd() | ast.USub() as sign, operand=operand):
            return _value(operand) * (-1 if isinstance(sign, ast.USub) else 1)
        case ast.BinOp(left=left, op=op, right=right) if type(op) in _OPERATORS:
            return Fraction(_OPERATORS[type(op)](_value(left), _value(right)))
        case ast.Call(func=ast.Name(id=name), args=terms) if name in _FUNCTIONS:
            return Fraction(_FUNCTIONS[name](*map(_value, terms)))
    raise SyntaxError


def terms_of(formula: str, type: str = "") -> list[Term]:
    """A term's flavour, as in `1d8[radiant]`, gives its type."""
    if len(formula) > MAX_FORMULA:
        raise BadValue("a formula is too long")
    terms = []
    for sign, text in _summands(formula.lower().replace("math.", "")):
        flavour = re.search(r"\[([^\[\]]*)\]$", text)
        own = flavour[1] if flavour and re.fullmatch(TYPE, flavour[1]) else type
        text = text[: flavour.start()].strip() if flavour else text
        if not _HAS_DICE.search(text):
            terms.append(Term(sign * math.floor(total(text)), 0, own))
        elif sign > 0 and (dice := _DICE.fullmatch(text)):
            count, faces = int(total(dice[1] or "1")), int(total(dice[2]))
            terms += [Term(count, faces, own, dice[3] or "")] * (count > 0 and faces > 0)
        elif sign > 0 and text[0] + text[-1] == "()":
            terms += terms_of(text[1:-1], own)
        else:
            raise BadValue("the dice of {formula} are not understood", formula=formula[:60])
    return terms


def _summands(formula: str) -> Iterator[tuple[int, str]]:
    depth, sign, text = 0, 1, ""
    for letter in formula:
        depth += (letter in "([") - (letter in ")]")
        if letter not in "+-" or depth or text.rstrip().endswith(("*", "/")):
            text += letter
            continue
        if text.strip():
            yield sign, text.strip()
            sign, text = 1, ""
        sign *= -1 if letter == "-" else 1
    if text.strip():
        yield sign, text.strip()


def amounts_of(terms: list[Term]) -> list[tuple[str, str]]:
    """Each kind of dice as a stat block prints it, "13 (2d8+4)", with its type."""
    flat: dict[str, int] = {}
    for term in terms:
        flat[term.type] = flat.get(term.type, 0) + (0 if term.faces else term.number)
    amounts = []
    for type, bonus in flat.items():
        dice = [each for each in terms if each.faces and each.type == type]
        for term in dice:
            mean = max(1, term.number * (term.faces + 1) // 2 + bonus)
            amounts.append((f"{mean} ({term}{f'{bonus:+d}' if bonus else ''})", type))
            bonus = 0
        if not dice and (bonus or len(flat) == 1):
            amounts.append((str(max(0, bonus)), type))
    return amounts


def dice_tags(modifier: str) -> dict[str, int]:
    """The attack's tags that mean the same."""
    if found := re.fullmatch(r"min(\d\d?)", modifier):
        return {"lowest_face": int(found[1])}
    if found := re.fullmatch(r"r(?:=?1|<=([1-9])|<([2-9]))?", modifier):
        return {"rerolls_up_to": int(found[2]) - 1 if found[2] else int(found[1] or 1)}
    raise BadValue("dice with the modifier {modifier} cannot be rolled here", modifier=modifier)
