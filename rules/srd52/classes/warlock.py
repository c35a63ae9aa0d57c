"""The warlock of the Fiend, and the invocations that are more than data."""

from __future__ import annotations

from typing import Final

from ...d20.attacks.attack import Attack
from ...d20.attacks.wounds import Wound, grant_temporary
from ...d20.features import DISTANCE, Trait
from ...d20.lasting import inflict
from ...d20.outcomes.attack import MakeAttack
from ...d20.rolls import Roll
from ...d20.sheet import CHARISMA, LARGE, Sheet, sheets
from ...d20.space.movement import shove
from ...kernel.decisions.options import ROLE_HINDER
from ...kernel.space.lines import centre
from ...kernel.state.catalog import Rule
from ...kernel.state.common import HP
from ...kernel.state.effects import has
from ...kernel.state.fight import Fight
from ..book import BOOK, unlisted
from ..conditions.dying import keep_one_point, maximum
from ..conditions.kinds import state
from ..round.proposals import Proposal, proposed
from .active import named
from .magic.potency import best_cantrips
from .magic.reach import lengthen
from .martial.common import Widespread

_NEAR: Final = 2  # cells
_A_CELL: Final = 0.03  # of the round of an enemy that has to walk it again


class DarkOnesBlessing(Widespread):
    """Its number is that of the temporary hit points."""

    def after_wound(self, fight: Fight, wound: Wound) -> None:
        fallen = wound.target
        if wound.hp_before == 0 or fight.get(fallen, HP) > 0:
            return
        for warlock in sheets(fight):
            if self.of(warlock) and fight.is_standing(warlock):
                near = warlock is wound.source or fight.distance(warlock, fallen) <= _NEAR
                if near and not fight.are_allies(warlock, fallen):
                    fight.log("note", self.rule, warlock, fallen)
                    grant_temporary(fight, warlock, warlock, self.of(warlock))


BOOK.feature(
    DarkOnesBlessing(
        BOOK.rule(
            "dark_ones_blessing", "Bénédiction du Ténébreux", "feature", 0, "Dark One's Blessing"
        ),
        100,
    )
)


class GiftOfTheProtectors(Widespread):
    """The page bears the warlock's name, then those of the first of its side."""

    def __init__(self, rule: Rule) -> None:
        super().__init__(rule)
        self.spent = state("protection_spent", "Don des protecteurs épuisé", 0)

    def rank(self, hook: str) -> int:
        return -1

    def drops(self, fight: Fight, wound: Wound) -> bool:
        target = wound.target
        for warlock in sheets(fight) if wound.excess < maximum(fight, target) else []:
            if (
                self.of(warlock)
                and fight.is_present(warlock)
                and not has(fight, warlock, self.spent)
            ):
                others = [e for e in sheets(fight) if e.side == warlock.side and e is not warlock]
                if target in [warlock, *others][: max(1, warlock.modifier(CHARISMA))]:
                    inflict(fight, self.spent, warlock, warlock)
                    keep_one_point(fight, target, self.rule)
                    return True
        return False


BOOK.feature(GiftOfTheProtectors(named("gift_of_the_protectors", "Don des protecteurs")))


class EldritchMind(Trait):
    def shape_concentration(self, fight: Fight, roll: Roll) -> None:
        roll.favour(self.rule, 1)


BOOK.feature(EldritchMind(named("eldritch_mind", "Esprit occulte")))


class EldritchSpear(Trait):
    """Its distance is added to the cantrip's range."""

    def equip(self, sheet: Sheet) -> None:
        for power in [each for each in best_cantrips(sheet) if each.range >= 2][:1]:
            lengthen(power, self.of(sheet))


BOOK.feature(EldritchSpear(unlisted("eldritch_spear", "lance occulte"), DISTANCE))


class RepellingBlast(Trait):
    def __init__(self, rule: Rule) -> None:
        super().__init__(rule)
        self.verb = proposed(rule)

    def equip(self, sheet: Sheet) -> None:
        for power in [each for each in best_cantrips(sheet) if each.first(MakeAttack)][:1]:
            power.tags[self.key] = 1

    def after_attack(self, fight: Fight, attack: Attack) -> None:
        warlock, target, casting = attack.attacker, attack.target, attack.casting
        if not attack.hit or casting is None or self.key not in casting.power.tags:
            return
        if target.category <= LARGE and fight.is_standing(target):
            question = Proposal(self.verb, warlock, target)
            for cells in (2, 1):
                preview = question.add(fight, ROLE_HINDER, target, f"{5 * cells} ft")
                preview.control = _A_CELL * float(cells)
                preview.squanders = _is_held_in_melee(fight, warlock, target)
            chosen = question.settle(fight)
            if chosen >= 0:
                fight.log("note", self.rule, warlock, target)
                shove(fight, target, centre(fight, warlock), 2 - chosen)


def _is_held_in_melee(fight: Fight, warlock: Sheet, foe: Sheet) -> bool:
    """By an ally that would rather have it there."""
    for ally in sheets(fight):
        if fight.is_standing(ally) and fight.are_allies(warlock, ally):
            if ally.rating.melee > ally.rating.ranged and fight.within(
                ally, foe, ally.rating.reach
            ):
                return True
    return False


BOOK.feature(RepellingBlast(named("repelling_blast", "Décharge répulsive")))
