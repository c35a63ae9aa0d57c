"""The entries of the book's stat blocks, read with none of the importer's code."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from ....rules import InputError
from ....rules.loading.data.text import read_text

_ENTRY = re.compile(r"^\*\*\*(.+?)\.?\*\*\*(.*?)(?=^\*\*\*|^#|\Z)", re.MULTILINE | re.DOTALL)
_LISTED = re.compile(r"(?:At Will|/Day(?: Each)?)\W*:\W*?([^\n]*)")


class Entry(NamedTuple):
    """A trait or an action, with the spells that it lists."""

    name: str
    spells: list[str]


def stat_blocks(paths: Iterable[Path]) -> dict[str, list[Entry]]:
    blocks: dict[str, list[Entry]] = {}
    for path in paths:
        parts = re.split(r"^## (.*)$", read_text(path), flags=re.MULTILINE)
        found = dict(zip(parts[1::2], parts[2::2], strict=True))
        found = {name: text for name, text in found.items() if "Armor Class" in text}
        if not found:
            raise InputError("no stat block was found", file=str(path))
        blocks |= {name.strip(): _entries(text) for name, text in found.items()}
    return blocks


def _entries(block: str) -> list[Entry]:
    entries = []
    for title, text in _ENTRY.findall(block):
        lists = ",".join(_LISTED.findall(text)).replace("*", "")
        spells = [each.strip() for each in lists.split(",") if each.strip()]
        entries.append(Entry(title.partition("(")[0].strip(), spells))
    return entries
