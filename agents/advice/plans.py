"""Plans for a whole turn: drawing them up, following them, and spelling them out."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from ...rules.kernel.decisions.battle import Battle
from ...rules.kernel.decisions.decision import Decision, Option
from ...rules.kernel.decisions.options import (
    DETAIL,
    ORDER,
    TARGET,
    TURN,
    payer_of,
    target_of,
    with_cell,
)
from ...rules.kernel.decisions.seats import Guest
from ...rules.kernel.state.common import ACTIVE, FREE, PASS, STATUS
from ...rules.language import listed, tr
from ...rules.naming import names_of
from ..search.lines import Line, is_interrupt, is_move, lines, pending
from ..search.rollout import Rollout
from ..search.worlds import Worlds

_SKETCHES = 3  # worlds in which a plan is drawn up, to keep the course that it most often takes
_ATTEMPTS = 16  # worlds in which to wait for the roll that lets a creature act out of turn
_MOST_STEPS = 24
_NAMED_BY_ITEM = ("ability", "power", "triggered_power")


class Step(NamedTuple):
    line: Line
    before: Battle  # paused on it, in the world where the plan was drawn up
    statuses: tuple[int, ...]


Course = tuple[Step, ...]


class Planner:
    def __init__(self, worlds: Worlds) -> None:
        self.worlds = worlds
        self.player = worlds.player

    def openings(self) -> Iterator[Course]:
        """First actions, the tactician's leading."""
        root = self.worlds.root
        for line in lines(root, self.worlds.tactician):
            yield (Step(line, root, _statuses(root)),)

    def variations(self, course: Course, most: int) -> list[Course]:
        """The beginnings of plans that leave this one after its first step."""
        guide = self.worlds.guide
        return [
            (*course[:place], step._replace(line=line))
            for place, step in enumerate(course)
            if place > 0
            for line in islice(lines(step.before, guide, course[place - 1].line.stays), most)
            if line.codes != step.line.codes
        ]

    def completed(self, beginning: Course) -> Course:
        """With the rest of the turn, as the tactician would play it.

        An attempt to act out of turn is shown with what follows if it succeeds, however rarely.
        """
        is_attempt = is_interrupt(beginning[-1].before, beginning[-1].line.codes[0])
        drawn = (self._sketch(beginning, world) for world in range(_ATTEMPTS))
        telling = (each for each in drawn if len(each) > len(beginning) or not is_attempt)
        sketches = list(islice(telling, _SKETCHES)) or [beginning]
        counts = Counter(map(_codes, sketches))
        return max(sketches, key=lambda sketch: (counts[_codes(sketch)], len(sketch)))

    def _sketch(self, beginning: Course, world: int) -> Course:
        pilot = _Pilot(beginning, self.worlds, draws_up=True)
        self._play_turn(self.worlds.rollout(world), pilot)
        return (*beginning, *pilot.added)

    def follow(self, course: Course, rollout: Rollout) -> None:
        """Play to the end of the turn."""
        self._play_turn(rollout, _Pilot(course, self.worlds))

    def _play_turn(self, rollout: Rollout, pilot: _Pilot) -> None:
        rollout.play_until(Guest(pilot), [], 0, self.worlds.turn_end)


class _Pilot:
    """Takes a plan's steps until someone falls or rises unforeseen; the tactician does the rest."""

    def __init__(self, course: Course, worlds: Worlds, draws_up: bool = False) -> None:
        start, opening = course[0].before, course[0].line.codes
        first = pending(start)
        is_order = first.question.kind == ORDER  # then the plan is that of whoever is chosen
        self.added: list[Step] = []
        self._actor = start.actors[target_of(opening[0])] if is_order else first.creature
        self._opening: int | None = opening[0]
        self._stages = list(opening[1:])
        self._steps = list(course[1:])
        self._stays = course[-1].line.stays
        self._player, self._guide = worlds.player, worlds.guide
        self._draws_up = draws_up
        self._is_its_turn = is_order or start.numbers[ACTIVE] == self._actor.index

    def choose(self, battle: Battle) -> int:
        decision = pending(battle)
        if self._opening is None and decision.creature is not self._actor:
            return self._player.choose(battle)
        codes = list(decision.codes)
        wanted = self._wanted(battle, codes)
        if wanted is not None and wanted in codes:
            return codes.index(wanted)
        index = self._player.choose(battle)
        if wanted is not None or is_interrupt(battle, codes[index]):
            self._give_up()
        return index

    def _wanted(self, battle: Battle, codes: list[int]) -> int | None:
        opening, self._opening = self._opening, None
        if opening is not None:
            return opening
        kind = pending(battle).question.kind
        if kind == TURN:
            self._stages = self._next_action(battle)
        elif not TARGET <= kind <= DETAIL:
            self._stages = []
        else:  # a stage that has a single option in this world is not asked
            while len(self._stages) > 1 and self._stages[0] not in codes:
                del self._stages[0]
        return self._stages.pop(0) if self._stages else None

    def _next_action(self, battle: Battle) -> list[int]:
        if self._steps:
            step = self._steps.pop(0)
            if step.statuses == _statuses(battle):
                return list(step.line.codes)
            self._give_up()
        is_a_new_turn = pending(battle).trigger == "turn" and not self._is_its_turn
        if not self._draws_up or is_a_new_turn or len(self.added) == _MOST_STEPS:
            return []
        before = battle.clone()
        line = next(lines(before, self._guide, self._stays))
        self._stays = False
        self.added.append(Step(line, before, _statuses(battle)))
        return list(line.codes)

    def _give_up(self) -> None:
        self._stages, self._steps, self._draws_up = [], [], False


