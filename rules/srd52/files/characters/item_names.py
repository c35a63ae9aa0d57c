"""What a line of `items` names, as in `2 x potion of greater healing` or `+1 plate`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import combinations
from typing import Any

from ....language import Message
from ....loading.content import bundled_definitions, content_of
from ....loading.data.names import Names, fold
from ....loading.data.nodes import Node
from ....loading.data.values import label
from ....loading.errors import BadValue, shown
from ....loading.glossary import glossary
from ....loading.shelves import Shelf, bundled_file
from ...book import BOOK
from . import tables
from .gear import SHIELD, weapon_names
from .spellbook import book_names

MAX_COUNT = 100
NO_SHIELD = "No shield"
_MOST_WORDS = 12
_COUNTED = re.compile(r"(\d{1,9}) ?[x×*]? (.+)|(.+?) [x×*] ?(\d{1,9})")
_PLUS = re.compile(r"\+ ?(\d{1,9})")
_WORD = re.compile(r"[^\s(),:_-]+")
_GENERIC = re.compile(r"\b(?:Weapon|Armor|Sword)\b")
_ALSO = {
    "spell-scroll": ["scroll", "scroll of", "spell scroll of", "parchemin", "parchemin de"],
    "magic-weapon": ["weapon", "arme"],
    "magic-armor": ["armor", "armure"],
    "magic-ammunition": ["ammunition", "arrows", "bolts", "munitions", "flèches", "carreaux"],
    "potion-of-healing": ["potions of healing", "healing potion"],
    "stone-of-good-luck": ["luckstone"],
}


@dataclass(frozen=True)
class Wanted:
    """`id` is empty for a plain weapon, armour or shield."""

    id: str = ""
    plus: int = 0
    weapon: str = ""
    armour: str = ""  # or SHIELD, or NO_SHIELD
    kind: str = ""
    spell: str = ""


def shelf() -> Shelf:
    return bundled_definitions("srd52", "items")


@cache
def outside_combat() -> dict[str, str]:
    """The items that cannot matter in a fight, with the reason."""
    listed = bundled_file(content_of("srd52") / "outside-combat" / "items.yaml")
    return {id: str(why.value) for id, why in listed.value.items()}


def read_item(value: Any) -> tuple[Wanted, int]:
    """With how many."""
    text, count = label(value), 1
    if counted := _COUNTED.fullmatch(text):
        text, count = counted[2] or counted[3], int(counted[1] or counted[4])
        if not 1 <= count <= MAX_COUNT:
            raise BadValue("a character carries from 1 to {limit} of an item", limit=MAX_COUNT)
    plus = _PLUS.search(text)
    if plus and not 1 <= int(plus[1]) <= 3:
        raise BadValue("a magic bonus is +1, +2 or +3")
    words = _WORD.findall(re.sub("(?i)armour", "armor", _PLUS.sub(" ", text, 1)))
    wanted = _named(words)
    if plus:
        wanted = replace(wanted, plus=int(plus[1]), id=wanted.id or _enchanted(wanted))
        if wanted.id not in shelf() or "plus" not in shelf()[wanted.id].value:
            raise BadValue("{name} does not come as +1, +2 or +3", name=" ".join(words))
    return wanted, count


def _enchanted(plain: Wanted) -> str:
    if plain.weapon or plain.armour == SHIELD:
        return "magic-weapon" if plain.weapon else "magic-shield"
    return "" if plain.armour in (NO_SHIELD, "No armour") else "magic-armor"


def _named(words: list[str]) -> Wanted:
    whole = " ".join(words)
    if weapon := weapon_names().get(whole):
        return Wanted(weapon=weapon)
    if armour := _armour_names().get(whole):
        return Wanted(armour=armour)
    misfit: BadValue | None = None
    for in_french in (False, True):
        for name, details in _readings(words if len(words) <= _MOST_WORDS else []):
            if id := _item_names(in_french).get(name):
                try:
                    return _detailed(id, details)
                except BadValue as error:
                    misfit = misfit or error
    raise misfit or _unknown(whole)


def _unknown(name: str) -> BadValue:
    known = [*weapon_names().listed(), *_armour_names().listed(), *_item_names(False).listed()]
    hint = Names("item", [(each, [each]) for each in known]).hint(name)
    return BadValue(
        "unknown {what} {name}{hint}", what=Message("item"), name=shown(name), hint=hint
    )


def _readings(words: list[str]) -> Iterator[tuple[str, list[str]]]:
    """The item's name, once up to two runs of words are set aside: the fewest words first."""
    runs = list(combinations(range(len(words) + 1), 2))
    pairs = [[first, second] for first in runs for second in runs if first[1] <= second[0]]
    choices = [[], *([run] for run in runs), *pairs]
    for aside in sorted(choices, key=lambda chosen: sum(end - start for start, end in chosen)):
        kept = [w for at, w in enumerate(words) if not any(a <= at < b for a, b in aside)]
        if kept:
            yield " ".join(kept), [" ".join(words[start:end]) for start, end in aside]


def _detailed(id: str, details: list[str]) -> Wanted:
    wanted, keys = Wanted(id), shelf()[id].value if id in shelf() else {}
    for detail in details:
        found: dict[str, Any] = {
            "kind": "kinds" in keys and _kind_names(keys["kinds"]).get(detail),
            "weapon": "weapon" in keys and weapon_names().get(detail),
            "armour": "armour" in keys and _armour_names().get(detail),
            "spell": "holds" in keys and _spell_named(detail),
        }
        key = next((key for key in found if found[key] and not getattr(wanted, key)), None)
        if key is None:
            kinds = list(keys["kinds"].value) if "kinds" in keys else []
            hint = Names("", [(kind, [kind]) for kind in kinds]).hint(detail)
            raise BadValue(
                "{name} does not come as {what}{hint}", name=id, what=repr(detail), hint=hint
            )
        wanted = replace(wanted, **{key: found[key]})
    return wanted


def _spell_named(name: str) -> str | None:
    return book_names().get(name) or bundled_definitions("srd52", "spells").key_of(name)


def _kind_names(kinds: Node) -> Names[str]:
    french = glossary("srd52").things
    return Names(
        "kind",
        [
            (
                kind,
                [kind, BOOK.rules[kind].french if kind in BOOK.rules else french.get(kind, kind)],
            )
            for kind in kinds.value
        ],
    )


@cache
def _armour_names() -> Names[str]:
    names = Names[str]("armour")
    names.add(SHIELD, SHIELD, "Bouclier")
    names.add(NO_SHIELD, NO_SHIELD, "Sans bouclier")
    for name, node in tables.entries("armour").items():
        names.add(name, *tables.names_of(name, node))
    return names


@cache
def _item_names(in_french: bool) -> Names[str]:
    """`Vicious Weapon` is also `vicious`, so that a weapon's name can take the word's place."""
    names = Names[str]("item")
    french = glossary("srd52").things if in_french else {}
    for id, head in shelf().heads.items():
        name = head.facts["name"]
        short = _GENERIC.sub("", name)
        names.add(id, id, french.get(name, name), short if fold(short) else id, *_ALSO.get(id, ()))
    for id in outside_combat():
        names.add(id, id)
    return names
