"""Metamagic: what it costs, and the options that are picked as a spell is cast."""

from __future__ import annotations

from typing import Final, cast

from mypy_extensions import i64

from ....d20.book import BONUS
from ....d20.context import Context, context
from ....d20.features import Feature, Trait
from ....d20.outcomes.attack import MakeAttack
from ....d20.outcomes.outcome import within
from ....d20.parts import AS_ACTION, NO_TRIGGER, Power
from ....d20.powers.aiming import Aim, has_a_manner, stretch
from ....d20.powers.casting import power_of
from ....d20.powers.manners import PLAIN, Manner, add_manners, manner_of
from ....d20.powers.using import POWER, is_ready, power_used
from ....d20.round.acts import Act
from ....d20.round.economy import draw_on, pool_left
from ....d20.round.windows import Moment
from ....d20.sheet import Sheet
from ....kernel.decisions.options import Menu, Preview, payer_of, with_item, with_payer
from ....kernel.state.bits import bit, count_bits
from ....kernel.state.catalog import Rule
from ....kernel.state.common import ACTIVE, BENEFICIAL
from ....kernel.state.effects import has
from ....kernel.state.fight import Fight
from ....kernel.state.resources import is_marked, mark
from ....kernel.state.scenario import Creature
from ...book import BOOK, CAST_ABOVE_CANTRIP, FREE_METAMAGIC, QUICKENED, unlisted
from ...conditions.kinds import state
from ..active import named
from .spells import own_spells

POINTS: Final = "sorcery points"
UNLEASHED: Final = state("innate_sorcery", "Sorcellerie innée", BENEFICIAL)

INCARNATE: Final = BOOK.feature(Trait(named("sorcery_incarnate", "Sorcellerie incarnée")))
APOTHEOSIS: Final = BOOK.feature(Trait(named("arcane_apotheosis", "Apothéose arcanique")))

OPTIONS: Final[list[Metamagic]] = []
_EVERY_WAY: Final = (1 << 16) - 1  # other features take theirs from above
_A_POINT: Final = 0.25  # of a whole resource: about what a level of a slot is worth


class Metamagic(Trait):
    """One option. Its `way` marks the manners that it adds to a spell."""

    def __init__(self, rule: Rule, points: i64) -> None:
        super().__init__(rule)
        self.points = points
        self.way = bit(len(OPTIONS))
        OPTIONS.append(self)

    def manners(self, power: Power) -> list[Manner]:
        """Those in which it lets this spell be cast."""
        return []

    def manner(self, detail: str = "") -> Manner:
        manner = Manner(f"{self.rule.name.lower()}, {detail}" if detail else self.rule.name.lower())
        manner.ways = self.way
        return manner

    def is_used(self, act: Act, power: Power) -> bool:
        return manner_of(act, power).ways & self.way != 0


class QuickenedSpell(Metamagic):
    """It is chosen with the payer: the spell is on the turn's menu twice."""

    def reprice(self, fight: Fight, actor: Sheet, turn: Moment, menu: Menu) -> None:
        if is_marked(fight, actor, CAST_ABOVE_CANTRIP) or not can_pay(fight, actor, self.way):
            return
        if not context(fight).payers(fight, actor, BONUS) & bit(BONUS):
            return
        for action in actor.actions[turn.window]:
            if action.rule is POWER and action.is_able(fight, actor):
                for index in range(i64(len(actor.powers))):
                    act = Act(actor, with_payer(with_item(action.index, index), BONUS))
                    if _is_quickened(act) and is_ready(fight, actor, index):
                        power = power_of(act)
                        if power.manners and not has_a_manner(fight, act, power):
                            continue
                        if Aim(fight, act, power).is_possible() or stretch(fight, act, power):
                            menu.add(act.option)

    def may_use(self, fight: Fight, user: Sheet, power: Power) -> bool:
        after = is_marked(fight, user, QUICKENED) and fight.numbers[ACTIVE] == user.index
        return not (after and power.is_cast() and power.level > 0)

    def declared(self, fight: Fight, act: Act) -> None:
        power = power_used(fight, act)
        if power is not None and power.is_cast():
            mark(fight, act.actor, CAST_ABOVE_CANTRIP if power.level > 0 else i64(0))
            mark(fight, act.actor, QUICKENED if _is_quickened(act) else i64(0))


def _is_quickened(act: Act) -> bool:
    power = power_of(act)
    slow = power.use == AS_ACTION and power.trigger == NO_TRIGGER
    return slow and power.is_cast() and payer_of(act.option) == BONUS


