"""What `estoc list` prints as a table. Identifiers stay as files and flags spell them."""

from collections.abc import Sequence

from ...rules.language import Phrase
from ...rules.naming import Names
from ..output import print_table
from ..wording import spelled, spelled_choices
from .rows import Row

_HEADERS = {
    "id": Phrase("Id", "Identifiant"),
    "kind": Phrase("Kind", "Catégorie"),
    "name": Phrase("Name", "Nom"),
    "french": Phrase("French", "Nom"),
    "page": Phrase("Page", "Page"),
    "default": Phrase("Default", "Par défaut"),
    "values": Phrase("Values", "Valeurs"),
    "origin": Phrase("Origin", "Origine"),
    "summary": Phrase("Summary", "Résumé"),
    "ruleset": Phrase("Ruleset", "Système"),
    "description": Phrase("Description", "Description"),
}
_WORDED = ("kind", "origin", "summary", "description")


def print_listing(rows: Sequence[Row], columns: Sequence[str]) -> None:
    print_table(
        [_HEADERS[column]() for column in columns],
        [[_cell(row, column) for column in columns] for row in rows],
        left=len(columns),
    )


def _cell(row: Row, column: str) -> str:
    value, names = row[column], Names({}, row.get("ruleset", ""))
    if column == "name":
        return names.creature(value)
    if column in _WORDED:
        return names.prose(value).strip()
    if isinstance(value, list):
        return spelled_choices(value)
    return "" if value is None else spelled(value).strip()
