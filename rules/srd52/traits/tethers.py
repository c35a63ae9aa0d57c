"""Webs, ropes and tentacles that must be cut, and effects that hang on whoever laid them."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.attacks.attack import carries, mean_amount
from ...d20.attacks.routines import find_swing, take_swing
from ...d20.book import ACTION, SWINGS
from ...d20.context import context
from ...d20.features import DISTANCE, EFFECT_TAGS, POWER_TAGS, Feature, Tag, Word
from ...d20.outcomes.attack import MakeAttack
from ...d20.parts import AS_ACTION, Power, Weapon
from ...d20.round.actions import Targeted
from ...d20.round.acts import Act
from ...d20.round.economy import pay
from ...d20.round.windows import OWN_TURN, Moment
from ...d20.sheet import Sheet, sheet_at
from ...d20.space.senses import is_friend
from ...kernel.decisions.options import ROLE_SUPPORT, Menu, Preview, add_for_payers, payer_of
from ...kernel.predicates import Predicate, of_either
from ...kernel.state.bits import bit
from ...kernel.state.common import FREE, NOBODY
from ...kernel.state.effects import UNTIL_REMOVED, attach, detach, find, has, lay, remove
from ...kernel.state.fight import Effect, Fight
from ...kernel.state.scenario import Creature
from ..book import BLUDGEONING, BOOK, FIRE, POISON, PSYCHIC, unlisted
from ..conditions.kinds import state
from ..round.objects import roll_against_object, strike_object
from .common import tag_of, tagged_on

FRAYED: Final = state(
    "frayed", "Lien entamé", 0
)  # its strength is the damage that a bond has taken
SEVERED: Final = state("bond_lost", "Lien détruit", 0)

_MEETS_BONDS: Final = "meets_bonds"  # among a sheet's `tags`
_FREED: Final = 1.5  # rounds gained by one that is cut loose


class Dependence(Feature):
    def words(self) -> list[Word]:
        return [
            Word(EFFECT_TAGS, "while_user_lives, tant que l'utilisateur vit"),
            Word(EFFECT_TAGS, "tether, laisse", DISTANCE, 1),
            Word(EFFECT_TAGS, "one_at_a_time, un seul à la fois"),
        ]

    def is_in_play(self, everyone: list[Sheet]) -> bool:
        tags = ("while_user_lives", "tether", "one_at_a_time")
        return any(not sheet.tags.isdisjoint(tags) for sheet in everyone)

    def tidy(self, fight: Fight) -> None:
        for effect in fight.effects:
            source, tether = fight.actors[effect.source], tag_of(fight, effect, "tether")
            if tag_of(fight, effect, "while_user_lives") and not fight.is_present(source):
                remove(fight, effect)
            elif tether and effect.holder != NOBODY:
                if not fight.within(source, fight.actors[effect.holder], tether):
                    remove(fight, effect)

    def afflicted(self, fight: Fight, target: Sheet, effect: Effect) -> None:
        for earlier in fight.effects if tag_of(fight, effect, "one_at_a_time") else []:
            if earlier.value == effect.value and earlier.holder != effect.holder:
                remove(fight, earlier)


class Exclusive(Tag):
    """Using such a power ends what its user's others of that number have left."""

    def goes_off(self, fight: Fight, act: Act, power: Power) -> bool:
        number, rules = power.tags.get("exclusive", 0), context(fight)
        for effect in fight.effects if number else []:
            outcome = rules.outcome_of(effect)
            if outcome is not None and effect.source == act.actor.index:
                if rules.owners[outcome.serial].tags.get("exclusive", 0) == number:
                    remove(fight, effect)
        return True


class Bonds(Feature):
    def words(self) -> list[Word]:
        return [
            Word(EFFECT_TAGS, "bond_ac, ca du lien", 40, 1),
            Word(EFFECT_TAGS, "bond_hp, pv du lien", 1000, 1),
            Word(EFFECT_TAGS, "bond_burns, lien inflammable"),
            Word(EFFECT_TAGS, "bond_cushions, lien élastique"),
        ]

    def is_in_play(self, everyone: list[Sheet]) -> bool:
        return any("bond_hp" in sheet.tags for sheet in everyone)

    def equip(self, sheet: Sheet) -> None:
        sheet.tags.add(_MEETS_BONDS)

    def tidy(self, fight: Fight) -> None:
        """A web's damage goes with it. A rope's, which its owner bears, stays."""
        for frayed in fight.effects:
            if frayed.kind is FRAYED and frayed.holder != frayed.source:
                if tagged_on(fight, sheet_at(fight, frayed.holder), "bond_hp") is None:
                    remove(fight, frayed)


def _bearer(fight: Fight, bond: Effect) -> Sheet:
    return sheet_at(fight, bond.source if tag_of(fight, bond, "one_at_a_time") else bond.holder)


def _left(fight: Fight, bond: Effect) -> i64:
    frayed = find(fight, _bearer(fight, bond), FRAYED)
    return tag_of(fight, bond, "bond_hp") - (i64(0) if frayed is None else frayed.strength)


def _factor(fight: Fight, bond: Effect, kind: i64) -> i64:
    if kind == POISON or kind == PSYCHIC:
        return 0
    if kind == BLUDGEONING and tag_of(fight, bond, "bond_cushions"):
        return 0
    return 2 if kind == FIRE and tag_of(fight, bond, "bond_burns") else 1


