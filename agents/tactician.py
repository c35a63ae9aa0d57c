"""A utility script. It values options by their previews, so it plays any ruleset and ability."""

from __future__ import annotations

from typing import Any, Final

from librt.vecs import vec
from mypy_extensions import i64

from ..rules.kernel.battle import Battle
from ..rules.kernel.decision import Decision
from ..rules.kernel.dice import below
from ..rules.kernel.might import Temperament
from ..rules.kernel.options import DIE, Preview
from ..rules.kernel.ruleset import Portrait
from .scripted import Scripted
from .tactics_choice import Choice
from .tactics_field import Field
from .tactics_weights import Weights

_BLUR: Final = 0.9  # how far, as a share of its worth, a novice misjudges an option
_OVERSIGHT: Final = 0.35  # the chance that a novice overlooks a helpful trick
_GRAIN: Final = 1 << 16


class Tactician(Scripted):
    """`skill` goes from 0 to 1. It and `temperament` yield to a creature's own, if it has any.

    It remembers nothing between decisions, and an expert draws no random number.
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
        self.weights = Weights()
        self._preview = Preview()
        self._portrait = Portrait()

    def __reduce__(self) -> tuple[Any, ...]:
        return Tactician, (0, list(self.generator), self.skill, self.temperament)

    def pick(self, battle: Battle, decision: Decision) -> i64:
        if decision.question.kind == DIE:
            return below(self.generator, len(decision.codes))
        choice = self._consider(battle, decision)
        scores = choice.scores(False)
        if choice.field.skill < 1.0:
            self._misjudge(choice, scores, 1.0 - choice.field.skill)
        best: i64 = 0
        for index in range(len(scores)):
            if scores[index] > scores[best]:
                best = index
        return best

    def scores(self, battle: Battle, decision: Decision) -> list[float]:
        """Each option's utility, in about hit points. One that it does not examine gets -1e18."""
        return [score for score in self._consider(battle, decision).scores(True)]

    def _consider(self, battle: Battle, decision: Decision) -> Choice:
        actor, own = decision.creature, decision.creature.temperament
        temperament = self.temperament if own is None else own
        skill = self.skill if actor.expertise < 0.0 else actor.expertise
        side = decision.side_index
        field = Field(battle, actor, side, self.weights, temperament, skill, self._portrait)
        return Choice(field, decision, self._preview)

    def _misjudge(self, choice: Choice, scores: vec[float], clumsiness: float) -> None:
        for index in range(len(scores)):
            if scores[index] > 0.0 and choice.is_open_to_error():
                if choice.is_a_trick(index) and self._draw() < _OVERSIGHT * clumsiness:
                    scores[index] = -1.0
                else:
                    scores[index] *= 1.0 + _BLUR * clumsiness * (2.0 * self._draw() - 1.0)

    def _draw(self) -> float:
        return float(below(self.generator, _GRAIN)) / float(_GRAIN)
