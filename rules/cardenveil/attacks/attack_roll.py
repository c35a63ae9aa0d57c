"""« Faire un jet d'attaque » [7-9]: the kept weapon die decides miss, critical and damage."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from ...kernel.decisions.options import (
    DETAIL,
    ROLE_OTHER,
    Pick,
    Question,
    Verb,
    extra_of,
    item_of,
    payer_of,
    target_of,
    with_extra,
)
from ...kernel.dice import chance_at_most
from ...kernel.state.catalog import Rule
from ...kernel.state.effects import detach, has
from ...kernel.state.events import Tally
from ...kernel.state.fight import Fight
from ...kernel.state.scenario import Creature
from ..book import ACTION_AND_BONUS, BOOK
from ..characters.checks import (
    FATIGUE_RULE,
    CastDie,
    Throw,
    extra_dice,
    fatigue_penalty,
    tally_curses,
    tally_traits,
)
from ..characters.masteries import PERFECTION
from ..characters.stats import STATS
from ..conditions.kinds import OPEN_IN_MELEE, OPEN_TO_ATTACKS, POOR_ATTACKS, POOR_MELEE, Lasting
from ..context import context, ruled, striking
from ..round.acts import COUNTERED, NO_MODIFIER, Act
from .arms import attack_stat, is_engaged, weapon_bonus
from .damage_types import PIERCING
from .weapons import CATALYST, COUNTERING, RANGED, TWIN_STRIKE, VERSATILE, Weapon

MISS: Final = BOOK.rule("miss", "Miss critique", "attack", 7)
CRITICAL: Final = BOOK.rule("critical", "Critique explosif", "attack", 9)
HELD_ADVANTAGE: Final = BOOK.rule("held_advantage", "Avantage réservé", "attack", 9)
WEAPON_BONUS: Final = BOOK.rule("weapon_bonus", "Bonus d'arme", "attack", 9)
ENGAGED: Final = BOOK.rule("shooting_in_melee", "Désavantage en mêlée", "attack", 7)
HIGH_GROUND: Final = BOOK.rule("high_ground", "Position surélevée", "attack", 8)
SUPPORT: Final = BOOK.rule("support", "Soutien", "reaction", 6)
DISSUASION: Final = BOOK.rule("dissuasion", "Dissuasion", "reaction", 6)
OPPORTUNITY: Final = BOOK.rule("opportunity_attack", "Attaque d'opportunité", "reaction", 6)

NOT_NOW: Final = -2

# Styles of an attack, in its option's extra. Fluide has bit 2, and plug-ins take the bits above.
IN_TWO_HANDS: Final = 1 << 0
HURLED: Final = 1 << 1
WITH_THE_POINT: Final = 1 << 3
FIRST_PLUGIN_STYLE: Final = 4


def weapon_of(act: Act) -> Weapon:
    return act.actor.weapons[item_of(act.option)]


def styled(act: Act, style: i64) -> bool:
    return extra_of(act.option) & style != 0


def is_melee(act: Act) -> bool:
    return not weapon_of(act).has(RANGED) and not styled(act, HURLED)


def is_twin_strike(act: Act) -> bool:
    return payer_of(act.option) == ACTION_AND_BONUS


def die_of(act: Act) -> i64:
    weapon = weapon_of(act)
    return weapon.two_handed_sides if styled(act, IN_TWO_HANDS) else weapon.sides


def damage_type_of(fight: Fight, act: Act) -> i64:
    if act.serial >= 0 and striking(fight, act.serial).damage_type >= 0:
        return striking(fight, act.serial).damage_type
    return i64(PIERCING) if styled(act, WITH_THE_POINT) else weapon_of(act).damage_type


class Opening(Lasting):
    """Advantage on one attack, which spends it. Its value is the creature that it is against."""

    def against(self, act: Act) -> i64:
        """The value that it needs for this attack: ANY, or NOT_NOW if none would do."""
        return target_of(act.option)

    def attack_advantage(self, fight: Fight, act: Act, advantage: Tally) -> None:
        advantage.add(self.rule, 1 if has(fight, act.actor, self.kind, self.against(act)) else 0)

    def attack_spent(self, fight: Fight, act: Act) -> None:
        detach(fight, act.actor, self.kind, self.against(act))


def attack_advantage(fight: Fight, act: Act) -> Tally:
    """Every source of advantage and disadvantage. They cancel one for one."""
    attacker, target, weapon = act.actor, act.target(fight), weapon_of(act)
    melee = is_melee(act)
    advantage = Tally(fight.recording)

    advantage.add(SUPPORT, act.supports)
    advantage.add(DISSUASION, -act.dissuasions)
    advantage.add(COUNTERING.rule, 1 if act.has(COUNTERED) else 0)
    for feature in weapon.on.attack_advantage.always:
        feature.attack_advantage(fight, act, advantage)
    if not melee:
        rise = fight.elevation(attacker, fight.cell(attacker))
        rise -= fight.elevation(target, fight.cell(target))
        advantage.add(HIGH_GROUND, 1 if rise > 0 else 0)
        for feature in weapon.on.shot_advantage.always:
            feature.shot_advantage(fight, act, advantage, rise)
        advantage.add(ENGAGED, -1 if is_engaged(fight, attacker) else 0)

    tally_traits(fight, target, OPEN_TO_ATTACKS | (OPEN_IN_MELEE if melee else 0), advantage, 1)
    for feature in target.on.attacked_advantage.now(fight, target):
        feature.attacked_advantage(fight, act, advantage)

    tally_traits(fight, attacker, POOR_ATTACKS | (POOR_MELEE if melee else 0), advantage, -1)
    tally_curses(fight, attacker, attack_stat(attacker, weapon), advantage)
    for feature in attacker.on.attack_advantage.now(fight, attacker):
        feature.attack_advantage(fight, act, advantage)
    return advantage


def attack_bonus(fight: Fight, act: Act, advantage: i64) -> Tally:
    """What is added once, critical or not."""
    attacker, weapon = act.actor, weapon_of(act)
    stat = attack_stat(attacker, weapon)
    bonus = Tally(fight.recording)
    if not act.has(NO_MODIFIER):
        bonus.add(STATS[stat], attacker.modifier(stat))
    if is_twin_strike(act):
        bonus.add(TWIN_STRIKE.rule, attacker.modifier(stat))
    bonus.add(WEAPON_BONUS, weapon_bonus(fight, attacker, weapon))
    bonus.add(PERFECTION, weapon.perfection)
    for feature in weapon.on.attack_bonus.always:
        feature.attack_bonus(fight, act, bonus, advantage)
    for feature in attacker.on.attack_bonus.now(fight, attacker):
        feature.attack_bonus(fight, act, bonus, advantage)
    bonus.add(FATIGUE_RULE, -fatigue_penalty(fight, attacker))
    return bonus


@mypyc_attr(acyclic=True, free_list_len=1)
class AttackRoll:
    """Rolls as it is made. `total` is 0 on a miss."""

    def __init__(self, fight: Fight, act: Act) -> None:
        self.hit = False
        self.critical = False
        self.total: i64 = 0
        self._roll(fight, act)

    def _roll(self, fight: Fight, act: Act) -> None:
        attacker, weapon, sides = act.actor, weapon_of(act), die_of(act)
        count: i64 = 2 if is_twin_strike(act) else 1
        advantage = attack_advantage(fight, act)
        bonus = attack_bonus(fight, act, advantage.total)
        sure, barred = _sure_critical(fight, act), _no_critical(fight, act)
        if sure is not None:
            held = max(0, advantage.total)  # no first roll to spend them on
            throw = Throw(fight, attacker, weapon.rule, 0, sides, 0)
            throw.kept = count * sides
            bonus.note(sure)
        else:
            held = _hold_back(fight, act, advantage.total) if barred is None else i64(0)
            advantage.add(HELD_ADVANTAGE, -held)
            throw = Throw(fight, attacker, weapon.rule, count, sides, advantage.total)

        face = throw.kept
        if context(fight).meddlers and sure is None and count == 1:
            face = _meddled(fight, act, face, bonus)
        # Double Frappe misses on a double 1, and any other pair is a critical.
        self.hit = sure is not None or face > (2 if count == 2 else _miss_threshold(fight, act))
        self.hit = self.hit or act.target(fight).never_missed
        maximal = throw.alike if count == 2 else face >= sides - attacker.keenness
        self.critical = self.hit and maximal and barred is None
        if fight.recording:
            _log_attack(fight, act, throw, bonus, advantage, self.hit, maximal)
        if self.hit:
            self.total = throw.kept + bonus.total
        if self.critical:
            self.total += _explode(fight, act, held)


def _meddled(fight: Fight, act: Act, face: i64, bonus: Tally) -> i64:
    weapon, sides = weapon_of(act), die_of(act)
    die = CastDie(act.actor, face, sides, _miss_threshold(fight, act) + 1, bonus)
    die.attack = act
    if _no_critical(fight, act) is None:
        die.critical = float((sides + 1) * weapon.critical_dice) / 2.0
    return die.settle(fight)


def _miss_threshold(fight: Fight, act: Act) -> i64:
    return i64(0) if act.target(fight).never_missed else act.actor.miss_threshold


def _no_critical(fight: Fight, act: Act) -> Rule | None:
    """The rule by which it cannot be one."""
    return weapon_of(act).no_critical or act.target(fight).no_critical


def _sure_critical(fight: Fight, act: Act) -> Rule | None:
    target = act.target(fight)
    for feature in target.on.is_sure_critical.now(fight, target):
        if feature.is_sure_critical(fight, act) and _no_critical(fight, act) is None:
            return feature.rule
    return None


def _critical_bonus(fight: Fight, act: Act) -> Tally:
    bonus = Tally(fight.recording)
    for feature in weapon_of(act).on.critical_bonus.always:
        feature.critical_bonus(fight, act, bonus)
    return bonus


def _explode(fight: Fight, act: Act, held: i64) -> i64:
    """Reroll and add while the die shows its maximum, or two dice a pair."""
    attacker, count, sides = act.actor, weapon_of(act).critical_dice, die_of(act)
    explodes = ruled(fight).critical_explodes
    added: i64 = 0
    left = attacker.most_criticals
    while True:
        advantage, bonus = Tally(fight.recording), _critical_bonus(fight, act)
        still_held = _hold_back(fight, act, held) if explodes else i64(0)
        advantage.add(HELD_ADVANTAGE, held - still_held)
        held = still_held
        throw = Throw(fight, attacker, CRITICAL, count, sides, advantage.total)
        if fight.recording:
            fight.record(throw.event("roll", CRITICAL, attacker, bonus, advantage))
        added += throw.kept + bonus.total
        again = throw.alike if count > 1 else throw.kept >= sides - attacker.keenness
        left -= 1
        if not explodes or not again or left == 0:
            return added


class HoldingBack(Verb):
    def detail(self, actor: Creature, question: Question, option: i64) -> str:
        return str(extra_of(option))


HOLD_BACK: Final = BOOK.verb(
    HoldingBack(Rule("hold_back", "Réserver des avantages", "choice"), ROLE_OTHER)
)


def _hold_back(fight: Fight, act: Act, advantage: i64) -> i64:
    """How many advantages the attacker keeps for a critical's reroll."""
    if advantage <= 0:
        return 0
    question = Pick(DETAIL, HELD_ADVANTAGE.id)
    question.source, question.amount = act.actor.index, advantage
    for held in range(advantage + 1):
        question.offered.add(with_extra(HOLD_BACK.index, held))
    return extra_of(fight.ask(act.actor, question))