def _mean(fight: Fight, bond: Effect, weapon: Weapon) -> float:
    total = 0.0
    for amount in weapon.damage:
        total += mean_amount(amount, 0) * float(_factor(fight, bond, amount.damage_type))
    return total


def _tools(fight: Fight, actor: Sheet, mid_routine: bool) -> list[Weapon]:
    """The weapons that it may use now and, for a whole action, the attacks of its cantrips."""
    swings, tools = fight.get(actor, SWINGS), list[Weapon]()
    for place, weapon in enumerate(actor.weapons):
        if not mid_routine or find_swing(actor, swings, place, False) >= 0:
            if context(fight).may_wield(fight, actor, weapon, False):
                tools.append(weapon)
    for power in [] if mid_routine else actor.powers:
        ray = power.first(MakeAttack) if power.spell and power.level == 0 else None
        if (
            ray is not None
            and power.use == AS_ACTION
            and context(fight).may_use(fight, actor, power)
        ):
            tools.append(ray.weapon)
    return tools


class Sever(Targeted):
    """One attack on what holds itself or a friend, with whatever harms it most."""

    def __init__(self) -> None:
        rule = BOOK.rule("sever", "Trancher un lien", "action", 0, "Sever a bond")
        super().__init__(rule, ACTION, [OWN_TURN], ROLE_SUPPORT)
        self.common_payers = []
        self.is_attack = True

    def known_to(self, actor: Sheet, window: i64) -> bool:
        return _MEETS_BONDS in actor.tags

    def offer(self, fight: Fight, actor: Sheet, moment: Moment, menu: Menu) -> None:
        payers = (
            bit(FREE) if fight.get(actor, SWINGS) else context(fight).payers(fight, actor, ACTION)
        )
        if payers and fight.effects and self.is_open(fight, actor, moment):
            add_for_payers(menu, self.index, payers)

    def _tool(self, fight: Fight, actor: Sheet, captive: Sheet) -> Weapon | None:
        bond, best, most = tagged_on(fight, captive, "bond_hp"), None, 0.0
        if bond is not None:
            for weapon in _tools(fight, actor, fight.get(actor, SWINGS) != 0):
                reaches = captive is actor or carries(fight, actor, captive, weapon)
                if reaches and _mean(fight, bond, weapon) > most:
                    best, most = weapon, _mean(fight, bond, weapon)
        return best

    def can_target(self, fight: Fight, act: Act, other: Sheet) -> bool:
        actor = act.actor
        if not is_friend(fight, actor, other) or self._tool(fight, actor, other) is None:
            return False
        return fight.in_sight(actor, other)

    def spend(self, fight: Fight, act: Act) -> None:
        """The swing is taken as it strikes, since the choice of weapon depends on those left."""
        pay(fight, act.actor, payer_of(act.option))

    def perform(self, fight: Fight, act: Act) -> None:
        actor, captive = act.actor, act.target(fight)
        bond, weapon = tagged_on(fight, captive, "bond_hp"), self._tool(fight, actor, captive)
        if bond is None or weapon is None:
            return
        if weapon in actor.weapons:
            take_swing(fight, actor, payer_of(act.option), actor.weapons.index(weapon), False)
        armour = tag_of(fight, bond, "bond_ac")
        parts = strike_object(fight, actor, weapon, fight.cell(captive), armour)
        if parts:
            _fray(fight, bond, sum([amount * _factor(fight, bond, kind) for kind, amount in parts]))

    def foresee_on(self, fight: Fight, act: Act, preview: Preview) -> None:
        captive = act.target(fight)
        bond, weapon = tagged_on(fight, captive, "bond_hp"), self._tool(fight, act.actor, captive)
        if bond is not None and weapon is not None:
            roll = roll_against_object(fight, act.actor, weapon, fight.cell(captive))
            preview.chance = roll.chance(tag_of(fight, bond, "bond_ac"))
            share = min(1.0, _mean(fight, bond, weapon) / float(max(1, _left(fight, bond))))
            preview.boost = _FREED * preview.chance * share


def _fray(fight: Fight, bond: Effect, damage: i64) -> None:
    bearer, left = _bearer(fight, bond), _left(fight, bond) - damage
    if left > 0:
        frayed = Effect(FRAYED, bearer.index, bond.source, 0)
        frayed.strength = tag_of(fight, bond, "bond_hp") - left
        lay(fight, frayed, UNTIL_REMOVED)
        return
    detach(fight, bearer, FRAYED)
    remove(fight, bond)
    if bearer.index == bond.source:
        attach(fight, SEVERED, bearer, bearer, UNTIL_REMOVED)


class LostBond(Predicate):
    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        return has(fight, target, SEVERED)


BOOK.feature(Dependence(unlisted("dependence")))
BOOK.feature(Bonds(unlisted("breakable_bonds")))
BOOK.feature(Exclusive(unlisted("exclusive"), Word(POWER_TAGS, "exclusive, exclusif", 1000, 1)))
BOOK.verb(Sever())
of_either(BOOK, "lost_bond", "a perdu son lien", "flag", LostBond)
