"""YAML or JSON text to nodes. Built from the parser's events, so nothing recurses or runs."""

from __future__ import annotations

import json
import re
from dataclasses import dataclass, field
from typing import Any

import yaml

from ...language import Message
from ..errors import InputError, shown
from .nodes import MAX_DEPTH, MAX_TEXT, MAX_VALUES, TOO_DEEP, TOO_LARGE, TOO_LONG, Node, weight

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_PLAIN_TAGS = {None, "!"} | {
    f"tag:yaml.org,2002:{kind}" for kind in ("str", "int", "float", "bool", "null", "seq", "map")
}
# YAML 1.1 would also turn `No` into false, `010` into 8 and `1:30` into 90.
_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
_INTEGER = re.compile(r"0|-?[1-9][0-9]{0,17}")
_SURROGATE_PAIR = re.compile(r"(?<!\\)\\u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2}")
_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)
_JSON_COMMENT = re.compile(r"^[ \t]*//.*", re.MULTILINE)
_ODD_SPACE = re.compile("[\u00a0\u2007\u2009\u202f\u2028\u2029]")


def parse(text: str, file: str) -> Node:
    text = _ODD_SPACE.sub(" ", text).replace("\u200b", "")
    if text.lstrip().startswith("```"):  # pasted from a page, with its fence
        text = _FENCE.sub("", text)
    if text.lstrip().startswith(("{", "//")):
        text = _JSON_COMMENT.sub("", text)
        # JSON spells an emoji as two escapes, which YAML refuses.
        text = _SURROGATE_PAIR.sub(lambda pair: json.loads(f'"{pair.group()}"'), text)
    composer = _Composer(file)
    try:
        for event in yaml.parse(text, Loader=_LOADER):
            composer.take(event)
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, text, file) from None
    except (yaml.YAMLError, UnicodeError) as error:
        raise InputError("not valid YAML or JSON: {error}", file=file, error=error) from None
    if composer.root is None:
        raise InputError("the file is empty", file, 1)
    return composer.root


@dataclass
class _Branch:
    """A node, with what an alias to it would expand to."""

    node: Node
    anchor: str | None
    values: int = 1
    depth: int = 0
    key: Node | None = None  # of a mapping, while it waits for the value
    merged: dict[str, Node] = field(default_factory=dict)


class _Composer:
    def __init__(self, file: str) -> None:
        self.file = file
        self.root: Node | None = None
        self._open: list[_Branch] = []
        self._anchors: dict[str, _Branch] = {}
        self._values = 0

    def take(self, event: Any) -> None:
        line = event.start_mark.line + 1
        if isinstance(event, yaml.ScalarEvent):
            node = Node(_scalar(event), self.file, line, event.style == "|")
            self._close(self._begin(node, event))
        elif isinstance(event, yaml.CollectionStartEvent):
            empty: Any = {} if isinstance(event, yaml.MappingStartEvent) else []
            self._open.append(self._begin(Node(empty, self.file, line), event))
        elif isinstance(event, yaml.CollectionEndEvent):
            branch = self._open.pop()
            for key, inherited in branch.merged.items():
                branch.node.value.setdefault(key, inherited)
            self._close(branch)
        elif isinstance(event, yaml.AliasEvent):
            here = Node(None, self.file, line)
            anchored = self._anchors.get(event.anchor or "")
            if anchored is None:
                raise here.error(
                    "the alias *{anchor} names no finished anchor above it", anchor=event.anchor
                )
            self._count(here, anchored.values, anchored.depth)
            self._close(_Branch(anchored.node, None, anchored.values, anchored.depth))

    def _begin(self, node: Node, event: Any) -> _Branch:
        if event.tag not in _PLAIN_TAGS:
            raise node.error(
                "the tag {tag} is not allowed: a file holds plain data", tag=shown(event.tag)
            )
        if isinstance(node.value, str) and len(node.value) > MAX_TEXT:
            raise node.error(TOO_LONG)
        branch = _Branch(node, event.anchor, weight(node.value))
        self._count(node, branch.values, 0)
        return branch

    def _count(self, node: Node, values: int, depth: int) -> None:
        self._values += values
        if self._values > MAX_VALUES:
            raise node.error(TOO_LARGE)
        if len(self._open) + depth > MAX_DEPTH:
            raise node.error(TOO_DEEP)

    def _close(self, branch: _Branch) -> None:
        node = branch.node
        if branch.anchor:
            self._anchors[branch.anchor] = branch
        if not self._open:
            if node.value is not None:
                if self.root is not None:
                    raise node.error("a second document starts here; a file holds only one")
                self.root = node
            return
        parent = self._open[-1]
        parent.values += branch.values
        parent.depth = max(parent.depth, branch.depth + 1)
        if isinstance(parent.node.value, list):
            parent.node.value.append(node)
        elif parent.key is None:
            if isinstance(node.value, list | dict):
                raise node.error("a key must be a word, not {node}", node=shown(node.value))
            parent.key = node
        else:
            _store(parent, parent.key, node)
            parent.key = None


def _store(mapping: _Branch, key: Node, node: Node) -> None:
    name, table = str(key.value), mapping.node.value
    if name == "<<":
        for source in node.several():
            mapping.merged = source.table("what `<<` merges") | mapping.merged
    elif name in table:
        template = "the key {name} is already given on line {number}"
        raise key.error(template, name=shown(name), number=table[name].line)
    else:
        table[name] = node if node.is_block else key.holding(node.value)


def _scalar(event: yaml.ScalarEvent) -> Any:
    text = event.value
    if event.style:
        return text
    return int(text) if _INTEGER.fullmatch(text) else _WORDS.get(text.lower(), text)


def _syntax_error(error: yaml.MarkedYAMLError, text: str, file: str) -> InputError:
    lines = text.rstrip("\n").split("\n")
    line = min(len(lines), error.problem_mark.line + 1 if error.problem_mark else 1)
    cause: str = Message(error.problem)
    if re.match(r" *\t", lines[line - 1]):
        cause = Message("this line is indented with a tab; use spaces")
    elif "nesting depth" in cause:  # some parsers look ahead, and stop first
        cause = TOO_DEEP
    elif error.context and error.context_mark and error.context_mark.line + 1 < line:
        start, part = error.context_mark.line + 1, Message(error.context)
        cause = Message("{cause} ({part} that starts on line {n})", cause=cause, part=part, n=start)
    elif "mapping values are not allowed" in cause:
        cause = Message(
            "{cause} (check the indentation, and quote any text that holds a colon)", cause=cause
        )
    return InputError("not valid YAML or JSON: {cause}", file, line, cause=cause)
