"""What `estoc list` prints as a table. Identifiers stay as files and flags spell them."""

from collections.abc import Sequence

from ...rules.language import Phrase
from ...rules.naming import Names
from ..output import print_table
from ..wording import spelled, spelled_choices
from .rows import Row

_HEADERS = {
    "id": Phrase("Id"),
    "kind": Phrase("Kind"),
    "name": Phrase("Name"),
    "french": Phrase("French"),
    "page": Phrase("Page"),
    "default": Phrase("Default"),
    "values": Phrase("Values"),
    "origin": Phrase("Origin"),
    "summary": Phrase("Summary"),
    "ruleset": Phrase("Ruleset"),
    "cr": Phrase("CR"),
    "type": Phrase("Type"),
    "rarity": Phrase("Rarity"),
    "description": Phrase("Description"),
}
_WORDED = ("kind", "origin", "summary", "description", "type", "rarity")


def print_listing(rows: Sequence[Row], columns: Sequence[str]) -> None:
    print_table(
        [_HEADERS[column]() for column in columns],
        [[_cell(row, column) for column in columns] for row in rows],
        left=len(columns),
    )


def _cell(row: Row, column: str) -> str:
    value, names = row[column], Names({}, row.get("ruleset", ""))
    if column == "name":
        return names.thing(value) if "rarity" in row else names.creature(value)
    if column in _WORDED:
        return names.prose(value).strip()
    if isinstance(value, list):
        return spelled_choices(value)
    return "" if value is None else spelled(value).strip()
