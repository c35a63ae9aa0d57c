"""Outcomes: the primitives of powers. Each holds its effect, its preview and its file's keys."""

from __future__ import annotations

import importlib
import pkgutil
from collections.abc import Callable

from mypy_extensions import i64, mypyc_attr

from .predicates import Predicate


@mypyc_attr(allow_interpreted_subclasses=True)
class BaseOutcome:
    """Each engine adds three methods, which take its own records.

    `read(written)` fills its fields from a file's entry, `apply(fight, casting)` carries it out,
    and `preview(fight, casting, ...)` tells agents what it is likely to do.
    """

    def __init__(self) -> None:
        self.on_self = False  # it falls on the user, whoever is affected
        self.requires: Predicate | None = None  # its `if`
        self.serial: i64 = -1  # set with the scenario, so that an effect can name its outcome

    def hostile(self) -> bool:
        """Whether it is meant for enemies."""
        return True


class Wording:
    """How files write one kind of outcome: register it with `Catalog.outcome`.

    A key lists its spellings, as in "damage, dégâts". `key` names the outcome, and `options` may
    go with it. A `special` one is written `special: key` instead. `make` gives a blank outcome.
    `shows_as` is the kind of event that tells that it did something, if one surely does.
    `does` tells the exploit finder that it is a plain "harm" or "help" to whom it falls on, a
    "shove", or that it "brings" what it names. Its number is taken for an amount, but for the last.
    """

    def __init__(
        self,
        key: str,
        make: Callable[[], BaseOutcome],
        options: list[str] | None = None,
        special: bool = False,
        shows_as: str = "",
        does: str = "",
    ) -> None:
        self.key = key
        self.id = key.split(", ")[0]
        self.make = make
        self.options = options or []
        self.special = special
        self.shows_as = shows_as
        self.does = does


def import_folder(package: str) -> None:
    """Load every module of a package, so that a new file there registers itself."""
    for module in pkgutil.iter_modules(importlib.import_module(package).__path__):
        importlib.import_module(f"{package}.{module.name}")
