"""The paladin's hands, senses and weapon. `auras.py` has the rest."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ....d20.appraisal import benefit
from ....d20.attacks.attack import Attack, expected_damage
from ....d20.attacks.defences import expected_share
from ....d20.attacks.strikes import AttackAction
from ....d20.attacks.wounds import heal
from ....d20.book import ACTION, BONUS
from ....d20.conditions import CONCEALED, HELD_BY_SOURCE
from ....d20.context import Context, context
from ....d20.features import Feature, Trait
from ....d20.lasting import afflict, effect_of, inflict
from ....d20.modifiers import ILLUMINATION, SIGHT, Modifier
from ....d20.outcomes.lasting import Lasting
from ....d20.outcomes.outcome import worth_of
from ....d20.parts import AS_BONUS_ACTION, WHEN_HITTING, Amount, Power
from ....d20.rolls import Roll, Sum
from ....d20.round.actions import Targeted
from ....d20.round.acts import Act
from ....d20.round.economy import draw_on, pool_left
from ....d20.round.windows import OWN_TURN, Moment
from ....d20.sheet import CHARISMA, Sheet, sheet_at, sheets
from ....d20.space.light import glow_of
from ....d20.space.senses import is_friend
from ....kernel.decisions.options import (
    DETAIL,
    ROLE_ATTACK,
    ROLE_SUPPORT,
    TARGET,
    Menu,
    Preview,
    Question,
    extra_of,
    payer_of,
    with_extra,
)
from ....kernel.dice import Dice
from ....kernel.rating import RAISING
from ....kernel.state.bits import bit, count_bits, has_bit
from ....kernel.state.catalog import EffectKind, Rule
from ....kernel.state.common import BENEFICIAL, HP
from ....kernel.state.effects import Duration, detach, find, has
from ....kernel.state.fight import Effect, Fight
from ....kernel.state.resources import is_marked, mark, unmark
from ....kernel.state.scenario import Creature
from ....kernel.state.secrets import reveal
from ...book import BOOK, RADIANT, unlisted
from ...conditions.dying import is_bloodied, maximum
from ...conditions.kinds import UNCONSCIOUS, state
from ...round.sight import misses_someone
from ..active import named
from .common import (
    BEGINS_ATTACK_ACTION,
    Ability,
    BeforeTheRoll,
    Martial,
    attack_of,
    attacks_per_action,
)
from .weapons import is_weapon

HANDS: Final = "lay on hands"
CHANNEL: Final = "paladin's channel divinity"
TEN_MINUTES: Final = Duration(0, 100, 0)

_CURED: Final[list[EffectKind]] = [
    BOOK.effect_kinds[id]
    for id in ("poisoned", "blinded", "charmed", "deafened", "frightened", "paralyzed", "stunned")
]
_CURE: Final = 5  # points
_CURE_SHIFT: Final = 8  # an option's extra holds the hit points, then the set of conditions
_MOST_HEALED: Final = (1 << _CURE_SHIFT) - 1

RESTORING_TOUCH: Final = BOOK.feature(Trait(unlisted("restoring_touch", "toucher restaurateur")))


class Touch(Targeted):
    """The amounts on offer are 1, each multiple of 5, and the most that would be of use."""

    def __init__(self, feature: LayOnHands) -> None:
        super().__init__(feature.rule, BONUS, [OWN_TURN], ROLE_SUPPORT)
        self.common_payers = []
        self.feature = feature

    def known_to(self, actor: Sheet, window: i64) -> bool:
        return self.feature.belongs_to(actor)

    def can_target(self, fight: Fight, act: Act, other: Sheet) -> bool:
        paladin = act.actor
        if not is_friend(fight, paladin, other) or not fight.within(paladin, other, 1):
            return False
        left = _left(fight, act)
        return min(left, _lost(fight, other)) > 0 or (
            left >= _CURE and _curable(fight, paladin, other) != 0
        )

    def still_stands(self, fight: Fight, act: Act) -> bool:
        """Its points are spent only as it is performed."""
        return _points(act.option) <= _left(fight, act) and super().still_stands(fight, act)

    def nearest_target(self, fight: Fight, act: Act) -> Sheet | None:
        """Here, the one that has the smallest share of its hit points, or needs a cure."""
        neediest: Sheet | None = None
        least = 2.0
        for other in sheets(fight):
            if self.can_target(fight, act, other):
                share = float(fight.get(other, HP)) / float(other.max_hp)
                share = min(share, 0.4) if _curable(fight, act.actor, other) else share
                if share < least:
                    neediest, least = other, share
        return neediest

    def aim(self, fight: Fight, act: Act) -> None:
        self.ask(fight, act, TARGET)
        self.ask(fight, act, DETAIL)

    def list_stage(self, fight: Fight, act: Act, kind: i64, menu: Menu) -> None:
        if kind == TARGET:
            super().list_stage(fight, act, kind, menu)
            return
        target = act.target(fight)
        curable = _curable(fight, act.actor, target)
        for cures in range(curable + 1):
            left = _left(fight, act) - _CURE * count_bits(cures)
            if not cures & ~curable and left >= 0:
                most = min(left, _lost(fight, target), _MOST_HEALED)
                for amount in range(i64(0) if cures else i64(1), most + 1):
                    if amount == 1 or amount % 5 == 0 or amount == most:
                        menu.add(with_extra(act.option, amount | cures << _CURE_SHIFT))

    def perform(self, fight: Fight, act: Act) -> None:
        target, extra = act.target(fight), extra_of(act.option)
        draw_on(fight, act.actor, HANDS, _points(act.option))
        for kind in _cures_in(extra):
            detach(fight, target, kind)
        heal(fight, act.actor, target, extra & _MOST_HEALED)

    def foresee_on(self, fight: Fight, act: Act, preview: Preview) -> None:
        """Until the amount is chosen, all that it can do. Scratches can wait for a rest."""
        target, extra, left = act.target(fight), extra_of(act.option), _left(fight, act)
        if extra == 0:
            cures = _curable(fight, act.actor, target) if left >= _CURE else i64(0)
            amount = min(_lost(fight, target), left - _CURE * count_bits(cures), _MOST_HEALED)
            extra = max(0, amount) | cures << _CURE_SHIFT
        amount = extra & _MOST_HEALED
        preview.healing = float(amount) * (1.0 if is_bloodied(fight, target) else 0.05)
        preview.boost = RAISING if amount and not fight.is_standing(target) else 0.0
        for kind in _cures_in(extra):
            preview.boost -= 2.0 * benefit(kind, [])
        preview.cost = 2.0 * float(_points(with_extra(0, extra))) / float(act.actor.pools[HANDS])

    def detail(self, actor: Creature, question: Question, option: i64) -> str:
        extra = extra_of(option)
        words = [f"{extra & _MOST_HEALED} hp"] if extra & _MOST_HEALED else []
        return ", ".join(words + [kind.rule.id for kind in _cures_in(extra)])


def _left(fight: Fight, act: Act) -> i64:
    return pool_left(fight, act.actor, HANDS)


def _lost(fight: Fight, creature: Sheet) -> i64:
    return maximum(fight, creature) - fight.get(creature, HP)


def _points(option: i64) -> i64:
    extra = extra_of(option)
    return (extra & _MOST_HEALED) + _CURE * count_bits(extra >> _CURE_SHIFT)


def _cures_in(extra: i64) -> list[EffectKind]:
    return [_CURED[at] for at in range(len(_CURED)) if has_bit(extra, _CURE_SHIFT + at)]


def _curable(fight: Fight, paladin: Sheet, target: Sheet) -> i64:
    found: i64 = 0
    for place in range(i64(len(_CURED) if RESTORING_TOUCH.of(paladin) else 1)):
        found |= bit(place) if has(fight, target, _CURED[place]) else i64(0)
    return found


class LayOnHands(Martial):
    def __init__(self, rule: Rule) -> None:
        super().__init__(rule)
        self.pool = HANDS
        BOOK.verb(Touch(self))

    def raises_within(self, fight: Fight, healer: Sheet) -> i64:
        ready = pool_left(fight, healer, HANDS) > 0 and context(fight).payers(fight, healer, BONUS)
        return i64(1) if ready else i64(0)


class Smiter(Feature):
    """It tells the agents that its Bonus Action is worth keeping for a hit."""

    def belongs_to(self, creature: Creature) -> bool:
        return isinstance(creature, Sheet) and len(_smites(creature)) > 0

    def rate(self, rules: Context, sheet: Sheet, everyone: list[Sheet]) -> None:
        best = max([worth_of(power.outcomes, 0.0) for power in _smites(sheet)])
        for rating in sheet.ratings:
            rating.minor = max(rating.minor, 0.6 * best)


def _smites(sheet: Sheet) -> list[Power]:
    return [x for x in sheet.powers if x.trigger == WHEN_HITTING and x.use == AS_BONUS_ACTION]


class DivineSense(Ability):
    """It finds hidden Celestials, Fiends and Undead, so it is offered only while someone hides."""

    def __init__(self, rule: Rule) -> None:
        super().__init__(rule, BONUS, OWN_TURN, ROLE_SUPPORT, pool=CHANNEL)
        self.aware = state("sensing", "Aux aguets", BENEFICIAL | HELD_BY_SOURCE)

    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        ready = pool_left(fight, actor, CHANNEL) > 0 and not has(fight, actor, self.aware)
        return ready and misses_someone(fight, actor)

    def perform(self, fight: Fight, act: Act) -> None:
        draw_on(fight, act.actor, CHANNEL, 1)
        inflict(fight, self.aware, act.actor, act.actor, TEN_MINUTES)
        self.turn_starts(fight, act.actor)

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        """It knows what kind of enemy it has lost sight of, though not where that is."""
        preview.cost = 1.0 / float(act.actor.pools[CHANNEL])
        preview.boost = 0.8 if _lurkers(fight, act.actor) else 0.0

    def turn_starts(self, fight: Fight, creature: Sheet) -> None:
        for lurker in _lurkers(fight, creature) if has(fight, creature, self.aware) else []:
            if fight.distance(creature, lurker) <= 12:
                fight.log("note", self.rule, creature, lurker)
                reveal(fight, lurker)

    def moved(self, fight: Fight, mover: Sheet, came_from: i64, forced: bool) -> None:
        self.turn_starts(fight, mover)


def _lurkers(fight: Fight, paladin: Sheet) -> list[Sheet]:
    hidden = [sheet_at(fight, each.holder) for each in fight.effects if each.kind is CONCEALED]
    return [
        each
        for each in hidden
        if not fight.are_allies(paladin, each)
        and (each.trait("celestial") or each.trait("fiend") or each.trait("undead"))
    ]


HALLOWED: Final = state("hallowed_weapon", "Arme consacrée", BENEFICIAL)


class Gleam(Lasting):
    """The light of a Sacred Weapon. A sheet's `opening` holds it, so that it has a serial."""

    def __init__(self) -> None:
        super().__init__(0)
        self.modifiers = [Modifier(SIGHT, 4, which=ILLUMINATION)]
        self.glow = glow_of(self.modifiers)


