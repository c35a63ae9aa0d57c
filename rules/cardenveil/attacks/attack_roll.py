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
    with_extra,
)
from ...kernel.dice import chance_at_most
from ...kernel.state.catalog import Rule
from ...kernel.state.effects import ANY, find, has
from ...kernel.state.events import Tally
from ...kernel.state.fight import Fight
from ...kernel.state.scenario import Creature
from ..book import ACTION_AND_BONUS, BOOK
from ..characters.checks import (
    FATIGUE_RULE,
    Throw,
    extra_dice,
    fatigue_penalty,
    tally_curses,
    tally_effect,
    tally_traits,
)
from ..characters.stats import AGILITY, STATS
from ..conditions.compulsion import tally_fear
from ..conditions.kinds import (
    AIMING,
    CHANNELLING,
    DANCING,
    DODGING,
    FEINT,
    FLATTERED,
    FROZEN,
    GRAPPLED,
    GUARD_OPENING,
    OFF_BALANCE,
    OPEN_IN_MELEE,
    OPEN_TO_ATTACKS,
    OUTDANCED,
    POOR_ATTACKS,
    POOR_MELEE,
)
from ..context import context, ruled
from ..round.acts import COUNTERED, NO_MODIFIER, Act
from .arms import attack_stat, is_engaged, weapon_bonus
from .damage_types import PIERCING, is_physical
from .elements import tally_interaction
from .weapons import (
    BRUTALITY,
    BRUTE,
    CATALYST,
    COUNTERING,
    ENTANGLING,
    FINESSE,
    FLUID,
    OVERHANG,
    RANGED,
    TWIN_STRIKE,
    VERSATILE,
    Weapon,
)

MISS: Final = BOOK.rule("miss", "Miss critique", "attack", 7)
CRITICAL: Final = BOOK.rule("critical", "Critique explosif", "attack", 9)
HELD_ADVANTAGE: Final = BOOK.rule("held_advantage", "Avantage réservé", "attack", 9)
WEAPON_BONUS: Final = BOOK.rule("weapon_bonus", "Bonus d'arme", "attack", 9)
ENGAGED: Final = BOOK.rule("shooting_in_melee", "Désavantage en mêlée", "attack", 7)
HIGH_GROUND: Final = BOOK.rule("high_ground", "Position surélevée", "attack", 8)
SUPPORT: Final = BOOK.rule("support", "Soutien", "reaction", 6)
DISSUASION: Final = BOOK.rule("dissuasion", "Dissuasion", "reaction", 6)
OPPORTUNITY: Final = BOOK.rule("opportunity_attack", "Attaque d'opportunité", "reaction", 6)

OVERHANG_HEIGHT: Final = 5

# Styles of an attack, in its option's extra. Plug-ins take the bits above.
IN_TWO_HANDS: Final = 1 << 0
HURLED: Final = 1 << 1
DANCED: Final = 1 << 2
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
    if act.serial >= 0 and context(fight).outcomes[act.serial].damage_type >= 0:
        return context(fight).outcomes[act.serial].damage_type
    return i64(PIERCING) if styled(act, WITH_THE_POINT) else weapon_of(act).damage_type


def attack_advantage(fight: Fight, act: Act) -> Tally:
    """Every source of advantage and disadvantage. They cancel one for one."""
    attacker, target, weapon = act.actor, act.target(fight), weapon_of(act)
    melee = is_melee(act)
    advantage = Tally(fight.recording)

    advantage.add(SUPPORT, act.supports)
    advantage.add(DISSUASION, -act.dissuasions)
    advantage.add(COUNTERING.rule, 1 if act.has(COUNTERED) else 0)
    advantage.add(FLUID.rule, -1 if styled(act, DANCED) else 0)
    if weapon.has(ENTANGLING) and act.action(fight).rule is OPPORTUNITY:
        advantage.add(ENTANGLING.rule, -1)
    if not melee:
        rise = fight.elevation(attacker, fight.cell(attacker))
        rise -= fight.elevation(target, fight.cell(target))
        advantage.add(HIGH_GROUND, 1 if rise > 0 else 0)
        advantage.add(OVERHANG.rule, 1 if rise >= OVERHANG_HEIGHT and weapon.has(OVERHANG) else 0)
        advantage.add(ENGAGED, -1 if is_engaged(fight, attacker) else 0)
    if fight.effects:
        _tally_effects(fight, act, advantage)
    for feature in target.on.attacked_advantage.now(fight, target):
        feature.attacked_advantage(fight, act, advantage)
    for feature in attacker.on.attack_advantage.now(fight, attacker):
        feature.attack_advantage(fight, act, advantage)
    return advantage


