"""Numbers that depend on a sheet, such as `2d8 + mod` or `(min(level, 10))d6`."""

from __future__ import annotations

import ast
import operator
import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

from ...loading.data.names import Names
from ...loading.data.values import MAX_AMOUNT, tidy
from ...loading.errors import BadValue, shown

_OPERATORS: dict[type[ast.AST], Callable[[int, int], int]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.floordiv,
}
_FUNCTIONS = {"min": min, "max": max}
_AVERAGE = re.compile(r"\b\d+ ?\((\d*d\d+(?: ?[+-] ?\d+)?)\)")
_INNERMOST = re.compile(r"(?:\b(?:min|max) ?)?\([^()]*\)")
_TERM = re.compile(r"(^|[+-] ?)([a-z_]+)\b", re.IGNORECASE)
_SIGNS = re.compile(r"([+-]) ?-(?=\d)")


def evaluate(value: Any, known: Mapping[str, int]) -> int:
    """Whole numbers and names, with + - * /, `min` and `max`. Division rounds down."""
    if type(value) is int:
        return value
    try:
        number = _value(_parsed(tidy(value).lower()), known)
    except (SyntaxError, RecursionError):
        raise BadValue(
            "expected a whole number or a formula, not {value}", value=shown(value)
        ) from None
    except ZeroDivisionError:
        raise BadValue("{value} divides by zero", value=shown(value)) from None
    if abs(number) > MAX_AMOUNT:
        raise BadValue("{value} comes to more than {limit:,}", value=shown(value), limit=MAX_AMOUNT)
    return number


def filled(value: Any, known: Mapping[str, int]) -> Any:
    """Text with each bracket, and each name that is added or subtracted, worked out."""
    if not isinstance(value, str):
        return value
    text, changes = _AVERAGE.sub(r"\1", tidy(value)), 1
    while changes:
        text, changes = _INNERMOST.subn(lambda match: str(evaluate(match[0], known)), text)
    text = _TERM.sub(lambda match: f"{match[1]}{known.get(match[2].lower(), match[2])}", text)
    return _SIGNS.sub(lambda match: "-" if match[1] == "+" else "+", text)


@lru_cache(maxsize=1024)
def _parsed(text: str) -> ast.expr:
    if not re.fullmatch(r"[\w ()+\-*/,]+", text) or re.search(r"\d[^\W\d]", text):
        raise SyntaxError
    return ast.parse(text, mode="eval").body


def _value(tree: ast.expr, known: Mapping[str, int]) -> int:
    match tree:
        case ast.Constant(value=int(number)):
            return number
        case ast.Name(id=name):
            if name in known:
                return known[name]
            return Names("name", [(number, [key]) for key, number in known.items()]).find(name)
        case ast.UnaryOp(op=ast.UAdd() | ast.USub() as sign, operand=operand):
            return _value(operand, known) * (-1 if isinstance(sign, ast.USub) else 1)
        case ast.BinOp(left=left, op=op, right=right) if type(op) in _OPERATORS:
            return _OPERATORS[type(op)](_value(left, known), _value(right, known))
        case ast.Call(func=ast.Name(id=name), args=[_, *_] as terms) if name in _FUNCTIONS:
            return _FUNCTIONS[name](_value(term, known) for term in terms)
    raise SyntaxError
