"""The conditions of the glossary. One that is more than traits and modifiers has a class below."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.attacks.attack import Attack
from ...d20.attacks.wounds import leave
from ...d20.conditions import (
    CANNOT_ACT,
    CANNOT_MOVE,
    CANNOT_SEE,
    EXPOSED,
    FIRST_OWN_TRAIT,
    HELD_BY_SOURCE,
    LYING,
    RESTRICTED,
    TIED_TO_SOURCE,
    UNSEEN,
    Condition,
    condition,
)
from ...d20.context import SERIAL_BITS
from ...d20.features import Feature, While
from ...d20.modifiers import (
    ADJACENT,
    ATTACK_ROLL,
    ATTACKED,
    CHECK,
    DISTANT,
    INITIATIVE_ROLL,
    RESISTANCE,
    SAVING_THROW,
    WITH_OTHERS,
    Modifier,
)
from ...d20.outcomes.applying import Casting
from ...d20.parts import Outcome, Power, Weapon
from ...d20.rolls import Roll
from ...d20.ruleset import INITIATIVE_RULE
from ...d20.sheet import DEXTERITY, LARGE, STRENGTH, Sheet, sheet_at
from ...d20.space.senses import draws_away
from ...kernel.space.areas import Area
from ...kernel.state.catalog import EffectKind
from ...kernel.state.common import BENEFICIAL, CONTROLLED, DEAD, EFFECT_HINTS, HARMFUL
from ...kernel.state.effects import NEVER, detach, reindex
from ...kernel.state.fight import Effect, Fight
from ..attacks.hands import drop_weapon
from ..book import BOOK

FAILS_BODY_SAVES: Final = 1 << FIRST_OWN_TRAIT  # those of Strength and Dexterity
HELPLESS: Final = 2 << FIRST_OWN_TRAIT  # a hit from an adjacent creature is critical
OFF_GUARD: Final = 4 << FIRST_OWN_TRAIT  # it makes no opportunity attack


_CLUMSY: Final = Modifier(ATTACK_ROLL, advantage=-1)
_OPEN: Final = Modifier(ATTACKED, advantage=1)
_STUNNING: Final = CANNOT_ACT | FAILS_BODY_SAVES | EXPOSED


def _harmful(id: str, french: str, traits: i64, modifiers: list[Modifier]) -> Condition:
    return condition(BOOK, id, french, HARMFUL | traits, modifiers)


# What Blinded and Invisible do to attacks follows from who sees whom: see `attacks.roll.Unseen`.
_harmful("blinded", "Aveuglé", CANNOT_SEE | EXPOSED, [])
CHARMED: Final = _harmful("charmed", "Charmé", TIED_TO_SOURCE, [])
CHARMED.spares_source = True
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
_harmful("paralyzed", "Paralysé", _STUNNING | CANNOT_MOVE | HELPLESS, [_OPEN])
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
_harmful("stunned", "Étourdi", _STUNNING, [_OPEN])
UNCONSCIOUS: Final = _harmful(
    "unconscious", "Inconscient", _STUNNING | CANNOT_MOVE | CANNOT_SEE | HELPLESS, [_OPEN]
)
UNCONSCIOUS.brings = [PRONE]


def state(id: str, french: str, traits: i64, modifiers: list[Modifier] | None = None) -> Condition:
    """A lasting effect that is not one of the glossary's conditions."""
    return condition(BOOK, id, french, traits, modifiers, "effect")


ATTACHED: Final = state("attached", "Cramponné", HARMFUL | TIED_TO_SOURCE | HELD_BY_SOURCE)
POSSESSED: Final = state("possessed", "Possédé", HARMFUL | TIED_TO_SOURCE | CONTROLLED)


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


def grips(fight: Fight, grappler: Sheet) -> list[Effect]:
    return [
        each
        for each in fight.effects
        if each.kind is GRAPPLED and each.source == grappler.index and each.holder != each.source
    ]


def has_room(fight: Fight, outcome: Outcome, holds: list[Effect], victim: Sheet) -> bool:
    """For one more than these, among its `holds`. With `by_bulk`, a Large one takes them all."""
    if holds and "by_bulk" in outcome.tags:
        if max(victim.category, sheet_at(fight, holds[0].holder).category) >= LARGE:
            return False
    return len(holds) < outcome.tags.get("holds", 1)


class UntilItAttacks(While):
    def rank(self, hook: str) -> int:
        return 1

    def attack_made(self, fight: Fight, attacker: Sheet, target: Sheet | None) -> None:
        detach(fight, attacker, self.kind)


