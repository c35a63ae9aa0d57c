"""Constructs: going berserk, keeping one shape, and taking a master's wounds."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from ...d20.attacks.attack import Attack, in_reach, is_fair_game
from ...d20.attacks.wounds import Wound, hurt
from ...d20.book import ACTION
from ...d20.conditions import CANNOT_ACT
from ...d20.context import context
from ...d20.features import Trait
from ...d20.lasting import inflict
from ...d20.outcomes.applying import Casting, strike
from ...d20.outcomes.become import SHAPED
from ...d20.outcomes.outcome import Outcome
from ...d20.parts import NO_TYPE
from ...d20.rolls import check, roll_dice
from ...d20.round.economy import pay
from ...d20.sheet import CHARISMA, Sheet, sheet_at, sheets
from ...kernel.decisions.options import Menu, Preview
from ...kernel.dice import Dice
from ...kernel.harm import regain_hp
from ...kernel.state.common import HARMFUL, HP, PASS
from ...kernel.state.effects import detach, has
from ...kernel.state.fight import Fight, Task
from ..book import BOOK, unlisted
from ..conditions.dying import is_bloodied
from ..conditions.kinds import state
from ..round.sight import sees
from .common import close_in, special, trait

BERSERK: Final = state("berserk", "Fou furieux", HARMFUL)
CALMING: Final = BOOK.rule("calm", "Apaiser", "power")
_RUN_AMOK: Final = BOOK.step("run_amok")

_D6: Final = Dice(1, 6)
_CALMING_DC: Final = 15
_BOND: Final = 12  # cells


def _nearest(fight: Fight, golem: Sheet) -> Sheet | None:
    """Friend or foe."""
    nearest: Sheet | None = None
    for other in sheets(fight):
        if other is not golem and fight.is_standing(other) and fight.knows(golem, other):
            if sees(fight, golem, other) and fight.in_sight(golem, other):
                if nearest is None or fight.distance(golem, other) < fight.distance(golem, nearest):
                    nearest = other
    return nearest


class Berserk(Trait):
    def turn_starts(self, fight: Fight, creature: Sheet) -> None:
        if not is_bloodied(fight, creature):
            detach(fight, creature, BERSERK)
            return
        if not has(fight, creature, BERSERK) and roll_dice(fight, creature, self.rule, _D6) == 6:
            inflict(fight, BERSERK, creature, creature)
        victim = _nearest(fight, creature) if has(fight, creature, BERSERK) else None
        if victim is not None and _is_able(fight, creature):
            close_in(fight, creature, victim)
            fight.schedule(_RUN_AMOK, creature.index, vec[i64]([0]))

    def healed(self, fight: Fight, target: Sheet) -> None:
        if not is_bloodied(fight, target):
            detach(fight, target, BERSERK)

    def limit_turn(self, fight: Fight, creature: Sheet, menu: Menu) -> None:
        if has(fight, creature, BERSERK):
            menu.count = 0
            menu.add(PASS.index)


def _is_able(fight: Fight, golem: Sheet) -> bool:
    return fight.is_standing(golem) and not fight.has_trait(golem, CANNOT_ACT)


def _run_amok(fight: Fight, task: Task) -> None:
    """One attack of its multiattack, on whoever is nearest now."""
    golem, place = sheet_at(fight, task.actor), task.data[0]
    swings = golem.routines[0].swings if golem.routines else []
    weapon = golem.weapons[swings[place].weapons[0] if swings and swings[place].weapons else 0]
    victim = _nearest(fight, golem)
    if victim is None or not _is_able(fight, golem):
        return
    if in_reach(weapon, fight.distance(golem, victim)) and is_fair_game(
        fight, golem, weapon, victim
    ):
        if place == 0:
            if not context(fight).payers(fight, golem, ACTION):
                return
            pay(fight, golem, ACTION)
        strike(fight, Attack(fight, golem, victim, weapon))
        if place + 1 < len(swings):
            fight.schedule(_RUN_AMOK, golem.index, vec[i64]([place + 1]))


class Calm(Outcome):
    """Its creator talks a berserk golem down, until it rolls again."""

    def __init__(self) -> None:
        super().__init__(0)

    def apply(self, fight: Fight, casting: Casting) -> None:
        if check(fight, casting.user, CALMING, CHARISMA, "persuasion").meets(fight, _CALMING_DC):
            detach(fight, casting.target, BERSERK)

    def would_change(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        return has(fight, target, BERSERK)

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        victim = _nearest(fight, casting.target)
        if victim is not None and fight.are_allies(casting.user, victim):
            roll = check(fight, casting.user, CALMING, CHARISMA, "persuasion")
            preview.boost += 2.0 * chance * roll.chance(_CALMING_DC)


class ImmutableForm(Trait):
    def equip(self, sheet: Sheet) -> None:
        sheet.condition_immunities = [*sheet.condition_immunities, SHAPED]


BOUND: Final = BOOK.feature(Trait(trait("bound", "Lié à une amulette")))


class GuardianAmulet(Trait):
    """Half of what its wearer takes goes to the first shield guardian of its side within range."""

    def rank(self, hook: str) -> int:
        return -1  # before anything reckons with the wound

    def wounded(self, fight: Fight, wound: Wound) -> None:
        wearer = wound.target
        for guardian in sheets(fight):
            if BOUND.of(guardian) and guardian.side == wearer.side and guardian is not wearer:
                if fight.is_standing(guardian) and fight.within(guardian, wearer, _BOND):
                    share, lost = (wound.taken + 1) // 2, wound.hp_before - fight.get(wearer, HP)
                    spared = min(lost, max(0, share - wound.excess))
                    wound.taken, wound.excess = wound.taken - share, max(0, wound.excess - share)
                    regain_hp(fight, guardian, wearer, spared, BOUND.rule)
                    hurt(fight, wound.source, guardian, share, NO_TYPE)
                    return


BOOK.feature(Berserk(BERSERK.rule))
BOOK.feature(ImmutableForm(unlisted("immutable_form", "forme immuable")))
BOOK.feature(GuardianAmulet(unlisted("guardian_amulet", "amulette du gardien")))
BOOK.handle(_RUN_AMOK, _run_amok)
special(CALMING, Calm)
