"""What a stat block leaves to the weapon tables: damage types, range increments and handling."""

import re
from typing import NamedTuple


class Arm(NamedTuple):
    type: str
    increment: int = 0  # in feet
    tags: tuple[str, ...] = ()
    is_natural: bool = False
    has_reach: bool = False


_B, _P, _S = "bludgeoning", "piercing", "slashing"
_LIGHT, _HAFTED, _THROWN = ("light",), ("hafted",), ("thrown",)
_POLE = ("two_handed", "hafted")

_NATURAL = {
    "bite, sting, gore, horn, tusk, fang, mandible, beak, quill, spike, spine, snake, antler": _P,
    "claw, foreclaw, talon, rake, pincer, arm blade": _S,
    "slam, tail, tail slap, slap, tentacle, tendril, wing, hoof, stamp, butt, head butt, ram, arm, "
    "coil whip, tongue, vine, pseudopod, fist, kick, stomp": _B,
}
_MADE = {
    "dagger": Arm(f"{_P} or {_S}", 10, _LIGHT),
    "short sword, shortsword": Arm(_P, 0, _LIGHT),
    "sickle, kukri, kama": Arm(_S, 0, _LIGHT),
    "handaxe, throwing axe": Arm(_S, 10, _LIGHT + _HAFTED),
    "light mace, light hammer, sap": Arm(_B, 20, _LIGHT),
    "longsword, scimitar, bastard sword, sword, whip, blade": Arm(_S),
    "rapier, spiked chain": Arm(_P),
    "greatsword, falchion": Arm(_S, 0, ("two_handed",)),
    "battleaxe, waraxe, axe": Arm(_S, 0, _HAFTED),
    "greataxe, urgrosh, double axe": Arm(_S, 0, _POLE),
    "club, mace, warhammer, hammer, flail": Arm(_B, 10, _HAFTED),
    "greatclub, quarterstaff, staff, heavy flail, maul": Arm(_B, 0, _POLE),
    "morningstar": Arm(f"{_B} or {_P}", 0, _HAFTED),
    "pick": Arm(_P, 0, _HAFTED),
    "shortspear": Arm(_P, 20, _HAFTED),
    "trident": Arm(_P, 10, _HAFTED),
    "spear": Arm(_P, 20, _POLE),
    "halberd, scythe": Arm(f"{_S} or {_P}", 0, _POLE),
    "longspear, ranseur, lance": Arm(_P, 0, _POLE, has_reach=True),
    "glaive, guisarme": Arm(_S, 0, _POLE, has_reach=True),
    "shield, shield bash, gauntlet, unarmed strike, unarmed": Arm(_B),
    "javelin": Arm(_P, 30, _THROWN),
    "dart": Arm(_P, 20, _THROWN),
    "shuriken": Arm(_P, 10, _THROWN),
    "rock, boulder": Arm(_B, 0, _THROWN),
    "sling": Arm(_B, 50),
    "shortbow": Arm(_P, 60),
    "composite shortbow": Arm(_P, 70),
    "longbow": Arm(_P, 100),
    "composite longbow": Arm(_P, 110),
    "hand crossbow": Arm(_P, 30, ("crossbow",)),
    "light crossbow, crossbow": Arm(_P, 80, ("crossbow",)),
    "heavy crossbow": Arm(_P, 120, ("heavy_crossbow",)),
}
_ARMS = {name: arm for names, arm in _MADE.items() for name in names.split(", ")} | {
    name: Arm(kind, is_natural=True)
    for names, kind in _NATURAL.items()
    for name in names.split(", ")
}


def arm_named(name: str) -> Arm | None:
    """By the last words of the name that are known: a "+1 flaming short sword" is a short sword."""
    words = re.findall("[a-z]+", name.lower())
    for end in range(len(words), 0, -1):
        for start in range(max(0, end - 2), end):
            if arm := _ARMS.get(" ".join(words[start:end])):
                return arm
    return None


def singular(name: str) -> str:
    return re.sub(r"(?<![su])s$", "", re.sub("hooves$", "hoof", re.sub("(ch|sh)es$", r"\1", name)))
