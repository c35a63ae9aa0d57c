"""Bull rush, overrun, trip and feint."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.attacks.attack import Attack
from ...d20.attacks.strikes import threatens
from ...d20.book import ACTION, HAS_MOVED, LAST_CHANCE, MOVE_ACTION, WALKS_BEGUN
from ...d20.conditions import CANNOT_ACT, CANNOT_MOVE, LYING
from ...d20.context import context
from ...d20.features import Trait, While
from ...d20.lasting import inflict
from ...d20.outcomes.applying import Casting
from ...d20.outcomes.outcome import Outcome
from ...d20.rolls import Roll, check
from ...d20.round.actions import Targeted
from ...d20.round.acts import Act
from ...d20.round.declaration import answer
from ...d20.round.economy import pay
from ...d20.round.windows import LEAVING, OWN_TURN, Moment
from ...d20.sheet import CHARISMA, DEXTERITY, INTELLIGENCE, MEDIUM, STRENGTH, WISDOM, Sheet, sheets
from ...d20.space.movement import FORCED, UNCOUNTED, is_vacant, offer_walk, relocate, walk
from ...d20.space.senses import is_foe
from ...kernel.decisions.options import (
    DETAIL,
    REACTION,
    ROLE_HINDER,
    ROLE_OTHER,
    Pick,
    Preview,
    Question,
    Verb,
    extra_of,
    item_of,
    with_cell,
    with_extra,
)
from ...kernel.outcomes import Wording
from ...kernel.space.lines import centre, forced_path, straight_path
from ...kernel.state.bits import bit
from ...kernel.state.catalog import Rule
from ...kernel.state.common import BENEFICIAL, MOVED, PASS
from ...kernel.state.effects import THROUGH_HOLDER_TURN, detach, find
from ...kernel.state.fight import Fight
from ...kernel.state.resources import is_marked, mark
from ...kernel.state.scenario import Creature
from ..book import BOOK, HAS_OVERRUN, ITS_TARGET, NO, YES, Row
from ..conditions import IN_GRAPPLE, OVERCOME, PRONE, effect_kind, is_helpless, is_solid
from ..rolls import chance_to_win, wins
from ..round.economy import give_back, is_restricted
from ..round.table import openings

BULL_RUSH: Final = Row("bull_rush", "Bousculade", YES)
OVERRUN: Final = Row("overrun", "Renversement", ITS_TARGET)
FEINT: Final = Row("feint", "Exécuter une feinte", NO)
BULL_RUSH.ruling, OVERRUN.ruling = "bull_rush_provokes", "overrun_provokes"
BOOK.ruling(
    "bull_rush_provokes",
    False,
    [False, True],
    "project",
    "A bull rush provokes, as in the English SRD. The French table says that it does not.",
)
BOOK.ruling(
    "overrun_provokes",
    False,
    [False, True],
    "project",
    "An overrun provokes its defender, as in the SRD's prose. Both tables say that it does not.",
)

FEINTING: Final = effect_kind("feinting", "Feinte réussie", BENEFICIAL)
SIZE: Final = BOOK.rule("size", "Taille", "roll")
STABILITY: Final = BOOK.rule("stability", "Stabilité", "feature")
_STABLE: Final = BOOK.feature(Trait(STABILITY, names="stable, stabilité"))


class TripRow(Row):
    def column(self, fight: Fight, option: i64) -> i64:
        """With a weapon, it provokes nobody."""
        return NO if item_of(option) >= 0 else self.provokes


TRIP: Final = TripRow("trip", "Croc-en-jambe", ITS_TARGET)
TRIP.improved_by("improved_trip", "Science du croc-en-jambe")
BULL_RUSH.improved_by("improved_bull_rush", "Science de la bousculade")
OVERRUN.improved_by("improved_overrun", "Science du renversement")
AVOID: Final = BOOK.verb(Verb(BOOK.rule("avoid", "Éviter", "reaction"), ROLE_OTHER))


def _heave(fight: Fight, creature: Sheet, rule: Rule, ability: i64 = STRENGTH) -> Roll:
    roll = check(fight, creature, rule, ability)
    roll.add(SIZE, 4 * (creature.category - MEDIUM))
    return roll


def _brace(fight: Fight, creature: Sheet, rule: Rule, may_dodge: bool) -> Roll:
    nimbler = may_dodge and creature.scores[DEXTERITY] > creature.scores[STRENGTH]
    roll = _heave(fight, creature, rule, DEXTERITY if nimbler else STRENGTH)
    roll.add(STABILITY, 4 if _STABLE.of(creature) else 0)
    return roll


def can_topple(fight: Fight, own: Sheet, other: Sheet) -> bool:
    if other.category > own.category + 1 or fight.has_trait(other, LYING):
        return False
    return is_solid(own) and is_solid(other) and PRONE not in other.condition_immunities


def odds_to_topple(fight: Fight, rule: Row, own: Sheet, other: Sheet) -> float:
    ours = rule.add_mastery(_heave(fight, own, rule)).bonus.total
    return chance_to_win(ours - _brace(fight, other, rule, rule is not BULL_RUSH).bonus.total)


def worth_of_a_fall(fight: Fight, fallen: Sheet) -> float:
    """In its rounds: it stands up instead of a full attack, and each foe in reach strikes."""
    rounds = 0.4 if fallen.routines else 0.15
    for other in sheets(fight):
        if not fight.are_allies(fallen, other) and threatens(fight, other, fallen, CANNOT_ACT):
            rounds += 0.5 * other.rating.one_attack / fallen.rating.threat()
    return min(1.5, rounds)


def topple(fight: Fight, rule: Row, own: Sheet, other: Sheet) -> bool:
    """Strength against the better of the other's Strength and Dexterity."""
    if not can_topple(fight, own, other):
        return False
    if not wins(
        fight, rule.add_mastery(_heave(fight, own, rule)), _brace(fight, other, rule, True)
    ):
        return False
    inflict(fight, PRONE, own, other)
    return True


