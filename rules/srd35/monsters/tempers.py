"""A wounded beast's rage, latching on, and a giant's catch."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from ...d20.attacks.attack import Attack
from ...d20.attacks.wounds import Wound, grant_temporary
from ...d20.conditions import CANNOT_ACT, CANNOT_MOVE, EXPOSED
from ...d20.context import context
from ...d20.features import ATTACK_TAGS, TRAITS, Feature, Trait, While, Word
from ...d20.lasting import afflict, effect_of, inflict
from ...d20.modifiers import SAVING_THROW, Modifier
from ...d20.outcomes.applying import Casting, apply_all
from ...d20.outcomes.lasting import Lasting
from ...d20.outcomes.outcome import HOSTILE, worth_of
from ...d20.parts import Weapon
from ...d20.rolls import saving_throw
from ...d20.round.acts import Act
from ...d20.sheet import STRENGTH, Sheet, sheet_at
from ...d20.space.movement import relocate
from ...kernel.outcomes import Wording
from ...kernel.state.common import PASS
from ...kernel.state.effects import UNTIL_REMOVED, UNTIL_SOURCE_TURN, detach, find, has
from ...kernel.state.fight import Effect, Fight
from ..afflictions.abilities import change_score
from ..attacks.grapple import PINNED
from ..book import BOOK, FORTITUDE, REFLEX
from ..conditions import FLAT_FOOTED, NO_THREAT, OFF_GUARD, effect_kind, is_solid

if TYPE_CHECKING:
    from ...d20.files.written import Written

_STUNG: Final = effect_kind("stung", "Piqué au vif")
BERSERK: Final = effect_kind("berserk", "Enragé", 0, -2)
BERSERK.modifiers.append(Modifier(SAVING_THROW, 2, which=1 << FORTITUDE))
ATTACH: Final = BOOK.rule("attach", "Fixation", "feature")
# Its strength is the victim's index.
ATTACHED: Final = effect_kind("attached", "Fixé", OFF_GUARD | EXPOSED | NO_THREAT | CANNOT_MOVE)
ROCK_CATCHING: Final = BOOK.rule("rock_catching", "Réception de rochers", "feature")
_HANDS_FULL: Final = effect_kind("reaching_for_a_rock", "Tente d'attraper un rocher")


class BloodRage(Trait):
    """From the turn after its first wound: +4 to Strength and Constitution, -2 to armour class."""

    def after_wound(self, fight: Fight, wound: Wound) -> None:
        beast = wound.target
        if not has(fight, beast, BERSERK) and not has(fight, beast, _STUNG):
            inflict(fight, _STUNG, beast, beast)

    def turn_starts(self, fight: Fight, creature: Sheet) -> None:
        if has(fight, creature, _STUNG) and fight.is_standing(creature):
            detach(fight, creature, _STUNG)
            fight.log("note", self.rule, creature)
            inflict(fight, BERSERK, creature, creature)
            change_score(fight, creature, creature, STRENGTH, 4)
            grant_temporary(fight, creature, creature, 2 * creature.level)


class Attach(Lasting):
    """It holds on with no check. Its `effects` fall on the victim as each of its turns starts."""

    def __init__(self) -> None:
        super().__init__(HOSTILE)

    def read(self, written: Written) -> None:
        self.outcomes = written.effects("effects")

    def apply(self, fight: Fight, casting: Casting) -> None:
        user, target = casting.user, casting.target
        if is_solid(target) and fight.is_standing(target) and not has(fight, user, ATTACHED):
            fight.log("note", ATTACH, user, target)
            grip = effect_of(ATTACHED, user, user.index, self)
            grip.strength = target.index
            afflict(fight, grip, UNTIL_REMOVED)

    def worth(self, armour: float) -> float:
        return worth_of(self.outcomes, armour)


class Attached(While):
    """It goes where its victim has gone. Only a pin pulls it off."""

    def turn_starts(self, fight: Fight, creature: Sheet) -> None:
        rules, grip = context(fight), find(fight, creature, ATTACHED)
        outcome = None if grip is None else rules.outcome_of(grip)
        if grip is None or outcome is None:
            return
        victim = sheet_at(fight, grip.strength)
        if not fight.is_standing(victim):
            detach(fight, creature, ATTACHED)
            return
        if fight.distance(creature, victim) > 1:
            relocate(fight, creature, fight.cell(victim), ATTACH, True)
        casting = Casting(Act(creature, PASS.index), rules.owners[outcome.serial], victim, 0)
        apply_all(fight, casting, outcome.outcomes)

    def may_wield(self, fight: Fight, attacker: Sheet, weapon: Weapon, opportunity: bool) -> bool:
        return False

    def may_harm(self, fight: Fight, actor: Sheet, other: Sheet) -> bool:
        return False

    def afflicted(self, fight: Fight, target: Sheet, effect: Effect) -> None:
        if effect.kind is PINNED or effect.kind.traits & CANNOT_ACT:
            detach(fight, target, ATTACHED)

    def collapses(self, fight: Fight, creature: Sheet, status: i64) -> None:
        detach(fight, creature, ATTACHED)


class RockCatching(Feature):
    """The thrower's. A `rock` has the DC to catch it; `rock_catching_bonus` adds to the save."""

    def words(self) -> list[Word]:
        return [
            Word(TRAITS, "rock_catching, réception de rochers"),
            Word(TRAITS, "rock_catching_bonus, bonus de réception", 100),
            Word(ATTACK_TAGS, "rock, rocher", 100, 1),
        ]

    def is_in_play(self, everyone: list[Sheet]) -> bool:
        return any(sheet.trait(self.rule.id) for sheet in everyone)

    def confirm(self, fight: Fight, attack: Attack) -> None:
        giant = attack.target
        if not attack.hit or "rock" not in attack.weapon.tags or not giant.trait(self.rule.id):
            return
        busy = has(fight, giant, FLAT_FOOTED) or has(fight, giant, _HANDS_FULL)
        if fight.is_standing(giant) and not busy and not fight.has_trait(giant, OFF_GUARD):
            inflict(fight, _HANDS_FULL, giant, giant, UNTIL_SOURCE_TURN)
            roll = saving_throw(fight, giant, REFLEX)
            roll.rule = self.rule
            roll.add(self.rule, giant.trait("rock_catching_bonus"))
            attack.hit = not roll.meets(fight, attack.weapon.tags["rock"])


BOOK.feature(BloodRage(BOOK.rule("blood_rage", "Rage sanglante", "feature")))
BOOK.feature(Attached(ATTACHED))
BOOK.feature(RockCatching(ROCK_CATCHING))
BOOK.outcome(Wording("attach, fixation", Attach, ["effects"], special=True))
