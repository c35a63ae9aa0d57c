"""Sending a creature off the map for a while. It keeps its effects, and its place in the order."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from librt.vecs import vec
from mypy_extensions import i64

from ....kernel.decisions.options import REACTION, ROLE_OTHER, Pick, Preview, Verb
from ....kernel.encounter import free_cell_near, log_move, place
from ....kernel.outcomes import Wording
from ....kernel.predicates import Predicate
from ....kernel.space.grid import span
from ....kernel.space.paths import occupant
from ....kernel.state.catalog import EffectKind, Rule
from ....kernel.state.common import (
    ABSENT,
    AWAY,
    FLED,
    PASS,
    STATUS,
    STATUS_NAMES,
    UNJUDGED,
    VERDICT_HELD,
    X,
    Y,
)
from ....kernel.state.effects import UNTIL_SOURCE_TURN, lay, remove
from ....kernel.state.fight import Effect, Fight, Task
from ...attacks.wounds import leave
from ...book import SHARED
from ...conditions import CANNOT_ACT, HELD_BY_SOURCE, condition
from ...context import context, serial_in
from ...lasting import afflict, effect_of, has_run_out
from ...parts import ON_ENTERING, ON_TURN_START
from ...powers.zones import touch_zones
from ...sheet import Sheet, sheet_at
from ...space.senses import has_company, may_teleport
from ..applying import Casting
from ..lasting import LASTING, Lasting
from ..outcome import ROAMS, UNTOLD, Outcome
from .move import teleport

if TYPE_CHECKING:
    from ...files.written import Written

BANISHED: Final = condition(SHARED, "elsewhere", "Ailleurs", AWAY, None, "effect")
DEPARTURE: Final = SHARED.rule("sent_away", "Renvoi", "power")
_RETURN: Final = SHARED.step("return")
_STAY: Final = SHARED.verb(Verb(Rule("stay_away", "Rester ailleurs", "choice"), ROLE_OTHER))

_ROUTED_ROUNDS: Final = 4.0  # that one which never comes back is taken to lose
_SHELTER: Final = 0.7  # of a round of its own fighting, what a round out of reach is worth


class Banish(Lasting):
    """The effect's strength holds the status to come back with, and above it the rounds away."""

    def __init__(self) -> None:
        super().__init__(UNTOLD | ROAMS)
        self.condition: EffectKind | None = None  # that it has meanwhile
        self.returns: i64 = 0  # how far from where it left it may choose to come back
        self.set_down: i64 = 0  # or how far from itself its source may bring it back
        self.at_will = False  # it may put that off, and adds its speed for each round away
        self.for_good: Predicate | None = None  # those that do not come back once it has run out

    def read(self, written: Written) -> None:
        super().read(written)
        if not written.flag("banish"):
            raise written.error("banish", "this `{key}` does nothing: leave it out", key="banish")
        self.recur(written, ON_TURN_START)
        self.returns, self.at_will = written.cells("returns"), written.flag("at_will")
        self.set_down = written.cells("set_down")
        if written.gives("inflict"):
            self.condition = written.under("inflict").condition()
        self.for_good = written.predicate("for_good")

    def apply(self, fight: Fight, casting: Casting) -> None:
        target = casting.target
        if target is casting.user and not may_teleport(fight, target, -1):
            return
        effect = effect_of(BANISHED, casting.user, target.index, self, casting.levels)
        effect.strength, effect.sustained = fight.get(target, STATUS), casting.is_sustained()
        for hold in fight.effects:
            if hold.kind.traits & HELD_BY_SOURCE and target.index in (hold.holder, hold.source):
                remove(fight, hold)
        lasts, kind = self.lasts(fight, casting), self.condition
        if kind is not None:
            meanwhile = effect_of(kind, casting.user, target.index, self, casting.levels)
            meanwhile.sustained = effect.sustained
            afflict(fight, meanwhile, lasts)
        lay(fight, effect, lasts)
        _set_status(fight, target, ABSENT)

    def leaves_a_trace(self) -> bool:
        return True

    def ended(self, fight: Fight, effect: Effect) -> None:
        """The verdict waits for its return, or its side could be counted out meanwhile."""
        if effect.kind is not BANISHED:
            return
        source, holder = sheet_at(fight, effect.source), sheet_at(fight, effect.holder)
        ran_out = has_run_out(fight, effect)
        for_good = self.for_good
        gone = ran_out and for_good is not None and for_good.holds(fight, source, holder, None)
        fight.numbers[VERDICT_HELD] += 1
        data = vec[i64]([effect.value, effect.strength, 1 if gone else 0, effect.source])
        fight.schedule(_RETURN, effect.holder, data)
        super().ended(fight, effect)

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        """An enemy's time away gains nothing unless there are others to fight meanwhile."""
        user, target, for_good = casting.user, casting.target, self.for_good
        if fight.are_allies(user, target):
            preview.boost += 0.0 if self.at_will else chance * _SHELTER
        elif casting.can_hinder(fight, self):
            rounds = self.likely_rounds() if has_company(fight, target) else -1.0
            if for_good is not None and for_good.holds(fight, user, target, None):
                rounds = _ROUTED_ROUNDS
            preview.control += (
                chance * rounds * (0.2 if fight.has_trait(target, CANNOT_ACT) else 1.0)
            )

    def worth_ending(self, fight: Fight, effect: Effect, source: Sheet) -> float:
        holder, for_good = sheet_at(fight, effect.holder), self.for_good
        if for_good is not None and for_good.holds(fight, source, holder, None):
            return -1.0
        return -1.0 if has_company(fight, holder) else 1.0


