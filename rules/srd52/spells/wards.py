"""Spells that keep a creature from harm."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from ...d20.attacks.attack import Attack
from ...d20.attacks.wounds import Harm, Wound, hurt
from ...d20.book import DASHES
from ...d20.conditions import CANNOT_SEE
from ...d20.features import TRAITS, Word
from ...d20.lasting import laid_on, linger, restate
from ...d20.modifiers import BLINDSIGHT, DAMAGE_TAKEN, TRUESIGHT
from ...d20.outcomes.applying import Casting
from ...d20.outcomes.outcome import worth_of
from ...d20.parts import NO_TYPE, Power, Weapon
from ...d20.rolls import Roll, Sum, roll_dice
from ...d20.sheet import DEXTERITY, Sheet, sheet_at, sheets
from ...d20.space.light import sense
from ...d20.space.senses import has_company
from ...kernel.dice import Dice
from ...kernel.state.bits import has_bit
from ...kernel.state.common import BENEFICIAL, HARMFUL, HP
from ...kernel.state.effects import detach, find, has, remove
from ...kernel.state.fight import Fight
from ..book import BOOK, this_turn
from ..conditions.dying import keep_one_point
from ..conditions.kinds import GRAPPLED, held
from .states import Bestow, Spelled, register

if TYPE_CHECKING:
    from ...d20.files.written import Written

_PER_POINT: Final = 0.045  # of a round of its holder's fighting, for a point of armour class
_D6: Final = 6


class MageArmour(Spelled):
    """A built character states its `base_ac`. Any other's is its armour class, less a shield."""

    def words(self) -> list[Word]:
        return [
            Word(TRAITS, "base_ac, ca de base", 100, 1),
            Word(TRAITS, "armoured, armored, en armure"),
            Word(TRAITS, "metal_armour, metal_armor, armure métallique"),
        ]

    def rank(self, hook: str) -> int:
        return -2

    def suits(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        armoured = target.trait("armoured") or target.trait("metal_armour")
        return not armoured and self._gain(target) > 0

    def merit(self, fight: Fight, outcome: Bestow, holder: Sheet) -> float:
        return _PER_POINT * float(self._gain(holder))

    def shape_armour(self, fight: Fight, attack: Attack, armour: Sum) -> None:
        armour.add(self.rule, max(0, self._gain(attack.target)))

    def _gain(self, holder: Sheet) -> i64:
        base = holder.trait("base_ac") or holder.armour_class - 2 * holder.trait("shield")
        return 13 + holder.modifier(DEXTERITY) - base


class Barkskin(Spelled):
    def rank(self, hook: str) -> int:
        return -1  # cover comes on top

    def merit(self, fight: Fight, outcome: Bestow, holder: Sheet) -> float:
        return _PER_POINT * float(max(0, 17 - holder.armour_class))

    def shape_armour(self, fight: Fight, attack: Attack, armour: Sum) -> None:
        armour.add(self.rule, max(0, 17 - armour.bonus.total))


class MirrorImage(Spelled):
    """The effect's strength is the number of duplicates."""

    def adapt(self, outcome: Bestow, written: Written) -> None:
        outcome.number = written.whole("count", 3, 1, 20)

    def take_hold(self, fight: Fight, casting: Casting, outcome: Bestow) -> i64:
        return outcome.number

    def merit(self, fight: Fight, outcome: Bestow, holder: Sheet) -> float:
        return 0.14 * float(outcome.number) * _danger(fight, holder)

    def rank(self, hook: str) -> int:
        return -1

    def confirm(self, fight: Fight, attack: Attack) -> None:
        attacker, target = attack.attacker, attack.target
        images = find(fight, target, self.kind)
        if images is None or not attack.hit or fight.has_trait(attacker, CANNOT_SEE):
            return
        senses = max(sense(fight, attacker, BLINDSIGHT), sense(fight, attacker, TRUESIGHT))
        if senses >= max(1, attack.distance):
            return
        highest: i64 = 0
        for _ in range(images.strength):
            highest = max(highest, roll_dice(fight, target, self.rule, Dice(1, _D6)))
        if highest >= 3:
            attack.hit = attack.halves_on_miss = False
            fight.log("note", _DUPLICATE_HIT, attacker, target)
            if images.strength > 1:
                restate(fight, images, images.strength - 1)
            else:
                remove(fight, images)


class DeathWard(Spelled):
    def rank(self, hook: str) -> int:
        return -2  # before anything that would leave it unconscious

    def merit(self, fight: Fight, outcome: Bestow, holder: Sheet) -> float:
        return 0.3 * (1.0 - float(fight.get(holder, HP)) / float(holder.max_hp))

    def drops(self, fight: Fight, wound: Wound) -> bool:
        detach(fight, wound.target, self.kind)
        keep_one_point(fight, wound.target, self.rule)
        return True

    def cheats_death(self, fight: Fight, creature: Sheet) -> bool:
        fight.log("note", self.rule, creature)
        detach(fight, creature, self.kind)
        return True


class WardingBond(Spelled):
    """Its source takes whatever its holder takes, within `distance`."""

    def adapt(self, outcome: Bestow, written: Written) -> None:
        outcome.number = written.cells("distance") or 12

    def suits(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        return target is not user

    def merit(self, fight: Fight, outcome: Bestow, holder: Sheet) -> float:
        return -0.4  # what its resistance spares the holder, the caster pays

    def take_hold(self, fight: Fight, casting: Casting, outcome: Bestow) -> i64:
        pair = [casting.user.index, casting.target.index]
        for bond in fight.effects:
            if bond.kind is self.kind and (bond.holder in pair or bond.source in pair):
                remove(fight, bond)
        return outcome.number

    def wounded(self, fight: Fight, wound: Wound) -> None:
        bond = find(fight, wound.target, self.kind)
        if bond is not None:
            caster = sheet_at(fight, bond.source)
            fight.log("note", self.rule, wound.target, caster, wound.taken)
            hurt(fight, wound.source, caster, wound.taken, NO_TYPE)

    def tidy(self, fight: Fight) -> None:
        for bond in fight.effects:
            if bond.kind is self.kind:
                caster, holder = fight.actors[bond.source], fight.actors[bond.holder]
                fallen = not fight.is_present(caster) or fight.get(caster, HP) == 0
                if fallen or fight.distance(caster, holder) > bond.strength:
                    remove(fight, bond)


class Backlash(Spelled):
    """Its `effects` fall on whoever hits its holder in melee from an adjacent cell."""

    def adapt(self, outcome: Bestow, written: Written) -> None:
        outcome.when = 0

    def merit(self, fight: Fight, outcome: Bestow, holder: Sheet) -> float:
        blows = 0.7 * _danger(fight, holder)
        return blows * worth_of(outcome.outcomes, 10.0) / holder.rating.threat()

    def after_attacked(self, fight: Fight, attack: Attack) -> None:
        if attack.hit and attack.melee and attack.distance <= 1:
            for effect in held(fight, attack.target, self.kind)[-1:]:
                fight.log("note", self.rule, attack.target, attack.attacker)
                linger(fight, effect, attack.attacker)


class Braced(Spelled):
    """The dice of its `damage_taken` count once in a turn. The strength is that turn."""

    def adjust_harm(self, fight: Fight, wound: Wound, harm: Harm) -> None:
        for effect, outcome in laid_on(fight, wound.target):
            if effect.kind is not self.kind or effect.strength == this_turn(fight):
                continue
            for modifier in outcome.modifiers:
                dice, kind = modifier.dice, harm.damage_type
                if modifier.stat == DAMAGE_TAKEN and dice is not None and kind != NO_TYPE:
                    if has_bit(modifier.types, kind) and harm.amount() > 0:
                        change = roll_dice(fight, wound.target, self.rule, dice)
                        harm.become(self.rule, harm.amount() + change)
                        restate(fight, effect, this_turn(fight))
                        return


class Hopeful(Spelled):
    def merit(self, fight: Fight, outcome: Bestow, holder: Sheet) -> float:
        return 0.15 * (1.0 - float(fight.get(holder, HP)) / float(holder.max_hp))

    def heals_fully(self, fight: Fight, patient: Sheet) -> bool:
        return True

    def shape_plain_roll(self, fight: Fight, roll: Roll, weapon: Weapon | None) -> None:
        if weapon is None:
            roll.favour(self.rule, 1)


class Enclosed(Spelled):
    """Nothing passes in or out. It moves only by taking the Dash action, at half its speed."""

    def merit(self, fight: Fight, outcome: Bestow, holder: Sheet) -> float:
        """Its modifiers make it look like a boon."""
        return -2.0 if has_company(fight, holder) else -1.0

    def worth_lifting(self, fight: Fight, holder: Sheet) -> float:
        return -1.0 if has_company(fight, holder) else 1.0

    def take_hold(self, fight: Fight, casting: Casting, outcome: Bestow) -> i64:
        for grip in fight.effects:
            if grip.kind is GRAPPLED and casting.target.index in (grip.holder, grip.source):
                remove(fight, grip)
        fight.set(casting.target, DASHES, -1)
        return 0

    def may_harm(self, fight: Fight, actor: Sheet, other: Sheet) -> bool:
        return actor is other or not (has(fight, actor, self.kind) or has(fight, other, self.kind))

    def may_affect(self, fight: Fight, user: Sheet, power: Power, target: Sheet) -> bool:
        return self.may_harm(fight, user, target)

    def reaches(self, fight: Fight, casting: Casting) -> bool:
        return self.may_harm(fight, casting.user, casting.target)

    def refresh(self, fight: Fight, creature: Sheet) -> None:
        if has(fight, creature, self.kind):
            fight.set(creature, DASHES, -1)

    def shape_speed(self, fight: Fight, mover: Sheet, cells: i64) -> i64:
        return cells // 2 if has(fight, mover, self.kind) else cells


def _danger(fight: Fight, creature: Sheet) -> float:
    """About how many enemies will strike at it: one beside it counts whole, up to two."""
    count = 0.3
    for other in sheets(fight):
        if fight.is_standing(other) and fight.knows(creature, other):
            if not fight.are_allies(creature, other):
                gap = fight.distance(other, creature) - other.rating.reach
                count += 1.0 if gap <= 0 else 0.3 if gap <= other.rating.speed else 0.0
    return min(2.0, count)


_DUPLICATE_HIT: Final = BOOK.rule(
    "duplicate_hit", "Double touché", "power", 0, "A duplicate is hit"
)
register(MageArmour("mage_armour", "Armure du mage", BENEFICIAL))
register(Barkskin("barkskin", "Peau d'écorce", BENEFICIAL))
register(MirrorImage("mirror_images", "Images miroirs", BENEFICIAL, True))
register(DeathWard("death_ward", "Protection contre la mort", BENEFICIAL))
register(WardingBond("warding_bond", "Lien de protection", BENEFICIAL, True))
register(Backlash("backlash", "Retour de flamme", BENEFICIAL))
register(Braced("braced", "Prémuni", BENEFICIAL))
register(Hopeful("hopeful", "Plein d'espoir", BENEFICIAL))
register(Enclosed("enclosed", "Enfermé", HARMFUL, True))
