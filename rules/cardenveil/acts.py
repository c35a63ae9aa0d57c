"""What every action and reaction has in common: offered, aimed, declared, answered, resolved."""

from __future__ import annotations

from typing import Final, cast

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from ..kernel.bits import bit
from ..kernel.catalog import Rule, Step
from ..kernel.common import FREE, HIDDEN, PASS
from ..kernel.events import Event
from ..kernel.fight import NO_DATA, Fight, Task, joined
from ..kernel.options import (
    REACTION,
    ROLE_OTHER,
    SPECIAL,
    TARGET,
    TURN,
    Menu,
    Preview,
    Question,
    Verb,
    add_for_payers,
    cell_of,
    payer_of,
    target_of,
    verb_of,
    with_target,
)
from ..kernel.scenario import Creature
from . import book
from .book import BOOK, FOLLOW_UP, INTERRUPTIONS, RESOLVE, WINDOW
from .character import Character, character, characters
from .conditions import CANNOT_ACT
from .context import context, ruled
from .damage_types import NO_TYPE
from .economy import hierarchy, pay, purse, refund
from .hiding import reveal, stay_hidden

# Windows: the moments at which a creature is asked.
OWN_TURN: Final = 0
TURN_ENDED: Final = 1
IN_LAIR: Final = 2
SHAKING_OFF: Final = 3  # a dominated boss's chance to break free
DECLARATION: Final = 4
FAILED_SAVE: Final = 5
BLOW_LANDS: Final = 6
LEAVING: Final = 7
ENTERING: Final = 8
AFTERMATH: Final = 9
AFFLICTION: Final = 10
WINDOW_NAMES: Final = [
    "turn",
    "turn_ended",
    "lair",
    "dominated",
    "declaration",
    "failed_save",
    "damage_roll",
    "leaving_zone",
    "entering_zone",
    "aftermath",
    "affliction",
]

# Flags of an act: how it came about,
INTERVENABLE: Final = 1 << 0
RUSHABLE: Final = 1 << 1
REACTIVE: Final = 1 << 2
REPEATED: Final = 1 << 3  # already paid for
REGARDLESS: Final = 1 << 4  # resolves whatever happens to its actor meanwhile
IN_AREA: Final = 1 << 5
NO_MODIFIER: Final = 1 << 6
# what reactions made of it,
INTERRUPTED: Final = 1 << 8
NEGATED: Final = 1 << 9
COUNTERED: Final = 1 << 10
INTERCEPTED: Final = 1 << 11
SELF_ALTERED: Final = 1 << 12
ALTERED: Final = 1 << 13
# and how it went.
IN_MELEE: Final = 1 << 16
FROM_AFAR: Final = 1 << 17
PARRIED: Final = 1 << 18
MISSED: Final = 1 << 19
WOUNDED: Final = 1 << 20

ACT_LENGTH: Final = 12


@mypyc_attr(acyclic=True, free_list_len=1)
class Act:
    """A chosen option on its way to being resolved. Between beats it is a task's plain data."""

    def __init__(self, actor: Character, option: i64, flags: i64 = 0) -> None:
        self.actor = actor
        self.option = option
        self.flags = flags
        self.supports: i64 = 0
        self.dissuasions: i64 = 0
        self.harmony: i64 = 0
        self.cards: i64 = 0
        self.overpaid: i64 = 0
        self.repeats: i64 = 0  # times resolved so far
        self.combination: i64 = -1  # these three are set by a successful Altération
        self.alterer: i64 = -1
        self.impact: i64 = -1
        self.serial: i64 = -1  # the outcome that an ability's weapon attack carries out
        self.ward: i64 = -1  # the target that Bastion took the place of

    def has(self, flags: i64) -> bool:
        return self.flags & flags != 0

    def action(self, fight: Fight) -> Action:
        return context(fight).actions[verb_of(self.option)]

    def target(self, fight: Fight) -> Character:
        return character(fight, target_of(self.option))

    def schedule(self, fight: Fight, step: Step, more: vec[i64] = NO_DATA) -> None:
        data = joined(self.packed(), more) if len(more) else self.packed()
        fight.schedule(step, self.actor.index, data, self.option)

    def packed(self) -> vec[i64]:
        return vec[i64](
            [
                self.flags,
                self.supports,
                self.dissuasions,
                self.harmony,
                self.cards,
                self.overpaid,
                self.repeats,
                self.combination,
                self.alterer,
                self.impact,
                self.serial,
                self.ward,
            ]
        )


