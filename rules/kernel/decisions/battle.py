"""One fight, always paused on a decision.

Rules are straight-line functions. When one asks a question that the tape cannot answer, the beat
is abandoned; the answer is written on the tape and the beat runs again from its snapshot.
"""

from __future__ import annotations

import operator
from collections.abc import Iterable, Mapping
from typing import Any, Final, SupportsIndex

from librt.vecs import vec
from mypy_extensions import i64

from ..dice import below, seeded
from ..encounter import judge
from ..state.catalog import Rule
from ..state.common import (
    ALLEGIANCE,
    CORRECTION,
    DECISION_CAP,
    DECISIONS,
    ENDING,
    ENDING_NAMES,
    NOBODY,
    ONGOING,
    PASS,
    ROLL,
    ROUND,
    ROUND_BEATS,
    ROUND_CHOICES,
    TURNS_PLAYED,
    UNJUDGED,
    VERDICT_HELD,
    WINNER,
)
from ..state.corrections import carry_out
from ..state.fight import NO_DATA, Fight, Suspended, Task, suspension
from ..state.roster import CreatureState, roster
from ..state.saves import read_state, write_state
from ..state.scenario import Creature, Scenario
from ..state.secrets import redraw
from ..state.tape import Snapshot, Tape
from ..state.trace import Trace
from .decision import Decision
from .options import DIE, SPECIAL, Menu, Pick, Question, extra_of, with_extra
from .seats import Seats, checked_index, seats_for

_CHOICES_PER_CREATURE: Final = 100  # in one round, passes aside
_ASKED: Final = 1 << 62  # marks a taped answer that was a real decision


