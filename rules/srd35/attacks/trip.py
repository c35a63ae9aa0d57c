"""Tripping as an action: a touch, then a contest that the defender may turn around."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.attacks.attack import Attack, expected_damage, in_reach, resolve_attack
from ...d20.book import ACTION
from ...d20.conditions import CANNOT_ACT, LYING
from ...d20.context import context
from ...d20.features import ATTACK_TAGS, Tag, Word
from ...d20.parts import Weapon
from ...d20.round.actions import Targeted
from ...d20.round.acts import Act
from ...d20.round.windows import OWN_TURN
from ...d20.sheet import Sheet
from ...d20.space.senses import is_foe
from ...kernel.decisions.options import ROLE_HINDER, Preview, item_of, with_item
from ...kernel.state.fight import Fight
from ..book import BOOK
from ..conditions import IN_GRAPPLE, is_helpless
from ..round.table import openings
from .free_attacks import FreeAttack
from .manoeuvres import TRIP, can_topple, odds_to_topple, topple, worth_of_a_fall
from .unarmed import is_bodily, melee_bonus

_FOLLOW_UP: Final = BOOK.verb(FreeAttack(BOOK.rules["improved_trip"]))


def _hook(fight: Fight, own: Sheet, other: Sheet) -> i64:
    """The place of a weapon in hand that trips and reaches, or -1."""
    for index in range(i64(len(own.weapons))):
        weapon = own.weapons[index]
        if "trips" in weapon.tags and in_reach(weapon, fight.distance(own, other)):
            if context(fight).may_wield(fight, own, weapon, False):
                return index
    return -1


def _bodily_reach(own: Sheet) -> i64:
    reach: i64 = 1
    for weapon in own.weapons:
        reach = max(reach, weapon.reach) if is_bodily(weapon) else reach
    return reach


class Tripping(Targeted):
    """The option's item is the weapon that it trips with, if any: it then provokes nobody."""

    def __init__(self) -> None:
        super().__init__(TRIP, ACTION, [OWN_TURN], ROLE_HINDER)
        self.blocked_by |= IN_GRAPPLE | LYING
        self.is_attack = True
        self.common_payers = []

    def can_target(self, fight: Fight, act: Act, other: Sheet) -> bool:
        own = act.actor
        if fight.distance(own, other) > own.longest_reach or not is_foe(fight, own, other):
            return False
        if is_helpless(fight, other) or not can_topple(fight, own, other):
            return False
        near = fight.distance(own, other) <= _bodily_reach(own) or _hook(fight, own, other) >= 0
        return near and fight.in_sight(own, other)

    def aim(self, fight: Fight, act: Act) -> None:
        super().aim(fight, act)
        act.option = with_item(act.option, _hook(fight, act.actor, act.target(fight)))

    def _touch(self, fight: Fight, own: Sheet, other: Sheet, hook: i64) -> Attack:
        hands = Weapon("Trip", melee_bonus(own) if hook < 0 else own.weapons[hook].to_hit, [])
        hands.rule, hands.tags, hands.natural = TRIP, {"touch": 1}, True
        return Attack(fight, own, other, hands)

    def perform(self, fight: Fight, act: Act) -> None:
        own, other = act.actor, act.target(fight)
        touch = self._touch(fight, own, other, item_of(act.option))
        resolve_attack(fight, touch)
        if not touch.hit:
            return
        if not topple(fight, TRIP, own, other):
            if not fight.has_trait(other, CANNOT_ACT):
                topple(fight, TRIP, other, own)
        elif TRIP.is_mastered_by(own):
            attack = _FOLLOW_UP.choose(fight, own, own.weapons, [other])
            if attack is not None:
                _FOLLOW_UP.make(fight, attack, None)

    def foresee_on(self, fight: Fight, act: Act, preview: Preview) -> None:
        own, other = act.actor, act.target(fight)
        hook = _hook(fight, own, other)
        touches = expected_damage(fight, self._touch(fight, own, other, hook))[0]
        wins = odds_to_topple(fight, TRIP, own, other)
        preview.chance = touches * wins
        preview.control = preview.chance * worth_of_a_fall(fight, other)
        preview.provoked = i64(0) if hook >= 0 else openings(fight, act)
        thrown = touches * (1.0 - wins) * odds_to_topple(fight, TRIP, other, own)
        preview.risk = thrown * other.rating.threat()
        if TRIP.is_mastered_by(own):
            preview.damage = preview.chance * own.rating.one_attack * 1.25  # at a prone target


BOOK.feature(Tag(TRIP, Word(ATTACK_TAGS, "trips, de croc-en-jambe")))
BOOK.verb(Tripping())
