"""One weapon attack, from the roll to what follows it."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...kernel.decisions.options import item_of
from ...kernel.space.lines import centre
from ...kernel.state.bits import bit
from ...kernel.state.effects import THIS_ROUND, UNTIL_REMOVED, attach, detach, find, has, remove
from ...kernel.state.fight import Fight
from ..book import BOOK, COMBINE, HELD, THROWN_AWAY, UNLOADED
from ..cards.ability_data import Outcome
from ..cards.amounts import MULTIPLIER, mean_amount, roll_amount
from ..characters.character import Character, character
from ..characters.checks import Contest, saving_throw
from ..characters.stats import ATHLETICS, SLEIGHT_OF_HAND
from ..conditions.afflictions import condition, inflict, knock_prone, shift
from ..conditions.kinds import (
    AIMING,
    DANCING,
    ENCHANTED,
    FEINT,
    FLATTERED,
    FROZEN,
    GUARD_OPENING,
    IMBUED,
    OFF_BALANCE,
    OUTDANCED,
    PUSHED,
)
from ..context import context, ruled
from ..reactions.parade import armour, armour_against, feint, parade
from ..round.acts import IN_AREA, IN_MELEE, MISSED, NEGATED, WOUNDED, Act
from ..round.declaration import open_window
from ..round.windows import AFTERMATH
from .attack_roll import (
    DANCED,
    HURLED,
    OPPORTUNITY,
    AttackRoll,
    damage_type_of,
    estimate,
    is_melee,
    styled,
    weapon_of,
)
from .damage_types import NO_TYPE, is_elemental
from .elements import spend_radiance
from .weapons import ENTANGLING, FLUID, IMPACT, LOADING, RANGED, THROWN, UNSETTLING
from .wounds import Harm, add_harm, adjust, expected_share, halve, suffer

HARMONISATION: Final = BOOK.rule("harmonisation", "Harmonisation", "reaction", 6)
SAVE: Final = BOOK.rule("save", "Jet de sauvegarde", "ability", 5)


class Extras:
    """The damage that an ability deals beside its weapon attack, as part of the same hit."""

    def add_following(self, fight: Fight, wound: list[Harm]) -> None:
        """What needs the attack to hit, and meets Parade and armour with it."""

    def add_leading(self, fight: Fight, wound: list[Harm]) -> None:
        """What the ability would deal even on a miss, which neither of them stops."""


def attack(fight: Fight, act: Act, halved: bool = False, extras: Extras | None = None) -> bool:
    """True on a hit. `halved` is for an ability's attack that its target has saved against."""
    attacker, target = act.actor, act.target(fight)
    roll = None if act.has(NEGATED) else AttackRoll(fight, act)
    hit = roll is not None and roll.hit
    wound = _wound(fight, act, roll.total, halved, extras) if roll is not None and hit else []
    _use_up(fight, act)
    if hit:
        parade(fight, act, wound)
        armour(fight, act, wound)
        if extras is not None:
            extras.add_leading(fight, wound)
        if suffer(fight, attacker, target, wound):
            act.flags |= WOUNDED
        _after_hit(fight, act, roll is not None and roll.critical)
    else:
        act.flags |= MISSED
        feint(fight, target, attacker)
    _thaw(fight, target)
    for feature in target.on.after_attacked.now(fight, target):
        feature.after_attacked(fight, act, hit)
    if weapon_of(act).has(FLUID):
        _dance(fight, act)
    for feature in attacker.on.after_attack.now(fight, attacker):
        feature.after_attack(fight, act, hit)

    if hit and act.combination >= 0:
        act.schedule(fight, COMBINE)
    if is_melee(act) and not act.has(IN_AREA):
        act.flags |= IN_MELEE
    if act.has(IN_MELEE) or target.has_reaction_abilities:
        open_window(fight, AFTERMATH, act)
    return hit


