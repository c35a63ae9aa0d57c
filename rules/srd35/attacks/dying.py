"""Injury and death. Hit points below 0 are kept apart, since the kernel's stop there."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.attacks.wounds import DEATH, HEALING, Harm, Wound, fall, leave
from ...d20.book import NONLETHAL
from ...d20.lasting import IMMUNE, inflict
from ...d20.rolls import saving_throw
from ...d20.sheet import Sheet, sheet_at
from ...kernel.encounter import set_status
from ...kernel.state.catalog import EffectKind
from ...kernel.state.common import DEAD, HP, STANDING
from ...kernel.state.effects import detach, has
from ...kernel.state.fight import Fight, Task
from ..book import BELOW_ZERO, BOOK, FORTITUDE
from ..conditions import DISABLED, DYING, INCANTING, PRONE, STAGGERED, is_unliving
from ..round.aid import stabilise
from .grapple import release
from .regeneration import is_lethal
from .roll import happens

UNCONSCIOUS: Final = BOOK.rule("unconscious", "Inconscient", "damage")
MASSIVE_DAMAGE: Final = BOOK.rule("massive_damage", "Dégâts excessifs", "damage")
BLEEDING: Final = BOOK.rule("bleeding", "Agonie", "damage")
STRAIN: Final = BOOK.rule("strain", "Effort à 0 point de vie", "damage")
REGENERATION: Final = BOOK.rule("regeneration", "Régénération", "feature")

_EXERTION: Final = BOOK.step("exertion")
_DEAD_AT: Final = 10
_MASSIVE: Final = 50


def adjust_harm(wound: Wound, harm: Harm) -> None:
    target = wound.target
    if target.trait("regeneration"):
        wound.nonlethal = not _is_normal(wound, harm)
    elif wound.nonlethal and is_unliving(target):
        harm.become(IMMUNE, 0)


def _is_normal(wound: Wound, harm: Harm) -> bool:
    """To a regenerator."""
    attack = wound.attack
    if attack is None:
        return is_lethal(wound.target, harm.damage_type, None)
    return not attack.nonlethal and is_lethal(wound.target, harm.damage_type, attack.weapon)


def _can_kill(wound: Wound) -> bool:
    if not wound.target.rallies:
        return not wound.nonlethal
    return any(harm.amount() > 0 and _is_normal(wound, harm) for harm in wound.harms)


def wounded(fight: Fight, wound: Wound) -> None:
    target = wound.target
    if is_unliving(target):
        if fight.get(target, HP) == 0:
            release(fight, target)
            leave(fight, target, DEAD, DEATH)
        return
    sink(fight, target, wound.excess)
    if wound.taken >= _MASSIVE and _can_kill(wound) and fight.is_present(target):
        fight.log("note", MASSIVE_DAMAGE, wound.source, target, wound.taken)
        if not saving_throw(fight, target, FORTITUDE).meets(fight, 15):
            release(fight, target)
            leave(fight, target, DEAD, MASSIVE_DAMAGE)


def sink(fight: Fight, creature: Sheet, points: i64) -> None:
    """It goes that much further below 0 hit points."""
    fight.add(creature, BELOW_ZERO, points)
    if fight.get(creature, BELOW_ZERO) >= _DEAD_AT:
        release(fight, creature)
        leave(fight, creature, DEAD, DEATH)
        return
    if points > 0:
        _hold_while(fight, creature, DYING, True)
    _settle(fight, creature)


def start_fallen(fight: Fight, creature: Sheet, below_zero: i64, stable: bool) -> None:
    if is_unliving(creature) or below_zero >= _DEAD_AT:
        set_status(fight, creature, DEAD, DEATH)
    else:
        sink(fight, creature, below_zero)
        if stable:
            stabilise(fight, creature, creature)


def _hold_while(fight: Fight, creature: Sheet, kind: EffectKind, holds: bool) -> None:
    if not holds:
        detach(fight, creature, kind)
    elif not has(fight, creature, kind):
        inflict(fight, kind, creature, creature)


def _settle(fight: Fight, creature: Sheet) -> None:
    hp = fight.get(creature, HP) - fight.get(creature, BELOW_ZERO)
    nonlethal = fight.get(creature, NONLETHAL)
    _hold_while(fight, creature, DISABLED, hp == 0 and nonlethal == 0)
    _hold_while(fight, creature, STAGGERED, hp > 0 and nonlethal == hp)
    if nonlethal <= hp:
        if not fight.is_standing(creature):
            set_status(fight, creature, STANDING, HEALING)
    elif fight.is_standing(creature):
        release(fight, creature)
        detach(fight, creature, INCANTING)
        _hold_while(fight, creature, PRONE, True)
        fall(fight, creature, UNCONSCIOUS)


def mend(fight: Fight, target: Sheet, amount: i64) -> i64:
    climbed = min(amount, fight.get(target, BELOW_ZERO))
    fight.add(target, BELOW_ZERO, -climbed)
    return amount - climbed


def healed(fight: Fight, target: Sheet) -> None:
    stabilise(fight, target, target)
    _settle(fight, target)


def strain(fight: Fight, actor: Sheet) -> None:
    """A standard action costs one that is disabled a hit point, once all of it is done."""
    if has(fight, actor, DISABLED):
        fight.schedule(_EXERTION, actor.index)


def _exertion(fight: Fight, task: Task) -> None:
    actor = sheet_at(fight, task.actor)
    if has(fight, actor, DISABLED):
        fight.log("note", STRAIN, actor, None, 1)
        sink(fight, actor, 1)


def start_turn(fight: Fight, creature: Sheet) -> None:
    if has(fight, creature, DYING):
        if happens(fight, creature, DYING.rule, 10):
            stabilise(fight, creature, creature)
        else:
            fight.log("note", BLEEDING, creature, None, 1)
            sink(fight, creature, 1)
    regained = min(creature.trait("regeneration"), fight.get(creature, NONLETHAL))
    if regained and fight.is_present(creature):
        fight.add(creature, NONLETHAL, -regained)
        fight.log("note", REGENERATION, creature, None, regained)
        _settle(fight, creature)


BOOK.handle(_EXERTION, _exertion)
