"""The druid of the Land. Wild Shape is the effect `become`."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from ...d20.attacks.attack import Attack
from ...d20.attacks.wounds import heal
from ...d20.context import context
from ...d20.features import POWER_TAGS, Feature, Trait, While, Word
from ...d20.lasting import laid_on
from ...d20.outcomes.applying import Casting
from ...d20.outcomes.outcome import ON_GROUND, ONCE
from ...d20.outcomes.rolled import Rolled
from ...d20.parts import Power
from ...d20.powers.aiming import Aim
from ...d20.rolls import Roll, Sum
from ...d20.round.acts import Act
from ...d20.sheet import DEXTERITY, Sheet, sheets
from ...d20.space.senses import is_friend
from ...kernel.decisions.options import ROLE_SUPPORT, Preview, cell_of
from ...kernel.outcomes import Wording
from ...kernel.rating import RAISING
from ...kernel.state.common import BENEFICIAL, HP
from ...kernel.state.fight import Fight
from ...kernel.state.scenario import Creature
from ..attacks.roll import BEST_COVER
from ..book import BOOK, unlisted
from ..conditions.dying import maximum
from ..conditions.kinds import state
from ..round.proposals import Proposal, proposed
from ..specials import Afflict
from .active import named
from .magic.reach import lengthen
from .magic.spells import DRUID, is_cantrip_of, own_spells

if TYPE_CHECKING:
    from ...d20.files.written import Written

_TENDING: Final = proposed(named("heal_one", "Soin d'une créature de la zone", "power"))
_FARTHER: Final = 60  # cells


class HealOne(Rolled):
    """One ally in the power's area, whoever else the area is meant for."""

    def __init__(self) -> None:
        super().__init__(ONCE | ON_GROUND)

    def read(self, written: Written) -> None:
        super().read(written)
        self.tags[_TENDING.rule.id] = 1  # which brings its forecast into play

    def check(self, power: Power, written: Written) -> None:
        if power.shape is None:
            raise written.error("effects", "`heal_one` needs the power to have an `area`")

    def apply(self, fight: Fight, casting: Casting) -> None:
        user, aim = casting.user, Aim(fight, casting.act, casting.power)
        area = aim.area(cell_of(casting.act.option))
        patients = [each for each in _hurt_allies(fight, user) if area.holds(fight, each)]
        question = Proposal(_TENDING, user, user, False)
        for patient in patients:
            self.tend(fight, patient, question.add(fight, ROLE_SUPPORT, patient))
        if patients:
            patient = patients[question.settle(fight)]
            fight.log("note", _TENDING.rule, user, patient)
            heal(fight, user, patient, self.total(fight, casting))

    def tend(self, fight: Fight, patient: Sheet, preview: Preview) -> None:
        lost = float(maximum(fight, patient) - fight.get(patient, HP))
        preview.healing += min(lost, self.amounts[0].dice.mean())
        preview.boost += 0.0 if fight.is_standing(patient) else RAISING


def _hurt_allies(fight: Fight, user: Sheet) -> list[Sheet]:
    allies = [each for each in sheets(fight) if is_friend(fight, user, each)]
    return [each for each in allies if fight.get(each, HP) < maximum(fight, each)]


class Tending(Feature):
    """The forecast of `HealOne`, whose patient is none of those that the area affects."""

    def belongs_to(self, creature: Creature) -> bool:
        return isinstance(creature, Sheet) and self.rule.id in creature.tags

    def foresee_power(self, fight: Fight, act: Act, power: Power, preview: Preview) -> None:
        outcome, aim, cell = power.first(HealOne), Aim(fight, act, power), cell_of(act.option)
        best: Sheet | None = None
        for ally in _hurt_allies(fight, act.actor) if outcome is not None else []:
            if self._is_caught(fight, aim, cell, ally, preview):
                best = ally if best is None or fight.get(ally, HP) < fight.get(best, HP) else best
        if outcome is not None and best is not None:
            outcome.tend(fight, best, preview)
            if preview.enemies == 0:
                preview.affect(best.index, True)
                preview.role = ROLE_SUPPORT

    def _is_caught(self, fight: Fight, aim: Aim, cell: i64, ally: Sheet, preview: Preview) -> bool:
        """Until it is aimed: if it is down, or stands by one of the enemies."""
        if cell >= 0:
            return aim.area(cell).holds(fight, ally)
        if preview.enemies > 0 and fight.within(ally, fight.actors[preview.affected.options[0]], 2):
            return True
        return not fight.is_standing(ally) and aim.can_aim_at(fight.cell(ally))


BOOK.outcome(Wording("heal_one, soigne un allié", HealOne, shows_as="heal"))
BOOK.feature(Tending(_TENDING.rule))


class FarCantrips(Trait):
    def equip(self, sheet: Sheet) -> None:
        for power in own_spells(sheet):
            if is_cantrip_of(power, DRUID):
                lengthen(power, _FARTHER)


BOOK.feature(FarCantrips(unlisted("far_cantrips", "sorts mineurs lointains")))


class Sheltered(While):
    """Half Cover, which does not add to any that it has."""

    def rank(self, hook: str) -> int:
        return 1

    def shape_armour(self, fight: Fight, attack: Attack, armour: Sum) -> None:
        armour.add(self.rule, 2, BEST_COVER)

    def shape_save(self, fight: Fight, roll: Roll, save: i64, casting: Casting | None) -> None:
        if save == DEXTERITY and (casting is None or "ignores_cover" not in casting.power.tags):
            roll.add(self.rule, 2, BEST_COVER)


_SHELTERED: Final = state("sheltered", "À l'abri", BENEFICIAL)
BOOK.feature(Sheltered(_SHELTERED))
BOOK.outcome(Wording("sheltered, à l'abri", partial(Afflict, _SHELTERED), special=True))


class BeastSpells(Trait):
    """Its forms keep its spells. These are the ones that a paw has no component for."""

    def words(self) -> list[Word]:
        return [self.word, Word(POWER_TAGS, "costly, composante coûteuse")]

    def may_use(self, fight: Fight, user: Sheet, power: Power) -> bool:
        if user.true_form is None or "costly" not in power.tags:
            return True
        owners = context(fight).owners
        return not any(owners[by.serial].pool == "wild shape" for _, by in laid_on(fight, user))


BOOK.feature(BeastSpells(unlisted("beast_spells", "incantation animale")))