def act_of(fight: Fight, task: Task) -> Act:
    return unpacked(character(fight, task.actor), task.option, task.data)


def unpacked(actor: Character, option: i64, data: vec[i64]) -> Act:
    act = Act(actor, option, data[0])
    act.supports, act.dissuasions, act.harmony = data[1], data[2], data[3]
    act.cards, act.overpaid, act.repeats = data[4], data[5], data[6]
    act.combination, act.alterer, act.impact, act.serial = data[7], data[8], data[9], data[10]
    act.ward = data[11]
    return act


@mypyc_attr(acyclic=True)
class Moment(Question):
    """A window, and the act that opened it."""

    def __init__(self, window: i64, act: Act) -> None:
        kind = TURN if window == OWN_TURN else SPECIAL if window < DECLARATION else REACTION
        super().__init__(kind, WINDOW_NAMES[window])
        self.window = window
        self.act = act
        self.source = act.actor.index
        self.target = target_of(act.option)
        self.cell = cell_of(act.option)
        self.payers: i64 = -1  # the set that may be drawn on
        self.granted = False  # by Coordination, so nothing is paid
        self.flags: i64 = REACTIVE if kind == REACTION else 0  # for the act that answers it
        self.result: i64 = -1  # what an answer hands back to the rule that asked

    def list_options(self, fight: Fight, actor: Creature, menu: Menu) -> None:
        menu.add(PASS.index)
        self.list_actions(fight, cast(Character, actor), menu)

    def list_actions(self, fight: Fight, actor: Character, menu: Menu) -> None:
        funds = purse(fight, actor) & self.payers
        for action in actor.actions[self.window]:
            if not fight.has_trait(actor, action.blocked_by):
                action.offer(fight, actor, self, funds, menu)


@mypyc_attr(acyclic=True)
class Stage(Question):
    """A later stage of a choice: its target, cell or details."""

    def __init__(self, kind: i64, act: Act, action: Action) -> None:
        super().__init__(kind, action.rule.id)
        self.act = act
        self.action = action
        self.source = act.actor.index
        self.target = target_of(act.option)

    def list_options(self, fight: Fight, actor: Creature, menu: Menu) -> None:
        self.action.list_stage(fight, self.act, self.kind, menu)


