"""What the outcomes that leave an effect behind have in common. `d20.lasting` runs them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64, mypyc_attr

from ...kernel.dice import Dice
from ...kernel.space.light import BRIGHT, Glow
from ...kernel.state.effects import Duration
from ...kernel.state.fight import Effect, Fight
from ..appraisal import benefit
from ..lasting import AFTERWARDS, RAN_OUT, duration, follow_up, has_run_out
from ..modifiers import FLY_SPEED, LIFTS, SIGHT, SPIDER_CLIMBING, Modifier
from ..parts import (
    FOREVER,
    ON_BARED,
    ON_BETRAYAL,
    ON_DAMAGE,
    ON_DISABLED,
    SOURCE_ENDS,
    SOURCE_STARTS,
    Power,
)
from ..powers.manners import manner_of
from ..rolls import roll_dice
from ..sheet import Sheet
from ..space.light import glow_of
from .applying import Casting
from .outcome import HARMS, ON_GROUND, UNTOLD, Outcome

if TYPE_CHECKING:
    from ..files.written import Written

DURATION: Final = ["rounds, duration, durée, tours", "until"]
LASTING: Final = [
    *DURATION,
    "modifiers, modifier, modificateurs",
    "when, quand",
    "effects",
    "repeats_save",
    "ends",
    "afterwards, ensuite",
    "ran_out, à échéance",
    "upcast_rounds, durée surclassée",
    "save",
    "dc",
    "while_inside, tant que dedans",
]

_MINUTE: Final = 10  # rounds
_LONG: Final = 3.0  # rounds for which anything is expected to matter
_SELDOM: Final = ON_BETRAYAL | ON_BARED | ON_DISABLED  # endings that seldom come at once


@mypyc_attr(allow_interpreted_subclasses=True)
class Lasting(Outcome):
    """Only one of these may be named by an effect: see `Context.outcome_of`."""

    def __init__(self, nature: int = HARMS | UNTOLD) -> None:
        super().__init__(nature)
        self.rounds: i64 = FOREVER
        self.rounds_dice: Dice | None = None  # rolled instead of `rounds`
        self.upcast_rounds: i64 = 0  # instead of either, with any higher slot
        self.until: i64 = SOURCE_STARTS
        self.modifiers: list[Modifier] = []
        self.outcomes: list[Outcome] = []
        self.when: i64 = 0  # moments at which `outcomes` fall on the holder, or those in a zone
        self.ends: i64 = 0  # moments that end it outright
        self.repeats_save: i64 = 0  # moments
        self.afterwards: list[Outcome] = []  # fall on the holder when it ends
        self.ran_out: list[Outcome] = []  # likewise, but only if its time was up
        self.save: i64 = -1
        self.dc: i64 = 0
        self.stays_inside = False
        self.bound_to: Outcome | None = None  # the zone that its holder must stay in
        self.changes_sight = False
        self.glow: Glow | None = None  # the light that its holder, or each cell of a zone, sheds
        self.light: i64 = BRIGHT  # or else, the level that fills a zone

    def read(self, written: Written) -> None:
        if written.gives("until"):
            self.until, self.rounds = written.until(), 1
        if written.gives("rounds"):
            rounds: Dice = written.duration()
            self.rounds = i64(1) if rounds.count else rounds.bonus
            self.rounds_dice = rounds if rounds.count else None
            if not self.rounds and not written.gives("until"):
                self.until = SOURCE_ENDS
        self.repeats_save, self.ends = written.moments("repeats_save"), written.endings()
        if written.gives("save"):
            self.save, self.dc = written.save(), written.dc()
        elif self.repeats_save and not written.in_save:
            raise written.error("repeats_save", "`repeats_save` needs a `save`, here or around it")
        else:
            self.dc = written.whole("dc", 0, 1, 200)
        self.outcomes, self.stays_inside = written.effects("effects"), written.flag("while_inside")
        self.when = written.moments("when", self.nature & ON_GROUND != 0)
        self.modifiers = written.modifiers()
        self.changes_sight = any(modifier.stat == SIGHT for modifier in self.modifiers)
        if any(each.stat in (FLY_SPEED, SPIDER_CLIMBING) for each in self.modifiers):
            self.tags[LIFTS] = 1
        self.glow = glow_of(self.modifiers)
        if written.gives("upcast_rounds"):
            self.upcast_rounds = written.duration("upcast_rounds").bonus
        self.ran_out = written.effects("ran_out")
        self.afterwards = written.effects("afterwards")

    def recur(self, written: Written, usual: i64) -> None:
        """Its outcomes fall at the usual moments, unless the file names others."""
        if not self.outcomes:
            written.refuse("when", "needs effects to apply")
        elif not self.when:
            self.when = usual

    def lasts(self, fight: Fight, casting: Casting) -> Duration:
        if casting.levels and self.upcast_rounds:
            return duration(self.upcast_rounds, self.until)
        prolonged = manner_of(casting.act, casting.power).prolonged
        return self.lasts_for(fight, casting.user, casting.power, prolonged)

    def carried_strength(self, effect: Effect) -> i64:
        """That of its effect in a later fight, where creatures and cells are others."""
        return effect.strength

    def worth_ending(self, fight: Fight, effect: Effect, source: Sheet) -> float:
        """Pure. The rounds of fighting that its source would gain by letting it go now."""
        return 0.0

    def lasts_for(
        self, fight: Fight, user: Sheet, power: Power, prolonged: bool = False
    ) -> Duration:
        dice, rounds = self.rounds_dice, self.rounds
        if dice is not None:
            rounds = max(1, roll_dice(fight, user, power.rule, dice))
        return duration(2 * rounds if prolonged and rounds >= _MINUTE else rounds, self.until)

    def bearing(self, fight: Fight, effect: Effect) -> float:
        """Pure. The rounds of fighting that the effect gains its holder; negative if it costs."""
        return benefit(effect.kind, self.modifiers) * min(2.0, self.likely_rounds())

    def leaves_a_trace(self) -> bool:
        """Whether `ended` needs calling."""
        return len(self.afterwards) + len(self.ran_out) > 0

    def ended(self, fight: Fight, effect: Effect) -> None:
        """The effect that it laid has just been removed."""
        if self.afterwards:
            follow_up(fight, effect, AFTERWARDS)
        if self.ran_out and has_run_out(fight, effect):
            follow_up(fight, effect, RAN_OUT)

    def moves_with_source(self) -> bool:
        return False

    def likely_rounds(self) -> float:
        rounds = _LONG
        if self.rounds != FOREVER and self.rounds_dice is None:
            rounds = min(_LONG, float(max(1, self.rounds)))
        if self.repeats_save:
            rounds = min(rounds, 1.8)
        if self.ends & ~_SELDOM:
            rounds = min(rounds, 1.5 if self.ends & ~_SELDOM == ON_DAMAGE else 1.0)
        elif self.ends & ON_BETRAYAL:
            rounds = min(rounds, 2.0)
        return rounds

    def is_lasting(self) -> bool:
        return True

    def inner(self) -> list[Outcome]:
        return self.outcomes + self.afterwards + self.ran_out

    def bestows(self) -> list[Modifier]:
        return self.modifiers
