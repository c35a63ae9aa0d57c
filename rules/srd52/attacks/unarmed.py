"""The Unarmed Strike: damage, a grapple or a shove. Dragging, releasing and escaping."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.attacks.routines import find_swing, take_swing
from ...d20.book import ACTION, SWINGS
from ...d20.context import context
from ...d20.lasting import inflict
from ...d20.parts import AS_AUTOMATIC, bare_hands
from ...d20.rolls import Roll, check, saves, saving_throw
from ...d20.round.actions import Action, Targeted
from ...d20.round.acts import Act
from ...d20.round.economy import pay
from ...d20.round.windows import OWN_TURN, Moment
from ...d20.sheet import DEXTERITY, STRENGTH, TINY, Sheet, sheet_at
from ...d20.space.movement import relocate, shove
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
from ...kernel.space.grid import span
from ...kernel.space.lines import centre, forced_path
from ...kernel.state.bits import bit
from ...kernel.state.catalog import Rule
from ...kernel.state.common import FREE, X, Y
from ...kernel.state.effects import UNTIL_REMOVED, has, remove
from ...kernel.state.fight import Effect, Fight
from ...kernel.state.secrets import reveal
from ..book import BLUDGEONING, BOOK
from ..conditions.kinds import GRAPPLED, PRONE, RESTRAINED, grips, has_from, held
from ..requirements import BONDS

UNARMED_STRIKE: Final = BOOK.rule("unarmed_strike", "Attaque à mains nues", "weapon")
DRAGGING: Final = BOOK.rule("dragging", "Traîner une créature", "movement")
ESCAPE: Final = BOOK.rule("escape", "Se libérer", "action")


def proficiency(creature: Sheet) -> i64:
    stated = creature.trait("proficiency")
    return stated if stated else 2 + max(0, creature.level - 1) // 4


def give_fists(creature: Sheet) -> None:
    """A character may use them for any attack of a routine that takes any of its weapons."""
    if fists_of(creature) >= 0:
        return
    strength, place = creature.modifier(STRENGTH), len(creature.weapons)
    damage = Dice(0, 0, max(0, 1 + strength))
    fists = bare_hands("Unarmed Strike", strength + proficiency(creature), damage, BLUDGEONING)
    fists.rule = UNARMED_STRIKE
    creature.weapons = [*creature.weapons, fists]
    for routine in creature.routines if creature.is_player else []:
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
    return 8 + attacker.modifier(STRENGTH) + proficiency(attacker)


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


def is_dragging(fight: Fight, grappler: Sheet) -> bool:
    """Whether it holds a creature heavy enough to slow it."""
    for grip in grips(fight, grappler) if fight.effects else []:
        category = sheet_at(fight, grip.holder).category
        if category != TINY and category > grappler.category - 2:
            return True
    return False


def keep_grips(fight: Fight, mover: Sheet, came_from: i64, forced: bool) -> None:
    """A grappler that walks drags its catch along. Otherwise, distance ends a grapple."""
    width = fight.grid.width
    x, y = fight.get(mover, X), fight.get(mover, Y)
    walks = not forced and span(x, y, 1, came_from % width, came_from // width, 1) == 1
    for grip in fight.effects:
        if grip.kind is GRAPPLED and (grip.source == mover.index or grip.holder == mover.index):
            grappler, caught = sheet_at(fight, grip.source), sheet_at(fight, grip.holder)
            unarmed = context(fight).outcome_of(grip) is None
            reach = i64(1) if unarmed else max(1, grappler.longest_reach)
            if walks and grappler is mover and fight.distance(grappler, caught) > reach:
                relocate(fight, caught, came_from, DRAGGING, True)
            if fight.distance(grappler, caught) > reach:
                remove(fight, grip)


def shift_grip(fight: Fight, grip: Effect) -> None:
    """The part of its body that makes an attack holds one creature at a time, or `holds`."""
    rules = context(fight)
    outcome = rules.outcome_of(grip)
    if outcome is not None and rules.owners[outcome.serial].use == AS_AUTOMATIC:
        held_so = [
            earlier
            for earlier in grips(fight, sheet_at(fight, grip.source))
            if earlier.holder != grip.holder and rules.outcome_of(earlier) is outcome
        ]
        if len(held_so) >= outcome.tags.get("holds", 1):
            remove(fight, held_so[0])


def loosen_bonds(fight: Fight) -> None:
    """What came with a grapple, a poison, a charm or a fright ends with it."""
    rules = context(fight)
    for bond in fight.effects:
        outcome = rules.outcome_of(bond)
        if outcome is not None and outcome.tags and bond.holder >= 0:
            caught, source = sheet_at(fight, bond.holder), sheet_at(fight, bond.source)
            for tag, kind in BONDS.items():
                if tag in outcome.tags and not has_from(fight, caught, kind, source):
                    remove(fight, bond)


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


TACKLES: Final[list[Tackle]] = [
    BOOK.verb(Grapple(BOOK.rule("grapple", "Lutte", "action"))),
    BOOK.verb(ShoveAway(BOOK.rule("shove", "Bousculade", "action"))),
    BOOK.verb(ShoveProne(BOOK.rule("shove_prone", "Bousculade à terre", "action"))),
]
BOOK.verb(Release(BOOK.rule("release", "Lâcher prise", "free_action"), FREE, [OWN_TURN]))
BOOK.verb(Escape(ESCAPE, ACTION, [OWN_TURN], ROLE_RECOVER))
