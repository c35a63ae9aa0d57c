"""Grappling: the grab, the hold, and what two wrestlers can do. They keep their own squares."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.attacks.attack import Attack, expected_damage, land, mean_damage, resolve_attack
from ...d20.book import ACTION
from ...d20.conditions import CANNOT_ACT, CANNOT_MOVE, EXPOSED, HELD_BY_SOURCE, TIED_TO_SOURCE
from ...d20.context import context
from ...d20.features import EFFECT_TAGS, TRAITS, Feature, Tag, While, Word
from ...d20.lasting import inflict
from ...d20.modifiers import ARMOUR_CLASS, WITH_OTHERS, Modifier
from ...d20.outcomes.applying import Casting
from ...d20.outcomes.outcome import Outcome
from ...d20.parts import AS_FULL_ACTION, Power, Routine, Weapon
from ...d20.rolls import Roll
from ...d20.round.actions import Targeted
from ...d20.round.acts import NEGATED, Act, add_for_styles
from ...d20.round.windows import OWN_TURN, Moment
from ...d20.sheet import DEXTERITY, MEDIUM, STRENGTH, Sheet, sheet_at
from ...d20.space.senses import is_foe
from ...kernel.decisions.options import (
    DETAIL,
    ROLE_ATTACK,
    ROLE_HINDER,
    ROLE_RECOVER,
    TARGET,
    Pick,
    Preview,
    Question,
    extra_of,
)
from ...kernel.outcomes import Wording
from ...kernel.state.catalog import Rule
from ...kernel.state.common import HARMFUL
from ...kernel.state.effects import UNTIL_SOURCE_TURN, detach, has, remove
from ...kernel.state.fight import Effect, Fight
from ...kernel.state.scenario import Creature
from ..book import BOOK, IN_EARNEST, ITS_TARGET, NO, Row
from ..conditions import IN_GRAPPLE, MUTE, NO_THREAT, OVERCOME, effect_kind, is_helpless, is_solid
from ..magic.casting import DISTRACTION, concentration, lose_spell, spell_cast
from ..rolls import chance_to_win
from ..round.table import CAST_SPELL, READ_SCROLL, needs_concentration, openings, row_of_power
from .hits import BY_GRAB, is_second_hit
from .unarmed import bodily_weapon, is_light, melee_bonus

GRAPPLE: Final = Row("grapple", "Lutte", ITS_TARGET)
WRESTLE: Final = Row("wrestle", "Infliger des dégâts en lutte", NO)
PIN: Final = Row("pin", "Immobiliser son adversaire", NO)
ESCAPE_GRAPPLE: Final = Row("escape_grapple", "Échapper à une situation de lutte", NO)
GRAPPLING: Final = effect_kind(
    "grappling", "En lutte", HARMFUL | IN_GRAPPLE | CANNOT_MOVE | NO_THREAT | TIED_TO_SOURCE
)
PINNED: Final = effect_kind("pinned", "Immobilisé", HARMFUL | HELD_BY_SOURCE | MUTE | EXPOSED)
PINNED.modifiers = [Modifier(ARMOUR_CLASS, -4, needs=WITH_OTHERS)]
IMPROVED_GRAB: Final = BOOK.rule("improved_grab", "Étreinte", "feature")


def opponents(fight: Fight, wrestler: Sheet) -> list[Sheet]:
    return [
        sheet_at(fight, effect.source)
        for effect in fight.effects
        if effect.kind is GRAPPLING and effect.holder == wrestler.index
    ]


def are_grappling(fight: Fight, wrestler: Sheet, other: Sheet) -> bool:
    return fight.has_trait(wrestler, IN_GRAPPLE) and other in opponents(fight, wrestler)


def release(fight: Fight, wrestler: Sheet) -> None:
    """End every hold that it has on another, or another on it."""
    for effect in fight.effects:
        if effect.kind is GRAPPLING or effect.kind is PINNED:
            if effect.holder == wrestler.index or effect.source == wrestler.index:
                remove(fight, effect)


class Grappling(While):
    """It fights only those that it wrestles, with a light weapon, and casts with difficulty."""

    def may_harm(self, fight: Fight, actor: Sheet, other: Sheet) -> bool:
        return are_grappling(fight, actor, other)

    def may_wield(self, fight: Fight, attacker: Sheet, weapon: Weapon, opportunity: bool) -> bool:
        return is_light(weapon)

    def may_begin(self, fight: Fight, attacker: Sheet, routine: Routine) -> bool:
        return False

    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        roll.add(self.rule, 0 if "rake" in attack.weapon.tags else -4)

    def shape_lapses(self, fight: Fight, attack: Attack, lapses: i64) -> i64:
        return lapses if are_grappling(fight, attack.target, attack.attacker) else OVERCOME

    def may_use(self, fight: Fight, user: Sheet, power: Power) -> bool:
        row = row_of_power(power)
        gestures = row is READ_SCROLL or (row is CAST_SPELL and "somatic" in power.tags)
        return not gestures and power.use != AS_FULL_ACTION

    def declared(self, fight: Fight, act: Act) -> None:
        power = spell_cast(fight, act)
        if power is not None:
            if not concentration(fight, act.actor, DISTRACTION).meets(fight, 20 + power.level):
                lose_spell(fight, act, power)

    def moved(self, fight: Fight, mover: Sheet, came_from: i64, forced: bool) -> None:
        release(fight, mover)

    def afflicted(self, fight: Fight, target: Sheet, effect: Effect) -> None:
        if effect.kind.traits & CANNOT_ACT:
            release(fight, target)

    def collapses(self, fight: Fight, creature: Sheet, status: i64) -> None:
        release(fight, creature)


class Pinned(While):
    def may_wield(self, fight: Fight, attacker: Sheet, weapon: Weapon, opportunity: bool) -> bool:
        return False

    def may_use(self, fight: Fight, user: Sheet, power: Power) -> bool:
        return needs_concentration(power)


class Grab(Feature):
    def words(self) -> list[Word]:
        return [Word(TRAITS, "grapple, lutte", 1000, -1000)]

    def interrupted(self, fight: Fight, act: Act, damage: i64, opportunity: bool) -> None:
        """Damage from the opportunity attack foils it."""
        if damage and opportunity and act.action(fight).rule is GRAPPLE:
            act.flags |= NEGATED


def grapple_bonus(sheet: Sheet) -> i64:
    usual = sheet.trait("base_attack") + sheet.modifier(STRENGTH) + 4 * (sheet.category - MEDIUM)
    return sheet.trait("grapple") or usual


def _check(fight: Fight, rule: Rule, own: Sheet, bonus: i64) -> Roll:
    """A printed grapple bonus already counts Improved Grapple."""
    roll = Roll(fight, own, rule, bonus)
    if not own.trait("grapple"):
        GRAPPLE.add_mastery(roll)
    elif GRAPPLE.feat is not None and GRAPPLE.is_mastered_by(own):
        roll.bonus.note(GRAPPLE.feat.rule)
    context(fight).shape_check(fight, roll, STRENGTH)
    return roll


def outwrestles(fight: Fight, rule: Rule, own: Sheet, bonus: i64, other: Sheet) -> bool:
    """A tie goes to the higher modifier; between equals it is rolled again."""
    while True:
        ours, theirs = (
            _check(fight, rule, own, bonus),
            _check(fight, rule, other, grapple_bonus(other)),
        )
        lead, edge = ours.roll(fight) - theirs.roll(fight), ours.bonus.total - theirs.bonus.total
        if lead != 0 or edge != 0:
            return lead > 0 or (lead == 0 and edge > 0)


def grapple_odds(fight: Fight, own: Sheet, other: Sheet) -> float:
    ours = _check(fight, GRAPPLE, own, grapple_bonus(own)).bonus.total
    return chance_to_win(ours - _check(fight, GRAPPLE, other, grapple_bonus(other)).bonus.total)


def _squeeze(fight: Fight, own: Sheet, other: Sheet) -> Attack:
    """With the weapon that grabs, if it has one."""
    for weapon in own.weapons:
        if any(isinstance(rider, ImprovedGrab) for rider in weapon.riders):
            return Attack(fight, own, other, weapon)
    return Attack(fight, own, other, bodily_weapon(own))


def _tighten(fight: Fight, own: Sheet, other: Sheet) -> None:
    for feature in own.on.wins_grapple.now(fight, own):
        if fight.is_present(other):
            feature.wins_grapple(fight, own, other)


def _constriction(fight: Fight, own: Sheet, other: Sheet) -> float:
    total = 0.0
    for weapon in own.weapons:
        if "constrict" in weapon.tags:
            total += mean_damage(fight, Attack(fight, own, other, weapon), False, own)
    return total


def _crush(fight: Fight, attack: Attack) -> None:
    land(fight, attack)
    context(fight).after_attack(fight, attack)


def _can_hold(fight: Fight, own: Sheet, other: Sheet) -> bool:
    if other.category > own.category + 1 or is_helpless(fight, other):
        return False
    if not is_solid(own) or not is_solid(other):
        return False
    return fight.is_standing(own) and not fight.has_trait(own, IN_GRAPPLE)


def hold(fight: Fight, own: Sheet, other: Sheet) -> bool:
    if not _can_hold(fight, own, other):
        return False
    if not outwrestles(fight, GRAPPLE, own, grapple_bonus(own), other):
        return False
    lock(fight, own, other)
    return True


def lock(fight: Fight, own: Sheet, other: Sheet) -> None:
    inflict(fight, GRAPPLING, own, other)
    inflict(fight, GRAPPLING, other, own)


class ImprovedGrab(Outcome):
    def apply(self, fight: Fight, casting: Casting) -> None:
        user, target = casting.user, casting.target
        if "both_hit" in self.tags and not is_second_hit(fight, user, target, BY_GRAB):
            return
        if target.category < user.category or "any_size" in self.tags:
            if hold(fight, user, target):
                fight.log("note", IMPROVED_GRAB, user, target)
                _tighten(fight, user, target)


class Grapple(Targeted):
    def can_target(self, fight: Fight, act: Act, other: Sheet) -> bool:
        own = act.actor
        if not is_foe(fight, own, other) or not fight.within(own, other, 1):
            return False
        return _can_hold(fight, own, other)

    def _grab(self, fight: Fight, act: Act) -> Attack:
        hands = Weapon("Grab", melee_bonus(act.actor), [])
        hands.rule, hands.tags, hands.natural = GRAPPLE, {"touch": 1}, True
        return Attack(fight, act.actor, act.target(fight), hands)

    def perform(self, fight: Fight, act: Act) -> None:
        own, other, grab = act.actor, act.target(fight), self._grab(fight, act)
        joining = fight.has_trait(other, IN_GRAPPLE)
        if not joining:
            resolve_attack(fight, grab)
        if (joining or grab.hit) and hold(fight, own, other):
            _crush(fight, _squeeze(fight, own, other))
            _tighten(fight, own, other)

    def foresee_on(self, fight: Fight, act: Act, preview: Preview) -> None:
        touches = expected_damage(fight, self._grab(fight, act))[0]
        preview.chance = touches * grapple_odds(fight, act.actor, act.target(fight))
        preview.provoked = openings(fight, act)


class Wrestle(Targeted):
    """An opposed grapple check, to damage the opponent or to pin it for a round."""

    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        return fight.has_trait(actor, IN_GRAPPLE) and super().is_open(fight, actor, moment)

    def can_target(self, fight: Fight, act: Act, other: Sheet) -> bool:
        if has(fight, act.actor, PINNED) or (self.rule is PIN and has(fight, other, PINNED)):
            return False
        return are_grappling(fight, act.actor, other) and is_foe(fight, act.actor, other)

    def aim(self, fight: Fight, act: Act) -> None:
        self.ask(fight, act, TARGET)
        if self.rule is WRESTLE and bodily_weapon(act.actor).nonlethal:
            question = Pick(DETAIL, WRESTLE.id)
            add_for_styles(question.offered, act.option, 0, IN_EARNEST)
            act.option = fight.ask(act.actor, question)

    def detail(self, actor: Creature, question: Question, option: i64) -> str:
        return "lethal" if extra_of(option) else ""

    def perform(self, fight: Fight, act: Act) -> None:
        own, other = act.actor, act.target(fight)
        bonus = grapple_bonus(own) - (4 if act.styles() else 0)
        if not outwrestles(fight, self.rule, own, bonus, other):
            return
        if self.rule is PIN:
            inflict(fight, PINNED, own, other, UNTIL_SOURCE_TURN)
        else:
            attack = _squeeze(fight, own, other)
            attack.styles = act.styles()
            _crush(fight, attack)
        _tighten(fight, own, other)

    def foresee_on(self, fight: Fight, act: Act, preview: Preview) -> None:
        own, other = act.actor, act.target(fight)
        preview.chance = grapple_odds(fight, own, other)
        damage = _constriction(fight, own, other)
        if self.rule is WRESTLE:
            damage += mean_damage(fight, _squeeze(fight, own, other), False, own)
        preview.damage = preview.chance * damage


class Escape(Targeted):
    """It has to beat every opponent. One that is pinned only escapes the pin."""

    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        return fight.has_trait(actor, IN_GRAPPLE)

    def can_target(self, fight: Fight, act: Act, other: Sheet) -> bool:
        holders = opponents(fight, act.actor)
        return len(holders) > 0 and other is holders[0]

    def _bonus(self, own: Sheet) -> i64:
        return max(grapple_bonus(own), own.skill("escape_artist", DEXTERITY))

    def perform(self, fight: Fight, act: Act) -> None:
        own = act.actor
        for other in opponents(fight, own):
            if not outwrestles(fight, ESCAPE_GRAPPLE, own, self._bonus(own), other):
                return
        if has(fight, own, PINNED):
            detach(fight, own, PINNED)
        else:
            release(fight, own)

    def foresee_on(self, fight: Fight, act: Act, preview: Preview) -> None:
        preview.chance = chance_to_win(self._bonus(act.actor) - grapple_bonus(act.target(fight)))


BOOK.feature(Grab(GRAPPLE))
BOOK.feature(Grappling(GRAPPLING))
BOOK.feature(Pinned(PINNED))
BOOK.verb(Grapple(GRAPPLE, ACTION, [OWN_TURN], ROLE_HINDER)).is_attack = True
BOOK.verb(Wrestle(WRESTLE, ACTION, [OWN_TURN], ROLE_ATTACK)).hint = GRAPPLING.hint
BOOK.verb(Wrestle(PIN, ACTION, [OWN_TURN], ROLE_HINDER)).hint = GRAPPLING.hint
BOOK.verb(Escape(ESCAPE_GRAPPLE, ACTION, [OWN_TURN], ROLE_RECOVER)).hint = GRAPPLING.hint
BOOK.feature(Tag(IMPROVED_GRAB, Word(EFFECT_TAGS, "any_size"), Word(EFFECT_TAGS, "both_hit")))
GRAPPLE.improved_by("improved_grapple", "Science de la lutte")
BOOK.outcome(Wording("improved_grab, étreinte", ImprovedGrab, special=True))
