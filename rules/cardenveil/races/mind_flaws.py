"""The flaws of Esprit and of Social."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...kernel.decisions.options import item_of, with_item
from ...kernel.state.bits import bit, count_bits, nth_bit
from ...kernel.state.fight import Fight
from ..attacks.arms import carried, control_zone
from ..attacks.damage_types import PSYCHIC, is_physical
from ..attacks.weapons import CATALYST, Weapon
from ..book import HELD
from ..cards.abilities import Use
from ..cards.ability_data import AS_CONSUMABLE, AS_HAZARD, Ability
from ..cards.aiming import Aim
from ..characters.character import Character
from ..characters.checks import Check, saving_throw
from ..characters.stats import DECEPTION, INSIGHT, PERCEPTION, SOCIAL, SPIRIT, STATS, Skill
from ..conditions.afflictions import ONE_TURN, condition, inflict
from ..conditions.mental import FRIGHTENED
from ..round.acts import Act
from ..round.hiding import CONCEALED
from . import names
from .body_flaws import FLAW_DC, Deprived, EmptyHanded
from .innate import INNATE, Innate, hurt
from .predicates import others_within

_GREAT_COST: Final = 16
_DREAD_RANGE: Final = 10


class Inept(Deprived):
    """It keeps its consumables, and what its race and its totem give."""

    def fit(self, sheet: Character, written: set[str]) -> None:
        for ability in sheet.abilities:
            if ability.bundle is None and ability.use != AS_CONSUMABLE:
                ability.phases = 0


class SpellShy(Innate):
    def saw_cast(self, fight: Fight, witness: Character, act: Act, ability: Ability) -> None:
        caster = act.actor
        if ability.cost <= _GREAT_COST or act.repeats > 0 or caster is witness:
            return
        if fight.is_standing(witness) and fight.distance(witness, caster) <= _DREAD_RANGE:
            check = Check(fight, witness, self.rule, SPIRIT)
            check.name = STATS[SPIRIT].name
            check.bonus.add(STATS[SPIRIT], witness.modifier(SPIRIT))
            if not check.meets(fight, FLAW_DC):
                fear = condition(fight, FRIGHTENED, caster, witness)
                inflict(fight, caster, witness, fear, ONE_TURN)


class MagicAverse(EmptyHanded):
    """A weapon is magic if it is a catalyst, has a bonus, or deals other than physical damage."""

    def forbids(self, weapon: Weapon) -> bool:
        return weapon.has(CATALYST) or weapon.bonus > 0 or not is_physical(weapon.damage_type)


class Muddled(Innate):
    def fit(self, sheet: Character, written: set[str]) -> None:
        sheet.sheathes = True

    def joins(self, fight: Fight, creature: Character) -> None:
        weapons = carried(fight, creature)
        if count_bits(weapons) > 1:
            drawn = nth_bit(weapons, fight.draw(count_bits(weapons)))
            fight.set(creature, HELD, bit(drawn))
            self.note(fight, creature, 0, creature.weapons[drawn].name)

    def chosen(self, fight: Fight, act: Act) -> None:
        """The consumable that it picks is any of those that it could use now."""
        action, user = act.action(fight), act.actor
        if not isinstance(action, Use) or action.use != AS_CONSUMABLE:
            return
        usable: list[i64] = []
        for index in range(i64(len(user.abilities))):
            ability, option = user.abilities[index], with_item(action.index, index)
            if ability.use == AS_CONSUMABLE and action.is_usable(fight, user, index):
                if index == item_of(act.option) or Aim(fight, user, ability, option).is_possible():
                    usable.append(index)
        if len(usable) > 1:
            act.option = with_item(act.option, usable[fight.draw(len(usable))])
            self.note(fight, user, 0, user.abilities[item_of(act.option)].name)


class MagicProof(Deprived):
    """Magic is an ability of Esprit, other than a consumable."""

    def shuns(
        self, fight: Fight, owner: Character, user: Character, target: Character, ability: Ability
    ) -> bool:
        return owner is target and not ability.hostile and _is_magic(ability)

    def shape_check(self, fight: Fight, check: Check, skill: Skill) -> None:
        if skill is PERCEPTION and check.rule is CONCEALED.rule:
            check.forced_by, check.forced_success = self.rule, False

    def shape_healing(
        self, fight: Fight, healer: Character, target: Character, ability: Ability, amount: i64
    ) -> i64:
        return i64(0) if _is_magic(ability) else amount


def _is_magic(ability: Ability) -> bool:
    return ability.stat == SPIRIT and ability.use != AS_CONSUMABLE


class Cowed(Innate):
    def fit(self, sheet: Character, written: set[str]) -> None:
        sheet.sheathes = True

    def after_attacked(self, fight: Fight, act: Act, hit: bool) -> None:
        target = act.target(fight)
        if fight.is_standing(target) and fight.get(target, HELD):
            if not saving_throw(fight, target, INSIGHT, self.rule).meets(fight, FLAW_DC):
                fight.set(target, HELD, 0)
                self.note(fight, target, 0, "sheathes its weapon")


class Repellent(Innate):
    def turn_start(self, fight: Fight, creature: Character) -> None:
        if fight.is_standing(creature):
            crowd = others_within(fight, creature, control_zone(fight, creature))
            if crowd > 0:
                hurt(fight, creature, creature, self.roll_dice(fight, creature, crowd, 4), PSYCHIC)


class SoftSpoken(Deprived):
    def fit(self, sheet: Character, written: set[str]) -> None:
        sheet.voice = 3

    def shape_check(self, fight: Fight, check: Check, skill: Skill) -> None:
        if skill is DECEPTION:
            check.forced_by, check.forced_success = self.rule, False


class Uncooperative(Deprived):
    def fit(self, sheet: Character, written: set[str]) -> None:
        sheet.written_tokens[SOCIAL] = 0


class Outsider(Deprived):
    """A harmful area still catches it, and a consumable is no ability."""

    def shuns(
        self, fight: Fight, owner: Character, user: Character, target: Character, ability: Ability
    ) -> bool:
        if ability.hostile or ability.use == AS_CONSUMABLE or ability.use == AS_HAZARD:
            return False
        return user is not target and fight.are_allies(user, target)


INNATE[names.INEPT] = Inept
INNATE[names.WITLESS] = Deprived  # `files.bundles` leaves out its totem
INNATE[names.SPELL_SHY] = SpellShy
INNATE[names.MAGIC_AVERSE] = MagicAverse
INNATE[names.MUDDLED] = Muddled
INNATE[names.MAGIC_PROOF] = MagicProof
INNATE[names.COWED] = Cowed
INNATE[names.REPELLENT] = Repellent
INNATE[names.SOFT_SPOKEN] = SoftSpoken
INNATE[names.UNCOOPERATIVE] = Uncooperative
INNATE[names.OUTSIDER] = Outsider
