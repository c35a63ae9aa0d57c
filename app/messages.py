"""Finds every message, and brings the French catalogue up to date: `make messages`."""

import ast
import io
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import TypeGuard

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from .cli import app
from .language_option import with_help, with_language_option

ROOT = Path(__file__).parents[1]
FOLDERS = ("rules", "agents", "envs", "experiments", "app")
# These take a message, then perhaps its plural.
_MARKERS = {"tr", "Phrase", "Message"}
# These take a message first, and these methods take one last.
_FIRST = {"InputError", "BadValue", "Names", "Names.of", "Definitions"}
_LAST = {"error", "refuse", "table"}
# Babel's reader of JavaScript loses a call that is nested in another.
_IN_SCRIPT = re.compile(r'\btn?\(\s*("[^"]*")(?:,\s*("[^"]*"))?')
_OF_TYPER = (
    "Arguments",
    "Options",
    "Commands",
    "default: {default}",
    "required",
    "Missing command.",
    "No such command {name!r}.",
)
_IN_TEMPLATE = re.compile(r"""\btr\((["'])(.*?)\1(?:, context=\1(\w+)\1)?\)""")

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


def uses(root: Path) -> Iterator[tuple[str, list[ast.expr], list[ast.keyword]]]:
    """Wherever a message is written: the place, its text and any plural, and its values."""
    for path in sorted(path for folder in FOLDERS for path in (root / folder).rglob("*.py")):
        nodes = list(ast.walk(ast.parse(path.read_bytes())))
        # A long message may be named `template`, just before the call that takes it.
        named = {each.end_lineno: each.value for each in nodes if _sets(each, "template")}
        for node in nodes:
            if _sets(node, "what"):  # a schema says what it describes
                yield f"{path.name}:{node.lineno}", [node.value], []
            elif isinstance(node, ast.Call) and (texts := _texts(node)):
                if getattr(texts[0], "id", "") == "template":
                    texts = [named.get(node.lineno - 1, texts[0])]
                yield f"{path.relative_to(root)}:{node.lineno}", texts, node.keywords


def _sets(node: ast.AST, name: str) -> TypeGuard[ast.Assign]:
    return isinstance(node, ast.Assign) and getattr(node.targets[0], "id", "") == name


def _texts(node: ast.Call) -> list[ast.expr]:
    if getattr(node.func, "attr", "") in _LAST:
        return node.args[-1:]
    name = ast.unparse(node.func).partition("[")[0]
    return node.args[:2] if name in _MARKERS else node.args[:1] if name in _FIRST else []


def _found(root: Path) -> Iterator[Found]:
    for _, texts, values in uses(root):
        contexts = [each.value for each in values if each.arg == "context"]
        context = "".join(text for each in contexts for text in _literals(each))
        for english in _literals(texts[0]):
            plurals = [text for each in texts[1:] for text in _literals(each)]
            yield context, (english, plurals[0]) if plurals else english
    yield from (("", english) for english in _OF_TYPER)
    yield from (("help", each.help) for each in with_help(with_language_option(app)))
    for path in sorted((root / "app/pages/templates").glob("*.html")):
        for _, english, context in _IN_TEMPLATE.findall(path.read_text("utf-8")):
            yield context, english
    for path in sorted((root / "app/table/static").glob("*.js")):
        for one, many in _IN_SCRIPT.findall(path.read_text("utf-8")):
            yield "browser", (json.loads(one), json.loads(many)) if many else json.loads(one)


def _literals(node: ast.expr) -> list[str]:
    if isinstance(node, ast.IfExp):
        return _literals(node.body) + _literals(node.orelse)
    text = node.value if isinstance(node, ast.Constant) else None
    return [text] if text and isinstance(text, str) else []


if __name__ == "__main__":
    update(Path.cwd())
