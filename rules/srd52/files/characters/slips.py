"""Advice for what people often write in place of a character's keys."""

from __future__ import annotations

import re

from ....language import Message
from ....loading.data.names import Names
from .tables import CLASS

_HOMES = Names.of(
    "key",
    {
        "cantrips, prepared spells, sorts mineurs, tours de magie": "spells",
        "invocations, eldritch invocations, metamagic, manifestations, métamagie": "choices",
        "fighting style, style de combat": "feats",
        "armor, armour, armure, magic items, objets magiques, inventory, inventaire": "items",
        "str, dex, con, int, wis, cha, for, sag": "stats",
    },
)
_NAME_AND_LEVEL = re.compile(r"(\D+?)[ -]*(\d{1,2})?")


def where_it_goes(key: str) -> str:
    home = _HOMES.get(key)
    return Message("; for a character, that goes under `{key}`", key=home) if home else ""


def as_a_class(name: str) -> str:
    match = _NAME_AND_LEVEL.fullmatch(name)
    if not match or not (id := CLASS.get(match[1])):
        return ""
    return Message(
        "; for a character, write `class: {name}`", name=f"{id} {match[2] or ''}".strip()
    )
