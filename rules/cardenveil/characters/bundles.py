"""Races, totems and flaws: each is a named bundle of pieces of a sheet.

A bundled one is a file in `content`, and a rule of its kind that bears the same name. One that a
scenario writes itself goes by the rule of its kind.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from ...kernel.state.catalog import Rule
from ..book import BOOK

if TYPE_CHECKING:
    from ..features import Feature

OWN_RULES: Final = {
    "race": BOOK.rule("own_race", "Race sur mesure", "race"),
    "totem": BOOK.rule("own_totem", "Totem sur mesure", "totem"),
    "flaw": BOOK.rule("own_flaw", "Malus sur mesure", "flaw"),
}


class Bundle:
    """Its other pieces are merged into the sheet, where each ability names its `bundle`."""

    def __init__(self, rule: Rule, name: str) -> None:
        self.rule = rule  # whose `kind` is race, totem or flaw
        self.name = name
        self.features: list[Feature] = []  # that run for its owner alone