class Trip(Outcome):
    def apply(self, fight: Fight, casting: Casting) -> None:
        topple(fight, TRIP, casting.user, casting.target)


class Barge(Targeted):
    """A contest of strength with an adjacent enemy at most one size larger."""

    def __init__(self, rule: Row) -> None:
        super().__init__(rule, ACTION, [OWN_TURN], ROLE_HINDER)
        self.row = rule
        self.blocked_by |= CANNOT_MOVE | LYING
        self.is_attack = True

    def can_target(self, fight: Fight, act: Act, other: Sheet) -> bool:
        own = act.actor
        if not is_foe(fight, own, other) or not fight.is_standing(other):
            return False
        if not is_solid(own) or not is_solid(other):
            return False
        return other.category <= own.category + 1 and fight.within(own, other, 1)

    def foresee_on(self, fight: Fight, act: Act, preview: Preview) -> None:
        own, other = act.actor, act.target(fight)
        preview.chance = odds_to_topple(fight, self.row, own, other)
        if self.row is BULL_RUSH:
            preview.damage = preview.chance * _drop_behind(fight, own, other)
        elif self.row.is_mastered_by(own):  # or else the defender would step aside
            preview.control = preview.chance * worth_of_a_fall(fight, other)
        preview.provoked = openings(fight, act)


