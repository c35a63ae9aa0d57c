"""Power Attack and Combat Expertise: so much of the attack bonus, for damage or for armour.

The number is chosen with a turn's first melee attack, and holds until the next turn.
"""

from __future__ import annotations

from typing import Final, cast

from mypy_extensions import i64

from ...d20.attacks.attack import Attack, expected_damage, in_reach
from ...d20.attacks.strikes import ATTACKING, Strike, threatens
from ...d20.book import SWINGS
from ...d20.conditions import CANNOT_ACT
from ...d20.features import Feature, Trait
from ...d20.lasting import inflict
from ...d20.rolls import Roll, Sum
from ...d20.round.acts import Act
from ...d20.sheet import Sheet, sheets
from ...kernel.decisions.options import (
    DETAIL,
    ROLE_ATTACK,
    Menu,
    Preview,
    Question,
    Verb,
    extra_of,
    with_extra,
)
from ...kernel.state.bits import has_bit
from ...kernel.state.catalog import EffectKind
from ...kernel.state.common import ACTIVE
from ...kernel.state.effects import UNTIL_SOURCE_TURN, find
from ...kernel.state.fight import Fight
from ...kernel.state.resources import is_marked, mark
from ...kernel.state.scenario import Creature
from ..attacks.armour import is_denied_dexterity
from ..book import BOOK, HAS_TRADED, SPRINGING
from ..conditions import effect_kind

POWER_ATTACK: Final = effect_kind("power_attack", "Attaque en puissance")
EXPERTISE: Final = effect_kind("combat_expertise", "Expertise du combat")
_MOST_EXPERTISE: Final = 5
_MOST: Final = 63
# An attack that is only previewed holds the number that is being weighed in its styles.
_TRIED_POWER: Final = 24
_TRIED_EXPERTISE: Final = 30


class Bargain(Question):
    """How much to give up, before the attack that `act` declares."""

    def __init__(self, verb: Trade, act: Act, most: i64) -> None:
        super().__init__(DETAIL, verb.rule.id)
        self.verb = verb
        self.act = act
        self.most = most
        self.source = act.actor.index

    def list_options(self, fight: Fight, actor: Creature, menu: Menu) -> None:
        for points in range(self.most + 1):
            menu.add(with_extra(self.verb.index, points))


class Trade(Verb):
    def __init__(self, kind: EffectKind, shift: i64) -> None:
        super().__init__(kind.rule, ROLE_ATTACK)
        self.kind = kind
        self.shift = shift

    def offer(self, fight: Fight, act: Act, most: i64) -> None:
        points = extra_of(fight.ask(act.actor, Bargain(self, act, most)))
        if points:
            fight.log("note", self.rule, act.actor, None, points)
            inflict(fight, self.kind, act.actor, act.actor, UNTIL_SOURCE_TURN, points)

    def points(self, fight: Fight, attack: Attack) -> i64:
        return (attack.styles >> self.shift & _MOST) or self.taken(fight, attack.attacker)

    def taken(self, fight: Fight, creature: Sheet) -> i64:
        effect = find(fight, creature, self.kind)
        return i64(0) if effect is None else effect.strength

    def preview(
        self, fight: Fight, actor: Creature, question: Question, option: i64, preview: Preview
    ) -> None:
        """Of all the attacks that are left in its action, on the same target."""
        act, points = cast(Bargain, question).act, extra_of(option)
        first, own = cast(Strike, act.action(fight)).attack(fight, act), act.actor
        first.styles |= points << self.shift
        preview.affect(first.target.index, False)
        preview.chance, preview.damage = expected_damage(fight, first)
        for place in range(i64(len(own.swings))):
            if has_bit(fight.get(own, SWINGS), place) and own.swings[place].weapons:
                later = Attack(fight, own, first.target, own.weapons[own.swings[place].weapons[0]])
                later.swing, later.styles = own.swings[place], first.styles
                if in_reach(later.weapon, later.distance):
                    preview.damage += expected_damage(fight, later)[1]
        if self.kind is EXPERTISE:
            preview.risk = _blows_to_come(fight, own, points)

    def detail(self, actor: Creature, question: Question, option: i64) -> str:
        return str(extra_of(option))


def _blows_to_come(fight: Fight, own: Sheet, armour: i64) -> float:
    """From those that threaten it, if its armour class were that much higher."""
    total = 0.0
    for other in sheets(fight):
        if not fight.are_allies(own, other) and threatens(fight, other, own, CANNOT_ACT):
            chance = max(
                0.05, expected_damage(fight, Attack(fight, other, own, other.weapons[0]))[0]
            )
            left = max(0.05, chance - float(armour) / 20.0)
            total += other.rating.melee * own.rating.exposure * left / chance
    return total


_POWER: Final = BOOK.verb(Trade(POWER_ATTACK, _TRIED_POWER))
_GUARD: Final = BOOK.verb(Trade(EXPERTISE, _TRIED_EXPERTISE))


class PowerAttack(Trait):
    """Twice as much with both hands; nothing with a light weapon that is held."""

    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        if attack.melee:
            roll.add(self.rule, -_POWER.points(fight, attack))

    def shape_damage(self, fight: Fight, attack: Attack, bonus: Sum) -> None:
        weapon = attack.weapon
        rolled = "constrict" not in weapon.tags and "trample" not in weapon.tags
        if attack.melee and rolled and not weapon.spell and "light" not in weapon.tags:
            times = i64(2) if "two_handed" in weapon.tags else i64(1)
            bonus.add(self.rule, times * _POWER.points(fight, attack))


class CombatExpertise(Trait):
    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        roll.add(self.rule, -_GUARD.points(fight, attack))

    def shape_armour(self, fight: Fight, attack: Attack, armour: Sum) -> None:
        points = _GUARD.taken(fight, attack.target)
        if points and not is_denied_dexterity(fight, attack):
            armour.add(self.rule, points)


_STRONG: Final = BOOK.feature(PowerAttack(POWER_ATTACK.rule))
_EXPERT: Final = BOOK.feature(CombatExpertise(EXPERTISE.rule))


class Trading(Feature):
    def belongs_to(self, creature: Creature) -> bool:
        return _STRONG.belongs_to(creature) or _EXPERT.belongs_to(creature)

    def declared(self, fight: Fight, act: Act) -> None:
        own, action = act.actor, act.action(fight)
        if fight.numbers[ACTIVE] != own.index or is_marked(fight, own, HAS_TRADED):
            return
        if isinstance(action, Strike) and act.answers is None:
            attack = action.attack(fight, act)
            mark(fight, own, HAS_TRADED)
            most = min(_MOST, own.trait("base_attack")) if attack.melee else i64(0)
            if _STRONG.of(own):
                _POWER.offer(fight, act, most)
            if _EXPERT.of(own) and (action.rule is ATTACKING or attack.styles & SPRINGING):
                _GUARD.offer(fight, act, min(_MOST_EXPERTISE, most))


BOOK.feature(Trading(POWER_ATTACK.rule))
