"""What Cardenveil's rules look up about the scenario that they run in."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from librt.vecs import vec
from mypy_extensions import i64

from ..kernel.ruleset import Ruleset
from ..kernel.space.areas import Shape
from ..kernel.state.catalog import Catalog, Rule, RulingValue
from ..kernel.state.events import Tally
from ..kernel.state.fight import Fight
from .attacks.damage_types import DAMAGE_TYPES
from .book import OPENING
from .cards.ability_data import FULL_LINE, Ability, Outcome
from .characters.character import Character
from .rulings import Rulings

if TYPE_CHECKING:
    from .round.actions import Action
    from .round.acts import Act


class Hook:
    """The named points where a plug-in's rule joins the book's. Each does nothing by default."""

    def __init__(self, rule: Rule) -> None:
        self.rule = rule

    def offers_style(self, fight: Fight, act: Act) -> i64:
        """The style bit that this attack may take, or 0."""
        return 0

    def attack_advantage(self, fight: Fight, act: Act, advantage: Tally) -> None:
        pass

    def attack_bonus(self, fight: Fight, act: Act, bonus: Tally) -> None:
        pass

    def after_attack(self, fight: Fight, act: Act, hit: bool) -> None:
        pass

    def parry(self, fight: Fight, act: Act, value: Tally) -> None:
        pass

    def armour(self, fight: Fight, act: Act, value: Tally) -> None:
        pass

    def turn_start(self, fight: Fight, creature: Character) -> None:
        pass


class Context(Ruleset):
    def __init__(
        self,
        catalog: Catalog,
        actions: vec[Action],
        hooks: list[Hook],
        rulings: dict[str, RulingValue],
        combinations: list[Ability],
        elements: list[tuple[int, list[int]]],
    ) -> None:
        super().__init__("cardenveil", catalog, rulings, OPENING, DAMAGE_TYPES)
        self.ruled = Rulings(self.rulings)
        self.actions = actions  # by verb; a verb that is no action has one that does nothing
        self.hooks = hooks
        self.combinations = combinations
        self.elements = elements
        self.line = Shape(FULL_LINE.rule, FULL_LINE.form, self.ruled.line_length)
        self.outcomes: list[Outcome] = []  # by serial
        self.owners: list[Ability] = []  # of each outcome
        self.bosses: list[Character] = []
        self.has_scripts = False


def context(fight: Fight) -> Context:
    return cast(Context, fight.rules)


def ruled(fight: Fight) -> Rulings:
    return context(fight).ruled
