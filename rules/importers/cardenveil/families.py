"""The perfection that a sheet gives to a whole family of weapons."""

from difflib import get_close_matches

from ...loading.data.names import fold
from ..results import Creature, Gap
from .fields import Fields

_MOST_PERFECTION = 20
_MEMBERS = {
    "epeesdroites": "dagger shortsword longsword greatsword",
    "epeescourbes": "sickle scimitar katana great_sabre",
    "haches": "handaxe battleaxe greataxe",
    "massues": "club warhammer maul",
    "armesaallonge": "quarterstaff spear halberd",
    "armesuniques": "scythe twinblade rapier whip fist_weapons flail",
    "arcs": "shortbow longbow",
    "arbaletes": "hand_crossbow crossbow heavy_crossbow",
    "catalyseurs": "focus staff",
    "boucliers": "shield",
}


def read_perfections(creature: Creature, rows: list[Fields]) -> dict[str, int]:
    """By the identifier of the book's weapon."""
    perfections: dict[str, int] = {}
    for row in rows:
        name = row.text("family")
        family = get_close_matches(fold(name), _MEMBERS, 1, 0.85)
        level = row.number("perfection", 0, _MOST_PERFECTION) or 0
        rest = row.rest()
        if family and not rest:
            perfections |= dict.fromkeys(_MEMBERS[family[0]].split(), level)
        elif name or rest or level:
            creature.gaps.append(Gap(f"Maîtrise {name}", rest or f"{name} {level:+d}"))
    return perfections