class Battle(Fight):
    """A scenario, a seed and the choices made fix every fight exactly.

    `events` keeps a record. `dice` scripts the first rolls. `manual_dice` turns each die into a
    `roll` decision.
    """

    def __init__(
        self,
        scenario: Scenario,
        seed: SupportsIndex = 0,
        *,
        events: bool = False,
        dice: Iterable[int] = (),
        manual_dice: bool = False,
        _blank: bool = False,
    ) -> None:
        super().__init__(scenario, events)
        self.decision: Decision | None = None
        self.manual_dice = manual_dice
        self.generator = NO_DATA
        self.scripted_dice: list[int] = []  # the next die is last
        self.tape = Tape()
        self.snapshot = Snapshot(self.numbers, self.effects, self.agenda, 0)
        self._menu: Final = Menu()
        self._seats: Seats | None = None
        self._running = False
        self._trimming = False
        if not _blank:
            self.open(seed, dice)

    def open(self, seed: SupportsIndex, dice: Iterable[int]) -> None:
        """Start one that was made blank."""
        self.generator = seeded(operator.index(seed), "battle")
        underway = self.scenario.underway
        if underway is not None:
            underway.set_rounds(self)
        self.agenda = Task(self.rules.opening, NOBODY, 0, NO_DATA, 0)
        self._take_snapshot()
        declare = None if underway is None else underway.declare
        if declare is None:
            self.script_dice(dice)
            self.resume(None)
        else:
            manual_dice, self.manual_dice = self.manual_dice, False
            self.resume(None)
            declare(self, manual_dice, [operator.index(face) for face in dice])

    @property
    def winner(self) -> str | None:
        winner = self.numbers[WINNER]
        return None if winner == NOBODY else self.scenario.sides[winner]

    @property
    def end_reason(self) -> str | None:
        return ENDING_NAMES[self.numbers[ENDING]] or None

    @property
    def round(self) -> int:
        return self.numbers[ROUND]

    @property
    def turns(self) -> int:
        return self.numbers[TURNS_PLAYED]

    @property
    def decisions(self) -> int:
        return self.numbers[DECISIONS]

    def roster(self) -> dict[str, CreatureState]:
        """Every creature as the game master sees it, secrets included."""
        return roster(self)

    def choose(self, index: SupportsIndex) -> None:
        """Take `decision.options[index]`, and play on to the next decision."""
        self.answer(checked_index(self._pending(), index), None)

    def play(self, agents: Mapping[str, Any]) -> None:
        """Let agents answer for their sides, until the fight ends or another side must choose."""
        self.play_seated(seats_for(self.scenario, agents))

    def play_seated(self, seats: Seats) -> None:
        if self.decision is not None:
            self._pending()
            self.resume(seats)

    def go_on_with(self, seed: SupportsIndex, seats: Seats) -> None:
        """Let rules be called on one that is over: it rolls new dice, and `seats` answer."""
        self.recording = self.manual_dice = False
        self.generator, self.scripted_dice = seeded(operator.index(seed), "interlude"), []
        self.tape.clear()
        self._seats = seats

    def script_dice(self, faces: Iterable[int]) -> None:
        """Fix the next dice to be rolled, after any that are already fixed."""
        self.scripted_dice = [operator.index(face) for face in faces][::-1] + self.scripted_dice

    def clone(self) -> Battle:
        """An independent copy that will roll the same dice."""
        twin = Battle(self.scenario, events=self.recording, _blank=True)
        twin.manual_dice = self.manual_dice
        twin.generator = self.generator[:]
        twin.scripted_dice = self.scripted_dice.copy()
        twin.tape = self.tape.copy()
        twin.snapshot = self.snapshot
        twin.latest_search = self.latest_search
        twin.events = self.events.copy()
        if self.trace is not None:
            twin.trace = self.trace.copy()
        if self._running:
            twin.resume(None)  # the running beat will go on to change its question
        else:
            twin.numbers = self.numbers[:]
            twin.follow_forms()
            twin.grid = self.grid
            twin.effects = self.effects
            twin.decision = self.decision
        return twin

    def fork(self, seed: SupportsIndex = 0) -> Battle:
        """A copy with new dice, in which what the deciding side cannot know is drawn afresh."""
        twin = self.clone()
        twin.generator = seeded(operator.index(seed), "fork")
        twin.scripted_dice = []
        if twin.recording:  # the past is full of secrets
            start = twin.snapshot
            del twin.events[: start.events]
            twin.trace = Trace(self.scenario)
            twin.snapshot = Snapshot(start.numbers, start.effects, start.agenda, 0)
        decision = twin.decision
        if decision is not None:
            before = twin.numbers[:]
            redraw(twin, decision.side_index, twin.generator)
            twin.tape.note_changes(before, twin.numbers)
        return twin

    def __reduce__(self) -> tuple[Any, ...]:
        return restore, (self.scenario, write_state(self))

    def __copy__(self) -> Battle:
        return self.clone()

    def __deepcopy__(self, memo: dict[int, Any]) -> Battle:
        return self.clone()

    def answer(self, index: i64, seats: Seats | None) -> None:
        """`choose` for a checked index; seated agents then answer without pausing."""
        self.tape.write(self._pending().codes[index] | _ASKED)
        self.resume(seats)

    def correct(self, correction: i64) -> bool:
        """Apply a packed correction now. False, and no change, halfway through a choice.

        Before a beat's first step it is a beat of its own. Later it is a patch on the tape.
        """
        kind = self._pending().question.kind
        if self.is_between_beats():
            start = self.snapshot
            task = Task(CORRECTION, NOBODY, 0, vec[i64]([correction]), 0)
            task.below = start.agenda
            self.snapshot = Snapshot(start.numbers, start.effects, task, start.events)
        elif kind <= SPECIAL or kind == DIE:
            self.tape.write(~correction)
        else:
            return False
        self.resume(None)
        return True

    def amend(self, correction: i64) -> None:
        carry_out(self, correction)

    def resume(self, seats: Seats | None) -> None:
        """Run the current beat again from its start, then further beats until one must pause."""
        snapshot = self.snapshot
        self.numbers = snapshot.numbers[:]
        self.follow_forms()
        self.effects = snapshot.effects
        self.follow_doors()
        self.agenda = snapshot.agenda
        self.scheduled = None
        if self.recording:
            del self.events[snapshot.events :]
            if self.trace is not None:
                self.trace.rewind(snapshot.events)
        self.tape.cursor = 0
        self.decision = None
        self._seats = seats
        self._running = True
        try:
            while self.numbers[ENDING] == ONGOING:
                self._run_beat()
        except Suspended:
            pass
        finally:
            self._running = False
            self._seats = None

    def ask(self, creature: Creature, question: Question) -> i64:
        tape = self.tape
        if tape.patches:
            tape.apply_patches(self.numbers)
            self.follow_doors()
        entry = tape.next() if tape.has_next() else self._put(creature, question)
        if entry < 0:
            return self._ask_again(creature, question, ~entry)
        if entry & _ASKED:
            entry ^= _ASKED
            self._count(creature, entry != PASS.index and question.kind != DIE)
        return entry

    def roll(self, roller: Creature, sides: i64, rule: Rule) -> i64:
        if self.manual_dice:
            return self._roll_by_hand(roller, sides, rule)
        tape = self.tape
        if tape.has_next():
            return tape.next()
        if not self.scripted_dice:
            return tape.write(below(self.generator, sides) + 1)
        face: i64 = self.scripted_dice.pop()
        if face < 1 or face > sides:
            raise ValueError(
                f"the scripted {face} is no face of {roller.name}'s d{sides} ({rule.id})"
            )
        return tape.write(face)

    def draw(self, bound: i64) -> i64:
        tape = self.tape
        return tape.next() if tape.has_next() else tape.write(below(self.generator, bound))

    def _pending(self) -> Decision:
        if self._running:
            raise RuntimeError("an agent must return its choice, or play on a clone or a fork")
        decision = self.decision
        if decision is None:
            raise ValueError("the fight is over: there is nothing left to choose")
        return decision

    def is_between_beats(self) -> bool:
        """Whether the beat that asks has done nothing yet. The snapshot moves up to its start."""
        self._trimming = True
        try:
            self.resume(None)
        finally:
            self._trimming = False
        start = self.snapshot
        if self.tape.length or self.tape.patches or self.effects is not start.effects:
            return False
        return list(self.numbers) == list(start.numbers)

    def _ask_again(self, creature: Creature, question: Question, correction: i64) -> i64:
        """A creature that the correction fells takes no turn and gives no answer."""
        stood = self.is_standing(creature)
        self.amend(correction)
        if stood and not self.is_standing(creature) and question.kind <= SPECIAL:
            return PASS.index
        return self.ask(creature, question)

    def _run_beat(self) -> None:
        task = self.agenda
        if task is None:
            raise LookupError("the fight is not over, but its agenda is empty")
        self.agenda = task.below
        self.depth = self.beat_depth = task.depth
        handler = self.rules.catalog.handlers[task.step.index]
        if handler is None:
            raise LookupError(f"no rule handles the step {task.step.id!r}")
        handler(self, task)
        latest = self.scheduled
        while latest is not None:
            self.scheduled = latest.below
            latest.below, self.agenda = self.agenda, latest
            latest = self.scheduled

        numbers = self.numbers
        numbers[ROUND_BEATS] += 1
        count: i64 = len(self.actors)
        if numbers[UNJUDGED] and not numbers[VERDICT_HELD]:
            judge(self)
        elif numbers[ROUND_BEATS] > 50 * count * (_CHOICES_PER_CREATURE + count):
            self._stop_loop()  # a loop that asks nobody
        if numbers[ENDING] != ONGOING or self.manual_dice or self._may_run_again():
            self.tape.clear()
            self._take_snapshot()
        elif self._trimming:
            self.tape.drop_read()
            self._take_snapshot()

    def _may_run_again(self) -> bool:
        """Whether the next beat is worth a snapshot. Without one, it extends the beat before."""
        seats, upcoming = self._seats, self.agenda
        if seats is not None and seats.never_pause and not self.tape.patches:
            return False
        return upcoming is not None and not upcoming.step.quiet

    def _take_snapshot(self) -> None:
        self.snapshot = Snapshot(self.numbers[:], self.effects, self.agenda, len(self.events))

    def _put(self, creature: Creature, question: Question) -> i64:
        """Put a new question: answer it if it has one option, else ask a seated agent or pause."""
        menu = self._menu
        menu.count = 0
        question.list_options(self, creature, menu)
        if menu.count == 0:
            raise LookupError(f"{creature.name} has no option for {question.trigger!r}")
        if menu.count == 1:
            return self.tape.write(menu.options[0])
        side = creature.side if question.for_own_side else self.get(creature, ALLEGIANCE)
        decision = Decision(self.scenario, creature, side, question, menu.options[: menu.count])
        self.decision = decision
        seats = self._seats
        agent = None if seats is None else seats.agent_for(decision)
        if agent is None:
            raise suspension()
        index = agent.pick(self, decision)
        self.decision = None
        return self.tape.write(decision.codes[index] | _ASKED)

    def _count(self, creature: Creature, chose_to_act: bool) -> None:
        numbers = self.numbers
        numbers[DECISIONS] += 1
        if chose_to_act:
            numbers[ROUND_CHOICES + self.get(creature, ALLEGIANCE)] += 1
            choices = numbers[ROUND_CHOICES] + numbers[ROUND_CHOICES + 1]
            if choices > _CHOICES_PER_CREATURE * len(self.creatures):
                self._stop_loop()
                raise suspension()

    def _stop_loop(self) -> None:
        """The side that chose to act more often this round drove the loop, and loses."""
        lead = self.numbers[ROUND_CHOICES] - self.numbers[ROUND_CHOICES + 1]
        self.end(DECISION_CAP, NOBODY if lead == 0 else 1 if lead > 0 else 0)

    def _roll_by_hand(self, roller: Creature, sides: i64, rule: Rule) -> i64:
        question = Pick(DIE, rule.id)
        question.amount = sides
        for face in range(1, sides + 1):
            question.offered.add(with_extra(ROLL.index, face))
        return extra_of(self.ask(roller, question))


def restore(scenario: Scenario, state: dict[str, Any]) -> Battle:
    """The battle that `write_state` described."""
    battle = Battle(scenario, _blank=True)
    read_state(battle, state)
    battle.resume(None)
    return battle
