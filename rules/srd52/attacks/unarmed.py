"""The Unarmed Strike: damage, a grapple or a shove. Releasing and escaping."""

from __future__ import annotations

from typing import Final, cast

from mypy_extensions import i64

from ...d20.attacks.routines import find_swing, open_swings, take_swing
from ...d20.book import ACTION, BONUS, SWINGS
from ...d20.context import context
from ...d20.features import Feature
from ...d20.lasting import inflict
from ...d20.parts import bare_hands
from ...d20.rolls import Roll, check, saves, saving_throw
from ...d20.round.actions import Action, Targeted
from ...d20.round.acts import Act
from ...d20.round.economy import pay
from ...d20.round.windows import OWN_TURN, Moment
from ...d20.sheet import DEXTERITY, STRENGTH, Sheet, sheet_at
from ...d20.space.movement import shove
from ...d20.space.senses import is_foe
from ...kernel.decisions.options import (
    ROLE_HINDER,
    ROLE_RECOVER,
    Menu,
    Preview,
    add_for_payers,
    payer_of,
)
from ...kernel.dice import Dice
from ...kernel.space.lines import centre, forced_path
from ...kernel.state.bits import bit
from ...kernel.state.catalog import Rule
from ...kernel.state.common import FREE
from ...kernel.state.effects import UNTIL_REMOVED, has, remove
from ...kernel.state.fight import Effect, Fight
from ...kernel.state.scenario import Creature
from ...kernel.state.secrets import reveal
from ..book import BLUDGEONING, BOOK
from ..conditions.kinds import GRAPPLED, PRONE, RESTRAINED, grips, held

ESCAPE: Final = BOOK.rule("escape", "Se libérer", "action")


def proficiency(creature: Sheet) -> i64:
    stated = creature.trait("proficiency")
    return stated if stated else 2 + max(0, creature.level - 1) // 4


class UnarmedStrike(Feature):
    """A character may use it for any attack of a routine that takes any of its weapons."""

    def belongs_to(self, creature: Creature) -> bool:
        return fists_of(cast(Sheet, creature)) < 0

    def equip(self, sheet: Sheet) -> None:
        strength, place = sheet.modifier(STRENGTH), len(sheet.weapons)
        damage = Dice(0, 0, max(0, 1 + strength))
        fists = bare_hands("Unarmed Strike", strength + proficiency(sheet), damage, BLUDGEONING)
        fists.rule = self.rule
        sheet.weapons = [*sheet.weapons, fists]
        for routine in sheet.routines if sheet.is_player else []:
            for swing in routine.swings:
                if len(swing.weapons) == place:
                    swing.weapons = [*swing.weapons, place]


def fists_of(creature: Sheet) -> i64:
    for place in range(i64(len(creature.weapons))):
        if creature.weapons[place].unarmed:
            return place
    return -1


class Tackle(Targeted):
    """An Unarmed Strike that forces a save instead of rolling to hit. It replaces one attack."""

    def __init__(self, rule: Rule) -> None:
        super().__init__(rule, ACTION, [OWN_TURN], ROLE_HINDER)
        self.common_payers = [FREE, ACTION]
        self.is_attack = True

    def offer(self, fight: Fight, actor: Sheet, moment: Moment, menu: Menu) -> None:
        payers, swings = context(fight).payers(fight, actor, ACTION), fight.get(actor, SWINGS)
        if len(actor.routines) > 0 and actor.routines[-1].use != ACTION:  # as a monk's are
            if find_swing(actor, open_swings(fight, actor, BONUS), fists_of(actor), False) >= 0:
                payers |= context(fight).payers(fight, actor, BONUS)
        if swings and find_swing(actor, swings, fists_of(actor), False) >= 0:
            payers = bit(FREE)
        if payers and self.is_open(fight, actor, moment):
            add_for_payers(menu, self.index, payers)

    def can_target(self, fight: Fight, act: Act, other: Sheet) -> bool:
        actor = act.actor
        return (
            other.category <= actor.category + 1
            and fight.within(actor, other, 1)
            and is_foe(fight, actor, other)
            and self.would_change(fight, actor, other)
        )

    def would_change(self, fight: Fight, actor: Sheet, target: Sheet) -> bool:
        return True

    def succeed(self, fight: Fight, actor: Sheet, target: Sheet) -> None:
        pass

    def spend(self, fight: Fight, act: Act) -> None:
        take_swing(fight, act.actor, payer_of(act.option), fists_of(act.actor), False)
        pay(fight, act.actor, payer_of(act.option))

    def perform(self, fight: Fight, act: Act) -> None:
        actor, target = act.actor, act.target(fight)
        reveal(fight, actor)
        if not saves(fight, _resistance(fight, target, _dc(actor)), _dc(actor), actor):
            self.succeed(fight, actor, target)

    def foresee_on(self, fight: Fight, act: Act, preview: Preview) -> None:
        dc = _dc(act.actor)
        preview.chance = 1.0 - _resistance(fight, act.target(fight), dc).chance(dc)
        preview.control = 0.1 * preview.chance