class SacredWeapon(BeforeTheRoll):
    """The effect's strength is the weapon's place. It deals Radiant unless that does less."""

    def equip(self, sheet: Sheet) -> None:
        sheet.opening = [*sheet.opening, Gleam()]

    def declared(self, fight: Fight, act: Act) -> None:
        if isinstance(act.action(fight), AttackAction) and payer_of(act.option) == ACTION:
            mark(fight, act.actor, BEGINS_ATTACK_ACTION)

    def after_attack(self, fight: Fight, attack: Attack) -> None:
        unmark(fight, attack.attacker, BEGINS_ATTACK_ACTION)

    def suits(self, fight: Fight, attack: Attack) -> bool:
        paladin, weapon = attack.attacker, attack.weapon
        if not is_marked(fight, paladin, BEGINS_ATTACK_ACTION) or not attack.melee:
            return False
        is_fit = weapon.is_held() and weapon in paladin.weapons and not _is_sacred(fight, attack)
        return is_fit and pool_left(fight, paladin, CHANNEL) > 0

    def take(self, fight: Fight, attack: Attack) -> None:
        paladin = attack.attacker
        draw_on(fight, paladin, CHANNEL, 1)
        detach(fight, paladin, HALLOWED)
        for gleam in paladin.opening:
            if isinstance(gleam, Gleam):
                effect = effect_of(HALLOWED, paladin, paladin.index, gleam)
                effect.strength = paladin.weapons.index(attack.weapon)
                afflict(fight, effect, TEN_MINUTES)

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        """Over three rounds."""
        paladin = act.actor
        chance, damage = expected_damage(fight, attack_of(act))
        gain = min(0.95 - chance, float(_bonus(paladin)) / 20.0) / max(0.05, chance)
        preview.damage = 3.0 * float(attacks_per_action(paladin)) * gain * damage
        preview.cost = 1.0 / float(paladin.pools[CHANNEL])

    def afflicted(self, fight: Fight, target: Sheet, effect: Effect) -> None:
        if effect.kind is UNCONSCIOUS:  # it drops the weapon
            detach(fight, target, HALLOWED)

    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        if _is_sacred(fight, attack):
            roll.add(self.rule, _bonus(attack.attacker))

    def shape_damage(self, fight: Fight, attack: Attack, bonus: Sum) -> None:
        if _is_sacred(fight, attack):
            paladin, target, how = attack.attacker, attack.target, attack.circumstances
            usual = expected_share(fight, paladin, target, attack.damage_type, how)
            if expected_share(fight, paladin, target, RADIANT, how) >= usual:
                attack.damage_type = RADIANT


