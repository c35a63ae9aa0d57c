"""Hunter's Mark, and the ranger's features that hang on it."""

from __future__ import annotations

from functools import partial
from typing import Final

from mypy_extensions import i64

from ....d20.attacks.attack import Attack
from ....d20.attacks.defences import expected_share
from ....d20.attacks.wounds import Wound, hurt
from ....d20.conditions import CONCENTRATING, TIED_TO_SOURCE
from ....d20.features import TRAITS, Trait, Word
from ....d20.modifiers import ENCHANTED
from ....d20.rolls import Roll, roll_dice
from ....d20.sheet import Sheet
from ....d20.space.senses import is_foe
from ....kernel.decisions.options import ROLE_ATTACK, Preview
from ....kernel.dice import Dice
from ....kernel.state.bits import bit
from ....kernel.state.catalog import Rule
from ....kernel.state.common import DISCOVERED, HARMFUL, HIDDEN
from ....kernel.state.effects import has
from ....kernel.state.fight import Fight
from ....kernel.state.scenario import Creature
from ...book import BOOK, FORCE, this_turn, unlisted
from ...conditions.kinds import has_from, state
from ...magic import Concentration
from ...round.sight import SEARCH, sees
from ..active import named
from ..magic.marks import Brand, Mark, MoveMark
from .common import Choice, Widespread, foes_within
from .stances import special

MARKED: Final = state("hunters_mark", "Marque du chasseur", HARMFUL | TIED_TO_SOURCE)
MARKED.rule.name = "Hunter's Mark"
HUNTING: Final = state("hunting", "En chasse", 0)

LORE: Final = BOOK.feature(
    Trait(BOOK.rule("hunters_lore", "Savoir du chasseur", "feature", 0, "Hunter's Lore"))
)
FOE_SLAYER: Final = BOOK.feature(Trait(unlisted("foe_slayer", "tueur implacable")))


class HuntersMark(Brand):
    def die(self, caster: Sheet) -> Dice:
        return Dice(1, 10 if FOE_SLAYER.of(caster) else 6)

    def placed(self, fight: Fight, caster: Sheet, target: Sheet) -> None:
        if LORE.of(caster):
            fight.log("note", LORE.rule, caster, target)
            fight.set(target, DISCOVERED, bit(len(fight.rules.damage_types)) - 1)

    def shape_check(self, fight: Fight, roll: Roll, ability: i64) -> None:
        quarry = self.quarry(fight, roll.roller) if roll.rule is SEARCH else None
        if quarry is not None and fight.has_trait(quarry, HIDDEN):
            roll.favour(self.rule, 1)


BRAND: Final = BOOK.feature(HuntersMark(MARKED, HUNTING, FORCE))


class PreciseHunter(Trait):
    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        if has_from(fight, attack.target, MARKED, attack.attacker):
            roll.favour(self.rule, 1)


class RelentlessHunter(Concentration):
    """It stands in for the usual rule."""

    def words(self) -> list[Word]:
        return [Word(TRAITS, f"{self.rule.id}, {self.rule.french}")]

    def belongs_to(self, creature: Creature) -> bool:
        return isinstance(creature, Sheet) and creature.trait(self.rule.id) != 0

    def waives(self) -> Rule | None:
        return CONCENTRATING.rule

    def keeps_concentration(self, fight: Fight, caster: Sheet, damage: i64) -> bool:
        if not has(fight, caster, HUNTING):
            return super().keeps_concentration(fight, caster, damage)
        fight.log("note", self.rule, caster)
        return True


class Spread(Choice):
    def foresee(
        self, fight: Fight, chooser: Sheet, other: Sheet, amount: i64, preview: Preview
    ) -> None:
        preview.damage = BRAND.die(chooser).mean() * expected_share(fight, chooser, other, FORCE)


class SuperiorHuntersPrey(Widespread):
    def __init__(self, rule: Rule) -> None:
        super().__init__(rule)
        self.counters = ["prey_turn"]
        self.spread = Spread(rule, ROLE_ATTACK)

    def after_wound(self, fight: Fight, wound: Wound) -> None:
        hunter, first = wound.source, wound.target
        if not self.of(hunter) or BRAND.quarry(fight, hunter) is not first:
            return
        if fight.get(hunter, hunter.counter("prey_turn")) == this_turn(fight):
            return
        others = [
            other
            for other in foes_within(fight, hunter, 1000)
            if other is not first
            and fight.distance(first, other) <= 6
            and is_foe(fight, hunter, other)
            and sees(fight, hunter, other)
            and fight.in_sight(hunter, other)
        ]
        second = self.spread.pick(fight, hunter, others)
        if second is not None:
            fight.set(hunter, hunter.counter("prey_turn"), this_turn(fight))
            rolled = roll_dice(fight, hunter, MARKED.rule, BRAND.die(hunter))
            hurt(fight, hunter, second, rolled, FORCE, ENCHANTED)


BOOK.verb(MoveMark(named("move_mark", "Déplacer la marque", "bonus_action"), BRAND))
BOOK.feature(PreciseHunter(named("precise_hunter", "Chasseur précis")))
BOOK.feature(RelentlessHunter(named("relentless_hunter", "Chasseur implacable")))
BOOK.feature(
    SuperiorHuntersPrey(
        BOOK.rule(
            "superior_hunters_prey",
            "Proie du chasseur supérieure",
            "feature",
            0,
            "Superior Hunter's Prey",
        )
    )
)
special(MARKED.rule, partial(Mark, BRAND))