QUICKENING: Final = BOOK.feature(QuickenedSpell(named("quickened_spell", "Sort accéléré"), 2))


def _ways_of(act: Act, manner: Manner) -> i64:
    quickened = _is_quickened(act) and QUICKENING.belongs_to(act.actor)
    return manner.ways & _EVERY_WAY | (QUICKENING.way if quickened else i64(0))


def waived(fight: Fight, sorcerer: Sheet, dearest: i64) -> i64:
    """What Arcane Apotheosis takes off the price now."""
    if fight.numbers[ACTIVE] != sorcerer.index or is_marked(fight, sorcerer, FREE_METAMAGIC):
        return 0
    return dearest if APOTHEOSIS.of(sorcerer) and has(fight, sorcerer, UNLEASHED) else i64(0)


def _prices(ways: i64) -> tuple[i64, i64]:
    """In all, and of the dearest."""
    total = dearest = i64(0)
    for option in OPTIONS:
        if ways & option.way:
            total, dearest = total + option.points, max(dearest, option.points)
    return total, dearest


def price_of(fight: Fight, sorcerer: Sheet, ways: i64) -> i64:
    total, dearest = _prices(ways)
    return total - waived(fight, sorcerer, dearest)


def can_pay(fight: Fight, sorcerer: Sheet, ways: i64) -> bool:
    return price_of(fight, sorcerer, ways) <= pool_left(fight, sorcerer, POINTS)


def cost_of(fight: Fight, sorcerer: Sheet, ways: i64) -> float:
    return _A_POINT * float(price_of(fight, sorcerer, ways))


def pay_for(fight: Fight, sorcerer: Sheet, ways: i64, detail: str = "") -> None:
    price = price_of(fight, sorcerer, ways)
    for option in OPTIONS:
        if ways & option.way:
            fight.log("note", option.rule, sorcerer, None, 0, detail)
    if price < _prices(ways)[0]:
        mark(fight, sorcerer, FREE_METAMAGIC)
        fight.log("note", APOTHEOSIS.rule, sorcerer)
    if price:
        draw_on(fight, sorcerer, POINTS, price)


class Metamagics(Feature):
    """What the options have in common: how they combine, and their price."""

    def belongs_to(self, creature: Creature) -> bool:
        return any(option.belongs_to(cast(Sheet, creature)) for option in OPTIONS)

    def rate(self, rules: Context, sheet: Sheet, everyone: list[Sheet]) -> None:
        known = [option for option in OPTIONS if option.belongs_to(sheet)]
        for power in own_spells(sheet):
            alone = [manner for option in known for manner in option.manners(power)]
            pairs = [one.joined(other) for one in alone for other in alone if one.ways < other.ways]
            if alone:
                add_manners(power, [PLAIN, *alone, *(pairs if INCARNATE.of(sheet) else [])])
                _carry_farther(power)

    def allows_manner(self, fight: Fight, act: Act, power: Power, manner: Manner) -> bool:
        ways, sorcerer = _ways_of(act, manner), act.actor
        most = 2 if INCARNATE.of(sorcerer) and has(fight, sorcerer, UNLEASHED) else 1
        return count_bits(ways) <= most and can_pay(fight, sorcerer, ways)

    def declared(self, fight: Fight, act: Act) -> None:
        power = power_used(fight, act)
        ways = i64(0) if power is None else _ways_of(act, manner_of(act, power))
        if count_bits(ways) > 1:
            fight.log("note", INCARNATE.rule, act.actor)
        if ways:
            pay_for(fight, act.actor, ways)

    def foresee_power(self, fight: Fight, act: Act, power: Power, preview: Preview) -> None:
        if act.repeats == 0:
            preview.exclusive = preview.exclusive or _is_quickened(act)
            preview.cost += cost_of(fight, act.actor, _ways_of(act, manner_of(act, power)))


def _carry_farther(power: Power) -> None:
    """A spell's rays go as far as it can be aimed: the aim alone limits them."""
    farthest = max([manner.range for manner in power.manners])
    for outcome in within(power.outcomes) if farthest else []:
        if isinstance(outcome, MakeAttack) and outcome.weapon.spell and outcome.weapon.range:
            outcome.weapon.range = outcome.weapon.long_range = max(farthest, outcome.weapon.range)


BOOK.feature(Metamagics(unlisted("metamagic")))
