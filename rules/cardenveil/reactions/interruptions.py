"""Acting before or during an enemy's action: interventions and Précipitation [2-3, 6]."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from ...kernel.decisions.options import (
    ORDER,
    ROLE_INTERRUPT,
    ROLE_OTHER,
    Pick,
    Preview,
    Question,
    Verb,
    target_of,
    with_target,
)
from ...kernel.state.catalog import Rule
from ...kernel.state.common import ACTIONS, BONUS_ACTIONS, FREE, INITIATIVE, VERDICT_HELD
from ...kernel.state.fight import Fight, Task
from ...kernel.state.resources import is_marked, mark, unmark
from ..book import (
    ACTION_DEBT,
    ATTEMPTED,
    BONUS_DEBT,
    BOOK,
    BORROWING,
    INTERRUPTIONS,
    INTERVENING,
    PLAY,
    PLAYED,
    RELEASE_VERDICT,
    REPAY,
    RESOLVE,
    RUSHES,
    RUSHING,
    SHOT,
)
from ..characters.character import Character, character, characters
from ..characters.checks import Check, best_initiative, initiative_check
from ..context import ruled
from ..round.actions import Response
from ..round.acts import INTERRUPTED, INTERVENABLE, REGARDLESS, RUSHABLE, Act, act_of
from ..round.declaration import can_go_on
from ..round.economy import movement_left
from ..round.windows import DECLARATION, Moment, by_anyone

BORROWED_ROUND: Final = BOOK.rule("borrowed_round", "Round emprunté", "round", 6)
NEXT_TO_PLAY: Final = BOOK.verb(Verb(Rule("next_to_play", "Joue ensuite", "choice"), ROLE_OTHER))

# How a creature plays: the number in a PLAY task.
IN_OWN_TURN: Final = 0
IN_INTERVENTION: Final = 1  # one Action or Bonus Action, and movement
ONLY_MOVING: Final = 2  # an intervention whose action is taken
IN_RUSH: Final = 3  # Action and Bonus Action, and movement


def play(fight: Fight, creature: Character, manner: i64) -> None:
    fight.schedule(PLAY, creature.index, vec[i64]([manner]))


def next_to_play(fight: Fight, waiting: list[Character]) -> Character:
    """Players settle their order among themselves; the first of them is asked."""
    question, first = Pick(ORDER, NEXT_TO_PLAY.rule.id), waiting[0]
    for creature in waiting:
        if fight.are_allies(first, creature):
            question.offered.add(with_target(NEXT_TO_PLAY.index, creature.index))
    return character(fight, target_of(fight.ask(first, question)))


def _has_actions(fight: Fight, creature: Character) -> bool:
    return fight.get(creature, ACTIONS) > 0 or fight.get(creature, BONUS_ACTIONS) > 0


class Interruption(Response):
    """An initiative roll to play before the declared action resolves. Players only."""

    def known_to(self, actor: Character, window: i64) -> bool:
        return not actor.is_npc

    def may_interrupt(self, fight: Fight, actor: Character, act: Act) -> bool:
        is_hazard = act.actor.index >= len(fight.creatures)
        if fight.are_allies(actor, act.actor) and not is_hazard:
            return False
        if is_marked(fight, actor, INTERVENING | RUSHING):
            return False
        for feature in actor.on.may_interrupt.now(fight, actor):
            if not feature.may_interrupt(fight, actor):
                return False
        return best_initiative(fight, actor) >= self.dc(fight, actor, act)

    def check(self, fight: Fight, actor: Character) -> Check:
        return initiative_check(fight, actor, self.rule)

    def dc(self, fight: Fight, actor: Character, act: Act) -> i64:
        """It must exceed the enemy's initiative, or meet a hazard's contextual DC."""
        if act.actor.index >= len(fight.creatures):
            return act.actor.abilities[0].dc or ruled(fight).contextual_dc
        return fight.get(act.actor, INITIATIVE) + 1

    def foresee(self, fight: Fight, act: Act, question: Question, preview: Preview) -> None:
        assert isinstance(question, Moment)
        preview.chance = self.check(fight, act.actor).chance(
            self.dc(fight, act.actor, question.act)
        )


class Intervention(Interruption):
    """One attempt in each NPC's turn. A failure spends nothing."""

    def __init__(self) -> None:
        rule = BOOK.rule("intervention", "Intervention", "round", 2)
        super().__init__(rule, [DECLARATION], ROLE_INTERRUPT)
        self.cost = FREE
        self.common_payers = [FREE]
        self.cues = by_anyone(INTERVENABLE)

    def is_open(self, fight: Fight, actor: Character, moment: Moment) -> bool:
        if not moment.act.has(INTERVENABLE) or is_marked(fight, actor, ATTEMPTED):
            return False
        if not _has_actions(fight, actor) and movement_left(fight, actor) == 0:
            return False
        return self.may_interrupt(fight, actor, moment.act)

    def respond(self, fight: Fight, act: Act, moment: Moment) -> None:
        actor = act.actor
        mark(fight, actor, ATTEMPTED)
        if self.check(fight, actor).meets(fight, self.dc(fight, actor, moment.act)):
            mark(fight, actor, INTERVENING)
            moment.act.flags |= INTERRUPTED


