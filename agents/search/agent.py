"""Looking ahead: a guide's choice stands unless rollouts show a better one."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice
from math import sqrt
from statistics import fmean
from typing import cast

from ...rules.kernel.decisions.battle import Battle
from ...rules.kernel.decisions.decision import Decision
from ...rules.kernel.decisions.options import DIE, REACTION, TURN
from ...rules.kernel.decisions.seats import Guest
from ...rules.kernel.state.common import PASS, TURNS_COMPLETED
from ...rules.kernel.state.scenario import Creature
from ...rules.loading.errors import BadValue
from ..deadlines import OutOfTime
from ..scripted.simple import RandomAgent
from ..tactician.agent import Tactician
from .lines import Guide, Line, is_move, lines, pending, preference
from .race import race
from .rollout import Rollout
from .worlds import AMPLE, FEW, MAX_BUDGET, Budget, Tryouts, Worlds

DEFAULT_ROLLOUTS = 20
_LEAST_USEFUL = 2  # rollouts
_MOST_IDEAS = 200
_GLANCING_SHARE = 0.45  # of the budget
_SLACK = 0.03  # by which a line may trail as the turn ends, and still make it up by its position
_PROMISE = 0.005  # by which it must lead, where position is not the question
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
        self.guide: Guide = Tactician() if guide is None else guide
        self._roller = RandomAgent(seed)
        self._stages: tuple[int, ...] = ()  # what is left of the action last chosen
        self._expected = (-1, -1)  # the decision that they are for, by its count and its creature
        self._turn = (-1, -1)  # the last in which it acted, by its count and its creature
        self._stays = False  # whether that action was a move not to be taken back

    def choose(self, battle: Battle) -> int:
        decision = pending(battle)
        if decision.question.kind == DIE:
            return self._roller.choose(battle)
        codes, actor = list(decision.codes), decision.creature.index
        on_course = self._expected == (battle.decisions, actor)
        if not (on_course and self._stages and self._stages[0] in codes):
            turn = (battle.numbers[TURNS_COMPLETED], actor)
            is_turn = decision.question.kind == TURN
            line = self._best_line(
                battle,
                is_turn and self._turn == turn and self._stays,
                is_turn and self._turn != turn,
            )
            if is_turn:
                self._turn, self._stays = turn, line.stays
            self._stages = line.codes
        chosen, self._stages = self._stages[0], self._stages[1:]
        self._expected = (battle.decisions + 1, actor)
        return codes.index(chosen)

    def _best_line(self, battle: Battle, stays: bool, opens_turn: bool) -> Line:
        budget, decision = Budget(self.rollouts, self.milliseconds), pending(battle)
        is_thorough = budget.size() >= AMPLE or sum(map(battle.is_present, battle.creatures)) <= FEW
        if not is_thorough and _is_a_bystander(decision):
            if decision.codes[preference(battle, self.guide, False)[0]] == PASS.index:
                return Line((PASS.index,))
        worlds = Worlds(battle, self.seed, budget=budget)
        ideas = lines(worlds.root, self.guide, stays)
        guided = next(ideas)
        if budget.size() < _LEAST_USEFUL:
            return guided
        try:
            rest = budget.in_time(ideas)
            return self._raced(worlds, budget, guided, rest, is_thorough, opens_turn)
        except OutOfTime:
            return guided

    @staticmethod
    def _raced(
        worlds: Worlds,
        budget: Budget,
        guided: Line,
        ideas: Iterator[Line],
        is_thorough: bool,
        opens_turn: bool,
    ) -> Line:
        battle = worlds.root
        found, decision = [guided, *islice(ideas, 1)], pending(battle)
        if len(found) == 1:
            return guided

        def play_turn(entrant: int, rollout: Rollout) -> None:
            line = found[entrant]
            pilot = Guest(_Staying(battle, worlds)) if line.stays else worlds.player
            rollout.play_until(pilot, [*line.codes], 0, worlds.turn_end)

        tryouts, breadth = Tryouts(worlds, budget, play_turn), round(sqrt(budget.size()))
        if (is_thorough or opens_turn) and any(tryouts.is_defeat(0, world) for world in (0, 1)):
            # A way out may be far down the list.
            found += islice(ideas, min(_MOST_IDEAS, round(1.5 * budget.size())))
            gains = _glances(len(found), tryouts, budget)
            rivals = sorted(gains, key=lambda entrant: -gains[entrant])
        else:
            found += islice(ideas, breadth)
            gains = _glances(len(found), tryouts, budget)
            # Where a creature stands tells only once others have played.
            own = found[0].codes[0]
            is_footwork = own == PASS.index or is_move(battle, own)
            looks_far = is_thorough or (is_footwork and decision.question.kind == TURN)
            least = -_SLACK if looks_far else _PROMISE
            rivals = [entrant for entrant in gains if gains[entrant] > least][:breadth]
        return found[race([0, *rivals], tryouts.outlook, budget)[0]]


def _is_a_bystander(decision: Decision) -> bool:
    """Whether it could react to something that is not aimed at it."""
    question = decision.question
    return question.kind == REACTION and question.target != decision.creature.index


def _glances(count: int, tryouts: Tryouts, budget: Budget) -> dict[int, float]:
    """What each rival has gained as the turn ends, but for those that repeat an earlier line."""
    seen, gains = {tryouts.footprint(0)}, {}
    for entrant in range(1, count):
        if budget.used() < _GLANCING_SHARE and tryouts.footprint(entrant) not in seen:
            seen.add(tryouts.footprint(entrant))
            gains[entrant] = fmean(
                tryouts.glance(entrant, w) - tryouts.glance(0, w) for w in (0, 1)
            )
    return gains


class _Staying:
    """The tactician, but for one creature's next choice in its turn, which is no move."""

    def __init__(self, start: Battle, worlds: Worlds) -> None:
        self.actor: Creature | None = pending(start).creature
        self.worlds = worlds

    def choose(self, battle: Battle) -> int:
        decision = pending(battle)
        if decision.creature is not self.actor or decision.question.kind != TURN:
            return self.worlds.player.choose(battle)
        self.actor = None
        return preference(battle, self.worlds.guide, True)[0]


def make_search(words: list[str], seed: int) -> Search:
    """From settings such as `200` rollouts, `50ms`, or `learned` for the guide."""
    search, budgets = Search(seed), []
    for word in words:
        if budget := _BUDGET.fullmatch(word):
            budgets.append(budget)
        elif word in ("learned", "tactician"):
            from ..registry import make_agent

            search.guide = cast(Guide, make_agent(word, seed))
        else:
            raise BadValue(
                "unknown setting {word}; give rollouts (search+200), milliseconds "
                "(search+50ms) or a guide (search+learned)",
                word=repr(word),
            )
    if len(budgets) > 1:
        raise ValueError("it takes one budget, in rollouts or in milliseconds")
    for amount, unit in (budget.groups() for budget in budgets):
        if not 1 <= int(amount) <= MAX_BUDGET:
            raise ValueError(f"a budget is from 1 to {MAX_BUDGET:,}, not {int(amount):,}")
        search.rollouts, search.milliseconds = (None, int(amount)) if unit else (int(amount), None)
    return search
