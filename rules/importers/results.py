"""What reading a foreign file gives."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ..language import Message, rendered, speaking
from ..loading.errors import InputError

Data = dict[str, Any]


class Gap(NamedTuple):
    """Something that is not simulated, or only in part."""

    name: str
    text: str  # as the file has it
    missing: str = Message("all of it")


class Stub(NamedTuple):
    """What was read of a part that was not understood, for the user to complete."""

    key: str  # of the creature: `abilities` lists it, and any other holds it alone
    data: Data
    text: str


def caveats(gaps: list[Gap], warnings: list[str]) -> Data:
    """The keys that hold them in a file."""
    listed = [{key: str(text) for key, text in gap._asdict().items() if text} for gap in gaps]
    with speaking("fr"):  # a note without values is found whole in the catalogue
        french = [[str(each), rendered(each)] for each in warnings if Message(each).values]
    keys = {"assumed": [*map(str, warnings)], "in_french": french, "not_simulated": listed}
    return {key: items for key, items in keys.items() if items}


@dataclass
class Creature:
    """`data` is a creature of a scenario file, with its `name` and without a place."""

    data: Data
    gaps: list[Gap] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)  # what was guessed, or is contradicted
    line: int = 0
    stubs: list[Stub] = field(default_factory=list)

    @property
    def name(self) -> str:
        return str(self.data["name"])

    def definition(self) -> Data:
        return self.data | caveats(self.gaps, self.warnings)


@dataclass
class Map:
    """`rows` are those of a scenario's `map`, and `lighting` its `light` and `terrain`."""

    name: str
    rows: list[str]
    gaps: list[Gap] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    lighting: Data = field(default_factory=dict)


class Failure(NamedTuple):
    """A creature that could not be read."""

    name: str
    cause: str
    line: int = 0


@dataclass
class Imported:
    creatures: list[Creature] = field(default_factory=list)
    maps: list[Map] = field(default_factory=list)
    failures: list[Failure] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)  # about the file as a whole
    ruleset: str = ""  # these two are filled in once the format has read the file
    format: str = ""

    def attempt(self, name: str, read: Callable[[], Creature], line: int = 0) -> None:
        """Add one creature. If it cannot be read, say why and leave room for the others."""
        try:
            creature = read()
        except (InputError, ValueError) as error:
            self.failures.append(Failure(name, Message(error), line))
        except (TypeError, LookupError, AttributeError, ArithmeticError) as error:
            # Foreign data can hold any kind of value under any key.
            cause = Message(
                "a field is missing or holds the wrong kind of value ({error})", error=error
            )
            self.failures.append(Failure(name, cause, line))
        else:
            creature.line = creature.line or line
            self.creatures.append(creature)