class Action(Verb):
    """Something that a creature can do in the `windows` that it names, at a `cost`."""

    def __init__(self, rule: Rule, cost: i64, windows: list[int], role: i64 = ROLE_OTHER) -> None:
        super().__init__(rule, role)
        self.cost = cost
        self.windows = windows
        self.true_reaction = False
        self.hostile = False
        self.is_attack = False
        self.is_ability = False
        self.blocked_by: i64 = CANNOT_ACT
        if cost == book.REACTION:
            self.common_payers = [book.REACTION, book.BONUS, book.ACTION]
        else:
            self.common_payers = [book.BONUS, book.ACTION] if cost == book.BONUS else [cost]

    def known_to(self, actor: Character, window: i64) -> bool:
        """Whether the creature could ever take it. Asked once per scenario."""
        return True

    def is_open(self, fight: Fight, actor: Character, moment: Moment) -> bool:
        return True

    def offer(self, fight: Fight, actor: Character, moment: Moment, funds: i64, menu: Menu) -> None:
        payers = self.payers(fight, moment, funds)
        if payers and self.is_open(fight, actor, moment):
            add_for_payers(menu, self.index, payers)

    def payers(self, fight: Fight, moment: Moment, funds: i64) -> i64:
        if moment.granted:
            barred = self.true_reaction and not ruled(fight).coordination_chain
            return bit(FREE) if self.cost == book.REACTION and not barred else i64(0)
        return funds & hierarchy(fight, self.cost, self.true_reaction)

    def take(self, fight: Fight, act: Act, moment: Moment) -> None:
        self.aim(fight, act)
        declare(fight, act)

    def aim(self, fight: Fight, act: Act) -> None:
        """Ask the remaining stages."""

    def ask(self, fight: Fight, act: Act, kind: i64) -> None:
        act.option = fight.ask(act.actor, Stage(kind, act, self))

    def list_stage(self, fight: Fight, act: Act, kind: i64, menu: Menu) -> None:
        pass

    def spend(self, fight: Fight, act: Act) -> None:
        pay(fight, act.actor, payer_of(act.option), self.cost)

    def give_back(self, fight: Fight, act: Act) -> None:
        refund(fight, act.actor, payer_of(act.option))

    def is_hostile(self, fight: Fight, actor: Character, option: i64) -> bool:
        return self.hostile

    def element(self, fight: Fight, act: Act) -> i64:
        return NO_TYPE

    def still_stands(self, fight: Fight, act: Act) -> bool:
        """Whether what was declared is still legal."""
        return fight.is_standing(act.actor) and not fight.has_trait(act.actor, self.blocked_by)

    def perform(self, fight: Fight, act: Act) -> None:
        pass

    def preview(
        self, fight: Fight, actor: Creature, question: Question, option: i64, preview: Preview
    ) -> None:
        self.foresee(fight, Act(cast(Character, actor), option), question, preview)

    def foresee(self, fight: Fight, act: Act, question: Question, preview: Preview) -> None:
        pass


class Targeted(Action):
    """An action on one creature."""

    def can_target(self, fight: Fight, actor: Character, other: Character) -> bool:
        return False

    def nearest_target(self, fight: Fight, actor: Character) -> Character | None:
        """The likeliest one, for a preview: the nearest, and standing if possible."""
        nearest: Character | None = None
        least: i64 = 0
        for other in characters(fight):
            if self.can_target(fight, actor, other):
                distance = fight.distance(actor, other) + (0 if fight.is_standing(other) else 1000)
                if nearest is None or distance < least:
                    nearest, least = other, distance
        return nearest

    def is_open(self, fight: Fight, actor: Character, moment: Moment) -> bool:
        for other in characters(fight):
            if self.can_target(fight, actor, other):
                return True
        return False

    def aim(self, fight: Fight, act: Act) -> None:
        self.ask(fight, act, TARGET)

    def list_stage(self, fight: Fight, act: Act, kind: i64, menu: Menu) -> None:
        for other in characters(fight):
            if self.can_target(fight, act.actor, other):
                menu.add(with_target(act.option, other.index))

    def still_stands(self, fight: Fight, act: Act) -> bool:
        return super().still_stands(fight, act) and self.can_target(
            fight, act.actor, act.target(fight)
        )

    def foresee(self, fight: Fight, act: Act, question: Question, preview: Preview) -> None:
        if target_of(act.option) < 0:
            nearest = self.nearest_target(fight, act.actor)
            if nearest is None:
                return
            act.option = with_target(act.option, nearest.index)
        if fight.are_allies(act.actor, act.target(fight)):
            preview.allies = 1
        else:
            preview.enemies = 1
        self.foresee_on(fight, act, preview)

    def foresee_on(self, fight: Fight, act: Act, preview: Preview) -> None:
        pass


class Response(Action):
    """A reaction that takes effect at once, on the act that it answers.

    An NPC has it only if its profile lists it.
    """

    def __init__(self, rule: Rule, windows: list[int], role: i64) -> None:
        super().__init__(rule, book.REACTION, windows, role)

    def known_to(self, actor: Character, window: i64) -> bool:
        return not actor.is_npc or self.rule.id in actor.reactions

    def take(self, fight: Fight, act: Act, moment: Moment) -> None:
        self.aim(fight, act)
        announce(fight, act)
        self.respond(fight, act, moment)

    def respond(self, fight: Fight, act: Act, moment: Moment) -> None:
        pass


