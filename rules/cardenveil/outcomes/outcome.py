"""What every outcome can be asked. One that says nothing does nothing, and harms nobody."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64, mypyc_attr

from ...kernel.decisions.options import Preview
from ...kernel.dice import Dice
from ...kernel.outcomes import BaseOutcome
from ...kernel.state.catalog import EffectKind
from ...kernel.state.effects import remove
from ...kernel.state.fight import Effect, Fight
from ..attacks.damage_types import NO_TYPE

if TYPE_CHECKING:
    from ..cards.ability_data import Ability
    from ..characters.character import Character
    from ..features import Feature
    from ..files.written import Written
    from ..round.acts import Act
    from .applying import Casting

# An outcome's nature: when it applies,
ONCE: Final = 1 << 0  # after each creature has been affected, whoever that was
LEAPS: Final = 1 << 1  # first of all, on a chosen cell
NEGATES: Final = 1 << 2  # as its reaction is declared: see `answer`
STRIKES: Final = 1 << 3  # those after it need it to hit
DAMAGES: Final = 1 << 4  # all such parts land as one hit
# where else files may write it,
IN_ZONE: Final = 1 << 5
IN_HAZARD: Final = 1 << 6  # or in a combination
AS_REWARD: Final = 1 << 7  # of a mark
# and what it goes with.
RESISTED: Final = 1 << 8  # by a save
HARMONISED: Final = 1 << 9  # it has a value that Harmonisation changes
ON_GROUND: Final = 1 << 10  # worth using where nobody stands
NEEDS_AREA: Final = 1 << 11
SUMMONS: Final = 1 << 12
STAYS: Final = 1 << 20  # it leaves something that a blocked card can hold up
NEEDS_BLOCK: Final = 1 << 21
RADIATES: Final = 1 << 22
CHANGES_ROLL: Final = 1 << 23
EVADES: Final = 1 << 24  # it NEGATES, and says itself what it answers: see `protects`
RUSHES: Final = 1 << 25

# Keys that go with several.
ON_SELF: Final = "on_self, sur soi"
TURNS: Final = "turns, tours"
PER: Final = "per, par"


class Measure:
    """What an outcome is multiplied by, as its `per` says."""

    def count(self, fight: Fight, act: Act, target: Character) -> i64:
        return 1


@mypyc_attr(acyclic=True, free_list_len=1)
class Outlook:
    """An ability as it would fall on `target`, which is its user for an outcome `on_self`."""

    def __init__(self, user: Character, ability: Ability, target: Character, fails: float) -> None:
        self.user: Final = user
        self.ability: Final = ability
        self.target = target
        self.fails = fails  # the chance that its save does
        self.hits = 1.0  # the chance of the attack that this outcome follows
        self.times: i64 = 1  # by its `per`
        self.helps = False  # it is meant as a boon
        self.harms = False  # it is meant to harm one that still stands


@mypyc_attr(allow_interpreted_subclasses=True)
class Outcome(BaseOutcome):
    def __init__(self, nature: i64 = 0) -> None:
        super().__init__()
        self.nature = nature
        self.per: Measure | None = None
        self.kinds: list[EffectKind] = []  # of the effects that it leaves, named by its serial
        self.features: list[Feature] = []  # that run for whoever bears those

    def read(self, written: Written) -> None:
        written.require_yes()

    def apply(self, fight: Fight, casting: Casting) -> None:
        pass

    def preview(self, fight: Fight, outlook: Outlook, preview: Preview) -> None:
        """Add what it is likely to do to one creature."""

    def preview_once(self, user: Character, preview: Preview) -> None:
        """Add what it does even if it reaches nobody."""

    def answer(self, fight: Fight, user: Character, answered: Act) -> None:
        """Of one that NEGATES."""

    def protects(self, fight: Fight, user: Character, answered: Act) -> i64:
        """Of one that EVADES: the creature that it would save from that act, or -1."""
        return -1

    def after_area(self, fight: Fight, user: Character) -> None:
        """Of one beside it, once the area that its user has half evaded has landed."""

    def preview_answer(
        self, fight: Fight, user: Character, answered: Act, preview: Preview
    ) -> None:
        pass

    def has_happened(self, fight: Fight, user: Character) -> None:
        """The scenario opens after its scripted action has fired: leave what would remain."""

    def times(self, fight: Fight, act: Act, target: Character) -> i64:
        per = self.per
        return i64(1) if per is None else per.count(fight, act, target)

    def needs_value(self) -> bool:
        """That of the cards that feed it, whatever its `per`."""
        return False

    def lasts(self, fight: Fight, user: Character) -> bool:
        """Of one that STAYS: whether anything is left of it."""
        return any(self._has_left(effect) for effect in fight.effects)

    def let_go(self, fight: Fight, user: Character, willingly: bool) -> None:
        """The card that held it up is no longer blocked."""
        for effect in fight.effects:
            if self._has_left(effect):
                remove(fight, effect)

    def preview_end(self, fight: Fight, user: Character, preview: Preview) -> None:
        """Add what its user would gain by letting it go."""

    def _has_left(self, effect: Effect) -> bool:
        return effect.value == self.serial and effect.kind in self.kinds

    def hostile(self) -> bool:
        return False

    def is_for_enemies(self) -> bool:
        """Whether an ability that names no target is aimed at them."""
        return self.hostile()

    def would_change(self, fight: Fight, target: Character) -> bool:
        return True

    def mean_harm(self, user: Character, ability: Ability) -> float:
        """Of one use on one creature, a condition counting as a little damage."""
        return 0.0

    def sets_dc(self) -> bool:
        return False

    def inflicts(self) -> EffectKind | None:
        return None

    def types_dealt(self, user: Character) -> list[int]:
        return []

    def types_lent(self) -> list[int]:
        """The damage types that it gives to weapons."""
        return []

    def inner(self) -> list[Outcome]:
        """Those that it holds for later."""
        return []

    def is_met(self, fight: Fight, user: Character, target: Character) -> bool:
        """Its `if`."""
        requires = self.requires
        return requires is None or requires.holds(fight, user, target, None)


@mypyc_attr(allow_interpreted_subclasses=True)
class Rolled(Outcome):
    """Its amount is `halves` / 2 times `dice` or, without dice, the raw value."""

    def __init__(self, nature: i64 = 0) -> None:
        super().__init__(nature)
        self.dice: Dice | None = None
        self.halves: i64 = 2
        self.damage_type: i64 = NO_TYPE

    def read(self, written: Written) -> None:
        self.halves, self.dice, self.damage_type = written.amount()


class Striking(Outcome):
    """What an attack reads of the outcome that makes it."""

    def __init__(self) -> None:
        super().__init__(STRIKES | HARMONISED)
        self.halves: i64 = 2  # of the weapon's damage
        self.weapon: i64 = -1  # one of the user's, or -1 for its choice among those at hand
        self.damage_type: i64 = NO_TYPE  # replaces the weapon's


def within(outcomes: list[Outcome]) -> list[Outcome]:
    """Each, followed by all that it holds."""
    return [each for outcome in outcomes for each in [outcome, *within(outcome.inner())]]
