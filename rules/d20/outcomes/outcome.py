"""What every primitive of the d20 systems answers for itself."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64, mypyc_attr

from ...kernel.decisions.options import Preview
from ...kernel.outcomes import BaseOutcome
from ...kernel.state.catalog import EffectKind
from ...kernel.state.fight import Fight
from ..modifiers import Modifier

if TYPE_CHECKING:
    from ..files.written import Written
    from ..parts import Amount, Power, Weapon
    from ..sheet import Sheet
    from .applying import Casting

# An outcome's nature is a set of these. With neither of the last two, it falls on each target.
HARMS: Final = 1 << 0
AT_ENEMIES: Final = 1 << 1  # a power that has it is aimed at an enemy, unless it says otherwise
HOSTILE: Final = HARMS | AT_ENEMIES
UNTOLD: Final = 1 << 2  # it may do harm that `damage` and `arms` do not tell
DIVISIBLE: Final = 1 << 3  # a successful save may still let a share of it through
SCALES: Final = 1 << 4  # it gains from a higher slot
MOVES: Final = 1 << 5  # its user; a power that opens with it is aimed afterwards
ROAMS: Final = 1 << 6  # it gets past what stops a walk
ON_GROUND: Final = 1 << 7  # worth using where nobody stands
RESISTIBLE: Final = 1 << 8  # an answer that the power's own `save` stops
SEEPS: Final = 1 << 9  # as a rider, it needs the blow to get past damage reduction
ONCE: Final = 1 << 10  # it happens once, whoever is affected, and only in a power's own `effects`
ANSWERS: Final = 1 << 11  # it happens once, to what the reaction answers
REMOTE: Final = 1 << 20  # it also falls on one that is dead, or off the map
CHOOSY: Final = 1 << 21  # only its preview tells which ally it is best used on

_UNKNOWN: Final = 0.1  # of a round of the target's fighting


@mypyc_attr(allow_interpreted_subclasses=True)
class Outcome(BaseOutcome):
    """Override `apply` and whatever else differs, and register a `Wording` for it."""

    def __init__(self, nature: int = HARMS | UNTOLD) -> None:
        super().__init__()
        self.nature: i64 = nature
        self.tags: dict[str, int] = {}
        self.hangs_on: EffectKind | None = None  # a condition without which it does not fall

    def read(self, written: Written) -> None:
        """Fill its fields from a file's entry. One that has none is written with `yes`, or bare."""
        if not written.flag(written.verb, True):
            key = written.verb
            raise written.error(key, "this `{key}` does nothing: leave it out", key=key)

    def check(self, power: Power, written: Written) -> None:
        """Raise `written.error` if it makes no sense in the `effects` of this power."""

    def apply(self, fight: Fight, casting: Casting) -> None:
        """Carry it out on `casting.target`."""

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        """Pure. Add what it does, which comes about with that chance."""
        preview.control += _UNKNOWN * chance if self.nature & UNTOLD else 0.0

    def preview_once(self, user: Sheet, preview: Preview) -> None:
        """Pure. Add what it does wherever it is aimed."""

    def would_change(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        """Pure. A power is not offered against one whom none of its outcomes would change."""
        return True

    def hostile(self) -> bool:
        return self.nature & HARMS != 0

    def worth(self, armour: float) -> float:
        """Roughly, in damage to one creature of that armour class."""
        return 0.0

    def inner(self) -> list[Outcome]:
        """Those that it holds, the riders of its `arms` aside."""
        return []

    def damage(self) -> list[Amount]:
        return []

    def types_on_offer(self) -> list[int]:
        """If its user chooses a type of damage: the one written first, then the others."""
        return []

    def is_lasting(self) -> bool:
        return False

    def arms(self) -> list[Weapon]:
        """What it makes attack rolls with."""
        return []

    def bestows(self) -> list[Modifier]:
        return []

    def implies(self) -> list[str]:
        """Words that join its owner's `tags`, so that a feature knows that it is in play."""
        return []

    def inflicts(self) -> EffectKind | None:
        return None

    def enclose(self, save: i64, dc: i64) -> None:
        """As the scenario is prepared: it lies within this save."""

    def is_aimed(self) -> bool:
        return not self.on_self and self.nature & (ONCE | ANSWERS) == 0


def within(outcomes: list[Outcome]) -> list[Outcome]:
    """These and all that they hold, each before its own."""
    found: list[Outcome] = []
    for outcome in outcomes:
        found += [outcome, *within(outcome.inner())]
        for weapon in outcome.arms():
            found += within(weapon.riders)
    return found


def worth_of(outcomes: list[Outcome], armour: float) -> float:
    total = 0.0
    for outcome in outcomes:
        total += 0.0 if outcome.on_self else outcome.worth(armour)
    return total
