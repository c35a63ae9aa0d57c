"""Spells that change a creature's weapons."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, cast

from mypy_extensions import i64

from ...d20.appraisal import mean_attack
from ...d20.attacks.attack import Attack
from ...d20.attacks.wounds import Harm, Wound
from ...d20.features import ATTACK_TAGS, EFFECT_TAGS, Word
from ...d20.lasting import laid_on
from ...d20.modifiers import ENCHANTED
from ...d20.outcomes.applying import Casting
from ...d20.outcomes.outcome import SCALES
from ...d20.parts import Amount, Weapon
from ...d20.rolls import Roll, Sum
from ...d20.sheet import STRENGTH, Sheet
from ...kernel.dice import Dice
from ...kernel.predicates import Predicate, of_either
from ...kernel.state.common import BENEFICIAL, HARMFUL
from ...kernel.state.effects import detach, find, has, remove
from ...kernel.state.fight import Fight
from ...kernel.state.scenario import Creature
from ..book import BOOK, PIERCING, SLASHING
from ..conditions.kinds import held
from .states import Bestow, Spelled, register

if TYPE_CHECKING:
    from ...d20.files.written import Written

# A stat block does not say which of its attacks are made things, but their names do.
_METAL: Final = [
    "sword",
    "axe",
    "dagger",
    "scimitar",
    "rapier",
    "mace",
    "hammer",
    "flail",
    "glaive",
    "halberd",
    "morningstar",
    "pick",
    "pike",
    "spear",
    "trident",
    "maul",
    "lance",
    "javelin",
    "sickle",
    "blade",
    "fork",
    "chain",
    "harpoon",
    "musket",
    "pistol",
    "épée",
    "hache",
    "dague",
]
_WOODEN: Final = ["bow", "club", "staff", "sling", "whip", "dart", "blowgun", "bâton"]
_PER_POINT: Final = 0.1  # of a round of attacks, for +1 to hit and to damage


def _is_named(weapon: Weapon, words: list[str]) -> bool:
    name = weapon.name.lower()
    return any(word in name for word in words)


def is_metal(weapon: Weapon) -> bool:
    return weapon.is_held() and ("metal" in weapon.tags or _is_named(weapon, _METAL))


def made_weapon(creature: Sheet) -> Weapon | None:
    """The first of its attacks that is made with an object."""
    for weapon in creature.weapons:
        if weapon.is_held() and (
            creature.is_player or is_metal(weapon) or _is_named(weapon, _WOODEN)
        ):
            return weapon
    return None


class Armed(Predicate):
    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        return made_weapon(cast(Sheet, target)) is not None


class WieldsMetal(Predicate):
    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        weapon = made_weapon(cast(Sheet, target))
        return weapon is not None and is_metal(weapon)


class MagicWeapon(Spelled):
    """Of its first weapon. The effect's strength is the bonus."""

    def adapt(self, outcome: Bestow, written: Written) -> None:
        outcome.nature |= SCALES

    def suits(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        weapon = made_weapon(target)
        return weapon is not None and not weapon.qualities & ENCHANTED

    def merit(self, fight: Fight, outcome: Bestow, holder: Sheet) -> float:
        weapon = made_weapon(holder)
        blow = 0.0 if weapon is None else mean_attack(weapon, 0, 15.0)
        return 2.0 * _PER_POINT * min(1.0, 2.0 * blow / holder.rating.threat()) ** 2

    def take_hold(self, fight: Fight, casting: Casting, outcome: Bestow) -> i64:
        for earlier in fight.effects:
            if earlier.kind is self.kind and earlier.source == casting.user.index:
                remove(fight, earlier)
        return 3 if casting.levels >= 4 else 2 if casting.levels >= 1 else 1

    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        roll.add(self.rule, self._bonus(fight, attack))

    def shape_damage(self, fight: Fight, attack: Attack, bonus: Sum) -> None:
        bonus.add(self.rule, self._bonus(fight, attack))

    def _bonus(self, fight: Fight, attack: Attack) -> i64:
        best: i64 = 0
        if attack.weapon is made_weapon(attack.attacker):
            for effect in held(fight, attack.attacker, self.kind):
                best = max(best, effect.strength)
        return best


class NaturalWeapons(Spelled):
    """Its Unarmed Strike deals 1d6, and goes by its spellcasting modifier: the strength."""

    def words(self) -> list[Word]:
        return [Word(EFFECT_TAGS, "claws, griffes"), Word(EFFECT_TAGS, "fangs, crocs")]

    def adapt(self, outcome: Bestow, written: Written) -> None:
        outcome.number = written.owner.known["mod"]

    def take_hold(self, fight: Fight, casting: Casting, outcome: Bestow) -> i64:
        detach(fight, casting.target, self.kind)
        return outcome.number

    def merit(self, fight: Fight, outcome: Bestow, holder: Sheet) -> float:
        return max(0.0, 0.6 * (3.5 + float(outcome.number)) / holder.rating.threat() - 1.0)

    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        growth = find(fight, attack.attacker, self.kind)
        if growth is not None and attack.weapon.given:
            roll.add(self.rule, growth.strength - attack.attacker.modifier(STRENGTH))

    def shape_damage(self, fight: Fight, attack: Attack, bonus: Sum) -> None:
        for growth, outcome in laid_on(fight, attack.attacker) if attack.weapon.given else []:
            if growth.kind is self.kind:
                attack.add(self.rule, Amount(Dice(1, 6)))
                bonus.add(self.rule, growth.strength - attack.weapon.damage[0].dice.bonus)
                if outcome.tags:
                    attack.damage_type = SLASHING if "claws" in outcome.tags else PIERCING


class Weaponless(Spelled):
    """It is without its first weapon, even if it is a monster."""

    def words(self) -> list[Word]:
        return [Word(ATTACK_TAGS, "metal, métallique")]

    def suits(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        return made_weapon(target) is not None

    def merit(self, fight: Fight, outcome: Bestow, holder: Sheet) -> float:
        """What its next best attack falls short by."""
        lost, best, left = made_weapon(holder), 1.0, 0.0
        for weapon in holder.weapons:
            best = max(best, mean_attack(weapon, 0, 15.0))
            left = left if weapon is lost else max(left, mean_attack(weapon, 0, 15.0))
        return left / best - 1.0

    def may_wield(self, fight: Fight, attacker: Sheet, weapon: Weapon, opportunity: bool) -> bool:
        return weapon is not made_weapon(attacker)


class Shrunken(Spelled):
    """Whatever its modifiers take off, its hits deal 1 at least."""

    def adjust_harm(self, fight: Fight, wound: Wound, harm: Harm) -> None:
        attack = wound.attack
        if attack is not None and harm is wound.harms[0] and has(fight, wound.source, self.kind):
            if harm.amount() < 1 and attack.reduction == 0:
                harm.become(self.rule, 1)


register(MagicWeapon("magic_weapon", "Arme magique", BENEFICIAL))
register(NaturalWeapons("natural_weapons", "Armes naturelles", BENEFICIAL))
register(Spelled("aquatic", "Adapté à l'eau", BENEFICIAL))
register(Weaponless("weaponless", "Privé de son arme", HARMFUL))
register(Shrunken("shrunken", "Rapetissé", HARMFUL, True))
of_either(BOOK, "armed", "armé", "flag", Armed)
of_either(BOOK, "wields_metal", "manie du métal", "flag", WieldsMetal)
