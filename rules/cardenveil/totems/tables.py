"""A table of effects, on which one die is rolled for each creature affected."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from ...kernel.decisions.options import Preview
from ...kernel.outcomes import Wording
from ...kernel.state.fight import Fight
from ..book import BOOK
from ..cards.ability_data import Ability
from ..characters.appraisal import mean_harm
from ..characters.character import Character
from ..outcomes.applying import Casting, apply
from ..outcomes.outcome import DAMAGES, RESISTED, Outcome, Outlook

if TYPE_CHECKING:
    from ..files.written import Written

RANDOM_TABLE: Final = BOOK.rule("random_table", "Table aléatoire", "ability")


class Table(Outcome):
    def __init__(self) -> None:
        super().__init__(RESISTED)
        self.rows: list[list[Outcome]] = []

    def read(self, written: Written) -> None:
        self.rows = written.rows()

    def apply(self, fight: Fight, casting: Casting) -> None:
        user, listed = casting.user, casting.outcomes
        face = fight.roll(user, len(self.rows), RANDOM_TABLE)
        fight.log("note", RANDOM_TABLE, user, casting.target, face)
        on_user = Casting(casting.act, casting.ability, user, casting.dc)
        on_user.save = None
        casting.outcomes = on_user.outcomes = self.rows[face - 1]
        for outcome in self.rows[face - 1]:
            apply(fight, on_user if outcome.on_self else casting, outcome)
        casting.outcomes = listed

    def preview(self, fight: Fight, outlook: Outlook, preview: Preview) -> None:
        user, target, every = outlook.user, outlook.target, Preview()
        for outcome in self.inner():
            if outcome.is_met(fight, user, target):
                own = Outlook(user, outlook.ability, user if outcome.on_self else target, 1.0)
                own.fails, own.hits = outlook.fails, outlook.hits
                own.helps = outcome.on_self or outlook.helps
                own.harms = outlook.harms and not outcome.on_self
                outcome.preview(fight, own, every)
                if outcome.on_self and outcome.nature & DAMAGES:
                    every.risk += outcome.mean_harm(user, outlook.ability)
        share = 1.0 / float(len(self.rows))
        preview.damage += share * every.damage
        preview.healing += share * every.healing
        preview.control += share * every.control
        preview.boost += share * every.boost
        preview.risk += share * every.risk

    def hostile(self) -> bool:
        return any(each.hostile() and not each.on_self for each in self.inner())

    def mean_harm(self, user: Character, ability: Ability) -> float:
        return mean_harm(user, ability, self.inner()) / float(i64(len(self.rows)))

    def sets_dc(self) -> bool:
        return any(each.sets_dc() for each in self.inner())

    def inner(self) -> list[Outcome]:
        return [outcome for row in self.rows for outcome in row]


BOOK.outcome(Wording("table", Table, shows_as="note"))
