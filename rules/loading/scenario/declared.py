"""What has just been declared, played again as a battle opens so that it pauses on the answer."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, ClassVar, NamedTuple

from ...kernel.decisions.battle import Battle
from ...kernel.decisions.decision import Decision, Option
from ...kernel.decisions.options import DIE, SPECIAL, TURN, verb_of
from ...kernel.state.common import ACTIVE, TURNS_COMPLETED
from ...kernel.state.scenario import Creature, Scenario
from ...language import Message
from ..data.entries import Entry, NameList, Needed, Part, Point
from ..data.names import Names, fold, spellings
from ..data.nodes import Node
from ..data.values import MAX_FACES, label, whole
from ..errors import InputError
from .bookkeeping import Bookkeeper
from .cast import Cast

_MOST_STEPS = 16


class DeclaredEntry(Entry):
    what = "a declared action"
    synonyms: ClassVar = {
        "by": "par",
        "item": "with, weapon, avec, arme",
        "target": "targets, cible, cibles",
        "at": "to, position, vers",
        "payer": "paid_with, payé par",
        "detail": "détail",
        "dice": "dés, rolled",
    }
    needs: ClassVar = {
        "action": Message("its `action`, such as attack, move or the name of a spell")
    }

    by: Part = None
    action: Needed
    item: Part = None
    target: NameList = ()
    at: Point = None
    payer: Part = None
    detail: Part = None
    dice: NameList = ()


class _Step(NamedTuple):
    entry: DeclaredEntry
    actor: Creature
    action: str
    item: str
    targets: list[Creature]
    faces: list[int]


class Declarations:
    """Whoever could have answered one of them, and is not listed next, has let it pass."""

    def __init__(
        self, nodes: Sequence[Node], cast: Cast[Any, Any], turn: Creature, keeper: Bookkeeper
    ) -> None:
        if len(nodes) > _MOST_STEPS:
            raise nodes[_MOST_STEPS].error(
                "the limit is {limit} declared actions", limit=_MOST_STEPS
            )
        self._steps = [_read_step(node, cast, turn, keeper) for node in nodes]

    def check(self, scenario: Scenario) -> None:
        """Replayed with dice by hand, each die can be held against what is being rolled."""
        battle = Battle(scenario, events=True)
        self.replay(battle, True, [])

    def replay(self, battle: Battle, manual_dice: bool, later_dice: list[int]) -> None:
        battle.manual_dice = manual_dice
        if not manual_dice:
            battle.script_dice([face for step in self._steps for face in step.faces])
        battle.script_dice(later_dice)
        for step in self._steps:
            unscripted = len(battle.scripted_dice) - len(step.faces)
            _declare(battle, step)
            if manual_dice:
                _roll_by_hand(battle, step)
            while not manual_dice and battle.decision and len(battle.scripted_dice) > unscripted:
                battle.choose(0)


def _read_step(node: Node, cast: Cast[Any, Any], turn: Creature, keeper: Bookkeeper) -> _Step:
    entry = DeclaredEntry.read(
        node if isinstance(node.value, dict) else node.holding({"action": node})
    )
    actor: Any = cast.one(entry.by, "by") if entry.by else turn  # each ruleset's has `weapons`
    action = entry.action.read(label, "action")
    item = entry.item.read(label, "with") if entry.item else ""
    if not item and any(fold(action) == fold(weapon.name) for weapon in actor.weapons):
        action, item = "attack", action
    keeper.check_declarable(actor, entry.item or entry.action)
    targets = [cast.one(name, "target") for name in entry.target]
    faces = [face.read(whole(1, MAX_FACES), "dice") for face in entry.dice]
    return _Step(entry, actor, action, item, targets, faces)


def _declare(battle: Battle, step: _Step) -> None:
    decision, index = _opening_for(battle, step)
    verb, targets = verb_of(decision.codes[index]), step.targets.copy()
    known = len(battle.events)
    battle.choose(index)
    while (stage := battle.decision) is not None and stage.creature is step.actor:
        if stage.question.kind <= SPECIAL or verb_of(stage.codes[0]) != verb:
            break
        battle.choose(_aim(battle, stage, step, targets))
    if battle.recording:
        _check_record(battle, step, known)


def _opening_for(battle: Battle, step: _Step) -> tuple[Decision, int]:
    """Let all pass until the actor is offered the action: it may be a reaction, or legendary."""
    entry, name, first_turn = step.entry, step.actor.name, battle.numbers[TURNS_COMPLETED]
    offered = Names[None]("action")
    while (decision := battle.decision) is not None:
        kind = decision.question.kind
        if kind == DIE:
            raise entry.node.error(
                "declared: before this, {actor} rolls a d{count} ({trigger}) that no `dice` gives",
                actor=decision.actor,
                count=len(decision.codes),
                trigger=decision.trigger,
            )
        if decision.creature is step.actor and kind <= SPECIAL:
            fitting = []
            for index, option in enumerate(decision.options):
                names = [
                    *spellings(battle.rules.catalog.verbs[verb_of(decision.codes[index])].rule)
                ]
                names = [option.item, *names] if option.item else names
                offered.add(None, *names)
                if fold(step.action) in map(fold, names) and _suits(option, step):
                    fitting.append(index)
            if fitting:
                return decision, fitting[0]
        if kind == TURN and (
            decision.creature is step.actor or battle.numbers[TURNS_COMPLETED] > first_turn
        ):
            break
        battle.choose(0)
    hint = Message(" in that way") if step.action in offered else offered.hint(step.action)
    template = (
        "declared: as things stand, {name} cannot take {action}{hint} (its cost must not be in "
        "`spent`, and its target must be in range)"
    )
    raise entry.error("action", template, name=name, action=repr(step.action), hint=hint)


def _suits(option: Option, step: _Step) -> bool:
    """Whether nothing that is already chosen in the option goes against the file."""
    payer = step.entry.payer
    if payer and fold(option.payer or "free") != fold(str(payer.value)):
        return False
    return not (step.item and option.item) or fold(step.item) == fold(option.item)


def _aim(battle: Battle, stage: Decision, step: _Step, targets: list[Creature]) -> int:
    """Of the options that fit, the first: the weapon in hand, used plainly."""
    entry, options = step.entry, stage.options
    fitting = [index for index, option in enumerate(options) if _suits(option, step)]
    if not fitting:
        raise _refusal(
            step, "item", Message("use {item}", item=step.item), [option.item for option in options]
        )
    if stage.kind == "target":
        names = [options[index].target for index in fitting]
        wanted = targets.pop(0).name if targets else None
        if wanted is None and step.targets and None not in names:  # the rest go to the last
            wanted = step.targets[-1].name
        if wanted not in names:
            deed = (
                Message("aim at {wanted}", wanted=wanted)
                if wanted
                else Message("do that without a `target`")
            )
            raise _refusal(step, "target", deed, names)
        return fitting[names.index(wanted)]
    if stage.kind != "detail":
        cells = [options[index].cell for index in fitting]
        cell = entry.at or (battle.roster()[targets[0].name].at if targets else None)
        if cell not in cells:
            deed = (
                Message("do that at {cell}", cell=list(cell))
                if cell
                else Message("do that without a cell: give `at`")
            )
            raise _refusal(step, "at", deed, [])
        return fitting[cells.index(cell)]
    details = [fold(options[index].detail or "") for index in fitting]
    if entry.detail and any(details):
        detail = fold(entry.detail.read(label, "detail"))
        if detail not in details:
            choices = [options[index].detail for index in fitting]
            raise _refusal(
                step, "detail", Message("choose {detail}", detail=repr(entry.detail.value)), choices
            )
        return fitting[details.index(detail)]
    return fitting[0]


def _check_record(battle: Battle, step: _Step, known: int) -> None:
    """A stage with one option is skipped, so its option may not be the file's."""
    for event in battle.events[known:]:
        if event.kind in ("declare", "react") and event.actor == step.actor.name:
            if step.targets and event.target not in (None, *(each.name for each in step.targets)):
                raise _refusal(
                    step,
                    "target",
                    Message("aim at {name}", name=step.targets[0].name),
                    [event.target],
                )
            if step.item and fold(event.detail) != fold(step.item):
                raise _refusal(step, "item", Message("use {item}", item=step.item), [event.detail])
            if step.entry.at and event.cells and step.entry.at not in event.cells:
                raise _refusal(step, "at", Message("do that at {at}", at=list(step.entry.at)), [])
            return


