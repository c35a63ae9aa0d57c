"""What a power's outcomes, or a weapon's riders, do to one creature."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from ...kernel.space.areas import SQUARE
from ...kernel.space.lines import centre, centre_of_cell
from ...kernel.state.common import PASS
from ...kernel.state.effects import Duration, detach, remove
from ...kernel.state.fight import Fight, Task, joined
from ..attacks.attack import Attack, resolve_attack, roll_amount
from ..attacks.wounds import Wound, grant_temporary, heal, suffer
from ..book import LINGERING, SHARED
from ..conditions import BANE, BOON, CANNOT_ACT, LYING
from ..context import context, serial_in
from ..lasting import afflict, duration, effect_of, levels_in, repeat_save
from ..parts import (
    ATTACK,
    CURE,
    DAMAGE,
    DISPEL,
    GRANT,
    HEAL,
    INFLICT,
    NEGATE,
    PULL,
    PUSH,
    REDUCE,
    SAVE,
    SPECIAL,
    TEMPORARY_HP,
    WHEN_HITTING,
    Outcome,
    Power,
)
from ..powers.aiming import touches
from ..rolls import roll_dice, saves, saving_throw
from ..round.acts import NEGATED, Act
from ..round.economy import field_of
from ..sheet import Sheet, sheet_at
from ..space.movement import shove

SAVED: Final = SHARED.rule("saved", "Sauvegarde réussie", "damage", 0, "Successful save")
GRANTED: Final = SHARED.rule("granted_action", "Action accordée", "power")
DISPELLING: Final = SHARED.rule("dispel", "Dissipation", "power")

_MAX_PARTS: Final = 64


class Casting:
    """A power at work on one creature. `origin` is the cell of a placed area, or -1."""

    def __init__(self, act: Act, power: Power, target: Sheet, levels: i64) -> None:
        self.act = act
        self.user = act.actor
        self.power = power
        self.target = target
        self.levels = levels  # of upcasting
        self.origin: i64 = -1
        self.save: Outcome | None = None  # the one being rolled


def strike(fight: Fight, attack: Attack) -> None:
    """A whole attack: the roll, the damage and the weapon's riders."""
    resolve_attack(fight, attack)
    riders = attack.weapon.riders
    if attack.hit and riders:
        owner = context(fight).owners[riders[0].serial]
        casting = Casting(Act(attack.attacker, PASS.index), owner, attack.target, attack.levels)
        for rider in riders:
            if not (attack.glanced and rider.kind == SAVE):
                apply(fight, casting, rider)


def apply_all(fight: Fight, casting: Casting, outcomes: list[Outcome], halves: i64 = 2) -> None:
    for outcome in outcomes:
        apply(fight, casting, outcome, halves)


def apply(fight: Fight, casting: Casting, outcome: Outcome, halves: i64 = 2) -> None:
    """`halves` is the share of any damage that is dealt."""
    if outcome.on_self and casting.target is not casting.user:
        casting = Casting(casting.act, casting.power, casting.user, casting.levels)
    rules, user, target, kind = context(fight), casting.user, casting.target, outcome.kind
    if not fight.is_present(target) or not touches(fight, outcome, target, user):
        return
    if kind == DAMAGE:
        _damage(fight, casting, outcome, halves)
    elif kind == HEAL:
        heal(
            fight, user, target, rules.shape_healing(fight, casting, _sum(fight, casting, outcome))
        )
    elif kind == TEMPORARY_HP:
        grant_temporary(fight, user, target, _sum(fight, casting, outcome))
    elif kind == ATTACK:
        if fight.is_standing(user) and not fight.has_trait(user, CANNOT_ACT):
            strike(fight, attack_of(fight, casting, outcome))
    elif kind == SAVE:
        _save(fight, casting, outcome)
    elif kind == INFLICT:
        _inflict(fight, casting, outcome)
    elif kind == CURE and outcome.condition is not None:
        detach(fight, target, outcome.condition)
    elif kind == PUSH or kind == PULL:
        shape = casting.power.shape  # a cube starts from its user's side, not from its middle
        placed = casting.origin >= 0 and (shape is None or shape.form != SQUARE)
        origin = centre_of_cell(fight, casting.origin) if placed else centre(fight, user)
        shove(fight, target, origin, outcome.distance if kind == PUSH else -outcome.distance)
    elif kind == GRANT:
        fight.add(target, field_of(outcome.use), 1)
        fight.log("note", GRANTED, target, None, 1, rules.catalog.payers[outcome.use].id)
    elif kind == DISPEL:
        _dispel(fight, casting, outcome)
    elif kind == SPECIAL:
        rules.special(fight, casting, outcome)
    elif kind == NEGATE or kind == REDUCE:
        _blunt(fight, casting, outcome)