def _dc(attacker: Sheet) -> i64:
    modifier = attacker.modifier(STRENGTH)
    if attacker.trait("martial_arts"):
        modifier = max(modifier, attacker.modifier(DEXTERITY))
    return 8 + modifier + proficiency(attacker)


def _likelier(first: Roll, second: Roll, dc: i64) -> Roll:
    return first if first.chance(dc) >= second.chance(dc) else second


def _resistance(fight: Fight, target: Sheet, dc: i64) -> Roll:
    strength = saving_throw(fight, target, STRENGTH)
    return _likelier(strength, saving_throw(fight, target, DEXTERITY), dc)


class Grapple(Tackle):
    def would_change(self, fight: Fight, actor: Sheet, target: Sheet) -> bool:
        """It has one hand to spare."""
        return not grips(fight, actor)

    def succeed(self, fight: Fight, actor: Sheet, target: Sheet) -> None:
        inflict(fight, GRAPPLED, actor, target, UNTIL_REMOVED, _dc(actor))


class ShoveAway(Tackle):
    def would_change(self, fight: Fight, actor: Sheet, target: Sheet) -> bool:
        return len(forced_path(fight, target, centre(fight, actor), 1)) > 0

    def succeed(self, fight: Fight, actor: Sheet, target: Sheet) -> None:
        shove(fight, target, centre(fight, actor), 1)


class ShoveProne(Tackle):
    def would_change(self, fight: Fight, actor: Sheet, target: Sheet) -> bool:
        return not has(fight, target, PRONE)

    def succeed(self, fight: Fight, actor: Sheet, target: Sheet) -> None:
        inflict(fight, PRONE, actor, target)


def _is_tagged(fight: Fight, effect: Effect, tag: str) -> bool:
    outcome = context(fight).outcome_of(effect)
    return outcome is not None and tag in outcome.tags


class Release(Action):
    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        return len(fight.effects) > 0 and len(grips(fight, actor)) > 0

    def perform(self, fight: Fight, act: Act) -> None:
        for grip in grips(fight, act.actor):
            remove(fight, grip)


class Escape(Action):
    """From the weakest hold, by Athletics or Acrobatics."""

    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        return _weakest_hold(fight, actor) is not None

    def perform(self, fight: Fight, act: Act) -> None:
        hold = _weakest_hold(fight, act.actor)
        if hold is not None:
            if _struggle(fight, act.actor, hold).meets(fight, _firmness(fight, hold)):
                remove(fight, hold)

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        hold = _weakest_hold(fight, act.actor)
        if hold is not None:
            preview.chance = _struggle(fight, act.actor, hold).chance(_firmness(fight, hold))


def _weakest_hold(fight: Fight, creature: Sheet) -> Effect | None:
    weakest: Effect | None = None
    for hold in held(fight, creature, GRAPPLED) + held(fight, creature, RESTRAINED):
        if hold.kind is GRAPPLED or _is_tagged(fight, hold, "escapable"):
            if weakest is None or _firmness(fight, hold) < _firmness(fight, weakest):
                weakest = hold
    return weakest


def _firmness(fight: Fight, hold: Effect) -> i64:
    """Its own DC, or else that of its source's Unarmed Strike."""
    return hold.strength if hold.strength else _dc(sheet_at(fight, hold.source))


def _struggle(fight: Fight, creature: Sheet, hold: Effect) -> Roll:
    athletics = check(fight, creature, ESCAPE, STRENGTH, "athletics")
    if hold.kind is not GRAPPLED:
        return athletics
    acrobatics = check(fight, creature, ESCAPE, DEXTERITY, "acrobatics")
    return _likelier(athletics, acrobatics, _firmness(fight, hold))


BOOK.feature(UnarmedStrike(BOOK.rule("unarmed_strike", "Attaque à mains nues", "weapon")))
TACKLES: Final[list[Tackle]] = [
    BOOK.verb(Grapple(BOOK.rule("grapple", "Lutte", "action"))),
    BOOK.verb(ShoveAway(BOOK.rule("shove", "Bousculade", "action"))),
    BOOK.verb(ShoveProne(BOOK.rule("shove_prone", "Bousculade à terre", "action"))),
]
BOOK.verb(Release(BOOK.rule("release", "Lâcher prise", "free_action"), FREE, [OWN_TURN]))
BOOK.verb(Escape(ESCAPE, ACTION, [OWN_TURN], ROLE_RECOVER))
