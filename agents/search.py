"""Looking ahead: a guide's choice stands unless rollouts show a better one."""

from __future__ import annotations

import re
from collections.abc import Hashable
from itertools import islice
from math import sqrt
from typing import Any

from ..rules.kernel.battle import Battle
from ..rules.kernel.common import TURNS_COMPLETED
from ..rules.kernel.options import DIE, TURN
from ..rules.kernel.seats import Guest
from .rollout import Rollout
from .scripted import RandomAgent
from .search_lines import Guide, Line, lines, pending, preference
from .search_race import TRIFLE, race
from .search_worlds import MAX_BUDGET, Budget, Tryouts, Worlds
from .tactician import Tactician

DEFAULT_ROLLOUTS = 24
_LEAST_USEFUL = 2  # rollouts
_FEW = 4  # creatures, with which every decision can afford to look a round ahead
_GLANCING_SHARE = 0.45  # of the budget
_SLACK = 0.01  # by which a line may trail as the turn ends, and still make it up by its position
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
                battle, is_turn and self._turn == turn and self._stays, is_turn and self._turn != turn
            )
            if is_turn:
                self._turn, self._stays = turn, line.stays
            self._stages = line.codes
        chosen, self._stages = self._stages[0], self._stages[1:]
        self._expected = (battle.decisions + 1, actor)
        return codes.index(chosen)

    def _best_line(self, battle: Battle, stays: bool, opens_turn: bool) -> Line:
        budget, worlds = Budget(self.rollouts, self.milliseconds), Worlds(battle, self.seed)
        ideas = lines(worlds.root, self.guide, stays)
        found = list(islice(ideas, 2))
        if len(found) == 1 or budget.size() < _LEAST_USEFUL:
            return found[0]

        def play_turn(entrant: int, rollout: Rollout) -> None:
            line, player = found[entrant], worlds.player
            pilot = Guest(_Staying(battle, player)) if line.stays else player
            rollout.play_until(pilot, [*line.codes], 0, worlds.turn_end)

        tryouts = Tryouts(worlds, budget, play_turn)
        looks_far = opens_turn or worlds.cycle <= _FEW
        if looks_far and any(tryouts.is_defeat(0, world) for world in (0, 1)):
            found += islice(ideas, round(budget.size()))  # a way out may be far down the list
            entrants = _distinct(len(found), tryouts, budget)
        else:
            found += islice(ideas, round(1.2 * sqrt(budget.size())))
            entrants = _screened(_distinct(len(found), tryouts, budget), tryouts, budget, looks_far)
        return found[race(entrants, tryouts.outlook, budget)[0]]


def _distinct(count: int, tryouts: Tryouts, budget: Budget) -> list[int]:
    firsts: dict[Hashable, int] = {}
    for entrant in range(count):
        if not firsts or budget.used() < _GLANCING_SHARE:
            firsts.setdefault(tryouts.footprint(entrant), entrant)
    return list(firsts.values())


def _screened(entrants: list[int], tryouts: Tryouts, budget: Budget, looks_far: bool) -> list[int]:
    """The incumbent, and the rivals that lead it as the turn ends or, if it `looks_far`, keep up."""

    def gain(entrant: int, worlds: int) -> float:
        gains = (tryouts.glance(entrant, w) - tryouts.glance(0, w) for w in range(worlds))
        return sum(gains) / worlds

    gains = {entrant: gain(entrant, 2) for entrant in entrants[1:]}
    for entrant in gains:
        if gains[entrant] > TRIFLE and budget.used() < _GLANCING_SHARE:
            gains[entrant] = gain(entrant, 4)
    least = -_SLACK if looks_far else TRIFLE
    kept = sorted((each for each in gains if gains[each] > least), key=lambda each: -gains[each])
    return [0, *kept[: max(1, round(0.4 * sqrt(budget.size())))]]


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