class Precipitation(Interruption):
    """Initiative with advantage. One who has already played borrows from the next round, at +10."""

    def __init__(self) -> None:
        rule = BOOK.rule("precipitation", "Précipitation", "reaction", 6)
        super().__init__(rule, [DECLARATION], ROLE_INTERRUPT)
        self.true_reaction = True
        self.cues = by_anyone(RUSHABLE)

    def is_open(self, fight: Fight, actor: Character, moment: Moment) -> bool:
        if not moment.act.has(RUSHABLE):
            return False
        if _borrows(fight, actor):
            debt = min(fight.get(actor, ACTION_DEBT), fight.get(actor, BONUS_DEBT))
            if debt >= ruled(fight).borrow_limit:
                return False
        return self.may_interrupt(fight, actor, moment.act)

    def check(self, fight: Fight, actor: Character) -> Check:
        check = super().check(fight, actor)
        check.advantage.add(self.rule, 1)
        return check

    def dc(self, fight: Fight, actor: Character, act: Act) -> i64:
        return super().dc(fight, actor, act) + (10 if _borrows(fight, actor) else 0)

    def respond(self, fight: Fight, act: Act, moment: Moment) -> None:
        actor = act.actor
        if self.check(fight, actor).meets(fight, self.dc(fight, actor, moment.act)):
            mark(fight, actor, RUSHING | BORROWING if _borrows(fight, actor) else RUSHING)
            moment.act.flags |= INTERRUPTED


def _borrows(fight: Fight, creature: Character) -> bool:
    return is_marked(fight, creature, PLAYED) or not _has_actions(fight, creature)


def _waiting(fight: Fight, waits: i64) -> list[Character]:
    return [creature for creature in characters(fight) if is_marked(fight, creature, waits)]


def interruptions(fight: Fight, task: Task) -> None:
    """Interventions come first and may cancel the action; a rush is simultaneous with it."""
    act, waiting = act_of(fight, task), _waiting(fight, INTERVENING)
    if waiting:
        creature = next_to_play(fight, waiting)
        unmark(fight, creature, INTERVENING)
        fight.deepen(creature)
        play(fight, creature, IN_INTERVENTION)
        fight.depth -= 1
        act.schedule(fight, INTERRUPTIONS)
    elif not can_go_on(fight, act):
        fight.log("cancel", act.action(fight).rule, act.actor)
        act.action(fight).give_back(fight, act)
        fight.schedule(RUSHES)
    elif _waiting(fight, RUSHING):
        act.flags |= REGARDLESS
        fight.numbers[VERDICT_HELD] += 1
        fight.schedule(RUSHES)
        act.schedule(fight, RESOLVE)
        fight.schedule(RELEASE_VERDICT)
    else:
        act.schedule(fight, RESOLVE)


def rushes(fight: Fight, task: Task) -> None:
    waiting = _waiting(fight, RUSHING)
    if not waiting:
        return
    creature = next_to_play(fight, waiting)
    fight.deepen(creature)
    play(fight, creature, IN_RUSH)
    if is_marked(fight, creature, BORROWING):
        _lend(fight, creature)
    unmark(fight, creature, RUSHING | BORROWING)
    fight.depth -= 1
    fight.schedule(RUSHES)


def _lend(fight: Fight, creature: Character) -> None:
    """Set aside what is left of this round, and hand over the next one's."""
    limit = ruled(fight).borrow_limit
    action = 1 if fight.get(creature, ACTION_DEBT) < limit else 0
    bonus = 1 if fight.get(creature, BONUS_DEBT) < limit and creature.has_bonus_action else 0
    left = [fight.get(creature, ACTIONS), fight.get(creature, BONUS_ACTIONS)]
    fight.set(creature, ACTIONS, action)
    fight.set(creature, BONUS_ACTIONS, bonus)
    shot = fight.get(creature, SHOT)
    fight.set(creature, SHOT, 0)
    fight.log("note", BORROWED_ROUND, creature)
    fight.schedule(REPAY, creature.index, vec[i64]([left[0], left[1], action, bonus, shot]))


def repay(fight: Fight, task: Task) -> None:
    """Only what was spent is owed."""
    creature, data = character(fight, task.actor), task.data
    fight.add(creature, ACTION_DEBT, max(0, data[2] - fight.get(creature, ACTIONS)))
    fight.add(creature, BONUS_DEBT, max(0, data[3] - fight.get(creature, BONUS_ACTIONS)))
    fight.set(creature, ACTIONS, data[0])
    fight.set(creature, BONUS_ACTIONS, data[1])
    fight.set(creature, SHOT, data[4])


def release_verdict(fight: Fight, task: Task) -> None:
    fight.numbers[VERDICT_HELD] -= 1


BOOK.verb(Intervention())
BOOK.verb(Precipitation())
BOOK.handle(INTERRUPTIONS, interruptions)
BOOK.handle(RUSHES, rushes)
BOOK.handle(REPAY, repay)
BOOK.handle(RELEASE_VERDICT, release_verdict)
