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

Estimate = tuple[float, float, int]  # mean damage with misses, chance to hit, damage type

# A name that a system lacks stands for the first that it has, in the groups that hold the name.
_COUNTERPARTS = (
    "strength constitution",
    "dexterity agility",
    "wisdom intelligence spirit",
    "charisma social",
    "constitution_save fortitude resilience constitution",
    "strength_save fortitude athletics strength",
    "dexterity_save reflex acrobatics dexterity agility",
    "wisdom_save will insight wisdom spirit",
    "intelligence_save will insight intelligence",
    "charisma_save will persuasion charisma social",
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

    def usual_attack(self, fight: Fight, attacker: Creature, target: Creature) -> Estimate: ...


def position_of(name: str, rules: Sequence[Rule], what: str) -> int:
    ids = [rule.id for rule in rules]
    if name in ids:
        return ids.index(name)
    names = Names(what, enumerate(map(spellings, rules)))
    if isinstance(name, str) and name not in names:
        groups = [each for each in map(str.split, _COUNTERPARTS) if fold(name) in map(fold, each)]
        name = next((each for group in groups for each in group if each in ids), name)
    return names.find(name)
