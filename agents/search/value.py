"""A side's chance of winning, judged between two turns by weights fitted on self-play."""

from functools import cache
from math import exp, log
from operator import mul
from statistics import fmean

from ...rules.kernel.decisions.battle import Battle
from ...rules.kernel.encounter import hp_to_fell, is_expected, is_in_play
from ...rules.kernel.ruleset import Portrait
from ...rules.kernel.state.common import (
    ACTIVE,
    ALLEGIANCE,
    BENEFICIAL,
    ENDING,
    FELL,
    HARMFUL,
    NOBODY,
    ONGOING,
    PROTECT,
    ROUNDS_ENDED,
    SURVIVE,
    WINNER,
)
from ...rules.kernel.state.scenario import Creature, Objective
from ...rules.loading.content import fitted_weights
from ...rules.loading.library import RULESETS
from ..shortlist.moves import steps_to_goal

FEATURES = (
    "strength",
    "game_master",
    "down",
    "disabled",
    "exposed",
    "hindered",
    "helped",
    "reserves",
    "bursts",
    "tempo",
    "protect",
    "fell",
    "survive",
    "reach",
    "goal_strength",
)


def result(battle: Battle, side: int) -> float:
    """Of a fight that is over. A draw counts half."""
    winner = battle.numbers[WINNER]
    return 0.5 if winner == NOBODY else float(winner == side)


def chance(battle: Battle, side: int) -> float:
    if battle.numbers[ENDING] != ONGOING:
        return result(battle, side)
    odds = sum(map(mul, _weights(battle.scenario.ruleset), features(battle)))
    return 1 / (1 + exp(min(30.0, odds if side else -odds)))


@cache
def _weights(ruleset: str) -> list[float]:
    """One that has not been fitted is the mean of the built-in systems'."""
    own = fitted_weights(ruleset, "search", FEATURES)
    return [own[name] if name in own else _usual(name) for name in FEATURES]


def _usual(name: str) -> float:
    return fmean(fitted_weights(each, "search", FEATURES)[name] for each in RULESETS)


class _Side:
    def __init__(self, battle: Battle, creatures: list[Creature]) -> None:
        self.strength = self.threat = self.stamina = 0.5
        down = disabled = exposed = hindered = helped = reserves = bursts = tempo = 0.0
        sketch, active = Portrait(), battle.numbers[ACTIVE]
        for creature in creatures:
            rating = creature.rating
            threat = rating.threat()
            if not (is_in_play(battle, creature) or is_expected(battle, creature)):
                if battle.is_present(creature):
                    down += rating.strength(creature.max_hp)
                continue
            stamina = _stamina(battle, creature)
            strength = rating.strength(hp_to_fell(battle, creature))
            self.strength += strength
            self.threat += threat
            self.stamina += stamina
            battle.rules.portray(battle, creature, creature.side, sketch)
            if sketch.disabled or battle.get(creature, ALLEGIANCE) != creature.side:
                disabled += threat
            elif sketch.main_actions and (active == creature.index or not sketch.has_played):
                tempo += threat
            exposed += strength * sketch.exposed
            hindered += threat * battle.has_trait(creature, HARMFUL)
            helped += threat * battle.has_trait(creature, BENEFICIAL)
            reserves += strength * min(2.0, sketch.reserves)
            bursts += rating.burst * min(2.0, sketch.reserves)
        self.totals = (down, disabled, exposed, hindered, helped, reserves, bursts, tempo)


def _stamina(battle: Battle, creature: Creature) -> float:
    return int(hp_to_fell(battle, creature)) / creature.rating.exposure


def features(battle: Battle) -> list[float]:
    """In the order of `FEATURES`, each counted for the first side and against the second."""
    sides = [
        _Side(battle, [creature for creature in battle.creatures if creature.side == side])
        for side in (0, 1)
    ]
    first, second = sides
    lead, whole = log(first.strength / second.strength), first.strength + second.strength
    goals = [0.0] * 5
    for objective in battle.scenario.objectives:
        place, nearness = _nearness(battle, objective, sides)
        goals[place] += -nearness if objective.side else nearness
        goals[-1] = lead
    shares = [(own - other) / whole for own, other in zip(first.totals, second.totals, strict=True)]
    return [lead, -1.0 if battle.scenario.gm else 1.0, *shares, *goals]


def _nearness(battle: Battle, objective: Objective, sides: list[_Side]) -> tuple[int, float]:
    """Which kind of objective it is, and how near to ending the fight: from 0 to 1."""
    own, other = sides[objective.side], sides[1 - objective.side]
    standing = [creature for creature in objective.creatures if is_in_play(battle, creature)]
    lasts = own.stamina / other.threat
    if objective.rule is SURVIVE:
        left = int(objective.rounds - battle.numbers[ROUNDS_ENDED]) - 0.5
        return 2, lasts / (lasts + max(0.5, left))
    if not standing:
        return 0, 0.0
    if objective.rule is PROTECT:
        return 0, other.threat / (other.threat + min(_stamina(battle, each) for each in standing))
    if objective.rule is FELL:
        return 1, own.threat / (own.threat + sum(_stamina(battle, each) for each in standing))
    rounds = min(_rounds_to_goal(battle, runner) for runner in standing)
    return 3, 1 / (1 + rounds)


def _rounds_to_goal(battle: Battle, runner: Creature) -> float:
    here = battle.cell(runner)
    steps = steps_to_goal(battle, runner, here)
    return int(steps[here]) / max(1, int(runner.rating.speed)) if len(steps) else float("inf")
