"""Looking ahead: a guide's choice stands unless rollouts show a better one."""

from __future__ import annotations

import re
from typing import Any

from ..rules.kernel.battle import Battle
from ..rules.kernel.common import TURNS_COMPLETED
from ..rules.kernel.options import DIE, TURN
from ..rules.kernel.seats import Guest
from .search_lines import Guide, Line, lines, pending, preference
from .search_race import race
from .search_worlds import MAX_BUDGET, Budget, Worlds
from .tactician import Tactician

DEFAULT_ROLLOUTS = 96
_BUDGET = re.compile(r"(\d{1,9}) ?(ms)?")


class Search:
    """With `milliseconds` it stops by the clock, and its choices cannot be reproduced."""

    def __init__(
        self,
        seed: int = 0,
        rollouts: int | None = DEFAULT_ROLLOUTS,
        milliseconds: float | None = None,
        guide: Guide | None = None,
    ) -> None:
        self.seed = seed
        self.rollouts = rollouts
        self.milliseconds = milliseconds
        self.player = Tactician(seed)  # plays both sides of every rollout
        self.guide: Guide = self.player if guide is None else guide
        self._stages: tuple[int, ...] = ()  # what is left of the action last chosen
        self._expected = (-1, -1)  # the decision that they are for, by its count and its creature
        self._staying = (-1, -1)  # the turn and the creature of a move not to be taken back

    def choose(self, battle: Battle) -> int:
        decision = pending(battle)
        if decision.question.kind == DIE:
            return self.player.choose(battle)
        codes, actor = list(decision.codes), decision.creature.index
        on_course = self._expected == (battle.decisions, actor)
        if not (on_course and self._stages and self._stages[0] in codes):
            turn = (battle.numbers[TURNS_COMPLETED], actor)
            is_turn = decision.question.kind == TURN
            line = self._best_line(battle, is_turn and self._staying == turn)
            if is_turn:
                self._staying = turn if line.stays else (-1, -1)
            self._stages = line.codes
        chosen, self._stages = self._stages[0], self._stages[1:]
        self._expected = (battle.decisions + 1, actor)
        return codes.index(chosen)

    def _best_line(self, battle: Battle, stays: bool) -> Line:
        budget, worlds = Budget(self.rollouts, self.milliseconds), Worlds(battle, self.seed)
        candidates = lines(worlds.root, self.guide, self._breadth(), stays)

        def outcome(entrant: int, world: int) -> float:
            rollout, line = worlds.rollout(world), candidates[entrant]
            if not line.stays:
                return worlds.outlook(rollout, self.player, line.codes)
            staying = Guest(_Staying(battle, self.player))
            rollout.play_until(staying, [*line.codes], 0, worlds.turn_end)
            return worlds.outlook(rollout, self.player)

        return candidates[race(len(candidates), outcome, budget)[0]]

    def _breadth(self) -> int:
        """A rollout takes about a millisecond."""
        rollouts = self.rollouts or self.milliseconds or 0
        return max(2, round(0.8 * rollouts**0.5))


class _Staying:
    """The tactician, but for one creature's next choice in its turn, which is no move."""

    def __init__(self, start: Battle, player: Tactician) -> None:
        self.actor: Any = pending(start).creature
        self.player = player

    def choose(self, battle: Battle) -> int:
        decision = pending(battle)
        if decision.creature is not self.actor or decision.question.kind != TURN:
            return self.player.choose(battle)
        self.actor = None
        return preference(battle, self.player, True)[0]


def make_search(words: list[str], seed: int) -> Search:
    """From settings such as `200` rollouts, `50ms`, or `learned` for the guide."""
    search, budgets = Search(seed), []
    for word in words:
        if budget := _BUDGET.fullmatch(word):
            budgets.append(budget)
        elif word in ("learned", "tactician"):
            from .registry import make_agent

            search.guide = make_agent(word, seed)  # type: ignore[assignment]
        else:
            raise ValueError(
                f"unknown setting {word!r}; give rollouts (search+200), milliseconds "
                "(search+50ms) or a guide (search+learned)"
            )
    if len(budgets) > 1:
        raise ValueError("it takes one budget, in rollouts or in milliseconds")
    for amount, unit in (budget.groups() for budget in budgets):
        if not 1 <= int(amount) <= MAX_BUDGET:
            raise ValueError(f"a budget is from 1 to {MAX_BUDGET:,}, not {int(amount):,}")
        search.rollouts, search.milliseconds = (None, int(amount)) if unit else (int(amount), None)
    return search