class Depart(Outcome):
    """It leaves the fight for good, as if it had fled."""

    def apply(self, fight: Fight, casting: Casting) -> None:
        leave(fight, casting.target, FLED, DEPARTURE)

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        if casting.can_hinder(fight, self) and not fight.are_allies(casting.user, casting.target):
            preview.control += chance * _ROUTED_ROUNDS


def _set_status(fight: Fight, creature: Sheet, status: i64) -> None:
    """Unlike a true departure, it strips nothing."""
    fight.set(creature, STATUS, status)
    fight.numbers[UNJUDGED] = 1
    fight.log("status", BANISHED.rule, creature, None, 0, STATUS_NAMES[status])


def _return(fight: Fight, task: Task) -> None:
    creature, value, strength = sheet_at(fight, task.actor), task.data[0], task.data[1]
    outcome = context(fight).outcomes[serial_in(value)]
    fight.numbers[VERDICT_HELD] -= 1
    if fight.get(creature, STATUS) != ABSENT or not isinstance(outcome, Banish):
        return
    cell, rounds = free_cell_near(fight, creature, fight.cell(creature)), (strength >> 3) + 1
    if task.data[2] or cell < 0:
        leave(fight, creature, FLED, DEPARTURE)
    elif outcome.at_will and _stays(fight, creature):
        again = Effect(BANISHED, creature.index, creature.index, value)
        again.strength = strength + 8
        lay(fight, again, UNTIL_SOURCE_TURN)
    else:
        source = sheet_at(fight, task.data[3])
        if outcome.set_down and fight.is_standing(source):
            cell = _worst_place(fight, source, creature, outcome.set_down, cell)
        place(fight, creature, cell)
        _set_status(fight, creature, strength & 7)
        log_move(fight, BANISHED.rule, creature, vec[i64]([cell]))
        reach = outcome.returns + (rounds * creature.speed if outcome.at_will else 0)
        if reach:
            teleport(fight, creature, reach, not outcome.at_will, True)
        if fight.cell(creature) == cell:
            touch_zones(fight, creature, ON_ENTERING)


def _worst_place(fight: Fight, source: Sheet, creature: Sheet, distance: i64, cell: i64) -> i64:
    """Far from the source for one that fights hand to hand, and next to it for any other."""
    grid, x, y = fight.grid, fight.get(source, X), fight.get(source, Y)
    way = i64(1) if creature.rating.melee > creature.rating.ranged else i64(-1)
    best = i64(-1 << 20)
    for each in grid.cells_around(x, y, fight.size_of(source), distance):
        to_x, to_y = each % grid.width, each // grid.width
        gap = span(x, y, fight.size_of(source), to_x, to_y, creature.size)
        if way * gap > best and grid.admits(to_x, to_y, creature.size):
            if occupant(fight, creature, to_x, to_y, True) is None:
                best, cell = way * gap, each
    return cell


def _stays(fight: Fight, creature: Sheet) -> bool:
    question = Pick(REACTION, _STAY.rule.id)
    question.source = question.target = creature.index
    question.offered.add(PASS.index)
    question.offered.add(_STAY.index)
    return fight.ask(creature, question) != PASS.index


_OPTIONS: Final = [
    "inflict",
    "returns, revient à",
    "set_down, déposé à",
    "at_will, à volonté",
    "for_good, pour de bon",
]
SHARED.outcome(Wording("banish, bannit", Banish, LASTING + _OPTIONS, shows_as="status"))
SHARED.outcome(Wording("depart, renvoie", Depart, shows_as="status"))
SHARED.handle(_RETURN, _return)
