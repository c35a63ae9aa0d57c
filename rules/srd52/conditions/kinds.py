"""The fifteen conditions of the glossary, and the lesser states that actions leave."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.attacks.wounds import leave
from ...d20.conditions import (
    CANNOT_ACT,
    CANNOT_MOVE,
    CANNOT_SEE,
    EXPOSED,
    FIRST_OWN_TRAIT,
    HALF_SPEED,
    HELD_BY_SOURCE,
    LYING,
    RESTRICTED,
    TIED_TO_SOURCE,
    UNSEEN,
    Condition,
    condition,
)
from ...d20.context import SERIAL_BITS
from ...d20.modifiers import (
    ADJACENT,
    ATTACK_ROLL,
    ATTACKED,
    CHECK,
    DISTANT,
    INITIATIVE_ROLL,
    RESISTANCE,
    SAVING_THROW,
    SPEED,
    WITH_OTHERS,
    Modifier,
)
from ...d20.rolls import Roll
from ...d20.sheet import DEXTERITY, Sheet, sheet_at
from ...d20.space.senses import draws_away
from ...kernel.state.catalog import EffectKind
from ...kernel.state.common import BENEFICIAL, DEAD, EFFECT_HINTS, HARMFUL
from ...kernel.state.effects import NEVER, detach, has, reindex
from ...kernel.state.fight import Effect, Fight
from ..book import BOOK

FAILS_BODY_SAVES: Final = 1 << FIRST_OWN_TRAIT  # those of Strength and Dexterity
HELPLESS: Final = 2 << FIRST_OWN_TRAIT  # a hit from an adjacent creature is critical
OFF_GUARD: Final = 4 << FIRST_OWN_TRAIT  # it makes no opportunity attack

DEADLY_EXHAUSTION: Final = 6

_CLUMSY: Final = Modifier(ATTACK_ROLL, advantage=-1)
_OPEN: Final = Modifier(ATTACKED, advantage=1)
_STUNNING: Final = CANNOT_ACT | FAILS_BODY_SAVES | EXPOSED


def _harmful(id: str, french: str, traits: i64, modifiers: list[Modifier]) -> Condition:
    return condition(BOOK, id, french, HARMFUL | traits, modifiers)


# What Blinded and Invisible do to attacks follows from who sees whom: see `attacks`.
BLINDED: Final = _harmful("blinded", "Aveuglé", CANNOT_SEE | EXPOSED, [])
CHARMED: Final = _harmful("charmed", "Charmé", TIED_TO_SOURCE, [])
DEAFENED: Final = _harmful("deafened", "Assourdi", 0, [])
EXHAUSTION: Final = _harmful("exhaustion", "Épuisement", 0, [])
FRIGHTENED: Final = _harmful("frightened", "Effrayé", TIED_TO_SOURCE | RESTRICTED, [])
GRAPPLED: Final = _harmful(
    "grappled",
    "Agrippé",
    CANNOT_MOVE | HELD_BY_SOURCE,
    [Modifier(ATTACK_ROLL, advantage=-1, needs=WITH_OTHERS)],
)
INCAPACITATED: Final = _harmful("incapacitated", "Neutralisé", CANNOT_ACT, [])
INVISIBLE: Final = condition(
    BOOK, "invisible", "Invisible", BENEFICIAL | UNSEEN, [Modifier(INITIATIVE_ROLL, advantage=1)]
)
PARALYZED: Final = _harmful("paralyzed", "Paralysé", _STUNNING | CANNOT_MOVE | HELPLESS, [_OPEN])
PETRIFIED: Final = _harmful(
    "petrified", "Pétrifié", _STUNNING | CANNOT_MOVE, [_OPEN, Modifier(RESISTANCE)]
)
POISONED: Final = _harmful("poisoned", "Empoisonné", 0, [_CLUMSY, Modifier(CHECK, advantage=-1)])
PRONE: Final = _harmful(
    "prone",
    "À terre",
    LYING,
    [
        _CLUMSY,
        Modifier(ATTACKED, advantage=1, needs=ADJACENT),
        Modifier(ATTACKED, advantage=-1, needs=DISTANT),
    ],
)
RESTRAINED: Final = _harmful(
    "restrained",
    "Entravé",
    CANNOT_MOVE | EXPOSED,
    [_CLUMSY, _OPEN, Modifier(SAVING_THROW, advantage=-1, which=1 << DEXTERITY)],
)
STUNNED: Final = _harmful("stunned", "Étourdi", _STUNNING, [_OPEN])
UNCONSCIOUS: Final = _harmful(
    "unconscious", "Inconscient", _STUNNING | CANNOT_MOVE | CANNOT_SEE | HELPLESS, [_OPEN]
)
UNCONSCIOUS.brings = [PRONE]


def state(id: str, french: str, traits: i64, modifiers: list[Modifier] | None = None) -> Condition:
    """A lasting effect that is not one of the glossary's conditions."""
    return condition(BOOK, id, french, traits, modifiers, "effect")


