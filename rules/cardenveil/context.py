"""What Cardenveil's rules look up about the scenario that they run in."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from librt.vecs import vec
from mypy_extensions import i64

from ..kernel.ruleset import Ruleset
from ..kernel.space.areas import Shape
from ..kernel.state.catalog import Catalog, RulingValue
from ..kernel.state.fight import Fight
from .attacks.damage_types import DAMAGE_TYPES
from .book import OPENING
from .cards.ability_data import FULL_LINE, Ability
from .characters.character import Character
from .outcomes.outcome import Outcome, Striking
from .rulings import Rulings

if TYPE_CHECKING:
    from .round.actions import Action


class Context(Ruleset):
    def __init__(
        self,
        catalog: Catalog,
        actions: vec[Action],
        rulings: dict[str, RulingValue],
        combinations: list[Ability],
        elements: list[tuple[int, list[int]]],
    ) -> None:
        super().__init__("cardenveil", catalog, rulings, OPENING, DAMAGE_TYPES)
        self.ruled = Rulings(self.rulings)
        self.actions = actions  # by verb; a verb that is no action has one that does nothing
        self.combinations = combinations
        self.elements = elements
        self.line = Shape(FULL_LINE.rule, FULL_LINE.form, self.ruled.line_length)
        self.outcomes: list[Outcome] = []  # by serial
        self.owners: list[Ability] = []  # of each outcome
        self.bosses: list[Character] = []
        self.coordinators: list[Character] = []  # those who could answer a failed save
        self.meddlers: list[Character] = []  # those who could change a die
        self.witnesses: list[Character] = []  # those who answer what others do
        self.has_scripts = False
        self.deck: i64 = (1 << 52) - 1  # the set of cards in play


def context(fight: Fight) -> Context:
    return cast(Context, fight.rules)


def ruled(fight: Fight) -> Rulings:
    return context(fight).ruled


def striking(fight: Fight, serial: i64) -> Striking:
    """The outcome that an ability's weapon attack carries out."""
    return cast(Striking, context(fight).outcomes[serial])
