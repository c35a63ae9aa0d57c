"""Starting a full-round action with one standard action, and finishing it with the next turn's."""

from __future__ import annotations

from typing import Final, cast

from mypy_extensions import i64

from ...d20.book import ACTION, FULL_ACTION
from ...d20.context import context
from ...d20.lasting import inflict
from ...d20.parts import AS_FULL_ACTION, NO_TRIGGER
from ...d20.powers.aiming import Aim
from ...d20.powers.using import is_ready
from ...d20.round.actions import Action
from ...d20.round.acts import Act
from ...d20.round.declaration import declare
from ...d20.round.windows import OWN_TURN, Moment
from ...d20.sheet import MAX_POWERS, Sheet
from ...kernel.decisions.options import DETAIL, Menu, Question, item_of, with_item
from ...kernel.state.effects import THROUGH_HOLDER_TURN, detach, find, has
from ...kernel.state.fight import Fight
from ...kernel.state.scenario import Creature
from ..attacks.gear import LOAD_SLOWLY
from ..attacks.strikes import FINISH_OFF
from ..book import BOOK, NO, SPLIT, Row
from ..magic.casting import takes_a_round
from ..magic.spells import CAST, INCANTING, UNDERWAY, complete_casting
from ..magic.touch import TOUCH_ALL

START_FULL_ROUND: Final = Row("start_full_round", "Commencer une action complexe", NO)
FINISH_FULL_ROUND: Final = Row("finish_full_round", "Finir une action complexe", NO)

# An item is one of the creature's powers or, from MAX_POWERS on, one of these. A full attack, a
# charge, a run and a withdrawal cannot be split.
_DIVISIBLE: Final[list[Action]] = [FINISH_OFF, TOUCH_ALL, LOAD_SLOWLY]


def _is_possible(fight: Fight, actor: Sheet, item: i64, moment: Moment) -> bool:
    if item >= MAX_POWERS:
        action = _DIVISIBLE[item - MAX_POWERS]
        return not fight.has_trait(actor, action.blocked_by) and action.is_open(
            fight, actor, moment
        )
    power = actor.powers[item]
    if power.use != AS_FULL_ACTION or power.trigger != NO_TRIGGER:
        return False
    act = Act(actor, with_item(CAST.index, item))
    return is_ready(fight, actor, item) and Aim(fight, act, power).is_possible()


def _is_spell(actor: Sheet, item: i64) -> bool:
    return item < MAX_POWERS and takes_a_round(actor.powers[item])


def _take(fight: Fight, whole: Act) -> None:
    whole.action(fight).aim(fight, whole)
    declare(fight, whole)


class Start(Action):
    """On offer when the whole action is out of reach."""

    def _items(self, fight: Fight, actor: Sheet) -> list[int]:
        moment = Moment(OWN_TURN, Act(actor, self.index))
        items = [*range(len(actor.powers)), *range(MAX_POWERS, MAX_POWERS + len(_DIVISIBLE))]
        return [item for item in items if _is_possible(fight, actor, item, moment)]

    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        if context(fight).payers(fight, actor, FULL_ACTION) or has(fight, actor, UNDERWAY):
            return False
        return len(self._items(fight, actor)) > 0

    def aim(self, fight: Fight, act: Act) -> None:
        self.ask(fight, act, DETAIL)

    def list_stage(self, fight: Fight, act: Act, kind: i64, menu: Menu) -> None:
        for item in self._items(fight, act.actor):
            menu.add(with_item(act.option, item))

    def perform(self, fight: Fight, act: Act) -> None:
        actor, item = act.actor, item_of(act.option)
        if _is_spell(actor, item):
            _take(fight, Act(actor, with_item(CAST.index, item), SPLIT))
        else:
            inflict(fight, UNDERWAY, actor, actor, THROUGH_HOLDER_TURN, item)

    def item_name(self, actor: Creature, question: Question, option: i64) -> str:
        item = item_of(option)
        if item >= MAX_POWERS:
            return _DIVISIBLE[item - MAX_POWERS].rule.name
        return "" if item < 0 else cast(Sheet, actor).powers[item].name


class Finish(Action):
    """A spell has provoked as it was begun; any other action does so now."""

    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        begun = find(fight, actor, UNDERWAY)
        if begun is not None and _is_spell(actor, begun.strength):
            return has(fight, actor, INCANTING)
        return begun is not None and _is_possible(fight, actor, begun.strength, moment)

    def perform(self, fight: Fight, act: Act) -> None:
        actor = act.actor
        begun = find(fight, actor, UNDERWAY)
        if begun is None or not self.is_open(fight, actor, Moment(OWN_TURN, act)):
            return
        item = begun.strength
        detach(fight, actor, UNDERWAY)
        if _is_spell(actor, item):
            complete_casting(fight, actor)
        elif item < MAX_POWERS:
            _take(fight, Act(actor, with_item(CAST.index, item)))
        else:
            _take(fight, Act(actor, _DIVISIBLE[item - MAX_POWERS].index))


BOOK.verb(Start(START_FULL_ROUND, ACTION, [OWN_TURN]))
BOOK.verb(Finish(FINISH_FULL_ROUND, ACTION, [OWN_TURN])).hint = UNDERWAY.hint