def _tally_effects(fight: Fight, act: Act, advantage: Tally) -> None:
    attacker, target, weapon = act.actor, act.target(fight), weapon_of(act)
    melee = is_melee(act)
    tally_traits(fight, target, OPEN_TO_ATTACKS | (OPEN_IN_MELEE if melee else 0), advantage, 1)
    tally_effect(fight, target, DODGING, ANY, advantage, -1)
    for effect in fight.effects:
        if effect.kind is GRAPPLED and effect.source == target.index:
            advantage.add(GRAPPLED.rule, 0 if has(fight, target, GRAPPLED) else 1)
            break
    tally_interaction(fight, target, damage_type_of(fight, act), advantage)

    tally_traits(fight, attacker, POOR_ATTACKS | (POOR_MELEE if melee else 0), advantage, -1)
    tally_curses(fight, attacker, attack_stat(attacker, weapon), advantage)
    tally_fear(fight, attacker, advantage)
    tally_effect(fight, attacker, OFF_BALANCE, ANY, advantage, -1)
    tally_effect(fight, attacker, FEINT, target.index, advantage, 1)
    tally_effect(fight, attacker, GUARD_OPENING, target.index, advantage, 1)
    if weapon.has(RANGED):
        tally_effect(fight, attacker, AIMING, target.index, advantage, 1)
    if weapon.has(FLUID):
        tally_effect(fight, attacker, DANCING, ANY, advantage, 1)
    if weapon.has(CATALYST):
        tally_effect(fight, attacker, CHANNELLING, item_of(act.option), advantage, 1)
    if act.action(fight).rule is OPPORTUNITY:
        tally_effect(fight, attacker, OUTDANCED, target.index, advantage, -1)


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
    if advantage > 0 and weapon.has(FINESSE) and ruled(fight).finesse_advantage_bonus:
        bonus.add(FINESSE.rule, advantage * attacker.modifier(AGILITY))
    flattery = find(fight, attacker, FLATTERED)
    if flattery is not None:
        bonus.add(FLATTERED.rule, flattery.strength)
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
        automatic = _is_automatic_critical(fight, act)
        if automatic:
            held = max(0, advantage.total)  # no first roll to spend them on
            throw = Throw(fight, attacker, weapon.rule, 0, sides, 0)
            throw.kept = count * sides
            bonus.note(FROZEN.rule)
        else:
            held = i64(0) if weapon.has(BRUTE) else _hold_back(fight, act, advantage.total)
            advantage.add(HELD_ADVANTAGE, -held)
            throw = Throw(fight, attacker, weapon.rule, count, sides, advantage.total)

        # Double Frappe misses on a double 1, and any other pair is a critical.
        self.hit = automatic or throw.kept > (2 if count == 2 else attacker.miss_threshold)
        maximal = throw.alike if count == 2 else throw.kept == sides
        self.critical = self.hit and maximal and not weapon.has(BRUTE)
        if fight.recording:
            _log_attack(fight, act, throw, bonus, advantage, self.hit, maximal)
        if self.hit:
            self.total = throw.kept + bonus.total
        if self.critical:
            self.total += _explode(fight, act, held)


def _is_automatic_critical(fight: Fight, act: Act) -> bool:
    return (
        has(fight, act.target(fight), FROZEN)
        and is_physical(damage_type_of(fight, act))
        and not weapon_of(act).has(BRUTE)
    )


def _explode(fight: Fight, act: Act, held: i64) -> i64:
    """Reroll and add while the die shows its maximum. Brutalité adds two dice, again on a pair."""
    attacker, weapon, sides = act.actor, weapon_of(act), die_of(act)
    brutal = weapon.has(BRUTALITY)
    explodes = ruled(fight).critical_explodes
    added: i64 = 0
    while True:
        advantage, bonus = Tally(fight.recording), Tally(fight.recording)
        still_held = _hold_back(fight, act, held) if explodes else i64(0)
        advantage.add(HELD_ADVANTAGE, held - still_held)
        held = still_held
        throw = Throw(fight, attacker, CRITICAL, 2 if brutal else 1, sides, advantage.total)
        if weapon.has(FINESSE):
            bonus.add(FINESSE.rule, attacker.modifier(AGILITY))
        if brutal:
            bonus.note(BRUTALITY.rule)
        if fight.recording:
            fight.record(throw.event("roll", CRITICAL, attacker, bonus, advantage))
        added += throw.kept + bonus.total
        if not explodes or not (throw.alike if brutal else throw.kept == sides):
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
    threshold = min(sides, attacker.miss_threshold)
    hit = 1.0 - chance_at_most(threshold, sides, extra)
    kept = float(threshold) * hit
    if extra == 0:
        kept += hit * float(sides - threshold + 1) / 2.0
    else:
        for face in range(threshold, sides):
            kept += 1.0 - chance_at_most(face, sides, extra)
    critical = 0.0 if weapon.has(BRUTE) else min(hit, 1.0 - chance_at_most(sides - 1, sides, extra))
    if is_twin_strike(act):
        hit, kept = 1.0 - 1.0 / float(sides * sides), 2.0 * kept  # near enough, with advantage
    elif _is_automatic_critical(fight, act):
        hit, kept, critical = 1.0, float(sides), 1.0
    reroll = float(sides + 1) * (1.0 if weapon.has(BRUTALITY) else 0.5)
    reroll += float(attacker.modifier(AGILITY)) if weapon.has(FINESSE) else 0.0
    if ruled(fight).critical_explodes:
        reroll *= float(sides) / float(sides - 1)
    return hit, max(0.0, kept + hit * bonus + critical * reroll)


def _log_attack(
    fight: Fight, act: Act, throw: Throw, bonus: Tally, advantage: Tally, hit: bool, maximal: bool
) -> None:
    weapon = weapon_of(act)
    if styled(act, IN_TWO_HANDS):
        bonus.note(VERSATILE.rule)
    if weapon.has(RANGED):
        bonus.note(CATALYST.rule if weapon.has(CATALYST) else RANGED.rule)
    if not hit:
        bonus.note(MISS)
    elif maximal and weapon.has(BRUTE):
        bonus.note(BRUTE.rule)
    event = throw.event("attack", weapon.rule, act.actor, bonus, advantage)
    fight.record(
        event._replace(
            target=act.target(fight).name,
            amount=event.amount if hit else 0,
            detail=weapon.name,
            success=hit,
        )
    )