def _drop_behind(fight: Fight, own: Sheet, other: Sheet) -> float:
    """The mean damage of the fall that one step back would be."""
    path = forced_path(fight, other, centre(fight, own), 1)
    if len(path) == 0 or other.fly_speed:
        return 0.0
    drop = fight.elevation(other, fight.cell(other)) - fight.elevation(other, path[0])
    return 3.5 * float(max(0, drop) // 2)


class BullRush(Barge):
    """Having won, it chooses how many squares to drive the defender back, following it."""

    def can_target(self, fight: Fight, act: Act, other: Sheet) -> bool:
        if not super().can_target(fight, act, other):
            return False
        path = forced_path(fight, other, centre(fight, act.actor), 1)
        return len(path) > 0 and is_vacant(fight, other, path[0])

    def perform(self, fight: Fight, act: Act) -> None:
        own, other = act.actor, act.target(fight)
        lead = BULL_RUSH.add_mastery(_heave(fight, own, BULL_RUSH)).roll(fight)
        lead -= _brace(fight, other, BULL_RUSH, False).roll(fight)
        if lead <= 0:
            return
        start, end = centre(fight, own), centre(fight, other)
        farthest = min(1 + lead // 5, context(fight).speed(fight, own))
        path = forced_path(fight, other, start, max(1, farthest))
        question = Pick(DETAIL, BULL_RUSH.id)
        question.offered.add(act.option)
        for place in range(min(farthest, i64(len(path)))):
            if not is_vacant(fight, other, path[place]):
                break
            question.offered.add(with_extra(act.option, place + 1))
        follows = extra_of(fight.ask(own, question))
        # Neither gives the other an opportunity: each has had its chance at the coming walk.
        fight.set(own, LAST_CHANCE, fight.numbers[WALKS_BEGUN] + 1)
        walk(fight, other, path[: max(1, follows)], FORCED | UNCOUNTED)
        if follows:
            fight.set(other, LAST_CHANCE, fight.numbers[WALKS_BEGUN] + 1)
            across, down = end[0] - start[0], end[1] - start[1]
            walk(fight, own, straight_path(fight, own, across, down, follows), 0)

    def detail(self, actor: Creature, question: Question, option: i64) -> str:
        return f"following for {5 * extra_of(option)} ft" if extra_of(option) else ""


def _stride_left(fight: Fight, mover: Sheet) -> i64:
    """Of the move action that it has just taken, or else of the one that it still has."""
    rules = context(fight)
    if is_marked(fight, mover, HAS_OVERRUN) or is_restricted(fight, mover):
        return 0
    if rules.payers(fight, mover, MOVE_ACTION) == bit(MOVE_ACTION):
        return rules.speed(fight, mover)
    walked = is_marked(fight, mover, HAS_MOVED)
    return rules.speed(fight, mover) - fight.get(mover, MOVED) if walked else i64(0)


def _beyond(fight: Fight, mover: Sheet, other: Sheet) -> i64:
    """The first free cell straight past the other, or -1."""
    start, end = centre(fight, mover), centre(fight, other)
    length = mover.size + other.size
    path = straight_path(fight, mover, end[0] - start[0], end[1] - start[1], length)
    return (
        path[length - 1] if len(path) == length and is_vacant(fight, mover, path[-1]) else i64(-1)
    )


class Overrun(Barge):
    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        return _stride_left(fight, actor) > actor.size and super().is_open(fight, actor, moment)

    def can_target(self, fight: Fight, act: Act, other: Sheet) -> bool:
        own = act.actor
        if not super().can_target(fight, act, other) or fight.has_trait(other, LYING):
            return False
        return _stride_left(fight, own) >= own.size + other.size and _beyond(fight, own, other) >= 0

    def perform(self, fight: Fight, act: Act) -> None:
        own, other = act.actor, act.target(fight)
        left = _stride_left(fight, own) - own.size - other.size
        if context(fight).payers(fight, own, MOVE_ACTION) == bit(MOVE_ACTION):
            pay(fight, own, MOVE_ACTION)
        mark(fight, own, HAS_OVERRUN | HAS_MOVED)
        leaving = Moment(LEAVING, Act(own, with_cell(PASS.index, _beyond(fight, own, other))))
        for guard in context(fight).listeners[LEAVING]:
            if guard is not other:
                answer(fight, guard, leaving)
        if not fight.is_standing(own) or fight.has_trait(own, self.blocked_by):
            return
        if self._is_avoided(fight, own, other):
            give_back(fight, own, ACTION)
        elif not topple(fight, OVERRUN, own, other):
            if not is_helpless(fight, other):
                topple(fight, OVERRUN, other, own)
            return
        relocate(fight, own, _beyond(fight, own, other), OVERRUN)
        offer_walk(fight, own, left, True)

    def _is_avoided(self, fight: Fight, own: Sheet, other: Sheet) -> bool:
        if fight.has_trait(other, CANNOT_ACT | CANNOT_MOVE) or OVERRUN.is_mastered_by(own):
            return False
        question = Pick(REACTION, OVERRUN.id)
        question.source, question.target = own.index, other.index
        question.offered.add(PASS.index)
        question.offered.add(AVOID.index)
        avoids = fight.ask(other, question) == AVOID.index
        if avoids:
            fight.log("react", AVOID.rule, other, own)
        return avoids


class Feint(Targeted):
    def __init__(self) -> None:
        super().__init__(FEINT, ACTION, [OWN_TURN], ROLE_HINDER)
        self.blocked_by |= IN_GRAPPLE

    def known_to(self, actor: Sheet, window: i64) -> bool:
        return actor.scores[INTELLIGENCE] > 0

    def can_target(self, fight: Fight, act: Act, other: Sheet) -> bool:
        if other.scores[INTELLIGENCE] == 0 or is_helpless(fight, other):
            return False
        return is_foe(fight, act.actor, other) and threatens(fight, act.actor, other, CANNOT_ACT)

    def _rolls(self, fight: Fight, act: Act) -> tuple[Roll, Roll]:
        other = act.target(fight)
        bluff = check(fight, act.actor, FEINT, CHARISMA, "bluff")
        if other.scores[INTELLIGENCE] <= 2:
            bluff.add(FEINT, -8)
        elif any(other.trait(kind) for kind in NOT_HUMANOID):
            bluff.add(FEINT, -4)
        insight = check(fight, other, FEINT, WISDOM, "sense_motive")
        insight.add(FEINT, other.trait("base_attack"))
        return bluff, insight

    def perform(self, fight: Fight, act: Act) -> None:
        bluff, insight = self._rolls(fight, act)
        if wins(fight, bluff, insight):
            own = act.actor
            inflict(fight, FEINTING, own, own, THROUGH_HOLDER_TURN, act.target(fight).index)

    def foresee_on(self, fight: Fight, act: Act, preview: Preview) -> None:
        bluff, insight = self._rolls(fight, act)
        preview.chance = chance_to_win(bluff.bonus.total - insight.bonus.total)


class Feinting(While):
    """Its next melee attack on the one that it has fooled."""

    def catches_off_guard(self, fight: Fight, attack: Attack) -> i64:
        feint = find(fight, attack.attacker, FEINTING)
        fooled = feint is not None and feint.strength == attack.target.index
        return OVERCOME if attack.melee and fooled else 0

    def after_attack(self, fight: Fight, attack: Attack) -> None:
        if self.catches_off_guard(fight, attack):
            detach(fight, attack.attacker, FEINTING)


NOT_HUMANOID: Final = [
    "aberration",
    "animal",
    "construct",
    "giant",
    "magical_beast",
    "undead",
    "elemental",
    "fey",
    "monstrous_humanoid",
    "ooze",
    "outsider",
    "plant",
    "vermin",
]

BOOK.verb(BullRush(BULL_RUSH))
BOOK.verb(Overrun(OVERRUN))
BOOK.verb(Feint())
BOOK.feature(Feinting(FEINTING))
BOOK.outcome(Wording("trip, croc-en-jambe", Trip, special=True))
