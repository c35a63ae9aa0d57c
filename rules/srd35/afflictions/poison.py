"""Poison: a Fortitude save at once, and another for each dose a minute later."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from ...d20.context import context
from ...d20.features import EFFECT_TAGS, TRAITS, Feature, While, Word
from ...d20.lasting import IMMUNE, afflict, effect_of
from ...d20.outcomes.applying import Casting
from ...d20.outcomes.lasting import Lasting
from ...d20.outcomes.outcome import HOSTILE, SEEPS, Outcome, within
from ...d20.outcomes.save import Save
from ...d20.rolls import Roll
from ...d20.round.acts import Act
from ...d20.sheet import Sheet, sheet_at
from ...kernel.decisions.options import Preview
from ...kernel.outcomes import Wording
from ...kernel.state.common import PASS, ROUND
from ...kernel.state.effects import UNTIL_REMOVED, remove
from ...kernel.state.fight import Fight
from ...kernel.state.scenario import Creature
from ..book import BOOK, FORTITUDE
from ..conditions import effect_kind, is_unliving

if TYPE_CHECKING:
    from ...d20.files.written import Written

POISON: Final = BOOK.rule("poison", "Poison", "damage")
POISONED: Final = effect_kind("poisoned", "Empoisonné")  # its strength is the round that it is due
_MINUTE: Final = 10
_DOSE_SHIFT: Final = 40  # keeps each dose apart


def _save(dc: i64, outcomes: list[Outcome]) -> Save:
    save = Save()
    save.save, save.dc, save.outcomes, save.tags = FORTITUDE, dc, outcomes, {"poison": 1}
    return save


class Poison(Lasting):
    def __init__(self) -> None:
        super().__init__(HOSTILE | SEEPS)
        self.initial = Save()
        self.secondary = Save()

    def read(self, written: Written) -> None:
        self.dc = written.dc()
        self.initial = _save(self.dc, written.effects("effects", True))
        self.secondary = _save(self.dc, written.effects("secondary", True))
        if not self.initial.outcomes and not self.secondary.outcomes:
            raise written.error("special", "a poison needs its `effects`, or `secondary` ones")

    def inner(self) -> list[Outcome]:
        return [self.initial, self.secondary]

    def _spares(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        """Its own kind is known by an attack of the same name, whose poison has the same DC."""
        if is_unliving(target) or target.trait("immune_to_poison"):
            return True
        name = context(fight).owners[self.serial].name
        for weapon in target.weapons:
            if weapon.name == name and weapon.natural:
                for rider in within(weapon.riders):
                    if isinstance(rider, Poison) and rider.dc == self.dc:
                        return True
        return False

    def apply(self, fight: Fight, casting: Casting) -> None:
        user, target = casting.user, casting.target
        if self._spares(fight, user, target):
            fight.log("note", IMMUNE, target, None, 0, POISON.name)
            return
        fight.log("note", POISON, user, target)
        if self.initial.outcomes:  # apart from the attack, whose critical hit does not double it
            self.initial.apply(fight, Casting(casting.act, casting.power, target, 0))
        if self.secondary.outcomes:
            dose = effect_of(POISONED, user, target.index, self)
            dose.strength = fight.numbers[ROUND] + _MINUTE
            for effect in fight.effects:
                if effect.kind is POISONED and effect.holder == target.index:
                    if effect.value >> _DOSE_SHIFT >= dose.value >> _DOSE_SHIFT:
                        dose.value &= (1 << _DOSE_SHIFT) - 1
                        dose.value |= ((effect.value >> _DOSE_SHIFT) + 1) << _DOSE_SHIFT
            afflict(fight, dose, UNTIL_REMOVED)

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        if self.initial.outcomes and not self._spares(fight, casting.user, casting.target):
            hits = preview.chance
            self.initial.preview(fight, casting, chance, preview)
            preview.chance = preview.chance if casting.attack is None else hits

    def worth(self, armour: float) -> float:
        return self.initial.worth(armour)


class Poisoned(While):
    def turn_starts(self, fight: Fight, creature: Sheet) -> None:
        rules = context(fight)
        for dose in fight.effects:
            if dose.kind is POISONED and dose.holder == creature.index:
                poison = rules.outcome_of(dose)
                is_due = dose.strength <= fight.numbers[ROUND] and fight.is_present(creature)
                if is_due and isinstance(poison, Poison):
                    remove(fight, dose)
                    act = Act(sheet_at(fight, dose.source), PASS.index)
                    poison.secondary.apply(
                        fight, Casting(act, rules.owners[poison.serial], creature, 0)
                    )


class Hardiness(Feature):
    """A bonus on saves against the effects that have a tag: `save_against_poison: 2`."""

    def words(self) -> list[Word]:
        words = [Word(EFFECT_TAGS, names) for names in _PERILS.values()]
        for peril, names in _PERILS.items():
            french = names.split(", ")[-1]
            words.append(Word(TRAITS, f"save_against_{peril}, sauvegarde contre {french}", 100))
        return words

    def belongs_to(self, creature: Creature) -> bool:
        return isinstance(creature, Sheet) and any(
            creature.trait(f"save_against_{peril}") for peril in _PERILS
        )

    def shape_save(self, fight: Fight, roll: Roll, save: i64, casting: Casting | None) -> None:
        outcome = None if casting is None else casting.save
        if outcome is not None:
            for each in within([outcome]):
                for peril in _PERILS:
                    if peril in each.tags:
                        roll.add(self.rule, roll.roller.trait(f"save_against_{peril}"), peril)


_PERILS: Final = {
    "poison": "poison",
    "fear": "fear, terreur",
    "enchantment": "enchantment, enchantement",
    "illusion": "illusion",
}
BOOK.feature(Poisoned(POISONED))
BOOK.feature(Hardiness(BOOK.rule("hardiness", "Bonus racial de sauvegarde", "feature")))
BOOK.outcome(Wording("poison", Poison, ["dc", "effects", "secondary, secondaire"], special=True))
