"""Reading values on behalf of the creature that they belong to."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from ...kernel.space.grid import MAX_SIDE
from ...kernel.state.scenario import Creature
from ...loading.data.entries import Entry, listed
from ...loading.data.names import Names
from ...loading.data.nodes import Node
from ...loading.data.values import flag, tidy, whole
from ...loading.errors import BadValue, shown
from ..parts import NO_TYPE, Amount, Power, Weapon
from .dialect import Glossary, Lexicon
from .formulas import evaluate, filled
from .measures import MAX_TERMS, dice_sum, length, one_roll
from .vocabulary import SHORT_ABILITIES

T = TypeVar("T")

_PLUS = re.compile(r" (?:plus|and|et) |, ", re.IGNORECASE)
_PART = re.compile(r"(extra )?([-+\d d]*\d)(?: ([^\d+]+?))?(?: ?\+ ?(.+))?", re.IGNORECASE)
EITHER = re.compile(r" (?:or|ou) ", re.IGNORECASE)


@dataclass
class Owner:
    """`known` holds what formulas may name. `summon(sheet, count)` gives spare creatures."""

    words: Lexicon
    known: dict[str, int] = field(default_factory=dict)
    weapons: Names[Weapon] = field(default_factory=lambda: Names("attack"))
    breed: Callable[[Node, int], list[Creature]] | None = None  # `summon`, for attacks too
    summon: Callable[[Node, int], list[Creature]] | None = None
    grant: Callable[[Node, Owner], Power] | None = None  # reads a power that an effect gives
    dc: Node | None = None  # for a save that gives none
    to_hit: Node | None = None  # likewise, for a power's own attack
    pools: Sequence[str] = ()
    power: str = ""  # the name of the one being read
    is_spell: bool = False
    range: int = 1
    uses: int = 1
    slots: tuple[int, ...] = ()  # the levels at which the power being read may be cast

    def casting_with(self, ability: int, place: Node) -> Owner:
        """The same, with that spellcasting ability."""
        dialect = self.words.dialect
        return replace(
            self,
            known=self.known | {"mod": self.known[SHORT_ABILITIES[ability]]},
            dc=self.dc or (place.holding(dialect.save_dc) if dialect.save_dc else None),
            to_hit=self.to_hit
            or (place.holding(dialect.spell_to_hit) if dialect.spell_to_hit else None),
        )

    def read(self, node: Node, reader: Callable[[Any], T], key: str) -> T:
        return node.read(lambda value: reader(filled(value, self.known)), key)

    def whole(self, node: Node, key: str, low: int = -100, high: int = 100) -> int:
        return node.read(lambda value: whole(low, high)(evaluate(value, self.known)), key)

    def number(self, entry: Entry, key: str, default: int, low: int = -100, high: int = 100) -> int:
        return self.whole(entry.node.value[key], key, low, high) if entry.gives(key) else default

    def length(self, node: Node, key: str, low: int = 0, high: int = MAX_SIDE) -> int:
        return self.read(node, length(self.words.dialect.unit, low, high), key)

    def cells(self, entry: Entry, key: str, default: int, low: int = 0) -> int:
        return self.length(entry.node.value[key], key, low) if entry.gives(key) else default

    def tags(self, node: Node | None, glossary: Glossary) -> dict[str, int]:
        """A mapping, or a list in which a flag needs only its name."""
        tags = {}
        for item in listed(node) if node else ():
            named = isinstance(item.value, dict)
            for name, value in item.value.items() if named else [(item.value, item.holding(True))]:
                key, reader = value.holding(name).read(glossary.find)
                if value.value is True and reader is not flag:
                    raise value.error("{key} needs a value, as in `{key}: 2`", key=key)
                tags[key] = int(self.read(value, reader, key))
        return {key: value for key, value in tags.items() if value}

    def amounts(
        self, nodes: Sequence[Node], key: str, per_level: Node | None, others: list[int] | None
    ) -> list[Amount]:
        """Such as `2d6+3 slashing + 1d6 fire`. `others` takes the types after an `or`."""
        amounts: list[Amount] = []
        for node in nodes:
            self.read(node, lambda value: self._add_parts(value, amounts, others), key)
            if len(amounts) > MAX_TERMS:
                raise node.error("{key}: the limit is {limit} parts", key=key, limit=MAX_TERMS)
        for at, node in enumerate(per_level.several() if per_level else ()):
            if at >= len(amounts):
                raise node.error("`per_level` has more dice than there are parts to add them to")
            amounts[at].per_level = self.read(node, one_roll, "per_level")
        return amounts

    def _add_parts(self, value: Any, amounts: list[Amount], others: list[int] | None) -> None:
        rest = _PLUS.sub(" + ", tidy(value))
        while True:
            match = _PART.fullmatch(rest)
            if match is None:
                raise BadValue("expected such as `2d6+3 fire`, not {value}", value=shown(value))
            names = EITHER.split(re.sub(" damage$", "", match[3])) if match[3] else []
            first, *more = [self.words.damage_types.find(name) for name in names] or [NO_TYPE]
            if more and (amounts or others is None):
                raise BadValue("only the first part of an attack's damage has a choice of types")
            if others is not None:
                others += more
            for dice in dice_sum(match[2]):
                amounts.append(Amount(dice, first))
                amounts[-1].extra = bool(match[1])
            if not match[4]:
                return
            rest = match[4]


def bits(nodes: Iterable[Node], names: Names[int]) -> int:
    """The union of named flags."""
    return sum({node.read(names.find) for node in nodes})


def members(nodes: Iterable[Node], names: Names[int]) -> int:
    """The set of named places in a list."""
    return sum({1 << node.read(names.find) for node in nodes})
