"""A d20 test has been seen to fail or to succeed, and may still be changed."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, cast

from mypy_extensions import i64

from ...kernel.decisions.acts import log_declaration
from ...kernel.decisions.options import Menu, payer_of
from ...kernel.state.common import EFFECT_HINTS, FREE, PASS
from ...kernel.state.fight import Fight
from ...kernel.state.scenario import Creature
from ..context import context
from ..sheet import Sheet
from .acts import REACTIVE, Act, deed
from .windows import TESTED, Moment

if TYPE_CHECKING:
    from ..attacks.attack import Attack
    from ..rolls import Roll

# Kinds of test. A set.
OF_ATTACK: Final = 1 << 0
OF_SAVE: Final = 1 << 1
OF_CHECK: Final = 1 << 2
OF_ANY: Final = OF_ATTACK | OF_SAVE | OF_CHECK


class D20Test(Moment):
    """The moment of the window TESTED. `amount` is the number to reach.

    An action answers it by changing `thrown`: `outcomes.sway` has the usual ways.
    """

    def __init__(self, roll: Roll, number: i64, attack: Attack | None) -> None:
        super().__init__(
            TESTED, deed(roll.roller, roll.roller if attack is None else attack.target)
        )
        self.thrown = roll
        self.roll, self.attack, self.amount = roll, attack, number
        self.sort: i64 = OF_SAVE if roll.is_save else OF_CHECK
        if roll.rule.kind == "weapon":
            self.sort = OF_ATTACK
        self.tried: list[tuple[int, int]] = []  # each creature's answers, which it cannot repeat

    def succeeds(self) -> bool:
        return self.thrown.reaches(self.amount)

    def list_options(self, fight: Fight, actor: Creature, menu: Menu) -> None:
        """What takes no action is open even to one that is down or cannot act."""
        sheet, lacks, found = cast(Sheet, actor), ~fight.get(actor, EFFECT_HINTS), Menu()
        menu.add(PASS.index)
        for action in sheet.actions[TESTED]:
            if not action.hint & lacks and action.heeds(fight, sheet, self):
                found.count = 0
                action.offer(fight, sheet, self, found)
                for place in range(found.count):
                    option = found.options[place]
                    if payer_of(option) == FREE or action.is_able(fight, sheet):
                        if (int(sheet.index), int(option)) not in self.tried:
                            menu.add(option)


def reconsider(fight: Fight, roll: Roll, number: i64, attack: Attack | None = None) -> bool:
    """Open the window, anew whenever the result turns. True if anyone has answered."""
    if roll.doomed:
        return False
    test, listeners = D20Test(roll, number, attack), context(fight).listeners[TESTED]
    place: i64 = 0
    while place < len(listeners):
        before = test.succeeds()
        if not _answer(fight, cast(Sheet, fight.actors[listeners[place].index]), test):
            place += 1
        elif test.succeeds() != before:
            place = 0
    return len(test.tried) > 0


def _answer(fight: Fight, actor: Sheet, test: D20Test) -> bool:
    if not fight.is_present(actor):
        return False
    option = fight.ask(actor, test)
    if option == PASS.index:
        return False
    test.tried.append((int(actor.index), int(option)))
    act, depth = Act(actor, option, REACTIVE), fight.depth
    act.answers = test
    action = act.action(fight)
    fight.deepen(actor)
    if fight.recording:
        log_declaration(fight, actor, action, option, True)
    action.spend(fight, act)
    action.perform(fight, act)
    fight.depth = depth
    return True