def _roll_by_hand(battle: Battle, step: _Step) -> None:
    numbers = battle.numbers
    moment = (numbers[TURNS_COMPLETED], numbers[ACTIVE])
    for rolled, (face, node) in enumerate(zip(step.faces, step.entry.dice, strict=True)):
        while battle.decision is not None and battle.decision.kind not in ("roll", "turn"):
            battle.choose(0)
        die, numbers = battle.decision, battle.numbers
        if (
            die is None
            or die.kind != "roll"
            or moment != (numbers[TURNS_COMPLETED], numbers[ACTIVE])
        ):
            template = "dice: the action is over after {rolled} of these {count}"
            raise node.error(template, rolled=rolled, count=len(step.faces))
        if face > len(die.codes):
            raise node.error(
                "dice: {face} is no face of {actor}'s d{count} ({trigger}); give each die "
                "as it fell, not the total",
                face=face,
                actor=die.actor,
                count=len(die.codes),
                trigger=die.trigger,
            )
        battle.choose(face - 1)


def _refusal(step: _Step, key: str, deed: str, choices: list[str | None]) -> InputError:
    known = ", ".join(dict.fromkeys(filter(None, choices)))
    hint = Message("; it can choose {known}", known=known) if known else ""
    return step.entry.error(
        key, "declared: {name} cannot {deed}{hint}", name=step.actor.name, deed=deed, hint=hint
    )
