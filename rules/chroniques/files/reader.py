"""Chroniques' entry in the table of readers."""

from __future__ import annotations

from typing import Any

from ...d20.files.dialect import Dialect
from ...d20.files.reader import D20Reader
from ...d20.parts import AS_FULL_ACTION
from ...d20.sheet import Sheet
from ...kernel.ruleset import Ruleset
from ...kernel.state.catalog import RulingValue
from ...loading.scenario.cast import Cast
from ..book import BOOK
from ..ruleset import Chroniques
from .encounters import ENCOUNTERS
from .sheets import ChroniquesSheet, complete


class ChroniquesReader(D20Reader):
    book = BOOK
    steward = f"{__package__}.steward:ChroniquesSteward"
    encounters = ENCOUNTERS
    dialect = Dialect(
        unit="m",
        keeps_initiative=False,
        sheet=ChroniquesSheet,
        aliases={"nonlethal": "non létaux", "piercing": "perforant", "prone": "renversé"},
        to_hit="ability",
        spell_to_hit="mod",
        multiattack_use=AS_FULL_ACTION,
    )

    def rules(self, scenario: Any, rulings: dict[str, RulingValue]) -> Ruleset:
        return Chroniques(self.extension, rulings)

    def finish(self, sheet: Sheet, entry: ChroniquesSheet, cast: Cast[Any, Sheet]) -> None:
        complete(sheet, entry)
