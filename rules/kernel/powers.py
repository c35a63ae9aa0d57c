"""What spells, abilities and hazards have in common: whom they concern, and when they return."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from .state.catalog import Rule
from .state.common import ROUND
from .state.fight import Fight
from .state.renewals import UNSTATED, Renewal
from .state.scenario import Creature

# Whom a power is aimed at, and whom its area affects.
ENEMY: Final = 0
ALLY: Final = 1  # the user included
ANYONE: Final = 2
SELF: Final = 3
GROUND: Final = 4


class BasePower:
    """A ruleset adds what it does, and numbers its own kinds of `use`."""

    def __init__(self, name: str, use: i64) -> None:
        self.name = name
        self.use = use
        self.target: i64 = ENEMY  # with a shape, whom the area affects: ENEMY, ALLY or ANYONE
        self.concentration = False
        self.uses: i64 = 0  # 0 for no limit
        self.renewal: Renewal | None = None  # of those uses, if it is not the system's usual one
        self.recharge: i64 = 0  # the least d6, rolled as its turn starts, that gives it back
        self.points: i64 = 1  # of each pool that it draws on, such as the legendary one
        self.cells: list[int] = []  # where a hazard strikes
        self.period: i64 = 0  # rounds between a hazard's strikes; 0 if it strikes once
        # Worked out with the scenario.
        self.renewed_by: i64 = UNSTATED  # what gives back its price, if other fights are to come
        self.hostile = False
        self.marks_ground = False  # worth using where nobody stands


def concerns(fight: Fight, user: Creature, power: BasePower, other: Creature) -> bool:
    """Whether an area or a zone of this power affects that creature."""
    if power.target == ENEMY or power.target == ALLY:
        return fight.are_allies(user, other) == (power.target == ALLY)
    return True


def strikes_this_round(fight: Fight, hazard: BasePower, first_round: i64) -> bool:
    since = fight.numbers[ROUND] - first_round
    return since == 0 or (since > 0 and hazard.period > 0 and since % hazard.period == 0)


def roll_recharge(fight: Fight, user: Creature, power: BasePower, counter: i64, rule: Rule) -> None:
    """`counter` is the field that counts the power's uses."""
    face = fight.roll(user, 6, rule)
    if face >= power.recharge:
        fight.add(user, counter, -1)
    if fight.recording:
        verdict = "is back" if face >= power.recharge else "is not back"
        fight.log("note", rule, user, None, face, f"{power.name} {verdict}")
