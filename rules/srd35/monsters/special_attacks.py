"""What monsters' special attacks ask for: whom they spare, and the wait between two breaths."""

from __future__ import annotations

from typing import Final, cast

from mypy_extensions import i64

from ...d20.context import SERIAL_BITS
from ...d20.features import DICE, POWER_TAGS, Tag, Word, dice_in
from ...d20.lasting import afflict, duration
from ...d20.parts import SOURCE_STARTS, Power
from ...d20.powers.using import power_used
from ...d20.rolls import roll_dice
from ...d20.round.acts import Act
from ...d20.saves import Inured
from ...d20.sheet import Sheet
from ...kernel.predicates import AnyOf, Has, Not, Predicate, Term, of_either
from ...kernel.state.effects import has
from ...kernel.state.fight import Effect, Fight
from ...kernel.state.scenario import Creature
from ..attacks.sight import sees
from ..book import BOOK
from ..conditions import DEAFENED, SILENCED, effect_kind

WAITING: Final = effect_kind("catching_breath", "Reprend son souffle")


class CatchingBreath(Tag):
    def may_use(self, fight: Fight, user: Sheet, power: Power) -> bool:
        return "wait" not in power.tags or not has(fight, user, WAITING, _wait_of(user, power))

    def performed(self, fight: Fight, act: Act) -> None:
        user, power = act.actor, power_used(fight, act)
        if power is not None and "wait" in power.tags:
            rounds = roll_dice(fight, user, self.rule, dice_in(power.tags["wait"]))
            wait = Effect(WAITING, user.index, user.index, _wait_of(user, power))
            afflict(fight, wait, duration(rounds, SOURCE_STARTS))


class SeesUser(Predicate):
    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        return sees(fight, cast(Sheet, target), cast(Sheet, user))


def _wait_of(user: Sheet, power: Power) -> i64:
    """All of a dragon's breaths share one."""
    return i64(0) if "breath" in power.tags else i64(user.powers.index(power) + 1) << SERIAL_BITS


_WAIT: Final = Word(POWER_TAGS, "wait, attente", DICE)
BOOK.feature(CatchingBreath(WAITING.rule, _WAIT, Word(POWER_TAGS, "breath, souffle")))
BOOK.feature(Inured(BOOK))
BOOK.predicate(Term("target_sees_user, cible voit l'utilisateur", "flag", SeesUser))
of_either(BOOK, "hears", "entend", "flag", lambda: Not(AnyOf([Has(DEAFENED), Has(SILENCED)])))