def _statuses(battle: Battle) -> tuple[int, ...]:
    return tuple(battle.get(creature, STATUS) for creature in battle.creatures)


def _codes(course: Course) -> tuple[tuple[int, ...], ...]:
    return tuple(step.line.codes for step in course)


def gist(course: Course) -> tuple[tuple[int, ...], ...]:
    """The same for two plans that do the same things in another order, or from other cells."""
    deeds = (step for step in course if step.line.codes[0] != PASS.index)
    return tuple(
        sorted(
            tuple(with_cell(code, -1) for code in step.line.codes)
            for step in deeds
            if not is_move(step.before, step.line.codes[0])
        )
    )


def identity(course: Course) -> object:
    """The same for two plans that differ only by the order of actions between the same moves."""
    moves = [step.line.codes for step in course if is_move(step.before, step.line.codes[0])]
    deeds, moved = [], 0
    for step in course:
        if step.line.codes in moves:
            moved += 1
        elif step.line.codes[0] != PASS.index:
            deeds.append((moved, step.line.codes))
    return tuple(moves), tuple(sorted(deeds))


def is_padded(course: Course, plain: Course) -> bool:
    """Whether it is the other plan, with steps thrown in that cost nothing and move nobody."""
    deeds = [codes for codes in _codes(plain) if codes[0] != PASS.index]
    extras = [step for step in course if step.line.codes not in deeds]
    return (
        bool(deeds)
        and deeds == [codes for codes in _codes(course) if codes in deeds]
        and all(
            payer_of(step.line.codes[0]) == FREE and not is_move(step.before, step.line.codes[0])
            for step in extras
        )
    )


def spelled_out(course: Course) -> tuple[Option, ...]:
    """One option for each step, with all its stages. Ending the turn is left unsaid."""
    ends_turn = len(course) > 1 and course[-1].line.codes[0] == PASS.index
    return tuple(_spelled(step) for step in (course[:-1] if ends_turn else course))


def _spelled(step: Step) -> Option:
    """A stage with one option is never asked, so only the record tells what it chose."""
    battle, head = step.before.clone(), pending(step.before)
    battle.recording = True
    battle.resume(None)
    known, stages = len(battle.events), []
    for code in step.line.codes:
        stages.append(pending(battle).spell_out(code))
        battle.choose(list(pending(battle).codes).index(code))
    stages = [stage for stage in stages if stage.verb == stages[0].verb]
    option, targets = stages[-1], [stage.target for stage in stages if stage.target]
    for event in battle.events[known:]:
        if event.kind in ("declare", "react") and event.actor == head.actor:
            if option.verb != "pass":
                option = option._replace(
                    item=option.item or event.detail or None,
                    target=option.target or event.target,
                    cell=option.cell or next(iter(event.cells), None),
                )
            break
    targets = targets or ([option.target] if option.target else [])
    return option._replace(text=_worded(head, option, list(dict.fromkeys(targets))))


def _worded(decision: Decision, option: Option, targets: list[str]) -> str:
    names = names_of(decision.scenario)
    if option.verb == "pass":
        if decision.question.kind == TURN:
            return tr("End the turn")
        return tr("Let it pass")
    text = names.rule(option.verb)
    if option.item and option.verb in _NAMED_BY_ITEM:
        text = names.thing(option.item)
    elif option.item:
        text = tr("{verb}: {item}", verb=text, item=names.thing(option.item))
    if targets:
        text += f" -> {listed(map(names.creature, targets))}"
    elif option.cell:
        text += f" -> {list(option.cell)}"
    text += f", {names.thing(option.detail)}" if option.detail else ""
    return text + (f" ({names.payer(option.payer)})" if option.payer else "")
