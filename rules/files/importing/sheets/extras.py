"""The rest of a sheet: traits, consumables, and all that the engine has no rules for."""

from __future__ import annotations

import re

from ...names import fold
from ..checking import as_name
from ..results import Creature, Gap
from .amounts import damage_type
from .descriptions import is_plain
from .fields import Fields, as_text, unaccented

_DEFENCES = {"resistan": "resistances", "immuni": "immunities", "vulnerab": "vulnerabilities"}
_LINKS = {
    "a",
    "au",
    "aux",
    "la",
    "le",
    "les",
    "l",
    "de",
    "d",
    "du",
    "degat",
    "degats",
    "et",
    "contre",
}
_POTION = re.compile(
    r"(?:soigne|rend|restaure|recupere\w*|soin)\D{0,20}(\d{1,2}d\d{1,3}(?: ?\+ ?\d{1,3})?)"
)
_MOST_PREAMBLE = len("cette potion vous ")
_LISTS = {
    "feats": "Don",
    "weaponMasteries": "Maîtrise",
    "elementalMasteries": "Maîtrise",
    "evolutions": "Évolution",
    "actions": "Action",
    "reactions": "Réaction",
    "tokens": "Token",
}
_DERIVED = ("pvTemporaires", "canalisation", "bonusAttaque", "inspiration")


def add_extras(creature: Creature, sheet: Fields) -> None:
    for trait in map(as_text, sheet.part("narrative").items("traitsSpeciaux")):
        if trait and not _add_defence(creature, trait):
            creature.gaps.append(Gap(" ".join(re.split("[:.\n]", trait)[0].split()[:6]), trait))
    for item in sheet.rows("inventoryItems"):
        _add_item(creature, item)
    totem = sheet.part("totem")
    others = {
        "Race": sheet.part("identity").text("race"),
        "Totem": totem.summary() if totem.summary() != "nom: Totem" else "",
        "Tokens": sheet.part("resources").part("tokens").summary(),
        "Cards": Fields(
            {k: sheet.part("abilityControls").text(k) for k in ("cardMin", "cardMax")}
        ).summary(),
    } | {key: sheet.part("derived").text(key) for key in _DERIVED}
    creature.gaps += [Gap(name, text) for name, text in others.items() if text not in ("", "0")]
    for key, kind in _LISTS.items():
        for item in sheet.items(key):
            row = Fields(item)
            if text := as_text(item) or row.summary():
                name = row.text("title", "name", "nom", "family", "element")
                creature.gaps.append(Gap(f"{kind} {name}", text))


def _add_defence(creature: Creature, trait: str) -> bool:
    """Whether the trait is only such as "Résistance au feu"."""
    first, *words = re.findall(r"\w+", unaccented(trait)) or [""]
    key = next((key for stem, key in _DEFENCES.items() if first.startswith(stem)), "")
    types = [damage_type(word) for word in words if word not in _LINKS]
    if not (key and types and all(types)) or ("arcane" in types and key != "vulnerabilities"):
        return False
    creature.data[key] = list(dict.fromkeys(creature.data.get(key, []) + types))
    return True


def _add_item(creature: Creature, item: Fields) -> None:
    kind, name, description = fold(item.text("type")), item.text("name"), item.text("description")
    if kind == "consommable" and (name or description):
        if potion := _POTION.search(unaccented(description)):
            uses = item.text("quantity", "quantite")
            entry = {
                "name": as_name(name),
                "description": description,
                "effects": [{"heal": potion[1]}],
            }
            creature.data.setdefault("consumables", []).append(
                entry | ({"uses": int(uses)} if re.fullmatch("[1-9][0-9]?", uses) else {})
            )
            if not is_plain(potion.string[potion.end() :]) or potion.start() > _MOST_PREAMBLE:
                creature.gaps.append(Gap(name, description, f"all but its healing of {potion[1]}"))
        else:
            creature.gaps.append(Gap(name, description))
    elif name and kind != "arme" and (description or kind in ("equipement", "armure")):
        creature.gaps.append(Gap(name, item.summary(), "it is carried; only what is worn counts"))
