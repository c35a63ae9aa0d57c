"""Morale: the game master's side tests it once, when it has lost half of its strength."""

from __future__ import annotations

from typing import Final, cast

from ..d20.attacks.wounds import Wound, leave
from ..d20.features import TRAITS, Feature, Trait, Word
from ..d20.lasting import inflict
from ..d20.rolls import check
from ..d20.sheet import WISDOM, Sheet, sheets
from ..kernel.encounter import steps_to_exit
from ..kernel.space.grid import UNREACHABLE
from ..kernel.state.common import ABSENT, FLED, FLIGHT, HP, STATUS, VERDICT_HELD
from ..kernel.state.effects import has
from ..kernel.state.fight import Fight
from ..kernel.state.scenario import ON_CALL, Creature
from .book import BOOK, FLEEING

MORALE: Final = BOOK.rule("morale", "Test de morale", "morale")
LEADER: Final = BOOK.feature(Trait(BOOK.rule("leader", "Leader", "morale"), names="leader, chef"))
MORALE_TESTED: Final = BOOK.fight_field("morale_tested")
MORALE_DUE: Final = BOOK.fight_field("morale_due")  # one hurt by the power under way, plus one
MORALE_DC: Final = 15
_BRAVE: Final = {"undead": "mort-vivant", "fanatic": "fanatique", "fearless": "sans peur"}


class Fearless(Feature):
    """Neither tests morale, nor flees when the others do."""

    def words(self) -> list[Word]:
        return [Word(TRAITS, f"{trait}, {french}") for trait, french in _BRAVE.items()]

    def belongs_to(self, creature: Creature) -> bool:
        return any(cast(Sheet, creature).trait(trait) > 0 for trait in _BRAVE)


class Morale(Feature):
    def turn_starts(self, fight: Fight, creature: Sheet) -> None:
        """A group also shrinks by surrender and flight."""
        _check(fight, None)
        if has(fight, creature, FLEEING) and fight.is_standing(creature):
            if steps_to_exit(fight, creature, fight.cell(creature)) == UNREACHABLE:
                leave(fight, creature, FLED, FLIGHT)  # with no exit to run to, it slips away

    def after_wound(self, fight: Fight, wound: Wound) -> None:
        _check(fight, wound.target)

    def settled(self, fight: Fight, creature: Sheet) -> None:
        if fight.numbers[MORALE_DUE] == creature.index + 1:
            fight.numbers[MORALE_DUE] = 0
            _check(fight, creature)


def _check(fight: Fight, hurt: Sheet | None) -> None:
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


def _test(fight: Fight, standing: list[Sheet]) -> None:
    shaken = [each for each in standing if not FEARLESS.belongs_to(each)]
    for each in standing:
        if FEARLESS.belongs_to(each):
            fight.log("note", FEARLESS.rule, each)
    if not shaken:
        return
    leaders = [each for each in standing if LEADER.of(each)]
    roll = check(fight, _wisest(leaders or shaken), MORALE, WISDOM)
    if leaders:
        roll.bonus.note(LEADER.rule)
    if not roll.meets(fight, MORALE_DC):
        for each in shaken:
            inflict(fight, FLEEING, each, each)


def _wisest(group: list[Sheet]) -> Sheet:
    wisest = group[0]
    for each in group:
        if each.scores[WISDOM] > wisest.scores[WISDOM]:
            wisest = each
    return wisest


BOOK.feature(Morale(MORALE))
FEARLESS: Final = BOOK.feature(
    Fearless(BOOK.rule("fearless", "Immunité aux tests de morale", "morale"))
)
