"""The attack or ability that a reaction answers does nothing [27]."""

from __future__ import annotations

from typing import Final

from ...kernel.decisions.options import Preview
from ...kernel.outcomes import Wording
from ...kernel.state.fight import Fight
from ..attacks.attack import expected_damage
from ..book import BOOK
from ..characters.character import Character
from ..round.acts import NEGATED, Act
from .outcome import NEGATES, ON_GROUND, ONCE, Outcome

NEGATION: Final = BOOK.rule("negation", "Annulation", "ability", 27)


class Negate(Outcome):
    def __init__(self) -> None:
        super().__init__(ONCE | NEGATES | ON_GROUND)

    def answer(self, fight: Fight, user: Character, answered: Act) -> None:
        answered.flags |= NEGATED
        fight.log("note", NEGATION, user, answered.actor)

    def preview_answer(
        self, fight: Fight, user: Character, answered: Act, preview: Preview
    ) -> None:
        if answered.action(fight).is_attack:
            preview.healing += expected_damage(fight, answered, user)[1]
        else:
            preview.control += 1.0

    def hostile(self) -> bool:
        return True


BOOK.outcome(Wording("negate, annule", Negate))