def _wound(fight: Fight, act: Act, rolled: i64, halved: bool, extras: Extras | None) -> list[Harm]:
    """The weapon's own damage, then what Imprégnation, enchantments and its ability add."""
    attacker, target = act.actor, act.target(fight)
    own = Harm(fight, damage_type_of(fight, act), rolled)
    spend_radiance(fight, target, own.damage_type)
    if act.serial >= 0:
        own.become(MULTIPLIER, own.amount() * context(fight).outcomes[act.serial].halves // 2)
    wound = [own]
    for effect in fight.effects:
        if effect.holder != attacker.index:
            continue
        if effect.kind is IMBUED:
            add_harm(wound, Harm(fight, effect.value, effect.strength))
        elif effect.kind is ENCHANTED:
            rules = context(fight)
            outcome, enchanter = rules.outcomes[effect.value], character(fight, effect.source)
            ability = rules.owners[effect.value]
            amount = roll_amount(fight, enchanter, ability, outcome, target, False)
            add_harm(wound, Harm(fight, outcome.damage_type, amount))
    if extras is not None:
        extras.add_following(fight, wound)
        adjust(wound, HARMONISATION, act.harmony)
    if halved:
        halve(wound, SAVE)
    return wound


def _use_up(fight: Fight, act: Act) -> None:
    """Spend all that was good for one attack: openings, a coating, a bolt, a thrown weapon."""
    attacker, target, weapon = act.actor, act.target(fight), weapon_of(act)
    detach(fight, attacker, FEINT, target.index)
    detach(fight, attacker, GUARD_OPENING, target.index)
    detach(fight, attacker, OFF_BALANCE)
    detach(fight, attacker, FLATTERED)
    detach(fight, attacker, IMBUED)
    if weapon.has(RANGED):
        detach(fight, attacker, AIMING, target.index)
    if weapon.has(FLUID):
        detach(fight, attacker, DANCING)
    used = bit(item_of(act.option))
    if weapon.has(LOADING):
        fight.set(attacker, UNLOADED, fight.get(attacker, UNLOADED) | used)
        fight.log("note", LOADING.rule, attacker, None, 0, weapon.name)
    if styled(act, HURLED) and not weapon.natural:
        fight.set(attacker, HELD, fight.get(attacker, HELD) & ~used)
        fight.set(attacker, THROWN_AWAY, fight.get(attacker, THROWN_AWAY) | used)
        fight.log("note", THROWN.rule, attacker, None, 0, weapon.name)


def _after_hit(fight: Fight, act: Act, critical: bool) -> None:
    attacker, target, weapon = act.actor, act.target(fight), weapon_of(act)
    if not fight.is_standing(target):
        return
    if critical and weapon.has(IMPACT):
        if Contest(fight, IMPACT.rule, attacker, ATHLETICS, target, ATHLETICS).is_won(fight):
            shift(
                fight, PUSHED, attacker, target, centre(fight, attacker), ruled(fight).impact_push
            )
    if critical and weapon.has(UNSETTLING):
        fight.log("note", UNSETTLING.rule, attacker, target)
        unsettled = condition(fight, OFF_BALANCE, attacker, target)
        inflict(fight, attacker, target, unsettled, UNTIL_REMOVED)
    if weapon.has(ENTANGLING) and act.action(fight).rule is OPPORTUNITY:
        contest = Contest(fight, ENTANGLING.rule, attacker, SLEIGHT_OF_HAND, target, ATHLETICS)
        if contest.is_won(fight):
            knock_prone(fight, attacker, target)


def _thaw(fight: Fight, target: Character) -> None:
    """Gelé allows a save after each attack received [23]."""
    ice = find(fight, target, FROZEN)
    if ice is not None and fight.is_standing(target):
        if saving_throw(fight, target, ATHLETICS, FROZEN.rule).meets(fight, ice.strength):
            remove(fight, ice)


def _dance(fight: Fight, act: Act) -> None:
    """Fluide [10]."""
    attacker, target = act.actor, act.target(fight)
    if styled(act, DANCED) and fight.is_standing(attacker):
        attach(fight, DANCING, attacker, attacker, THIS_ROUND)
    if fight.is_standing(target):
        attach(fight, OUTDANCED, target, attacker, THIS_ROUND, attacker.index)


def attack_element(fight: Fight, act: Act) -> i64:
    """The element that an attack would bring: its own, else a coating's or an enchantment's."""
    if is_elemental(damage_type_of(fight, act)):
        return damage_type_of(fight, act)
    if has(fight, act.actor, IMBUED) or has(fight, act.actor, ENCHANTED):
        for effect in fight.effects:
            if effect.holder == act.actor.index and effect.kind is IMBUED:
                return effect.value
            if effect.holder == act.actor.index and effect.kind is ENCHANTED:
                if is_elemental(context(fight).outcomes[effect.value].damage_type):
                    return context(fight).outcomes[effect.value].damage_type
    return NO_TYPE


def expected_damage(fight: Fight, act: Act, judge: Character) -> tuple[float, float]:
    """The chance to hit, and the damage past armour and the resistances that `judge` knows of."""
    attacker, target = act.actor, act.target(fight)
    hit, damage = estimate(fight, act)
    rules = context(fight)
    if act.serial >= 0:
        damage *= float(rules.outcomes[act.serial].halves) / 2.0
    damage -= min(hit * float(armour_against(fight, act)), damage / 2.0)
    damage *= expected_share(fight, judge, target, damage_type_of(fight, act))
    for effect in fight.effects:
        if effect.holder == attacker.index and effect.kind is IMBUED:
            damage += hit * float(effect.strength)
        elif effect.holder == attacker.index and effect.kind is ENCHANTED:
            outcome: Outcome = rules.outcomes[effect.value]
            enchanter = character(fight, effect.source)
            damage += hit * mean_amount(enchanter, rules.owners[effect.value], outcome)
    return hit, damage if fight.is_standing(target) else 0.0