def _bonus(paladin: Sheet) -> i64:
    return max(1, paladin.modifier(CHARISMA))


def _is_sacred(fight: Fight, attack: Attack) -> bool:
    effect = find(fight, attack.attacker, HALLOWED)
    if effect is None or effect.strength >= len(attack.attacker.weapons):
        return False
    return attack.attacker.weapons[effect.strength] is attack.weapon and is_weapon(attack.weapon)


class RadiantStrikes(Trait):
    def shape_damage(self, fight: Fight, attack: Attack, bonus: Sum) -> None:
        if attack.weapon.reach > 0 and not attack.weapon.spell:
            attack.add(self.rule, Amount(Dice(1, 8), RADIANT))

    def rate(self, rules: Context, sheet: Sheet, everyone: list[Sheet]) -> None:
        for rating in sheet.ratings:
            rating.melee += 0.7 * 4.5 * float(attacks_per_action(sheet))


BOOK.feature(
    LayOnHands(BOOK.rule("lay_on_hands", "Imposition des mains", "bonus_action", 0, "Lay On Hands"))
)
BOOK.feature(Smiter(unlisted("smiter")))
BOOK.feature(DivineSense(named("divine_sense", "Perception divine", "bonus_action")))
BOOK.feature(SacredWeapon(named("sacred_weapon", "Arme sacrée"), ROLE_ATTACK, pool=CHANNEL))
BOOK.feature(RadiantStrikes(named("radiant_strikes", "Frappes radiantes")))
