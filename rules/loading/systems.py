"""The one record that registers a rule system, and where such records are found."""

from __future__ import annotations

import importlib.util
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from pathlib import Path
from threading import RLock
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from ..language import Message, Phrase
from .blaming import blamed, guard_classes
from .data.names import Names, fold
from .errors import BadValue, InputError
from .plugins import Plugin, portable, system_module

if TYPE_CHECKING:
    from .reader import Reader

RULES = Path(__file__).parent.parent
ENTRY_POINTS = "estoc.systems"

# A system's package imports all of its modules, which could deadlock two threads.
_LOADING = RLock()
_OUTSIDE: dict[str, System] = {}


class AttackRoll(NamedTuple):
    """How a d20 meets an armour class, for `estoc odds`."""

    advantage: bool = False
    naturals: bool = True  # a 1 always misses, and a 20 always hits
    critical: Literal["double_dice", "confirmed"] | None = None
    least_damage: int = 0


class Sparring(NamedTuple):
    """The bundled creatures that are set against an imported creature, or on an imported map."""

    parties: Sequence[Sequence[str]]
    foes: Sequence[str]
    pack: float = 1.0  # how much mightier foes are for being several
    npc_key: str = ""  # where sheets are heroes by default, the key that marks the others


@dataclass(frozen=True, eq=False)
class System:
    """A module exposes it as `SYSTEM`. A part given as "module:name" is imported when needed."""

    id: str
    name: str
    reader: type[Reader] | str  # with the catalog, the schema and the generator
    referee: object = None  # a `Referee`, or where to find it
    odds: AttackRoll | None = None
    sparring: Sparring | None = None
    cells_in_a_square: float = 1.0  # of a virtual tabletop's map
    minor_action: str = "bonus_action"  # the one that a creature's card shows
    payers: Mapping[str, Phrase] = field(default_factory=dict)  # its own words for kinds of action
    menu_titles: Mapping[str, Phrase] = field(default_factory=dict)  # and for the table's groups
    reasons: Mapping[str, Phrase] = field(default_factory=dict)  # and for why an option is missing
    rank: int = 100  # lists go by rising rank, and the first system is the default

    # Filled in as it is registered.
    folder: Path = Path(__file__).parent  # it holds `content`
    plugins: tuple[str, ...] = ()  # what another process loads to have it

    def __post_init__(self) -> None:
        if not re.fullmatch(r"[a-z][a-z0-9_]*", self.id):
            raise BadValue("a system's id is a word in lower case, not {id!r}", id=self.id)

    @cached_property
    def content(self) -> Path:
        return self.folder / "content"

    @cached_property
    def reader_class(self) -> type[Reader]:
        reader: type[Reader] = self.part(self.reader)
        if self.plugins:
            with blamed(*self.plugins):
                guard_classes(reader.__module__.partition(".")[0])
        return reader

    def part(self, given: object) -> Any:
        if not isinstance(given, str):
            return given
        module, _, name = given.partition(":")
        with _LOADING, blamed(*self.plugins):
            return getattr(importlib.import_module(module), name)

    def lacks(self, part: str) -> InputError:
        return InputError("the rule system {id} gives no `{part}`", id=self.id, part=part)


_UNKNOWN = System("unknown", "", "")


@cache
def built_in() -> dict[str, System]:
    """Each `system.py` is run by itself: importing its package would load all of its rules."""
    found = []
    for path in RULES.glob("*/system.py"):
        name = f"{__package__.rpartition('.')[0]}.{path.parent.name}.system"
        spec = importlib.util.spec_from_file_location(name, path)
        assert spec is not None
        assert spec.loader is not None
        module = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(module)
        found.append(replace(module.SYSTEM, folder=path.parent))
    return {each.id: each for each in sorted(found, key=lambda each: each.rank)}


def adopt(plugins: Iterable[Plugin]) -> tuple[Any, ...]:
    """Register the systems that plug-ins expose, and return the plug-ins in portable form."""
    given = portable(plugins)
    for plugin in given:
        if isinstance(plugin, str):
            _register(plugin)
    return given


def adopt_systems(plugins: Iterable[Plugin]) -> None:
    """For a command that plays no house rule."""
    for plugin in portable(plugins):
        if _register(plugin) is None:
            raise InputError(
                "{plugin}: this command takes only rule systems as plug-ins", plugin=plugin
            )


def _register(plugin: str) -> System | None:
    with _LOADING, blamed(plugin):
        module = system_module(plugin)
        if module is None:
            return None
        record = module.SYSTEM
        if not isinstance(record, System):
            raise TypeError(Message("`SYSTEM` must be a `System`"))
        if fold(record.id) in built_in():
            raise BadValue("a built-in rule system is already named {id}", id=record.id)
        _OUTSIDE[record.id] = _placed(record, plugin, str(module.__file__))
        return _OUTSIDE[record.id]


@cache
def _placed(record: System, plugin: str, file: str) -> System:
    return replace(record, folder=Path(file).parent, plugins=(plugin,))


@cache
def _installed() -> dict[str, str]:
    """The module of each entry point. Looking takes a while, so a built-in system does without."""
    from importlib.metadata import entry_points

    return {point.name: point.module for point in entry_points(group=ENTRY_POINTS)}


def loaded() -> dict[str, System]:
    return built_in() | _OUTSIDE


def facts_of(ruleset: str) -> System:
    """The defaults for one that is not loaded, such as that of a save which is only shown."""
    return built_in().get(ruleset) or _OUTSIDE.get(ruleset) or _UNKNOWN


def system_ids() -> list[str]:
    return [*dict.fromkeys([*loaded(), *sorted(_installed())])]


def default_ruleset() -> str:
    return next(iter(built_in()))


def find_ruleset(name: object) -> str:
    """The id that a user's spelling stands for."""
    ids = [*loaded()] if isinstance(name, str) and fold(name) in loaded() else system_ids()
    return Names("ruleset", [(each, [each]) for each in ids]).find(name)


def system(ruleset: str) -> System:
    found = built_in().get(ruleset) or _OUTSIDE.get(ruleset)
    if found is None:
        module = _installed()[ruleset]
        found = _register(module)
        if found is None or found.id != ruleset:
            raise InputError("{module} has no `SYSTEM` whose id is {id}", module=module, id=ruleset)
    return found
