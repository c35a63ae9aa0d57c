"""A utility script. It values options by their previews, so it plays any ruleset and ability."""

from __future__ import annotations

from typing import Any, Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from ...rules.kernel.decisions.battle import Battle
from ...rules.kernel.decisions.decision import Decision
from ...rules.kernel.decisions.options import (
    DESTINATION,
    DETAIL,
    DIE,
    REACTION,
    ROLE_ATTACK,
    ROLE_MOVE,
    ROLE_RECOVER,
    SPECIAL,
    TURN,
    Menu,
    Preview,
)
from ...rules.kernel.dice import below
from ...rules.kernel.rating import Temperament
from ...rules.kernel.ruleset import Portrait
from ...rules.kernel.state.common import DECISIONS, PASS, ROUND_CHOICES
from ..scripted.simple import Scripted
from .choice import score_options
from .field import Field
from .weights import Weights, weights_of
from .worth import Appraiser

_BLUR: Final = 0.9  # how far, as a share of its worth, a novice misjudges an option
_OVERSIGHT: Final = 0.35  # the chance that a novice overlooks a helpful trick
_GRAIN: Final = 1 << 16


@mypyc_attr(acyclic=True)
class Opening:
    """The first stage of a choice. Its later stages reuse what was worked out for it."""

    def __init__(self, appraiser: Appraiser) -> None:
        fight = appraiser.field.fight
        self.appraiser = appraiser
        self._numbers = fight.numbers[:]
        self._effects = fight.effects

    def leads_to(self, battle: Battle, decision: Decision) -> bool:
        """Whether this is such a stage, and nothing has changed but the counts of choices."""
        field, before, now = self.appraiser.field, self._numbers, battle.numbers
        if decision.question.kind <= SPECIAL or battle is not field.fight:
            return False
        if decision.creature is not field.actor or decision.side_index != field.side:
            return False
        for counter in (DECISIONS, ROUND_CHOICES, ROUND_CHOICES + 1):
            before[counter] = now[counter]
        for place in range(len(now)):
            if before[place] != now[place]:
                return False
        return battle.effects is self._effects


class Tactician(Scripted):
    """`skill` goes from 0 to 1. It and `temperament` yield to a creature's own, if it has any.

    No choice depends on what it saw before, and an expert draws no random number.
    """

    def __init__(
        self,
        seed: int = 0,
        generator: list[int] | None = None,
        skill: float = 1.0,
        temperament: Temperament | None = None,
    ) -> None:
        super().__init__(seed, generator)
        self.skill = skill
        self.temperament = Temperament() if temperament is None else temperament
        self.weights: Weights | None = None  # instead of those fitted to the ruleset
        self._preview = Preview()
        self._portrait = Portrait()
        self._menu = Menu()
        self._opening: Opening | None = None

    def __reduce__(self) -> tuple[Any, ...]:
        return Tactician, (0, list(self.generator), self.skill, self.temperament)

    def pick(self, battle: Battle, decision: Decision) -> i64:
        if decision.question.kind == DIE:
            return below(self.generator, len(decision.codes))
        appraiser = self._consider(battle, decision)
        scores = score_options(appraiser, False)
        if appraiser.field.skill < 1.0:
            self._misjudge(appraiser, scores)
        best: i64 = 0
        for index in range(len(scores)):
            if scores[index] > scores[best]:
                best = index
        if decision.question.kind <= SPECIAL and decision.codes[best] != PASS.index:
            self._opening = Opening(appraiser)
        return best

    def scores(self, battle: Battle, decision: Decision) -> list[float]:
        """Each option's utility, in about hit points. One that it does not examine gets -1e18."""
        return [score for score in score_options(self._consider(battle, decision), True)]

    def _consider(self, battle: Battle, decision: Decision) -> Appraiser:
        actor, own = decision.creature, decision.creature.temperament
        temperament = self.temperament if own is None else own
        skill = self.skill if actor.expertise < 0.0 else actor.expertise
        side = decision.side_index
        weights = self.weights or weights_of(battle.rules.id)
        opening = self._opening
        if opening is not None and opening.leads_to(battle, decision):
            field = opening.appraiser.field
            if (
                field.weights is weights
                and field.temperament is temperament
                and field.skill == skill
            ):
                opening.appraiser.go_on_to(decision)
                return opening.appraiser
        self._opening = None
        field = Field(battle, actor, side, weights, temperament, skill, self._portrait)
        return Appraiser(field, decision, self._preview, self._menu)

    def _misjudge(self, appraiser: Appraiser, scores: vec[float]) -> None:
        """Even a novice walks where it means to, and knows its own weapons."""
        decision, clumsiness = appraiser.decision, 1.0 - appraiser.field.skill
        kind = decision.question.kind
        if kind == DESTINATION or kind == DETAIL:
            return
        for index in range(len(scores)):
            if scores[index] <= 0.0:
                continue
            role = appraiser.foresee(decision.codes[index]).role
            plain = role == ROLE_ATTACK or role == ROLE_MOVE or role == ROLE_RECOVER
            is_a_trick = kind == REACTION or (kind == TURN and not plain)
            if is_a_trick and self._draw() < _OVERSIGHT * clumsiness:
                scores[index] = -1.0
            else:
                scores[index] *= 1.0 + _BLUR * clumsiness * (2.0 * self._draw() - 1.0)

    def _draw(self) -> float:
        return float(below(self.generator, _GRAIN)) / float(_GRAIN)
