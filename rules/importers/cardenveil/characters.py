"""A character from its sheet."""

from functools import partial

from ...language import Message
from ...loading.data.names import fold
from ...loading.errors import BadValue
from ...loading.scenario.definitions import MAX_DEFINITIONS
from ..documents import Document
from ..formats import Format
from ..results import Creature, Gap, Imported
from .arms import add_weapons
from .capacities import add_capacities
from .derived import add_defence, add_derived, add_gear
from .extras import add_extras, add_items
from .families import read_perfections
from .fields import Fields
from .origins import add_elements, add_race, add_tokens
from .scores import read_scores
from .totems import add_totem

SCHEMA_VERSION = 1

# The editor's fields that have no bearing on a fight, by the part that holds them.
_STORY = {
    "": "id templateId createdAt updatedAt portrait",
    "identity": "joueur niveau alignement age taille poids yeux peau cheveux",
    "progression": "xpDepenses xpDisponibles",
    "resources": "or rations",
    "narrative": "background objectif liens personnalite reputation education croyances "
    "cicatrices pulsion maniesEtTics instinct",
    "abilityControls": "knownAbilities maxPreparedAbilities",
    "totem": "image",
}
_MOST_UNKNOWN = 200


def _sheets(document: Document) -> list[object]:
    return document.data if isinstance(document.data, list) else [document.data]


def _is_sheet(data: object) -> bool:
    sheet = Fields(data)
    is_named = fold(sheet.text("templateId")).startswith("cardenveil")
    return is_named or (sheet.has("identity") and sheet.part("stats").has("esprit"))


def _read(document: Document, ruleset: str) -> Imported:
    imported = Imported()
    if len(_sheets(document)) > MAX_DEFINITIONS:
        raise document.error(
            "the file is over the limit of {limit:,} sheets", limit=MAX_DEFINITIONS
        )
    for sheet in map(Fields, _sheets(document)):
        name = sheet.part("identity").text("nom") or sheet.peek("id") or "Personnage"
        imported.attempt(name, partial(_character, name, sheet))
    return imported


def _character(name: str, sheet: Fields) -> Creature:
    if (version := sheet.number("schemaVersion") or 1) > SCHEMA_VERSION:
        template = "the sheet is in version {version}; Estoc reads {schema_version}"
        raise BadValue(template, version=version, schema_version=SCHEMA_VERSION)
    if not sheet.has("stats"):
        raise BadValue("the sheet has no `stats`")
    for part, keys in _STORY.items():
        (sheet.part(part) if part else sheet).take(*keys.split())
    creature = Creature({"name": name})
    scores, items = read_scores(creature, sheet), sheet.rows("inventoryItems")
    arms = [each for each in items if fold(each.peek("type")) == "arme"]
    perfections = read_perfections(creature, sheet.rows("weaponMasteries"))
    weapons = add_weapons(creature, sheet.rows("weapons"), arms, scores, perfections)
    add_gear(creature, sheet.part("equipment"), scores)
    add_derived(creature, sheet.part("derived"), scores)
    add_defence(creature, sheet.part("defense"), weapons, scores)
    add_items(creature, [each for each in items if each not in arms], sheet.part("equipment"))
    add_totem(creature, sheet, scores)
    add_extras(creature, sheet, scores)
    add_race(creature, sheet.part("identity"), scores)
    add_tokens(creature, sheet.part("resources").part("tokens"))
    add_elements(creature, sheet.rows("elementalMasteries"))
    add_capacities(creature, sheet, weapons, scores)
    unknown = [
        Gap(path.rpartition(".")[2] or path, text, Message("the field {path}", path=path))
        for path, text in sheet.untaken()
    ]
    creature.gaps += unknown[:_MOST_UNKNOWN]
    if more := unknown[_MOST_UNKNOWN:]:
        creature.gaps.append(Gap(f"{len(more)} more fields", ", ".join(gap.name for gap in more)))
    return creature


FORMAT = Format(
    "rpsheet",
    Message("a Cardenveil sheet"),
    ("cardenveil",),
    lambda document: any(map(_is_sheet, _sheets(document)[:10])),
    _read,
)
