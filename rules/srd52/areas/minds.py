"""States that area spells leave creatures in: confused, indifferent, silenced and the like."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.attacks.attack import Attack, in_reach
from ...d20.attacks.wounds import Wound
from ...d20.book import ACTION, BONUS
from ...d20.conditions import CANNOT_ACT, CANNOT_REACT, CONCENTRATING
from ...d20.context import context
from ...d20.features import POWER_TAGS, Feature, While, Word
from ...d20.lasting import lose_concentration
from ...d20.outcomes.applying import Casting, strike
from ...d20.outcomes.become import SHAPED
from ...d20.outcomes.outcome import Outcome
from ...d20.parts import Power
from ...d20.powers.aiming import has_a_manner
from ...d20.powers.manners import Manner
from ...d20.rolls import Roll, roll_dice
from ...d20.round.acts import Act
from ...d20.round.economy import movement_left, pay
from ...d20.sheet import Sheet, sheets
from ...d20.space.movement import walk
from ...kernel.decisions.options import Menu, Preview, with_item
from ...kernel.dice import Dice
from ...kernel.outcomes import Wording
from ...kernel.space.lines import straight_path
from ...kernel.state.catalog import Rule
from ...kernel.state.common import BENEFICIAL, HARMFUL, PASS
from ...kernel.state.effects import Duration, attach, detach, has
from ...kernel.state.fight import Effect, Fight
from ..book import BOOK
from ..conditions.dying import STEADFAST
from ..conditions.kinds import state
from ..round.sight import HIDE, sees
from .states import State, anyone_lays, laid_as
from .suppression import reliance_on_spells

CONFUSED: Final = state("confused", "Confus", HARMFUL | CANNOT_REACT)
_ADRIFT: Final = state("bewildered", "Égaré", HARMFUL)  # for a turn that it does not choose
INDIFFERENT: Final = state("indifferent", "Indifférent", HARMFUL)
SILENCED: Final = state("silenced", "Réduit au silence", HARMFUL)
FUMBLING: Final = state("fumbling", "Gestes ralentis", HARMFUL)
TRACELESS: Final = state("traceless", "Sans trace", BENEFICIAL)
UNSHIFTING: Final = state("unshifting", "Forme fixée", HARMFUL)
BROKEN_FOCUS: Final = BOOK.rule("break_concentration", "Concentration brisée", "power")

_D4: Final = Dice(1, 4)
_D10: Final = Dice(1, 10)
_COMPASS: Final = [(0, -1), (1, 0), (0, 1), (-1, 0)]  # north, east, south, west
_STEALTH: Final = 10


class Confused(While):
    """A d10 as each turn starts: it wanders, stands still, lashes out, or chooses for itself."""

    def shape_payers(self, fight: Fight, actor: Sheet, cost: i64, payers: i64) -> i64:
        return i64(0) if cost == BONUS else payers

    def turn_starts(self, fight: Fight, creature: Sheet) -> None:
        if not fight.is_standing(creature) or fight.has_trait(creature, CANNOT_ACT):
            return
        face = roll_dice(fight, creature, self.rule, _D10)
        if face <= 8:
            drift(fight, creature)
        if face == 1:
            wander(fight, creature, self.rule)
        elif face == 7 or face == 8:
            lash_out(fight, creature, self.rule)


def drift(fight: Fight, creature: Sheet) -> None:
    """It chooses nothing in the turn that it is starting."""
    attach(fight, _ADRIFT, creature, creature, Duration(0, 1, 0))


def wander(fight: Fight, creature: Sheet, rule: Rule) -> None:
    across, down = _COMPASS[roll_dice(fight, creature, rule, _D4) - 1]
    path = straight_path(fight, creature, across, down, movement_left(fight, creature))
    if len(path) > 0:
        walk(fight, creature, path, 0)


def lash_out(fight: Fight, creature: Sheet, rule: Rule) -> None:
    rules = context(fight)
    for weapon in creature.weapons:
        if weapon.reach > 0 and rules.may_wield(fight, creature, weapon, False):
            near = [
                other
                for other in sheets(fight)
                if other is not creature
                and fight.is_present(other)
                and in_reach(weapon, fight.distance(creature, other))
                and fight.in_sight(creature, other)
            ]
            if near and rules.payers(fight, creature, ACTION):
                drawn = fight.roll(creature, len(near), rule) if len(near) > 1 else i64(1)
                pay(fight, creature, ACTION)
                strike(fight, Attack(fight, creature, near[drawn - 1], weapon))
                return


class Adrift(While):
    def limit_turn(self, fight: Fight, creature: Sheet, menu: Menu) -> None:
        menu.count = 0
        menu.add(PASS.index)

    def end_turn(self, fight: Fight, creature: Sheet) -> None:
        detach(fight, creature, self.kind)


class Indifference(Feature):
    """It attacks nobody, until it is hurt or sees an ally hurt."""

    def is_in_play(self, everyone: list[Sheet]) -> bool:
        return anyone_lays(everyone, INDIFFERENT)

    def may_harm(self, fight: Fight, actor: Sheet, other: Sheet) -> bool:
        return not has(fight, actor, INDIFFERENT)

    def may_use(self, fight: Fight, user: Sheet, power: Power) -> bool:
        return not (power.hostile and has(fight, user, INDIFFERENT))

    def wounded(self, fight: Fight, wound: Wound) -> None:
        hurt = wound.target
        for other in sheets(fight):
            if has(fight, other, INDIFFERENT) and fight.are_allies(other, hurt):
                if other is hurt or (fight.in_sight(other, hurt) and sees(fight, other, hurt)):
                    detach(fight, other, INDIFFERENT)


class Silenced(While):
    def words(self) -> list[Word]:
        return [Word(POWER_TAGS, "no_verbal, sans verbale")]

    def may_use(self, fight: Fight, user: Sheet, power: Power) -> bool:
        if not power.is_cast() or "no_verbal" in power.tags:
            return True
        return has_a_manner(
            fight, Act(user, with_item(PASS.index, user.powers.index(power))), power
        )

    def allows_manner(self, fight: Fight, act: Act, power: Power, manner: Manner) -> bool:
        return manner.unnoticed or not power.is_cast() or "no_verbal" in power.tags


class Silence(State):
    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        """It can usually walk out."""
        preview.control += chance * 0.7 * reliance_on_spells(casting.target)

    def would_change(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        return reliance_on_spells(target) > 0.0


class Fumbling(While):
    """One spell in four that needs gestures fails."""

    def words(self) -> list[Word]:
        return [Word(POWER_TAGS, "no_somatic, sans somatique")]

    def goes_off(self, fight: Fight, act: Act, power: Power) -> bool:
        if not power.is_cast() or "no_somatic" in power.tags:
            return True
        if roll_dice(fight, act.actor, self.rule, _D4) > 1:
            return True
        fight.log("note", self.rule, act.actor, None, 0, power.name)
        return False


class Traceless(While):
    def shape_check(self, fight: Fight, roll: Roll, ability: i64) -> None:
        if roll.rule is HIDE:
            roll.add(self.rule, _STEALTH)


class TrueForm(State):
    """It leaves whatever shape it has taken."""

    def apply(self, fight: Fight, casting: Casting) -> None:
        super().apply(fight, casting)
        detach(fight, casting.target, SHAPED)


class Unshifting(While):
    def afflicted(self, fight: Fight, target: Sheet, effect: Effect) -> None:
        if effect.kind is SHAPED:
            detach(fight, target, SHAPED)


class BreakConcentration(Outcome):
    def apply(self, fight: Fight, casting: Casting) -> None:
        if has(fight, casting.target, CONCENTRATING):
            fight.log("note", BROKEN_FOCUS, casting.user, casting.target)
            lose_concentration(fight, casting.target)

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        preview.control += chance if has(fight, casting.target, CONCENTRATING) else 0.0


BOOK.feature(Confused(CONFUSED))
BOOK.feature(Adrift(_ADRIFT))
BOOK.feature(Indifference(INDIFFERENT.rule))
BOOK.feature(Silenced(SILENCED))
BOOK.feature(Fumbling(FUMBLING))
BOOK.feature(Traceless(TRACELESS))
BOOK.feature(Unshifting(UNSHIFTING))
laid_as(UNSHIFTING, lambda: TrueForm(UNSHIFTING, 0.3))
laid_as(CONFUSED, lambda: State(CONFUSED, 0.85))
laid_as(INDIFFERENT, lambda: State(INDIFFERENT, 0.2))
laid_as(SILENCED, lambda: Silence(SILENCED))
laid_as(FUMBLING, lambda: State(FUMBLING, 0.02))
laid_as(STEADFAST, lambda: State(STEADFAST))
laid_as(TRACELESS, lambda: State(TRACELESS, 0.01))
BOOK.outcome(Wording(f"{BROKEN_FOCUS.id}, {BROKEN_FOCUS.french}", BreakConcentration, special=True))
