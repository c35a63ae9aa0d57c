"""Finds every message, and brings the French catalogue up to date: `make messages`."""

import ast
import io
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from babel.messages import Catalog
from babel.messages.extract import extract
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).parents[1]
FOLDERS = ("rules", "agents", "envs", "experiments", "app")
# These take a message, then perhaps its plural.
_MARKERS = {"tr", "Phrase", "Message"}
_IN_SCRIPTS = {"t": (1,), "tn": (1, 2)}
_OPTIONS: Any = {"parse_template_string": True, "jsx": False}

Found = tuple[str, str | tuple[str, str]]  # a context, and the English with any plural


def template(root: Path = ROOT) -> Catalog:
    catalog = Catalog()
    for context, english in _found(root):
        catalog.add(english, context=context or None)
    return catalog


def update(root: Path) -> None:
    path = root / "rules/locales/fr/LC_MESSAGES/estoc.po"
    catalog = read_po(io.BytesIO(path.read_bytes()))
    catalog.update(template(root), update_creation_date=False)
    for message in catalog:
        message.flags &= {"fuzzy"}  # Babel takes `40 % de` for a printf field
    with path.open("wb") as file:
        write_po(file, catalog, width=0, sort_output=True, ignore_obsolete=True)


def calls(root: Path) -> Iterator[tuple[str, ast.Call, list[ast.expr]]]:
    """Each call that takes a message: its place, itself, and its message and plural."""
    for path in sorted(path for folder in FOLDERS for path in (root / folder).rglob("*.py")):
        for call in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(call, ast.Call) and (texts := _texts(call)):
                yield f"{path.relative_to(root)}:{call.lineno}", call, texts


def _texts(call: ast.Call) -> list[ast.expr]:
    return call.args[:2] if getattr(call.func, "id", "") in _MARKERS else []


def _found(root: Path) -> Iterator[Found]:
    for _, call, texts in calls(root):
        contexts = [each.value for each in call.keywords if each.arg == "context"]
        context = "".join(text for each in contexts for text in _literals(each))
        for english in _literals(texts[0]):
            plurals = [text for each in texts[1:] for text in _literals(each)]
            yield context, (english, plurals[0]) if plurals else english
    for path in sorted((root / "app/table/static").glob("*.js")):
        with path.open("rb") as file:
            for _, words, _, _ in extract("javascript", file, _IN_SCRIPTS, options=_OPTIONS):
                yield "browser", words if isinstance(words, str) else (words[0], words[1])


def _literals(node: ast.expr) -> list[str]:
    if isinstance(node, ast.IfExp):
        return _literals(node.body) + _literals(node.orelse)
    text = node.value if isinstance(node, ast.Constant) else None
    return [text] if text and isinstance(text, str) else []


if __name__ == "__main__":
    update(Path.cwd())