class Charmed(While):
    def may_harm(self, fight: Fight, actor: Sheet, other: Sheet) -> bool:
        return not has_from(fight, actor, CHARMED, other)

    def may_place(self, fight: Fight, user: Sheet, power: Power, area: Area) -> bool:
        for charm in held(fight, user, CHARMED) if power.hostile else []:
            charmer = fight.actors[charm.source]
            if charmer is not user and fight.knows(user, charmer) and area.holds(fight, charmer):
                return False
        return True

    def shape_influenced(self, fight: Fight, creature: Sheet, roll: Roll) -> None:
        if has_from(fight, creature, CHARMED, roll.roller):
            roll.favour(self.rule, 1)


class Exhaustion(While):
    """Each level is an effect of its own, which no fight is long enough to end."""

    def afflicted(self, fight: Fight, target: Sheet, effect: Effect) -> None:
        if effect.kind is EXHAUSTION:
            levels: i64 = len(held(fight, target, EXHAUSTION))
            level = Effect(EXHAUSTION, target.index, effect.source, levels << SERIAL_BITS)
            level.rounds = NEVER
            fight.effects = [level if each is effect else each for each in fight.effects]
            reindex(fight, target)
            if levels >= 6:
                leave(fight, target, DEAD, self.rule)

    def shape_speed(self, fight: Fight, mover: Sheet, cells: i64) -> i64:
        return max(0, cells - len(held(fight, mover, EXHAUSTION)))

    def shape_plain_roll(self, fight: Fight, roll: Roll, weapon: Weapon | None) -> None:
        roll.add(self.rule, -2 * len(held(fight, roll.roller, EXHAUSTION)))

    def shape_check(self, fight: Fight, roll: Roll, ability: i64) -> None:
        self.shape_plain_roll(fight, roll, None)

    def shape_save(self, fight: Fight, roll: Roll, save: i64, casting: Casting | None) -> None:
        self.shape_plain_roll(fight, roll, None)

    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        self.shape_plain_roll(fight, roll, attack.weapon)


class Frightened(While):
    def shape_check(self, fight: Fight, roll: Roll, ability: i64) -> None:
        self._daunt(fight, roll)

    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        self._daunt(fight, roll)

    def shape_plain_roll(self, fight: Fight, roll: Roll, weapon: Weapon | None) -> None:
        if weapon is not None:
            self._daunt(fight, roll)

    def may_go(self, fight: Fight, mover: Sheet, cell: i64) -> bool:
        return self.may_step(fight, mover, mover, cell)

    def may_step(self, fight: Fight, creature: Sheet, mover: Sheet, cell: i64) -> bool:
        for fear in held(fight, creature, FRIGHTENED):
            source = sheet_at(fight, fear.source)
            if fight.knows(mover, source) and draws_away(fight, mover, cell, source) < 0:
                return False
        return True

    def _daunt(self, fight: Fight, roll: Roll) -> None:
        for fear in held(fight, roll.roller, FRIGHTENED):
            source = sheet_at(fight, fear.source)
            if fight.knows(roll.roller, source) and fight.in_sight(roll.roller, source):
                roll.favour(self.rule, -1)
                return


class Incapacitated(Feature):
    """Also as part of Paralyzed, Petrified, Stunned and Unconscious, which fail some saves."""

    def shape_check(self, fight: Fight, roll: Roll, ability: i64) -> None:
        if roll.rule is INITIATIVE_RULE and fight.has_trait(roll.roller, CANNOT_ACT):
            roll.favour(self.rule, -1)

    def shape_save(self, fight: Fight, roll: Roll, save: i64, casting: Casting | None) -> None:
        roller = roll.roller
        if (save == STRENGTH or save == DEXTERITY) and fight.has_trait(roller, FAILS_BODY_SAVES):
            for effect in fight.effects:
                if effect.holder == roller.index and effect.kind.traits & FAILS_BODY_SAVES:
                    roll.doom(effect.kind.rule)


class Petrified(While):
    def afflicted(self, fight: Fight, target: Sheet, effect: Effect) -> None:
        detach(fight, target, POISONED)


class Unconscious(While):
    def rank(self, hook: str) -> int:
        return 1

    def afflicted(self, fight: Fight, target: Sheet, effect: Effect) -> None:
        if effect.kind is UNCONSCIOUS:
            drop_weapon(fight, target)

    def shape_senses(self, fight: Fight, watcher: Sheet, blind: bool, cells: i64) -> i64:
        return 0


BOOK.feature(Charmed(CHARMED))
BOOK.feature(Exhaustion(EXHAUSTION))
BOOK.feature(Frightened(FRIGHTENED))
BOOK.feature(Incapacitated(INCAPACITATED.rule))
BOOK.feature(Petrified(PETRIFIED))
BOOK.feature(Unconscious(UNCONSCIOUS))
