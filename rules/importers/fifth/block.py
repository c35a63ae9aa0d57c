"""A stat block as every format gives it: its numbers, and its features still in prose."""

import re
from dataclasses import dataclass, field
from typing import Any

from ...loading.data.nodes import MAX_DEPTH, TOO_DEEP
from ..results import Data, Gap

ABILITIES = ("str", "dex", "con", "int", "wis", "cha")
# Sections. Those of actions are also the `use` of their powers.
TRAIT = "trait"
ACTION = "action"
BONUS_ACTION = "bonus_action"
REACTION = "reaction"
LEGENDARY = "legendary_action"
LAIR = "lair_action"

MAX_FEATURES = 100


@dataclass
class Feature:
    """A trait or an action. `title` keeps its brackets, as in "Fire Breath (Recharge 5-6)"."""

    section: str
    title: str
    text: str
    claims: Data = field(default_factory=dict)  # `to_hit`, `dc`, `dice`: from structured fields
    mythic: bool = False  # usable only once the creature has risen again

    @property
    def name(self) -> str:
        return re.split(r" ?\(", self.title[:200])[0].strip(" .:")[:60].strip() or "Unnamed"


@dataclass
class StatBlock:
    name: str
    kind: str = ""  # "Large dragon (chromatic), chaotic evil"
    ac: int | None = None
    armour: str = ""  # what is printed beside the armour class
    hp: int | None = None
    speed: str = ""
    initiative: int | None = None
    scores: list[int] = field(default_factory=list)
    saves: dict[str, int] = field(default_factory=dict)
    skills: dict[str, int] = field(default_factory=dict)
    resistances: str = ""
    vulnerabilities: str = ""
    immunities: str = ""  # to damage and to conditions
    senses: str = ""
    challenge: str = ""
    proficiency: int | None = None
    legendary_actions: int | None = None
    features: list[Feature] = field(default_factory=list)
    french: bool = False
    gaps: list[Gap] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def with_whole_numbers(data: Any, depth: int = 0) -> Any:
    """A copy in which 12.0 and "12" are 12, as other programs may have rewritten them."""
    if depth > MAX_DEPTH:
        raise ValueError(TOO_DEEP)
    if isinstance(data, dict):
        return {key: with_whole_numbers(value, depth + 1) for key, value in data.items()}
    if isinstance(data, list):
        return [with_whole_numbers(each, depth + 1) for each in data]
    if isinstance(data, str | float) and re.fullmatch(r"-?\d{1,9}(?:\.0)?", str(data)):
        return int(float(data))
    return data


def modifier(score: int) -> int:
    return (score - 10) // 2


def proficiency_at(level: float) -> int:
    """Of a level or a challenge rating."""
    return 2 + max(0, int(level) - 1) // 4
