"""Turning and rebuking undead."""

from __future__ import annotations

from typing import Final, cast

from mypy_extensions import i64

from ...d20.attacks.wounds import leave
from ...d20.book import ACTION
from ...d20.conditions import CANNOT_ACT, RESTRICTED
from ...d20.features import TRAITS, Feature, While, Word
from ...d20.lasting import inflict
from ...d20.rolls import check, roll_dice
from ...d20.round.actions import Action
from ...d20.round.acts import Act
from ...d20.round.windows import OWN_TURN, Moment
from ...d20.sheet import CHARISMA, Sheet, sheet_at, sheets
from ...d20.space.senses import draws_away, is_foe, range_between
from ...kernel.decisions.options import ROLE_HINDER, Menu, Preview
from ...kernel.dice import Dice
from ...kernel.space.paths import can_walk, reach
from ...kernel.state.catalog import keep_escapes
from ...kernel.state.common import DEAD, HARMFUL, SURRENDERED
from ...kernel.state.effects import UNTIL_SOURCE_TURN, Duration, find, has, remove
from ...kernel.state.fight import Fight
from ...kernel.state.scenario import Creature
from ..book import BOOK, NO, Row
from ..conditions import COWERING, FLEEING, IN_GRAPPLE, NO_THREAT, PANICKED, effect_kind
from ..round.moves import ADVANCE
from .casting import has_holy_symbol

TURN_UNDEAD: Final = Row("turn_undead", "Renvoyer ou intimider les morts-vivants", NO)
TURNED: Final = effect_kind("turned", "Repoussé", HARMFUL | FLEEING | RESTRICTED | NO_THREAT)
TURNINGS: Final = BOOK.creature_field("turnings_used")
DESTROYED: Final = BOOK.rule("undead_destroyed", "Mort-vivant détruit", "magic")
COMMANDED: Final = BOOK.rule("undead_commanded", "Mort-vivant contrôlé", "magic")

_RANGE: Final = 12
_ONE_MINUTE: Final = Duration(0, 10, 0)


def turning_level(cleric: Sheet) -> i64:
    return max(cleric.trait("turns_undead"), cleric.trait("rebukes_undead"))


def _attempts(cleric: Sheet) -> i64:
    return 3 + cleric.modifier(CHARISMA)


def _undead_near(fight: Fight, cleric: Sheet) -> list[Sheet]:
    """Those that it could still turn, the closest first."""
    found: list[tuple[int, int]] = []
    for other in sheets(fight):
        if other.trait("undead") and is_foe(fight, cleric, other) and fight.in_sight(cleric, other):
            distance = range_between(fight, cleric, other)
            cowed = has(fight, other, TURNED) or has(fight, other, COWERING)
            if distance <= _RANGE and not cowed:
                found.append((distance, other.index))
    return [sheet_at(fight, index) for _, index in sorted(found)]


class TurnUndead(Action):
    def __init__(self) -> None:
        super().__init__(TURN_UNDEAD, ACTION, [OWN_TURN], ROLE_HINDER)
        self.blocked_by |= IN_GRAPPLE

    def known_to(self, actor: Sheet, window: i64) -> bool:
        return turning_level(actor) > 0

    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        if fight.get(actor, TURNINGS) >= _attempts(actor) or not has_holy_symbol(fight, actor):
            return False
        return len(_undead_near(fight, actor)) > 0

    def perform(self, fight: Fight, act: Act) -> None:
        cleric, level = act.actor, turning_level(act.actor)
        fight.add(cleric, TURNINGS, 1)
        result = check(fight, cleric, TURN_UNDEAD, CHARISMA).roll(fight)
        strongest = level + max(-4, min(4, (result - 10) // 3))
        undead = [each for each in _undead_near(fight, cleric) if _hit_dice(each) <= strongest]
        if not undead:
            return
        left = roll_dice(fight, cleric, TURN_UNDEAD, Dice(2, 6, level + cleric.modifier(CHARISMA)))
        rebukes = cleric.trait("rebukes_undead") > 0
        for other in undead:
            if _hit_dice(other) > left:
                continue
            left -= _hit_dice(other)
            if level < 2 * _hit_dice(other):
                inflict(fight, COWERING if rebukes else TURNED, cleric, other, _ONE_MINUTE)
            elif rebukes:
                leave(fight, other, SURRENDERED, COMMANDED)
            else:
                leave(fight, other, DEAD, DESTROYED)

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        cleric = act.actor
        undead = _undead_near(fight, cleric)
        for creature in undead:
            preview.affect(creature.index, False)
        preview.cost = 1.0 / float(max(1, _attempts(cleric)))
        if undead:
            needed = 10 + 3 * (_hit_dice(undead[0]) - turning_level(cleric))
            roll = check(fight, cleric, TURN_UNDEAD, CHARISMA)
            preview.chance = preview.control = 0.0 if needed > 22 else roll.chance(needed)


def _hit_dice(undead: Sheet) -> i64:
    return undead.level + undead.trait("turn_resistance")


class Turning(Feature):
    def words(self) -> list[Word]:
        names = ["turns_undead", "rebukes_undead", "turn_resistance"]
        return [Word(TRAITS, name, 100) for name in names]

    def belongs_to(self, creature: Creature) -> bool:
        return turning_level(cast(Sheet, creature)) > 0

    def moved(self, fight: Fight, mover: Sheet, came_from: i64, forced: bool) -> None:
        """Coming within 10 feet of those that it has turned frees them."""
        for effect in fight.effects:
            if effect.kind is TURNED and effect.source == mover.index and not forced:
                undead = fight.actors[effect.holder]
                if fight.distance(mover, undead) <= 2:
                    if draws_away(fight, mover, came_from, undead) > 0:
                        remove(fight, effect)


class Fleeing(While):
    """Turned or panicked, it runs from the cause and does nothing else. Cornered, it cowers."""

    def may_go(self, fight: Fight, mover: Sheet, cell: i64) -> bool:
        effect = find(fight, mover, TURNED) or find(fight, mover, PANICKED)
        return effect is None or draws_away(fight, mover, cell, fight.actors[effect.source]) > 0

    def limit_turn(self, fight: Fight, creature: Sheet, menu: Menu) -> None:
        if not keep_escapes(fight.rules.catalog, menu):
            menu.count = 1  # the first option is to pass

    def turn_starts(self, fight: Fight, creature: Sheet) -> None:
        if not fight.is_standing(creature) or fight.has_trait(creature, CANNOT_ACT):
            return
        budget = ADVANCE.budget(fight, creature)
        if can_walk(fight, creature, budget):
            for cell in reach(fight, creature, budget).destinations:
                if self.may_go(fight, creature, cell):
                    return
        inflict(fight, COWERING, creature, creature, UNTIL_SOURCE_TURN)


BOOK.verb(TurnUndead())
BOOK.feature(Turning(TURN_UNDEAD))
BOOK.feature(Fleeing(TURNED))
BOOK.feature(Fleeing(PANICKED))
