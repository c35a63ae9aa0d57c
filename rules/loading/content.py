"""The bundled content, parsed once."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from .data.nodes import Node
from .data.parsing import parse
from .data.text import read_text
from .errors import InputError

RULES = Path(__file__).parent.parent


def content_of(ruleset: str) -> Path:
    return RULES / ruleset / "content"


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


@cache
def bundled_file(path: Path) -> Node:
    return parse(read_text(path), str(path))


@cache
def scenario_paths(ruleset: str) -> dict[str, Path]:
    return {path.stem: path for path in sorted((content_of(ruleset) / "scenarios").glob("*.yaml"))}


@cache
def bundled_definitions(ruleset: str, kind: str) -> dict[str, Node]:
    """All that the files of one folder, such as `creatures`, define."""
    definitions: dict[str, Node] = {}
    for path in sorted((content_of(ruleset) / kind).glob("*.yaml")):
        definitions |= bundled_file(path).table(kind)
    return definitions
