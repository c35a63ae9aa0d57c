"""Other ways to win."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ...kernel.state.common import FELL, PROTECT, REACH_PLACE, SURVIVE
from ...kernel.state.scenario import Creature, Objective
from ..data.names import fold
from ..data.nodes import Node
from .board import EXIT_SIGN, Board
from .cast import Cast, Sides
from .schema import ObjectiveEntry, RegionEntry, ScenarioEntry

MAX_OBJECTIVES = 32
_GOALS = ("survive", "reach", "protect", "fell")


def read_objectives(
    scenario: ScenarioEntry, board: Board, sides: Sides, cast: Cast[Any, Any]
) -> list[Objective]:
    if len(scenario.objectives) > MAX_OBJECTIVES:
        raise scenario.error("objectives", "the limit is {limit} objectives", limit=MAX_OBJECTIVES)
    objectives = []
    for node in scenario.objectives:
        entry = ObjectiveEntry.read(node)
        if sum(map(entry.gives, _GOALS)) != 1:
            raise node.error("an objective has exactly one of {goals}", goals=", ".join(_GOALS))
        side = entry.side.read(sides.index.find, "side") if entry.side else 1 - sides.gm
        if entry.reach:
            runners = _creatures(entry.by, cast, sides, side) or [
                creature for creature, _ in cast.members if creature.side == side
            ]
            objectives.append(Objective(REACH_PLACE, side, 0, runners, _goal(entry.reach, board)))
            continue
        entry.refuse("by", "only goes with `reach`")
        if entry.survive > scenario.round_limit:
            template = "the fight stops after {round_limit} rounds: raise round_limit"
            raise entry.error("survive", template, round_limit=scenario.round_limit)
        if entry.survive:
            objectives.append(Objective(SURVIVE, side, entry.survive, [], []))
        elif entry.protect:
            wards = _creatures(entry.protect, cast, sides, side)
            objectives.append(Objective(PROTECT, side, 0, wards, []))
        elif entry.fell:
            quarry = _creatures(entry.fell, cast, sides, 1 - side)
            objectives.append(Objective(FELL, side, 0, quarry, []))
        else:
            raise node.error("this objective names no creature")
    return objectives


def _creatures(
    names: Sequence[Node], cast: Cast[Any, Any], sides: Sides, side: int
) -> list[Creature]:
    found: list[Creature] = []
    for node in names:
        for creature in node.read(cast.named.find):
            if creature.side != side:
                template = "{name} is not of {names}; check the objective's `side`"
                raise node.error(template, name=creature.name, names=repr(sides.names[side]))
            if creature not in found:
                found.append(creature)
    return found


def _goal(node: Node, board: Board) -> list[int]:
    if isinstance(node.value, str) and fold(node.value) in ("exit", "exits", "sortie"):
        if not board.exits:
            raise node.error(
                "the map has no exit; mark one with {exit_sign}", exit_sign=repr(EXIT_SIGN)
            )
        return board.exits
    region = node if isinstance(node.value, dict) else node.holding({"at": node})
    return board.region(RegionEntry.read(region))
