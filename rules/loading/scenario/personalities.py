"""How a tactician plays a creature: its personality, and its skill."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Annotated, Any, ClassVar

from ...kernel.rating import Temperament
from ...language import Message
from ..data import values
from ..data.entries import Entry, Part, reads
from ..data.names import Names
from ..data.nodes import Node
from ..errors import BadValue
from ..shelves import bundled_file

SKILLS = {"novice": 0.0, "average": 0.5, "expert": 1.0}
SKILL_NAMES = Names(
    "skill level",
    [
        (SKILLS["novice"], ["novice", "débutant"]),
        (SKILLS["average"], ["average", "moyen"]),
        (SKILLS["expert"], ["expert"]),
    ],
)
_STRONGEST_TRAIT = 100


def _number(most: int) -> Callable[[Any], float]:
    def read(value: Any) -> float:
        number, unit = values.quantity(value)
        if unit not in ("", "%") or not 0 <= (number := number / (100 if unit else 1)) <= most:
            raise BadValue("must be a number from 0 to {most}", most=most)
        return float(number)

    return read


def skill(value: Any) -> float:
    """A level by name, or a number from 0 for a novice to 1 for an expert."""
    if isinstance(value, str) and not value.strip()[:1].isdigit():
        return SKILL_NAMES.find(value)
    return _number(1)(value)


Trait = Annotated[float | None, reads(_number(_STRONGEST_TRAIT))]


class PersonalityEntry(Entry):
    what: ClassVar[str] = Message("a personality")
    synonyms: ClassVar[dict[str, str]] = {
        "from": "base",
        "aggression": "agressivité",
        "caution": "prudence",
        "fear": "peur",
        "protectiveness": "protection",
        "thrift": "économie",
    }

    from_: Part = None
    aggression: Trait = None
    caution: Trait = None
    fear: Trait = None
    protectiveness: Trait = None
    thrift: Trait = None


def personality(node: Node) -> Temperament:
    """A bundled one by name, or traits, which may start `from` one."""
    return Temperament(**_traits(node))


def _traits(node: Node) -> dict[str, float]:
    if not isinstance(node.value, dict):
        return _traits(node.read(personalities().find, "personality"))
    entry = PersonalityEntry.read(node)
    given = entry.model_dump(exclude={"node", "from_"}, exclude_none=True)
    return (_traits(entry.from_) if entry.from_ else {}) | given


@cache
def personalities() -> Names[Node]:
    table = bundled_file(Path(__file__).with_name("personalities.yaml")).table("personalities")
    return Names(
        "personality",
        [
            (node.value["traits"], [name, node.value["french"].value])
            for name, node in table.items()
        ],
    )
