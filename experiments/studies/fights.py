"""A study's fights, cut into numbered pieces that any process can play."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate
from math import ceil, prod
from typing import Any, NamedTuple

import numpy as np

from ...agents import make_agent
from ...rules import Battle, Scenario
from ...rules.kernel.state.scenario import ON_CALL
from ..running.batches import run_seeds
from ..simulate import players_side
from .plan import Cell, Study, Training
from .switches import Switches

_PIECE = 25  # fights


class Fought(NamedTuple):
    """What happened to `side`, the players', or the one that was trained."""

    fight_seed: int
    side: str
    creatures: int
    enemies: str
    winner: str | None
    end_reason: str
    rounds: int
    decisions: int
    win: int
    loss: int
    deaths: int
    downed: int
    hp_lost: float
    illegal: float
    withheld: int


class Piece(NamedTuple):
    """Some fights of one cell. `seed` and `encounter` are positions in their lists."""

    cell: Cell
    seed: int
    encounter: int
    fights: range


class Pieces:
    """In an order that keeps an encounter's fights together, so that it is loaded once."""

    def __init__(self, study: Study) -> None:
        self.study = study
        self._size = study.fights if study.trains else _PIECE  # a policy is trained once
        last_axes = len(study.rulings), len(study.agents), ceil(study.fights / self._size)
        self._shapes = [(len(study.seeds), each.encounters, *last_axes) for each in study.scenarios]
        self._starts = [0, *accumulate(map(prod, self._shapes))]
        self._loaded: tuple[object, Scenario, Switches] | None = None

    def __reduce__(self) -> tuple[Any, ...]:
        return Pieces, (self.study,)

    def __len__(self) -> int:
        return self._starts[-1]

    def piece(self, number: int) -> Piece:
        scenario = bisect_right(self._starts, number) - 1
        places = np.unravel_index(number - self._starts[scenario], self._shapes[scenario])
        seed, encounter, rulings, agents, part = map(int, places)
        fights = range(self.study.fights)[part * self._size : (part + 1) * self._size]
        return Piece(Cell(scenario, rulings, agents), seed, encounter, fights)

    def play(self, number: int) -> list[Fought]:
        return [fought for _, fought in self.battles(self.piece(number))]

    def battles(self, piece: Piece, events: bool = False) -> Iterator[tuple[Battle, Fought]]:
        """Agents and seeds are those of `estoc simulate`, and the same in every cell."""
        study, seed = self.study, self.study.seeds[piece.seed]
        scenario, switches = self._load(piece)
        players = study.agents[piece.cell.agents].players[piece.cell.scenario]
        side, learner = players_side(scenario), None
        for place, player in enumerate(players):
            if isinstance(player, Training):
                from .baselines import train

                side = scenario.sides[place]
                learner = train(player, scenario, side, str(players[1 - place]), seed)
        seeds = run_seeds(seed, (piece.encounter + 1) * study.fights)[-study.fights :]
        for fight_seed in seeds[piece.fights.start : piece.fights.stop]:
            agents = {
                name: make_agent(player, 2 * fight_seed + place)
                if isinstance(player, str)
                else learner
                for place, (name, player) in enumerate(zip(scenario.sides, players, strict=True))
            }
            battle = Battle(scenario, fight_seed, events=events)
            battle.play(switches.seat(agents))
            illegal = learner.take_illegal_share() if learner else 0.0
            yield battle, _fought(battle, fight_seed, side, illegal, switches.withheld())

    def _load(self, piece: Piece) -> tuple[Scenario, Switches]:
        study, cell = self.study, piece.cell
        ground, variant = study.scenarios[cell.scenario], study.rulings[cell.rulings]
        encounter = ground.encounter(study.seeds[piece.seed], piece.encounter)
        key = cell.scenario, cell.rulings, encounter
        if self._loaded is None or self._loaded[0] != key:
            scenario = ground.load(encounter, variant.rulings, study.plugins)
            self._loaded = key, scenario, Switches(variant.without)
        return self._loaded[1:]


def _fought(battle: Battle, seed: int, side: str, illegal: float, withheld: bool) -> Fought:
    """Summoned creatures are not counted."""
    roster = battle.roster()
    cast = [roster[each.name] for each in battle.scenario.creatures if each.arrives != ON_CALL]
    own = [each for each in cast if each.side == side]
    left = sum(
        each.max_hp if each.status == "absent" else min(each.max_hp, max(0, each.hp))
        for each in own
        if each.status != "dead"
    )
    return Fought(
        fight_seed=seed,
        side=side,
        creatures=len(own),
        enemies=", ".join(each.name for each in cast if each.side != side),
        winner=battle.winner,
        end_reason=str(battle.end_reason),
        rounds=battle.round,
        decisions=battle.decisions,
        win=int(battle.winner == side),
        loss=int(battle.winner not in (side, None)),
        deaths=sum(each.status == "dead" for each in own),
        downed=sum(each.falls > 0 or each.status == "dead" for each in own),
        hp_lost=round(1 - left / max(1, sum(each.max_hp for each in own)), 4),
        illegal=round(illegal, 4),
        withheld=int(withheld),
    )