def attack_of(fight: Fight, casting: Casting, outcome: Outcome) -> Attack:
    weapon = outcome.weapon
    assert weapon is not None
    attack = Attack(fight, casting.user, casting.target, weapon)
    attack.levels, attack.halves_on_miss = casting.levels, outcome.half
    return attack


def lasts(fight: Fight, user: Sheet, power: Power, outcome: Outcome) -> Duration:
    dice = outcome.rounds_dice
    rounds = outcome.rounds if dice is None else max(1, roll_dice(fight, user, power.rule, dice))
    return duration(rounds, outcome.until)


def _rolled(fight: Fight, casting: Casting, outcome: Outcome, part: i64) -> i64:
    """Dice are rolled once for all the creatures that one use affects."""
    act, key = casting.act, outcome.serial * _MAX_PARTS + part
    for place in range(0, len(act.memo), 2):
        if act.memo[place] == key:
            return act.memo[place + 1]
    amount, rule = outcome.amounts[part], casting.power.rule
    total = max(0, roll_amount(fight, casting.user, rule, amount, casting.levels, (1, 1)))
    if part == 0 and outcome.kind == DAMAGE:
        total = context(fight).shape_rolled(fight, casting.user, total)
    act.memo = joined(act.memo, vec[i64]([key, total]))
    return total


def _sum(fight: Fight, casting: Casting, outcome: Outcome) -> i64:
    total: i64 = 0
    for part in range(i64(len(outcome.amounts))):
        total += _rolled(fight, casting, outcome, part)
    return total


def _damage(fight: Fight, casting: Casting, outcome: Outcome, halves: i64) -> None:
    moment = casting.act.answers
    attack = None if moment is None else moment.attack
    if attack is not None and casting.power.trigger == WHEN_HITTING:
        for amount in outcome.amounts:
            attack.add(casting.power.rule, amount.upcast(casting.levels))
        return
    wound = Wound(casting.user, casting.target)
    wound.nonlethal, wound.circumstances = outcome.nonlethal, casting.power.qualities
    for part in range(i64(len(outcome.amounts))):
        wound.add(fight, outcome.amounts[part].damage_type, _rolled(fight, casting, outcome, part))
    wound.scale(SAVED, halves)
    suffer(fight, wound)
    if outcome.drains:
        heal(fight, casting.user, casting.user, wound.taken // 2)


def _save(fight: Fight, casting: Casting, outcome: Outcome) -> None:
    target = casting.target
    casting.save = outcome
    roll = saving_throw(fight, target, outcome.save, casting)
    saved = saves(fight, roll, outcome.dc, casting.user)
    context(fight).save_rolled(fight, casting.user, outcome, roll, saved)
    halves = context(fight).saved_halves(fight, target, outcome, saved)
    for inner in outcome.outcomes:
        if halves > 0 if inner.kind == DAMAGE else not saved:
            apply(fight, casting, inner, halves)
    if saved:
        apply_all(fight, casting, outcome.otherwise)


def _inflict(fight: Fight, casting: Casting, outcome: Outcome) -> None:
    power, target = casting.power, casting.target
    kind = outcome.condition
    if kind is None:
        kind = BANE if power.hostile and not outcome.on_self else BOON
    effect = effect_of(kind, casting.user, target.index, outcome, casting.levels)
    effect.strength = outcome.dc
    effect.sustained = power.concentration and not kind.traits & LYING
    afflict(fight, effect, lasts(fight, casting.user, power, outcome))


def _dispel(fight: Fight, casting: Casting, outcome: Outcome) -> None:
    rules, target = context(fight), casting.target
    for effect in fight.effects:
        laid_by = rules.outcome_of(effect) if effect.holder == target.index else None
        if laid_by is not None:
            spell = rules.owners[laid_by.serial]
            if spell.spell and spell.level <= outcome.count + casting.levels:
                fight.log("note", DISPELLING, casting.user, target, 0, spell.name)
                remove(fight, effect)


def _blunt(fight: Fight, casting: Casting, outcome: Outcome) -> None:
    moment = casting.act.answers
    if moment is None:
        return
    attack = moment.attack
    if outcome.kind == NEGATE:
        moment.act.flags |= NEGATED
    elif attack is not None and outcome.amounts:
        attack.reduction += _sum(fight, casting, outcome)
    elif attack is not None:
        attack.halved = True


def _linger(fight: Fight, task: Task) -> None:
    """What a zone or a lasting effect holds falls on a creature; or it repeats its save."""
    rules, value = context(fight), task.data[0]
    parent = rules.outcomes[serial_in(value)]
    source, target = sheet_at(fight, task.actor), sheet_at(fight, task.data[1])
    levels = levels_in(value)
    casting = Casting(Act(source, PASS.index), rules.owners[parent.serial], target, levels)
    casting.origin = task.data[2]
    if task.data[3]:
        repeat_save(fight, casting, value, parent)
    else:
        apply_all(fight, casting, parent.outcomes)


SHARED.handle(LINGERING, _linger)