def answer(fight: Fight, actor: Character, moment: Moment) -> bool:
    """Ask one creature, once, and carry out its answer. False if it passed."""
    if len(actor.actions[moment.window]) == 0 or not fight.is_standing(actor):
        return False
    option = fight.ask(actor, moment)
    if option == PASS.index:
        return False
    depth = fight.depth
    if moment.kind == REACTION:
        fight.deepen(actor)
    act = Act(actor, option, moment.flags)
    act.action(fight).take(fight, act, moment)
    fight.depth = depth
    return True


def announce(fight: Fight, act: Act) -> None:
    """Say it, pay for it, and risk being found out."""
    action, actor = act.action(fight), act.actor
    if fight.recording:
        _log_declaration(fight, act, action)
    if not act.has(REPEATED):
        action.spend(fight, act)
    if fight.has_trait(actor, HIDDEN):
        if action.is_hostile(fight, actor, act.option):
            reveal(fight, actor)
        elif action.cost != FREE or payer_of(act.option) != FREE:
            stay_hidden(fight, actor)


def hear_reactions(fight: Fight, act: Act) -> None:
    """The declaration window: each creature that knows of the act may answer it."""
    moment = Moment(DECLARATION, act)
    unseen = fight.has_trait(act.actor, HIDDEN)
    for other in characters(fight):
        if unseen and not fight.are_allies(act.actor, other):
            continue
        if other is act.actor and act.has(SELF_ALTERED):
            continue
        if answer(fight, other, moment):
            if act.has(NEGATED):
                return
            moment.target = target_of(act.option)


def declare(fight: Fight, act: Act) -> None:
    announce(fight, act)
    hear_reactions(fight, act)
    act.schedule(fight, INTERRUPTIONS if act.has(INTERRUPTED) else RESOLVE)


def can_go_on(fight: Fight, act: Act) -> bool:
    action = act.action(fight)
    if not act.has(REGARDLESS):
        return action.still_stands(fight, act)
    if target_of(act.option) >= 0 and act.target(fight) is not act.actor:
        if not fight.is_present(act.target(fight)):
            return False
    return (
        fight.is_standing(act.actor)
        or action.cost == FREE
        or action.is_hostile(fight, act.actor, act.option)
    )


def resolve(fight: Fight, task: Task) -> None:
    act = act_of(fight, task)
    if can_go_on(fight, act):
        act.action(fight).perform(fight, act)
    else:
        fight.log("cancel", act.action(fight).rule, act.actor)


def follow_up(fight: Fight, task: Task) -> None:
    """Declare an act that an earlier one has already paid for, if its target is still up."""
    act = act_of(fight, task)
    if fight.is_standing(act.target(fight)) and can_go_on(fight, act):
        act.action(fight).aim(fight, act)
        declare(fight, act)


def open_window(fight: Fight, window: i64, act: Act, first: i64 = 0) -> None:
    """Schedule a window in which each answer is resolved before the next creature is asked."""
    act.schedule(fight, WINDOW, vec[i64]([window, first]))


def run_window(fight: Fight, task: Task) -> None:
    moment = Moment(task.data[ACT_LENGTH], act_of(fight, task))
    for index in range(task.data[ACT_LENGTH + 1], i64(len(fight.creatures))):
        if answer(fight, character(fight, index), moment):
            open_window(fight, moment.window, moment.act, index + 1)
            return


def _log_declaration(fight: Fight, act: Act, action: Action) -> None:
    target, cell = target_of(act.option), cell_of(act.option)
    fight.record(
        Event(
            "react" if act.has(REACTIVE) else "declare",
            action.rule.id,
            act.actor.name,
            None if target < 0 else fight.actors[target].name,
            detail=action.item_name(act.actor, Stage(TARGET, act, action), act.option),
            cells=fight.coordinates(vec[i64]([cell])) if cell >= 0 else (),
        )
    )


BOOK.handle(RESOLVE, resolve)
BOOK.handle(FOLLOW_UP, follow_up)
BOOK.handle(WINDOW, run_window)
