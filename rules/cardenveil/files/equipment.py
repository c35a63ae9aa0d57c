"""Weapons and armour."""

from __future__ import annotations

from ...language import Message
from ...loading.data.entries import listed
from ...loading.data.nodes import Node
from ...loading.data.values import flag
from ..attacks.damage_types import BLUDGEONING
from ..attacks.properties import BULWARK, LOADING
from ..attacks.weapons import (
    BRUTE,
    CATALYST,
    CUSTOM_WEAPON,
    RANGED,
    THROWN,
    TWO_HANDED,
    VERSATILE,
    Weapon,
)
from ..characters.character import Character
from ..characters.stats import FORCE
from .schema import GearEntry, PieceEntry, WeaponEntry
from .vocabulary import PROPERTY, WEAPON

STRENGTH_FOR_ARMOUR = 10
# What a weapon is or demands, rather than what skill gets out of it: an unmastered one keeps these.
_NO_SKILL = (RANGED, CATALYST, TWO_HANDED, LOADING, BRUTE)
# Each piece's own attribute, beside Déflexion.
_ATTRIBUTES = {
    "breastplate": "armour",
    "helmet": "will",
    "boots": "speed",
    "gauntlets": "initiative",
}


def read_weapon(node: Node) -> Weapon:
    if not isinstance(node.value, dict):
        return node.read(WEAPON.find).copy()
    entry = WeaponEntry.read(node)
    weapon = _frame(entry)
    if entry.name:
        weapon.name = entry.name
    if not weapon.has(VERSATILE):
        entry.refuse("two_handed_die", "needs the versatile property")
    if not weapon.has(CATALYST):
        entry.refuse("suit suit_bonus", "only applies to a catalyst")
    if not weapon.has(BULWARK):
        entry.refuse("armour parry", "only applies to a shield")
    if weapon.has(RANGED):
        entry.refuse("reach", "does not apply to a ranged weapon; see `range`")
    if not weapon.has(RANGED) and not weapon.has(THROWN):
        entry.refuse("range", "needs the ranged or thrown property; see `reach`")
        weapon.range = 0
    elif not weapon.range:
        raise entry.error("range", "a ranged or thrown weapon needs a `range` of at least 1 m")
    if entry.natural and weapon.has(THROWN):
        raise entry.error("natural", "a natural weapon cannot be thrown")
    weapon.natural = entry.natural
    if entry.two_handed_die is not None:
        weapon.two_handed_sides = entry.two_handed_die
    for key in ("bonus", "reach", "suit", "suit_bonus", "armour", "parry", "perfection"):
        if entry.gives(key):
            setattr(weapon, key, getattr(entry, key))
    return weapon


def _frame(entry: WeaponEntry) -> Weapon:
    """A new weapon, since several values follow from its die and properties."""
    if entry.from_:
        base = entry.from_.read(WEAPON.find)
    elif entry.name in WEAPON:
        base = WEAPON.find(entry.name)
    elif entry.name and entry.die:
        base = Weapon(CUSTOM_WEAPON, entry.die, BLUDGEONING, [])
    else:
        hint = WEAPON.hint(entry.name) if entry.name else ""
        raise entry.error(
            "name", "a weapon needs `from`, or its own `name` and `die`{hint}", hint=hint
        )
    properties = base.properties
    if entry.gives("properties"):
        named = [node.read(PROPERTY.find) for node in entry.properties]
        properties = [each for each in named if each is not None]
    if not entry.mastered and BULWARK not in properties:
        properties = [each for each in properties if each in _NO_SKILL]
    return Weapon(
        base.rule,
        entry.die or base.sides,
        base.damage_type if entry.type is None else entry.type,
        properties,
        base.range if entry.range is None else entry.range,
    )


def wear(character: Character, gear: Node) -> None:
    """`gear` lists stock pieces, or maps each piece to its values."""
    if not isinstance(gear.value, dict):
        table: dict[str, Node] = {}
        for node in listed(gear):
            if isinstance(node.value, dict):
                table |= node.value
            else:
                table[str(node.value)] = node.holding(True)
        gear = gear.holding(table)
    for name, node in GearEntry.read(gear).node.value.items():
        if not isinstance(node.value, dict):
            if not node.read(flag, name):
                continue
            node = node.holding({})
        piece, attribute = PieceEntry.read(node), _ATTRIBUTES[name]
        others = [other for other in _ATTRIBUTES.values() if other != attribute]
        piece.refuse(
            " ".join(others),
            "does not apply to the {name}, which gives `{attribute}`",
            name=name,
            attribute=attribute,
        )
        character.deflection += piece.deflection
        setattr(character, name, getattr(piece, attribute))
        if name == "breastplate" and piece.armour:
            require_strength(character, node, Message("a breastplate with armour"))


def require_strength(character: Character, place: Node, what: str) -> None:
    if character.scores[FORCE] < STRENGTH_FOR_ARMOUR:
        raise place.error(
            "{what} needs Force {least}, and {name} has {scores}",
            what=what,
            least=STRENGTH_FOR_ARMOUR,
            name=character.name,
            scores=character.scores[FORCE],
        )