DODGING: Final = state("dodging", "En esquive", BENEFICIAL)
DISTRACTED: Final = state("distracted", "Distrait", HARMFUL | TIED_TO_SOURCE)
AIMING: Final = state("aiming", "En joue", BENEFICIAL, [Modifier(ATTACK_ROLL, advantage=1)])
UNGUARDED: Final = state("no_opportunity_attacks", "Garde baissée", HARMFUL | OFF_GUARD)
HAMPERED: Final = state("half_speed", "Vitesse réduite de moitié", HARMFUL | HALF_SPEED)


def _mastery(id: str, french: str, traits: i64, modifiers: list[Modifier]) -> Condition:
    return condition(BOOK, id, french, HARMFUL | traits, modifiers, "mastery")


SAPPED: Final = _mastery("sap", "Sape", 0, [_CLUMSY])
SLOWED: Final = _mastery("slow", "Ralentissement", 0, [Modifier(SPEED, -2)])
VEXED: Final = _mastery("vex", "Ouverture", TIED_TO_SOURCE, [])


def held(fight: Fight, holder: Sheet, kind: EffectKind) -> list[Effect]:
    if not fight.get(holder, EFFECT_HINTS) & kind.hint:
        return []
    return [each for each in fight.effects if each.kind is kind and each.holder == holder.index]


def has_from(fight: Fight, holder: Sheet, kind: EffectKind, source: Sheet) -> bool:
    if fight.get(holder, EFFECT_HINTS) & kind.hint:
        for effect in held(fight, holder, kind):
            if effect.source == source.index:
                return True
    return False


def exhaustion(fight: Fight, creature: Sheet) -> i64:
    return len(held(fight, creature, EXHAUSTION)) if has(fight, creature, EXHAUSTION) else 0


def take_hold(fight: Fight, target: Sheet, effect: Effect) -> None:
    """What follows from a condition just laid."""
    if effect.kind is EXHAUSTION:
        # Each level is an effect of its own, which no fight is long enough to end.
        levels = exhaustion(fight, target)
        level = Effect(EXHAUSTION, target.index, effect.source, levels << SERIAL_BITS)
        level.rounds = NEVER
        fight.effects = [level if each is effect else each for each in fight.effects]
        reindex(fight, target)
        if levels >= DEADLY_EXHAUSTION:
            leave(fight, target, DEAD, EXHAUSTION.rule)
    elif has(fight, target, PETRIFIED):
        detach(fight, target, POISONED)


def tire(fight: Fight, roll: Roll) -> None:
    """Exhaustion lowers every d20 test."""
    roll.add(EXHAUSTION.rule, -2 * exhaustion(fight, roll.roller))


def daunt(fight: Fight, roll: Roll) -> None:
    """Fear hinders attacks and checks while its source is in line of sight."""
    if fight.has_trait(roll.roller, RESTRICTED):
        for fear in held(fight, roll.roller, FRIGHTENED):
            source = sheet_at(fight, fear.source)
            if fight.knows(roll.roller, source) and fight.in_sight(roll.roller, source):
                roll.favour(FRIGHTENED.rule, -1)
                return


def dares_go(fight: Fight, afraid: Sheet, mover: Sheet, cell: i64) -> bool:
    """`mover` is the creature itself, or the mount that it steers."""
    for fear in held(fight, afraid, FRIGHTENED):
        source = sheet_at(fight, fear.source)
        if fight.knows(mover, source) and draws_away(fight, mover, cell, source) < 0:
            return False
    return True


def grips(fight: Fight, grappler: Sheet) -> list[Effect]:
    return [
        each
        for each in fight.effects
        if each.kind is GRAPPLED and each.source == grappler.index and each.holder != each.source
    ]