def estimate(fight: Fight, act: Act) -> tuple[float, float]:
    """The chance to hit and the mean damage before defences, with no advantage held back."""
    attacker, weapon, sides = act.actor, weapon_of(act), die_of(act)
    advantage = attack_advantage(fight, act).total
    bonus = float(attack_bonus(fight, act, advantage).total)
    extra = extra_dice(sides, advantage)
    threshold = min(sides, _miss_threshold(fight, act))
    hit = 1.0 - chance_at_most(threshold, sides, extra)
    kept = float(threshold) * hit
    if extra == 0:
        kept += hit * float(sides - threshold + 1) / 2.0
    else:
        for face in range(threshold, sides):
            kept += 1.0 - chance_at_most(face, sides, extra)
    critical = 0.0
    if _no_critical(fight, act) is None:
        critical = min(hit, 1.0 - chance_at_most(sides - 1 - attacker.keenness, sides, extra))
    if is_twin_strike(act):
        hit, kept = 1.0 - 1.0 / float(sides * sides), 2.0 * kept  # near enough, with advantage
    elif _sure_critical(fight, act) is not None:
        hit, kept, critical = 1.0, float(sides), 1.0
    reroll = float((sides + 1) * weapon.critical_dice) / 2.0
    if len(weapon.on.critical_bonus.always) > 0:
        reroll += float(_critical_bonus(fight, act).total)
    if ruled(fight).critical_explodes:
        reroll *= float(sides) / float(sides - 1)
    return hit, max(0.0, kept + hit * bonus + critical * reroll)


def _log_attack(
    fight: Fight, act: Act, throw: Throw, bonus: Tally, advantage: Tally, hit: bool, maximal: bool
) -> None:
    weapon, barred = weapon_of(act), _no_critical(fight, act)
    if styled(act, IN_TWO_HANDS):
        bonus.note(VERSATILE.rule)
    if weapon.has(RANGED):
        bonus.note(CATALYST.rule if weapon.has(CATALYST) else RANGED.rule)
    if not hit:
        bonus.note(MISS)
    elif maximal and barred is not None:
        bonus.note(barred)
    event = throw.event("attack", weapon.rule, act.actor, bonus, advantage)
    fight.record(
        event._replace(
            target=act.target(fight).name,
            amount=event.amount if hit else 0,
            detail=weapon.name,
            success=hit,
        )
    )
