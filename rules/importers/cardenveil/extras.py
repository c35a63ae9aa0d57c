"""The rest of a sheet: traits, carried items, and all that the engine has no rules for."""

import re

from ...language import Message
from ...loading.data.names import fold, unaccented
from ...loading.data.values import DICE
from ..checking import as_name
from ..results import Creature, Gap
from .amounts import damage_type
from .fields import Fields, quoted
from .origins import add_flaw, race_named
from .scores import Scores
from .words import is_rule_word

_DEFENCES = {
    "resistances": r"resist(?:ances?|ante?|e)",
    "immunities": r"immuni(?:tes?|see?)",
    "vulnerabilities": r"vulnerab(?:le|ilites?)",
}
_NEXT_DEFENCE = re.compile(r"(?:,| et| /) (?=r[eé]sist|immuni|vuln[eé]rab)", re.IGNORECASE)
_LINKS = re.compile(r"a|aux?|la|les?|l|de|d|du|degats?|et|contre")
_PHYSICAL = ["bludgeoning", "slashing", "piercing"]
_SOURCE = re.compile(r"\(([A-ZÉ][^\W\d]+(?:[- ][A-ZÉ][^\W\d]+)?)\)\W*$")  # as in "(Aasimar)"
_POTION = re.compile(
    r"(?:(?:cette |une )?potion (?:qui )?)?(?:vous )?(?:soigne|rend|restaure|recuperez?|soins?)"
    rf"(?: de| ?:)? ({DICE})(?: (?:pvs?|points de vie))?\W*"
)
_LISTS = {
    "feats": "Don",
    "evolutions": "Évolution",
    "actions": "Action",
    "reactions": "Réaction",
    "tokens": "Token",
}
PIECE_KEYS = ["nom", "deflexion", "volonte", "armure", "initiative", "vitesse", "enchantement"]


def add_extras(creature: Creature, sheet: Fields, scores: Scores) -> None:
    race = race_named(sheet.part("identity").peek("race"))
    for trait in map(quoted, sheet.part("narrative").items("traitsSpeciaux")):
        sentences = re.split(r"(?<=\.)\s+(?!\()|\n", trait)
        # A sentence beside a defence may qualify it.
        if trait and not (_add_defences(creature, sentences) or add_flaw(creature, trait, scores)):
            name = " ".join(re.split("[:.\n]", trait)[0].split()[:6]).lstrip("- ")
            missing = Message("all of it")
            if race:  # players copy their race's gifts here
                missing = Message("whatever it adds to the book's {name}", name=race.french)
            creature.gaps.append(Gap(name or "Trait", trait, missing))
    if notes := sheet.text("notes"):
        creature.gaps.append(Gap("Notes", notes))
    for key, kind in _LISTS.items():
        for row in sheet.rows(key):
            name = row.text("title", "name", "nom")
            if (text := row.rest()) or name:
                creature.gaps.append(Gap(f"{kind} {name}", text or name))


def _add_defences(creature: Creature, sentences: list[str]) -> bool:
    """Whether each is only such as "Résistance au feu"."""
    found, sources = [], []
    for sentence in (part for each in sentences for part in _NEXT_DEFENCE.split(each)):
        source = _SOURCE.search(sentence)
        if source and not any(map(is_rule_word, re.findall(r"\w+", unaccented(source[1])))):
            sentence = sentence[: source.start()]
            sources.append(source[1])
        first, *words = re.findall(r"[^\s.,:'-]+", unaccented(sentence)) or [""]
        key = next((key for key, word in _DEFENCES.items() if re.fullmatch(word, first)), "")
        types = [
            kind
            for word in words
            if not _LINKS.fullmatch(word)
            for kind in (_PHYSICAL if word.rstrip("s") == "physique" else [damage_type(word)])
        ]
        if not (key and types and all(types)) or ("arcane" in types and key != "vulnerabilities"):
            return False
        found.append((key, types))
    for key, types in found:
        creature.data[key] = list(dict.fromkeys(creature.data.get(key, []) + types))
    creature.warnings += [
        Message("« {part} » only says where a defence comes from", part=each) for each in sources
    ]
    return True


def add_items(creature: Creature, items: list[Fields], equipment: Fields) -> None:
    """All but weapons. The editor gives every item the fields of every type."""
    for item in items:
        kind, name = fold(item.peek("type")), item.text("name")
        if kind in ("divers", "consommable", "equipement"):
            item.take("type")
        item.take("slot", "family", "catalystColor", "raretePrix")
        if item.peek("familySummary"):  # left from when it was a weapon
            item.take("weaponName", "degats", "parade", "attributs", "familySummary")
        piece, worn = item.part("equipmentData"), equipment.part(item.peek("slot"))
        is_worn = kind == "equipement" and _is_same(piece, worn)
        if is_worn or kind != "equipement":
            piece.take(*PIECE_KEYS, "raretePrix", "description")
        potion = _POTION.fullmatch(unaccented(item.peek("description")))
        if kind == "consommable" and potion:
            _add_potion(creature, item, as_name(name or "Potion"), potion[1])
        elif (text := item.rest()) or (name and not is_worn):
            missing = Message("what is quoted") if is_worn else Message("all of it")
            creature.gaps.append(Gap(name or "Objet", text or name, missing))


def _is_same(piece: Fields, worn: Fields) -> bool:
    """Equipping a piece copies it, and leaves it in the inventory."""
    is_filled = any(map(worn.peek, PIECE_KEYS))
    return is_filled and all(piece.peek(key) == worn.peek(key) for key in PIECE_KEYS)


def _add_potion(creature: Creature, item: Fields, name: str, dice: str) -> None:
    potions = creature.data.setdefault("consumables", [])
    uses = item.number("quantity", 1, 99) or item.number("quantite", 1, 99) or 1
    entry = {"name": name, "description": item.text("description"), "effects": [{"heal": dice}]}
    same = [each for each in potions if each | entry == each]
    if same:
        same[0]["uses"] = same[0].get("uses", 1) + uses
    else:
        potions.append(entry | ({"uses": uses} if uses > 1 else {}))
    if rest := item.rest():
        creature.gaps.append(Gap(name, rest, Message("what is quoted")))
