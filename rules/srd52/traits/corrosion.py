"""Acid and rust, which wear down armour and weapons that are not magical."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.attacks.attack import Attack
from ...d20.context import SERIAL_BITS
from ...d20.features import TRAITS, Trait, While, Word
from ...d20.outcomes.applying import Casting
from ...d20.outcomes.outcome import HOSTILE, Outcome
from ...d20.parts import Weapon
from ...d20.rolls import Roll, Sum
from ...d20.sheet import CHARISMA, DEXTERITY, INTELLIGENCE, STRENGTH, WISDOM, Sheet
from ...kernel.decisions.options import Preview
from ...kernel.state.catalog import EffectKind
from ...kernel.state.common import HARMFUL
from ...kernel.state.effects import UNTIL_REMOVED, find, lay
from ...kernel.state.fight import Effect, Fight
from ..attacks.hands import is_in_hand
from ..book import BOOK
from ..conditions.kinds import state
from .common import special, trait

CORRODED_ARMOUR: Final = state("corroded_armour", "Armure rongée", HARMFUL)
CORRODED_WEAPON: Final = state("corroded_weapon", "Arme rongée", HARMFUL)
RUST: Final = BOOK.rule("rust", "Rouille", "power")

_DESTROYED: Final = 5  # the penalty at which a weapon is
_MOST_FROM_HIDE: Final = 2  # armour that gives more is of metal
_WOODEN: Final = ("Club", "Greatclub", "Quarterstaff")
_A_POINT: Final = 0.2  # of a round, over the rest of a fight


def worn_armour(wearer: Sheet) -> i64:
    """What plain armour adds to its armour class. Unless its sheet says, it is a guess."""
    if wearer.built or "worn_armour" in wearer.traits:
        return wearer.trait("worn_armour")
    if not (wearer.is_player or wearer.trait("armoured") or wearer.trait("metal_armour")):
        return 0
    scores = wearer.scores
    arcane = max(scores[INTELLIGENCE], scores[CHARISMA]) > max(scores[STRENGTH], scores[WISDOM])
    if wearer.is_player and arcane and any(power.spell for power in wearer.powers):
        return 0
    bare = 10 + max(0, wearer.modifier(DEXTERITY)) + 2 * wearer.trait("shield")
    return max(0, wearer.armour_class - bare)


def _can_corrode(wielder: Sheet, weapon: Weapon) -> bool:
    carried = wielder.is_player or wielder.trait("humanoid") != 0
    return carried and weapon.is_held() and not weapon.enhancement and "magical" not in weapon.tags


def _value(wielder: Sheet, weapon: Weapon) -> i64:
    """Each weapon has its own effect."""
    return (wielder.weapons.index(weapon) + 1 if weapon in wielder.weapons else 0) << SERIAL_BITS


def _penalty(fight: Fight, holder: Sheet, kind: EffectKind, value: i64) -> i64:
    effect = find(fight, holder, kind, value)
    return i64(0) if effect is None else effect.strength


def _wear_down(fight: Fight, source: Sheet, holder: Sheet, kind: EffectKind, value: i64) -> None:
    effect = Effect(kind, holder.index, source.index, value)
    effect.strength = _penalty(fight, holder, kind, value) + 1
    lay(fight, effect, UNTIL_REMOVED)


class CorrodedArmour(While):
    def words(self) -> list[Word]:
        return [Word(TRAITS, "worn_armour, armure portée", 20)]

    def shape_armour(self, fight: Fight, attack: Attack, armour: Sum) -> None:
        armour.add(self.rule, -_penalty(fight, attack.target, self.kind, 0))


class CorrodedWeapon(While):
    def _of(self, fight: Fight, wielder: Sheet, weapon: Weapon) -> i64:
        return _penalty(fight, wielder, self.kind, _value(wielder, weapon))

    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        roll.add(self.rule, -self._of(fight, attack.attacker, attack.weapon))

    def may_wield(self, fight: Fight, attacker: Sheet, weapon: Weapon, opportunity: bool) -> bool:
        return self._of(fight, attacker, weapon) < _DESTROYED

    def sets_aside(self, fight: Fight, wielder: Sheet, weapon: Weapon) -> bool:
        return self._of(fight, wielder, weapon) >= _DESTROYED


class CorrosiveForm(Trait):
    """What is shot or thrown is not counted, so it is always as good as new."""

    def after_attacked(self, fight: Fight, attack: Attack) -> None:
        wielder, weapon = attack.attacker, attack.weapon
        if attack.dealt > 0 and attack.melee and _can_corrode(wielder, weapon):
            if fight.is_present(wielder):
                fight.log("note", self.rule, attack.target, wielder)
                _wear_down(fight, attack.target, wielder, CORRODED_WEAPON, _value(wielder, weapon))


class CorrodeArmour(Outcome):
    def __init__(self) -> None:
        super().__init__(HOSTILE)

    def apply(self, fight: Fight, casting: Casting) -> None:
        if _has_armour_left(fight, casting.target):
            _wear_down(fight, casting.user, casting.target, CORRODED_ARMOUR, 0)

    def would_change(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        return _has_armour_left(fight, target)

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        if self.would_change(fight, casting.user, casting.target):
            preview.control += chance * _A_POINT


def _has_armour_left(fight: Fight, wearer: Sheet) -> bool:
    return _penalty(fight, wearer, CORRODED_ARMOUR, 0) < worn_armour(wearer)


class Rust(CorrodeArmour):
    """Metal armour or the metal weapon in hand, whichever has suffered less."""

    def apply(self, fight: Fight, casting: Casting) -> None:
        victim, weapon = casting.target, _metal_weapon(fight, casting.target)
        fight.log("note", RUST, casting.user, victim)
        if weapon is not None:
            value = _value(victim, weapon)
            rusted = _penalty(fight, victim, CORRODED_WEAPON, value)
            if not _wears_metal(fight, victim) or rusted <= _penalty(
                fight, victim, CORRODED_ARMOUR, 0
            ):
                _wear_down(fight, casting.user, victim, CORRODED_WEAPON, value)
                return
        if _wears_metal(fight, victim):
            super().apply(fight, casting)

    def would_change(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        return _wears_metal(fight, target) or _metal_weapon(fight, target) is not None


def _wears_metal(fight: Fight, wearer: Sheet) -> bool:
    guessed = wearer.is_player and not wearer.built and worn_armour(wearer) > _MOST_FROM_HIDE
    return (guessed or wearer.trait("metal_armour") != 0) and _has_armour_left(fight, wearer)


def _metal_weapon(fight: Fight, wielder: Sheet) -> Weapon | None:
    for weapon in wielder.weapons:
        if weapon.reach > 0 and weapon.name not in _WOODEN and _can_corrode(wielder, weapon):
            left = _penalty(fight, wielder, CORRODED_WEAPON, _value(wielder, weapon)) < _DESTROYED
            if left and is_in_hand(fight, wielder, weapon):
                return weapon
    return None


BOOK.feature(CorrodedArmour(CORRODED_ARMOUR))
BOOK.feature(CorrodedWeapon(CORRODED_WEAPON))
BOOK.feature(CorrosiveForm(trait("corrosive_form", "Forme corrosive")))
special(CORRODED_ARMOUR.rule, CorrodeArmour)
special(RUST, Rust)
