"""Plans for a whole turn: drawing them up, following them, and spelling them out."""

from __future__ import annotations

from collections import Counter
from itertools import islice
from typing import NamedTuple

from ..rules.kernel.battle import Battle
from ..rules.kernel.common import ACTIVE, PASS, STATUS
from ..rules.kernel.decision import Decision, Option
from ..rules.kernel.options import TURN, with_cell
from ..rules.kernel.seats import Guest
from ..rules.language import listed, tr
from ..rules.naming import names_of
from .rollout import Rollout
from .search_lines import Line, is_move, lines, pending
from .search_worlds import Worlds
from .tactician import Tactician

_SKETCHES = 3  # worlds in which a plan is drawn up, to keep the course that it most often takes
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

    def openings(self, most: int) -> list[Course]:
        """First actions, the tactician's leading."""
        root = self.worlds.root
        ideas = islice(lines(root, self.player), most)
        return [(Step(line, root, _statuses(root)),) for line in ideas]

    def variations(self, course: Course, most: int) -> list[Course]:
        """The beginnings of plans that leave this one after its first step."""
        return [
            (*course[:place], step._replace(line=line))
            for place, step in enumerate(course)
            if place > 0
            for line in islice(lines(step.before, self.player, course[place - 1].line.stays), most)
            if line.codes != step.line.codes
        ]

    def completed(self, beginning: Course) -> Course:
        """With the rest of the turn, as the tactician would play it."""
        sketches = []
        for world in range(_SKETCHES):
            pilot = _Pilot(beginning, self.player, draws_up=True)
            self._play_turn(self.worlds.rollout(world), pilot)
            sketches.append((*beginning, *pilot.added))
        counts = Counter(map(_codes, sketches))
        return max(sketches, key=lambda sketch: (counts[_codes(sketch)], len(sketch)))

    def follow(self, course: Course, rollout: Rollout) -> None:
        """Play to the end of the turn."""
        self._play_turn(rollout, _Pilot(course, self.player))

    def _play_turn(self, rollout: Rollout, pilot: _Pilot) -> None:
        rollout.play_until(Guest(pilot), [], 0, self.worlds.turn_end)


class _Pilot:
    """Takes a plan's steps until someone falls or rises unforeseen; the tactician does the rest."""

    def __init__(self, course: Course, player: Tactician, draws_up: bool = False) -> None:
        first = pending(course[0].before)
        self.added: list[Step] = []
        self._actor = first.creature
        self._stages = list(course[0].line.codes)
        self._steps = list(course[1:])
        self._stays = course[-1].line.stays
        self._player = player
        self._draws_up = draws_up
        self._is_its_turn = course[0].before.numbers[ACTIVE] == self._actor.index

    def choose(self, battle: Battle) -> int:
        decision = pending(battle)
        if decision.creature is self._actor:
            if not self._stages and decision.question.kind == TURN:
                self._stages = self._next_action(battle)
            codes = list(decision.codes) if self._stages else []
            if self._stages and self._stages[0] in codes:
                return codes.index(self._stages.pop(0))
            if self._stages:
                self._give_up()
        return self._player.choose(battle)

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
        line = next(lines(before, self._player, self._stays))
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
            return tr("End the turn", "Finir le tour")
        return tr("Let it pass", "Laisser passer")
    text = names.rule(option.verb)
    if option.item and option.verb in _NAMED_BY_ITEM:
        text = names.thing(option.item)
    elif option.item:
        text = tr("{verb}: {item}", "{verb} : {item}", verb=text, item=names.thing(option.item))
    if targets:
        text += f" -> {listed(map(names.creature, targets))}"
    elif option.cell:
        text += f" -> {list(option.cell)}"
    text += f", {names.thing(option.detail)}" if option.detail else ""
    return text + (f" ({names.payer(option.payer)})" if option.payer else "")
