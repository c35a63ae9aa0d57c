"""What an engine supplies so that plug-ins run on it, and how their names are matched."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Protocol

from ..kernel.state.catalog import Catalog, EffectKind, Rule
from ..kernel.state.fight import Fight
from ..kernel.state.scenario import Creature
from ..loading.data.names import Names, fold, spellings

if TYPE_CHECKING:
    from .handlers import Handler

# A name that a system lacks stands for the first of its group that it has.
_COUNTERPARTS = (
    "strength constitution",
    "dexterity agility",
    "wisdom intelligence spirit",
    "charisma social",
    "strength_save athletics fortitude",
    "fortitude constitution_save resilience",
    "reflex dexterity_save acrobatics",
    "will wisdom_save insight intelligence_save charisma_save",
)


class Engine(Protocol):
    """A thin adapter. `source` is whoever the log credits with what a plug-in does."""

    first_style: int  # the first bit of an attack's styles that is left to plug-ins
    costs: dict[str, int]  # the payer of an "action", a "bonus_action", a "move_action"...

    def install(self, catalog: Catalog, handler: Handler) -> None:
        """Register the feature, the verb or the outcome that runs a handler of that `kind`."""

    def add_condition(
        self, catalog: Catalog, rule: Rule, traits: int, like: list[EffectKind]
    ) -> None: ...

    def add_trait(self, catalog: Catalog, rule: Rule, most: int) -> None:
        """With `most` at 0 it is a flag."""

    def may_cost(self, action: str, payer: int) -> bool:
        """False if it takes its meaning from what pays for it."""

    def conditions(self, catalog: Catalog) -> list[EffectKind]: ...

    def is_npc(self, creature: Creature) -> bool: ...

    def trait(self, creature: Creature, name: str) -> int: ...

    def modifier(self, creature: Creature, characteristic: str) -> int: ...

    def has_property(self, weapon: object, name: str) -> bool: ...

    def can_see(self, fight: Fight, watcher: Creature, other: Creature) -> bool:
        """Walls and hiding aside."""

    def roll(self, fight: Fight, roller: Creature, rule: Rule, count: int, sides: int) -> int: ...

    def check(self, fight: Fight, roller: Creature, rule: Rule, skill: str, dc: int) -> bool: ...

    def save(self, fight: Fight, roller: Creature, rule: Rule, name: str, dc: int) -> bool: ...

    def inflict(
        self, fight: Fight, source: Creature, target: Creature, kind: EffectKind, rounds: int | None
    ) -> None: ...

    def hurt(
        self, fight: Fight, source: Creature, target: Creature, rule: Rule, amount: int, kind: int
    ) -> None: ...

    def heal(self, fight: Fight, source: Creature, target: Creature, amount: int) -> None: ...

    def expected_attack(self, fight: Fight, attacker: Creature, target: Creature) -> float:
        """The mean damage of its usual attack, misses included."""


def position_of(name: str, rules: Sequence[Rule], what: str) -> int:
    ids = [rule.id for rule in rules]
    if name in ids:
        return ids.index(name)
    names = Names(what, enumerate(map(spellings, rules)))
    if isinstance(name, str) and name not in names:
        for group in map(str.split, _COUNTERPARTS):
            if fold(name) in map(fold, group):
                return names.find(next((each for each in group if each in ids), name))
    return names.find(name)
