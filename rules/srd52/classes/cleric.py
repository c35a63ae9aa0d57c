"""The cleric of the Life Domain."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from ...d20.attacks.wounds import grant_temporary, heal
from ...d20.book import TEMPORARY
from ...d20.features import Trait
from ...d20.outcomes.applying import Casting
from ...d20.outcomes.outcome import Outcome
from ...d20.parts import Power
from ...d20.powers.aiming import Aim
from ...d20.powers.using import power_used
from ...d20.round.acts import Act
from ...d20.sheet import WISDOM, Sheet, sheet_at, sheets
from ...d20.space.senses import is_friend
from ...kernel.decisions.options import ROLE_SUPPORT, Preview
from ...kernel.outcomes import Wording
from ...kernel.rating import RAISING
from ...kernel.state.catalog import Rule
from ...kernel.state.common import DAMAGE_DEALT, HP
from ...kernel.state.fight import Fight
from ..book import BOOK
from ..conditions.dying import maximum
from ..round.proposals import Proposal, proposed
from .active import named
from .magic.spells import BLESSED, CLERIC, DEALT, is_being_cast, is_cantrip_of, jot, jotted

if TYPE_CHECKING:
    from ...d20.files.written import Written

CHANNEL: Final = "channel divinity"
_VITALITY_RANGE: Final = 12  # cells


def _slot_bonus(fight: Fight, casting: Casting) -> i64:
    """2 plus the slot's level, as a spell is cast with one."""
    if casting.power.slotted and is_being_cast(fight, casting):
        return 2 + casting.power.level + casting.levels
    return 0


class DiscipleOfLife(Trait):
    def shape_healing(self, fight: Fight, casting: Casting, amount: i64) -> i64:
        more = _slot_bonus(fight, casting)
        if more:
            fight.log("note", self.rule, casting.user, casting.target, more)
        return amount + more


BOOK.feature(DiscipleOfLife(named("disciple_of_life", "Disciple de la Vie")))


class BlessedHealer(Trait):
    def shape_healing(self, fight: Fight, casting: Casting, amount: i64) -> i64:
        user, target, more = casting.user, casting.target, _slot_bonus(fight, casting)
        if more and target is not user and fight.get(target, HP) < maximum(fight, target):
            if not jotted(casting.act, BLESSED) and fight.get(user, HP) < maximum(fight, user):
                jot(casting.act, BLESSED, 1)
                fight.log("note", self.rule, user, None, more)
                heal(fight, user, user, more)
        return amount


BOOK.feature(BlessedHealer(named("blessed_healer", "Guérisseur béni")))


class SupremeHealing(Trait):
    def maximises(self, fight: Fight, casting: Casting, heals: bool) -> bool:
        return heals and (casting.power.spell or casting.power.pool == CHANNEL)


BOOK.feature(SupremeHealing(named("supreme_healing", "Guérison suprême")))


class PreserveLife(Outcome):
    """Its points go to the Bloodied in its area: evenly from the lowest up, or to one first."""

    def __init__(self) -> None:
        super().__init__(0)
        self.points: i64 = 0

    def read(self, written: Written) -> None:
        self.points = written.whole("preserve_life", 5, 1, 1000)

    def would_change(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        return _room(fight, target) > 0

    def apply(self, fight: Fight, casting: Casting) -> None:
        """All at once, as it reaches the first."""
        user = casting.user
        patients = [] if jotted(casting.act, BLESSED) else _patients(fight, casting)
        if not patients:
            return
        jot(casting.act, BLESSED, 1)
        plans = [self._shares(fight, patients, None)]
        question = Proposal(_DIVIDING, user, user, False)
        self._propose(fight, question, patients, plans[0], None)
        for first in patients:
            shares = self._shares(fight, patients, first)
            if shares not in plans:
                plans.append(shares)
                self._propose(fight, question, patients, shares, first)
        fight.log("note", _DIVIDING.rule, user, None, self.points)
        for patient, share in zip(patients, plans[question.settle(fight)], strict=True):
            heal(fight, user, patient, share)

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        """For each of them."""
        patients = _patients(fight, casting)
        if patients:
            count, shares = float(len(patients)), self._shares(fight, patients, None)
            preview.healing += chance * float(sum(shares)) / count
            preview.boost += chance * _raised(fight, patients, shares) / count

    def _propose(
        self,
        fight: Fight,
        question: Proposal,
        patients: list[Sheet],
        shares: list[int],
        first: Sheet | None,
    ) -> None:
        label = " + ".join([str(share) for share in shares])
        question.add(
            fight, ROLE_SUPPORT, None, label if first is None else f"{first.name}, {label}"
        )
        question.previews[-1].boost = _raised(fight, patients, shares)

    def _shares(self, fight: Fight, patients: list[Sheet], first: Sheet | None) -> list[int]:
        rooms = [int(_room(fight, each)) for each in patients]
        shares, left = [0] * len(patients), int(self.points)
        if first is not None:
            shares[patients.index(first)] = min(left, rooms[patients.index(first)])
            left -= sum(shares)
        for _ in range(min(left, sum(rooms) - sum(shares))):
            needy = [at for at in range(len(rooms)) if shares[at] < rooms[at]]
            shares[min([(fight.get(patients[at], HP) + shares[at], at) for at in needy])[1]] += 1
        return shares


def _room(fight: Fight, creature: Sheet) -> i64:
    return maximum(fight, creature) // 2 - fight.get(creature, HP)


def _patients(fight: Fight, casting: Casting) -> list[Sheet]:
    caught = [sheet_at(fight, at) for at in Aim(fight, casting.act, casting.power).affected()]
    everyone = caught if casting.user in caught else [casting.user, *caught]
    return [each for each in everyone if _room(fight, each) > 0]


def _raised(fight: Fight, patients: list[Sheet], shares: list[int]) -> float:
    down = [at for at in range(len(shares)) if shares[at] and not fight.is_standing(patients[at])]
    return RAISING * float(len(down))


_DIVIDING: Final = proposed(named("preserve_life", "Préservation de la vie"))
BOOK.outcome(Wording("preserve_life, préservation de la vie", PreserveLife, shows_as="heal"))


class ImprovedPotentSpellcasting(Trait):
    def __init__(self, rule: Rule) -> None:
        super().__init__(rule)
        self.verb = proposed(rule)

    def goes_off(self, fight: Fight, act: Act, power: Power) -> bool:
        if is_cantrip_of(power, CLERIC):
            jot(act, DEALT, fight.get(act.actor, DAMAGE_DEALT))
        return True

    def performed(self, fight: Fight, act: Act) -> None:
        cleric, before = act.actor, jotted(act, DEALT)
        if not before or fight.get(cleric, DAMAGE_DEALT) == before[0] or not power_used(fight, act):
            return
        points, question = 2 * cleric.modifier(WISDOM), Proposal(self.verb, cleric, cleric)
        near = [each for each in sheets(fight) if fight.within(cleric, each, _VITALITY_RANGE)]
        near = [e for e in near if is_friend(fight, cleric, e) and fight.get(e, TEMPORARY) < points]
        for ally in near:
            gain = float(points - fight.get(ally, TEMPORARY))
            question.add(fight, ROLE_SUPPORT, ally).healing = (
                gain if fight.is_standing(ally) else 0.0
            )
        chosen = question.settle(fight)
        if chosen >= 0:
            fight.log("note", self.rule, cleric, near[chosen])
            grant_temporary(fight, cleric, near[chosen], points)


BOOK.feature(ImprovedPotentSpellcasting(named("potent_vitality", "Vitalité de l'incantation")))
