"""The fighter and the Champion, by level."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ....d20.attacks.attack import Attack
from ....d20.attacks.wounds import heal_by_dice
from ....d20.book import BONUS, SWINGS
from ....d20.context import context
from ....d20.features import Trait
from ....d20.outcomes.applying import GRANTED
from ....d20.parts import AS_ACTION, Power, Weapon
from ....d20.rolls import Roll
from ....d20.round.acts import NEGATED, Act
from ....d20.round.windows import FAILED_SAVE, OWN_TURN, Moment
from ....d20.sheet import Sheet
from ....d20.space.movement import offer_walk
from ....kernel.decisions.options import (
    ROLE_DEFEND,
    ROLE_RECOVER,
    ROLE_SUPPORT,
    ROLE_VARIES,
    Preview,
)
from ....kernel.dice import Dice
from ....kernel.state.catalog import Rule
from ....kernel.state.common import ACTIONS, FREE, HP
from ....kernel.state.fight import Fight
from ....kernel.state.renewals import SHORT_REST
from ....kernel.state.resources import is_marked, mark
from ...book import BOOK, SURGED, TOOK_MAGIC_ACTION, unlisted
from ...conditions.dying import maximum
from ..active import Limited, has_foe_in_range, named

_LEVEL: Final = BOOK.feature(Trait(unlisted("fighter_level", "niveau de guerrier"), 20))


def _level_of(fighter: Sheet) -> i64:
    return _LEVEL.of(fighter) or fighter.level


class OfFighters(Limited):
    def masteries(self, level: int, is_character: bool) -> int:
        return 3 + len([at for at in (4, 10, 16) if level >= at])


class SecondWind(OfFighters):
    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        return self.has_uses(fight, actor) and fight.get(actor, HP) < maximum(fight, actor)

    def perform(self, fight: Fight, act: Act) -> None:
        actor = act.actor
        heal_by_dice(fight, actor, self.rule, Dice(1, 10, _level_of(actor)))

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        actor = act.actor
        lost, mean = (
            maximum(fight, actor) - fight.get(actor, HP),
            Dice(1, 10, _level_of(actor)).mean(),
        )
        preview.role = ROLE_RECOVER if float(lost) >= mean else ROLE_SUPPORT
        preview.healing = min(float(lost), mean)
        preview.affect(actor.index, True)
        preview.cost = 1.0 / float(self.of(actor))


SECOND_WIND: Final = named("second_wind", "Second souffle", "bonus_action")
WIND: Final = BOOK.feature(SecondWind(SECOND_WIND, BONUS, OWN_TURN, ROLE_VARIES, 10))


class ActionSurge(OfFighters):
    """Offered once the turn's own action is used up."""

    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        idle = fight.get(actor, ACTIONS) == 0 and not is_marked(fight, actor, SURGED)
        return idle and self.has_uses(fight, actor)

    def perform(self, fight: Fight, act: Act) -> None:
        mark(fight, act.actor, SURGED)
        fight.add(act.actor, ACTIONS, 1)
        fight.log("note", GRANTED, act.actor, None, 1, "action")

    def may_use(self, fight: Fight, user: Sheet, power: Power) -> bool:
        """Of two actions in a turn, its own is not the Magic action."""
        second = is_marked(fight, user, SURGED) and is_marked(fight, user, TOOK_MAGIC_ACTION)
        return not (second and power.spell and power.use == AS_ACTION)

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        actor = act.actor
        preview.role, preview.cost = ROLE_SUPPORT, 1.0 / float(self.of(actor))
        preview.renewed_by = SHORT_REST
        if not fight.get(actor, SWINGS) and has_foe_in_range(fight, actor):
            preview.role, preview.boost = ROLE_RECOVER, 1.0


BOOK.feature(ActionSurge(named("action_surge", "Fougue"), FREE, OWN_TURN, ROLE_VARIES, 10))


class ImprovedCritical(Trait):
    def __init__(self, rule: Rule, least: i64) -> None:
        super().__init__(rule)
        self.least = least

    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        self.shape_plain_roll(fight, roll, attack.weapon)

    def shape_plain_roll(self, fight: Fight, roll: Roll, weapon: Weapon | None) -> None:
        if weapon is not None and not weapon.spell:
            roll.sure_from = min(roll.sure_from, self.least)

    def confirm(self, fight: Fight, attack: Attack) -> None:
        roll = attack.roll
        if roll is not None and roll.sure_from <= roll.natural < attack.weapon.critical_from:
            fight.log("note", self.rule, attack.attacker, attack.target)


BOOK.feature(ImprovedCritical(named("improved_critical", "Critique amélioré"), 19))


class TacticalShift(Trait):
    def performed(self, fight: Fight, act: Act) -> None:
        if act.action(fight).rule is SECOND_WIND:
            fight.log("note", self.rule, act.actor)
            offer_walk(fight, act.actor, context(fight).speed(fight, act.actor) // 2, False)


BOOK.feature(TacticalShift(named("tactical_shift", "Décalage tactique")))


class Indomitable(Limited):
    """Its number is the bonus to the new roll."""

    def uses(self, actor: Sheet) -> i64:
        level = _level_of(actor)
        return 3 if level >= 17 else 2 if level >= 13 else 1

    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        failed = moment.roll
        is_own = failed is not None and failed.roller is actor and not failed.doomed
        return is_own and self.has_uses(fight, actor)

    def perform(self, fight: Fight, act: Act) -> None:
        moment = act.answers
        if moment is not None and moment.roll is not None:
            if self._reroll(fight, moment.roll).meets(fight, moment.amount):
                moment.act.flags |= NEGATED

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        moment, preview.cost = act.answers, 1.0
        if moment is not None and moment.roll is not None:
            preview.chance = self._reroll(fight, moment.roll).chance(moment.amount)
            preview.boost = 0.8 * preview.chance

    def _reroll(self, fight: Fight, failed: Roll) -> Roll:
        roll = Roll(fight, failed.roller, failed.rule, 0)
        roll.bonus.merge(failed.bonus)
        roll.edge.merge(failed.edge)
        roll.favoured, roll.hindered = failed.favoured, failed.hindered
        roll.is_save, roll.casting, roll.lowest_total = True, failed.casting, failed.lowest_total
        roll.add(self.rule, self.of(failed.roller))
        return roll


BOOK.feature(
    Indomitable(named("indomitable", "Inflexible"), FREE, FAILED_SAVE, ROLE_DEFEND, 40)
).action.blocked_by = 0
