"""Modifiers that last for a time: a form, a boon or a curse."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from ...kernel.decisions.options import Preview
from ...kernel.outcomes import Wording
from ...kernel.predicates import All, Predicate
from ...kernel.state.catalog import EffectKind
from ...kernel.state.common import BENEFICIAL, HARMFUL
from ...kernel.state.effects import has
from ...kernel.state.fight import Fight
from ...kernel.state.scenario import Creature
from ..book import BOOK
from ..cards.ability_data import DEFAULT_DURATION
from ..characters.appraisal import rounds_of
from ..conditions.afflictions import inflict, on_creature
from ..conditions.kinds import Lasting
from ..outcomes.applying import Casting
from ..outcomes.outcome import ON_SELF, RESISTED, STAYS, TURNS, Outcome, Outlook

if TYPE_CHECKING:
    from ..files.written import Written

BOLSTERED: Final = Lasting("bolstered", "Renforcé", 0, BENEFICIAL).kind
HAMPERED: Final = Lasting("hampered", "Gêné", 0, HARMFUL, toll=0.2).kind


class Modify(Outcome):
    def __init__(self) -> None:
        super().__init__(RESISTED | STAYS)
        self.turns: i64 = DEFAULT_DURATION
        self.merit = 0.0  # the share of a round of its holder's fighting that it adds

    def read(self, written: Written) -> None:
        modifiers, self.turns = written.modifiers(BOLSTERED.rule), written.held_turns()
        for modifier in modifiers:
            self.merit += modifier.merit
        for modifier in modifiers:
            own = modifier.requires
            modifier.condition = self.kind()
            modifier.requires = Under(self) if own is None else All([Under(self), own])
            if modifier.rule is BOLSTERED.rule:
                modifier.rule = self.kind().rule
        self.features = list(modifiers)
        self.kinds = [self.kind()]

    def kind(self) -> EffectKind:
        return HAMPERED if self.hostile() else BOLSTERED

    def apply(self, fight: Fight, casting: Casting) -> None:
        if not casting.saved(fight):
            effect = casting.effect(self.kind(), self, casting.dc)
            duration = on_creature(self.turns, self.kind(), effect.sustained)
            inflict(fight, casting.user, casting.target, effect, duration)

    def preview(self, fight: Fight, outlook: Outlook, preview: Preview) -> None:
        if not has(fight, outlook.target, self.kind(), self.serial):
            total = self.merit * rounds_of(outlook.ability, self.turns)
            if outlook.helps:
                preview.boost += total
            elif outlook.harms:
                preview.control -= outlook.fails * total

    def hostile(self) -> bool:
        return self.merit < 0.0


class Under(Predicate):
    def __init__(self, outcome: Modify) -> None:
        self.outcome = outcome

    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        return has(fight, user, self.outcome.kind(), self.outcome.serial)


BOOK.outcome(Wording("modifiers, modificateurs", Modify, [TURNS, ON_SELF], shows_as="effect"))
