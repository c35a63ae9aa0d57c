"""The bundled content, parsed once."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from .data.names import Names
from .data.nodes import Node
from .errors import InputError
from .glossary import glossary
from .shelves import Shelf, bundled_file
from .systems import RULES, facts_of, system


def content_of(ruleset: str) -> Path:
    return system(ruleset).content


@contextmanager
def used_at(node: Node) -> Iterator[None]:
    """Bundled content is sound, so a fault found in it is that of the entry that adapts it."""
    try:
        yield
    except InputError as error:
        if not error.file.startswith(str(RULES)) or node.origin.startswith(str(RULES)):
            raise
        raise node.error(
            "{cause} (see the bundled {place}, line {line})",
            cause=error.message,
            place=Path(error.file).relative_to(RULES),
            line=error.line,
        ) from None


def scenario_paths(ruleset: str) -> dict[str, Path]:
    return _files_in(content_of(ruleset), "scenarios")


def day_paths(ruleset: str) -> dict[str, Path]:
    return _files_in(content_of(ruleset), "days")


def bundled_definitions(ruleset: str, kind: str) -> Shelf:
    """What the files of one folder, such as `creatures`, define. Each is parsed when asked for."""
    return _shelf(content_of(ruleset), kind, ruleset)


def weights_file(ruleset: str, agent: str) -> Path:
    return facts_of(ruleset).content / f"{agent}.json"


def fitted_weights(ruleset: str, agent: str, names: Iterable[str]) -> dict[str, float]:
    """Those of an agent's weights that have been fitted to the ruleset, if any."""
    path, known = weights_file(ruleset, agent), Names.of("weight", {name: name for name in names})
    table = bundled_file(path).table(agent) if path.is_file() else {}
    return {
        Node(name, node.origin, node.line).read(known.find): node.read(lambda it: float(str(it)))
        for name, node in table.items()
    }


@cache
def _files_in(content: Path, kind: str) -> dict[str, Path]:
    return {path.stem: path for path in sorted((content / kind).glob("*.yaml"))}


@cache
def _shelf(content: Path, kind: str, ruleset: str) -> Shelf:
    def french() -> dict[str, str]:
        return glossary(ruleset).creatures if kind == "creatures" else glossary(ruleset).things

    return Shelf(content / kind, french=french)
