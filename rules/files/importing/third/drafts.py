"""A creature while its stat block is being read."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import Any

from ..results import Creature, Data, Gap
from .prose import Paragraph, Prose


@dataclass
class Draft:
    creature: Creature
    rows: dict[str, str]
    prose: Prose
    riders: dict[str, list[Data]] = field(default_factory=dict)  # "plus poison": who has it
    routines: list[list[tuple[str, int]]] = field(default_factory=list)  # attacks, with bonuses

    def __post_init__(self) -> None:
        self.data = self.creature.data

    def row(self, label: str) -> str:
        """Lower case, and "" where the table has a dash."""
        text = self.rows.get(label, "").lower()
        return "" if text.strip("—-. ") in ("", "none") else text

    def paragraph(self, ability: str) -> Paragraph:
        found = self.prose.about(ability, self.creature.name)
        return found or Paragraph(ability, "", "", "")

    def lacks(self, name: str, text: str, missing: str = "all of it") -> None:
        self.creature.gaps.append(Gap(name.capitalize(), text, missing))

    def assumes(self, text: str) -> None:
        self.creature.warnings.append(text)

    def add(self, key: str, *items: Any) -> None:
        listed = self.data.setdefault(key, [])
        listed += [item for item in items if item not in listed]

    def trait(self, name: str, value: int | bool = True) -> None:
        self.data.setdefault("traits", {})[name] = value


def items_of(text: str) -> list[str]:
    """A list's items, parted by the commas and semicolons that are not in brackets."""
    items, depth = [""], 0
    for piece in re.split(r"([(),;])", text):
        depth = max(0, depth + (piece == "(") - (piece == ")"))
        if piece in (",", ";") and not depth:
            items.append("")
        else:
            items[-1] += piece
    return [item.strip() for item in items if item.strip()]
