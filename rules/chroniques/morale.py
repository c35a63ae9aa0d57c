"""Morale: the game master's side tests it once, when it has lost half of its strength."""

from __future__ import annotations

from typing import Final

from ..d20.attacks.wounds import leave
from ..d20.lasting import inflict
from ..d20.rolls import check
from ..d20.sheet import WISDOM, Sheet, sheet_at, sheets
from ..kernel.encounter import steps_to_exit
from ..kernel.space.grid import UNREACHABLE
from ..kernel.state.common import ABSENT, FLED, FLIGHT, HP, STATUS, VERDICT_HELD
from ..kernel.state.effects import has
from ..kernel.state.fight import Fight
from ..kernel.state.scenario import ON_CALL
from .book import BOOK, FLEEING

MORALE: Final = BOOK.rule("morale", "Test de morale", "morale")
LEADER: Final = BOOK.rule("leader", "Leader", "morale")
FEARLESS: Final = BOOK.rule("fearless", "Immunité aux tests de morale", "morale")
MORALE_TESTED: Final = BOOK.fight_field("morale_tested")

MORALE_DUE: Final = BOOK.fight_field("morale_due")  # one hurt by the power under way, plus one
MORALE_DC: Final = 15


def is_fearless(sheet: Sheet) -> bool:
    return sheet.trait("fearless") + sheet.trait("fanatic") + sheet.trait("undead") > 0


def check_morale(fight: Fight, hurt: Sheet | None) -> None:
    """A lone enemy is tested only as it is `hurt`, even if it came to the fight wounded."""
    if fight.numbers[MORALE_TESTED]:
        return
    if fight.numbers[VERDICT_HELD]:  # an area strikes everyone before anyone takes fright
        if hurt is not None and hurt.side == fight.scenario.gm:
            fight.numbers[MORALE_DUE] = hurt.index + 1
        return
    group = [
        each
        for each in sheets(fight)
        if each.side == fight.scenario.gm
        and each.arrives != ON_CALL
        and fight.get(each, STATUS) != ABSENT
    ]
    standing = [each for each in group if fight.is_standing(each)]
    if len(group) == 1:
        halved = group[0] is hurt and 2 * fight.get(group[0], HP) <= group[0].max_hp
    else:
        halved = 2 * len(standing) <= len(group)
    if halved and standing:
        fight.numbers[MORALE_TESTED] = 1
        _test(fight, standing)


def check_due_morale(fight: Fight) -> None:
    due, fight.numbers[MORALE_DUE] = fight.numbers[MORALE_DUE], 0
    if due:
        check_morale(fight, sheet_at(fight, due - 1))


def _test(fight: Fight, standing: list[Sheet]) -> None:
    shaken = [each for each in standing if not is_fearless(each)]
    for each in standing:
        if is_fearless(each):
            fight.log("note", FEARLESS, each)
    if not shaken:
        return
    leaders = [each for each in standing if each.trait("leader")]
    roll = check(fight, _wisest(leaders or shaken), MORALE, WISDOM)
    if leaders:
        roll.bonus.note(LEADER)
    if not roll.meets(fight, MORALE_DC):
        for each in shaken:
            inflict(fight, FLEEING, each, each)


def _wisest(group: list[Sheet]) -> Sheet:
    wisest = group[0]
    for each in group:
        if each.scores[WISDOM] > wisest.scores[WISDOM]:
            wisest = each
    return wisest


def slips_away(fight: Fight, creature: Sheet) -> bool:
    """With no exit to run to, one that flees leaves the fight as its turn starts."""
    if not fight.is_standing(creature) or not has(fight, creature, FLEEING):
        return False
    if steps_to_exit(fight, creature, fight.cell(creature)) != UNREACHABLE:
        return False
    leave(fight, creature, FLED, FLIGHT)
    return True
