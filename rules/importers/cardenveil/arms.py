"""A sheet's weapons, from its table and its inventory."""

import re
from zlib import crc32

from ...cardenveil.attacks.properties import BULWARK, FINESSE, GUARD
from ...cardenveil.attacks.weapons import (
    CATALYST,
    MAX_WEAPONS,
    PROPERTIES,
    RANGED,
    THROWN,
    VERSATILE,
    Weapon,
)
from ...cardenveil.characters.stats import AGILITY, FORCE, SPIRIT, SUITS
from ...cardenveil.files.equipment import STRENGTH_FOR_ARMOUR, read_weapon
from ...cardenveil.files.vocabulary import PROPERTY, SUIT, WEAPON_NAMES
from ...language import Message
from ...loading.data.names import fold, unaccented
from ...loading.data.nodes import from_python
from ...loading.errors import BadValue, InputError
from ..checking import as_name
from ..profiles import weapon_modifier
from ..results import Creature, Data, Gap
from .amounts import damage_type
from .extras import PIECE_KEYS
from .fields import Fields
from .scores import Scores

_DIE = re.compile(r"1? ?d ?(\d{1,3})(?: ?([+-] ?\d{1,2}))?\b(.*)", re.DOTALL)
_DETAIL = re.compile(r"(?:1?d)?(\d{1,3}) ?m?")
# The editor copies its reminder of a family's rules into each weapon: their checksums, folded.
_REMINDERS = {
    0x261E569D,  # straight swords
    0x282C7D35,  # curved swords
    0x4298E69A,  # axes
    0x51748E96,  # maces
    0x0D3FEE8C,  # polearms
    0xAF76FFAE,  # bows
    0x210646E5,  # crossbows
    0xF51CA6F2,  # catalysts
    0xE3AF76B2,  # shields
    0xAB557C6F,  # unique weapons
}
_FAMILIES = {
    "arc": ("shortbow", "longbow"),
    "epee": ("shortsword", "longsword", "greatsword"),
    "sabre": ("scimitar", "katana", "great_sabre"),
    "hache": ("handaxe", "battleaxe", "greataxe"),
} | dict.fromkeys(("marteau", "masse", "massue"), ("club", "warhammer", "maul"))
_SPECIAL = ("twinblade", "rapier", "whip", "flail")  # the editor's word for their own property


def add_weapons(
    creature: Creature,
    rows: list[Fields],
    items: list[Fields],
    scores: Scores,
    perfections: dict[str, int],
) -> list[Weapon]:
    """A row of the table and an item of the inventory that have the same name are one weapon."""
    items, pairs = list(items), []
    for row in rows:
        name = fold(row.peek("nom"))
        same = [i for key in ("name", "weaponName") for i in items if name == fold(i.peek(key))]
        pairs.append((row, items.pop(items.index(same[0])) if name and same else Fields({})))
    weapons: list[Weapon] = []
    for row, item in pairs + [(Fields({}), item) for item in items]:
        item.take("type", "slot", "family", "raretePrix")
        item.part("equipmentData").take(*PIECE_KEYS, "raretePrix", "description")
        names = [item.text("weaponName"), row.text("nom"), item.text("name")]
        name = as_name(names[2] or names[1] or names[0] or "Arme")
        missing: list[str] = []
        dice = row.text("de") or item.peek("degats")
        try:
            model = _model(*names)
            if not model and (model := _of_family(" ".join(names), dice)):
                creature.warnings.append(
                    Message(
                        "{name}: it is taken as « {french} »", name=name, french=model.rule.french
                    )
                )
            entry = _entry(creature, name, model, dice, (row, item), missing)
            _add_bonus(entry, row, scores, perfections.get(entry.get("from", ""), 0))
            if (plus := re.search(r"\+ ?[1-9]\b", name)) and "bonus" not in entry:
                missing.append(plus[0])
            if len(weapons) + 1 >= MAX_WEAPONS:
                raise BadValue("a creature carries at most {limit} weapons", limit=MAX_WEAPONS - 1)
            if _built(entry).has(BULWARK) and scores.played[FORCE] < STRENGTH_FOR_ARMOUR:
                raise BadValue("a shield needs Force {least}", least=STRENGTH_FOR_ARMOUR)
        except ValueError as error:
            item.take("catalystColor")
            text = "; ".join(filter(None, (dice, *missing, row.rest(), item.rest())))
            if text or any(names):
                cause = error.message if isinstance(error, InputError) else error
                creature.gaps.append(Gap(name, text, Message("all of it: {cause}", cause=cause)))
            continue
        weapons.append(_built(entry))
        creature.data.setdefault("weapons", []).append(entry)
        if text := "; ".join(filter(None, (*missing, row.rest(), item.rest()))):
            creature.gaps.append(Gap(name, text, Message("what is quoted")))
    return weapons


def _built(entry: Data) -> Weapon:
    return read_weapon(from_python(entry, "weapon"))


def _model(*names: str) -> Weapon | None:
    """The book's weapon with the longest name that one of these holds."""
    for name in names:
        words = re.findall(r"\w+", unaccented(name))[:12]
        runs = {"".join(words[a:b]) for b in range(len(words) + 1) for a in range(b)}
        found = [
            (len(known), weapon)
            for weapon, spellings in WEAPON_NAMES
            for known in map(fold, spellings)
            if known in runs or f"{known}s" in runs
        ]
        if found:
            return max(found, key=lambda each: each[0])[1]
    return None


def _of_family(name: str, dice: str) -> Weapon | None:
    """For a name such as "Arc elfique", the one of that family whose die is nearest."""
    family = next(
        (_FAMILIES[w] for w in re.findall(r"\w+", unaccented(name)) if w in _FAMILIES), ()
    )
    die = _DIE.match(unaccented(dice))
    if not die:
        return None
    weapons = [weapon for weapon, _ in WEAPON_NAMES if weapon.rule.id in family]
    return min(weapons, key=lambda weapon: abs(weapon.sides - int(die[1])), default=None)


def _entry(
    creature: Creature,
    name: str,
    model: Weapon | None,
    dice: str,
    fields: tuple[Fields, Fields],
    missing: list[str],
) -> Data:
    row, item = fields
    entry: Data = {"name": name} | ({"from": model.rule.id} if model else {})
    written, notes = unaccented(dice), []
    if die := _DIE.match(f"d{written}" if written.isdigit() else written):
        if not model or int(die[1]) != model.sides:
            entry["die"] = f"d{die[1]}"
        if die[2]:
            entry["bonus"] = int(die[2].replace(" ", ""))
        notes.append(die[3])
    elif not model:
        raise BadValue("it is not in the book, and has no single die")
    elif written:
        missing.append(
            Message("{dice} (it rolls the book's d{sides})", dice=dice, sides=model.sides)
        )
    notes += [row.text("notes"), *map(item.text, ("attributs", "familySummary", "description"))]
    _add_notes(entry, model, notes, missing)
    weapon = _built(entry)
    if not model and "type" not in entry:
        creature.warnings.append(
            Message("{name}: it is not in the book, and its damage is bludgeoning", name=name)
        )
    if not model and "properties" not in entry:
        creature.warnings.append(
            Message("{name}: it is a melee weapon, with no property", name=name)
        )
    if fold(item.peek("degats")) in (fold(dice), f"1d{model.sides if model else weapon.sides}"):
        item.take("degats")
    if weapon.has(CATALYST) and item.peek("catalystColor") in SUIT:
        entry["suit"] = SUITS[SUIT.find(item.text("catalystColor"))].id
    elif weapon.has(CATALYST):
        creature.warnings.append(Message("{name}: its colour is spades", name=name))
    else:
        item.take("catalystColor")
    # The editor writes half of the die here, even for a shield, and lets nobody change it.
    automatic = [each.sides // 2 for each in (weapon, model) if each]
    item.expect("parade", *automatic)
    if weapon.has(BULWARK) and (parry := item.number("parade", 1)) not in (None, *automatic):
        entry["parry"] = parry
    return entry


def _add_notes(entry: Data, model: Weapon | None, notes: list[str], missing: list[str]) -> None:
    usual = [each for each in PROPERTIES if model and model.has(each)]
    properties = list(usual)
    lines = dict.fromkeys(line for note in notes for line in note.splitlines())
    own = [line for line in lines if not (model and crc32(fold(line).encode()) in _REMINDERS)]
    for note in re.split(r"[,;/]", ",".join(own)):
        word, _, detail = (part.strip(" ).") for part in note.partition("("))
        number = _DETAIL.fullmatch(detail.lower())
        found = PROPERTY.find(word) if word in PROPERTY else None
        if number and found is VERSATILE:
            entry["two_handed_die"] = f"d{number[1]}"
        elif number and found in (THROWN, RANGED):
            entry["range"] = f"{number[1]} m"
        elif detail:
            missing.append(note.strip())
            continue
        if word in PROPERTY:
            properties += [found] if found and found not in properties else []
        elif (kind := damage_type(fold(word))) and entry.get("type", kind) == kind:
            if not (GUARD in usual and kind in ("slashing", "piercing")):
                entry["type"] = kind
        elif word and not (fold(word) == "speciale" and model and model.rule.id in _SPECIAL):
            missing.append(note.strip())
    if properties != usual:
        entry["properties"] = [each.rule.id for each in properties]
    if {THROWN, RANGED} & set(properties) and not (model and model.range):
        entry.setdefault("range", "18 m" if RANGED in properties else "10 m")


def _add_bonus(entry: Data, row: Fields, scores: Scores, perfection: int) -> None:
    """A modifier that the player typed beats the characteristic's, and the editor's does not."""
    weapon = _built(entry)
    usual = weapon_modifier(weapon, scores.played)
    # The editor writes Force's for a bow, and for the serpe, which it does not give Finesse.
    stats = [SPIRIT] if weapon.has(CATALYST) else [FORCE]
    stats += [AGILITY] if weapon.has(FINESSE) or weapon.has(RANGED) else []
    automatic = [scores.typed_modifier(stat) for stat in stats]
    bonus = entry.get("bonus", 0)
    if (typed := row.number("forceAgi", -30, 30)) is not None and typed not in automatic:
        bonus += typed - usual
    # Perfection counts as a bonus, since what it takes off a cost is in the sheet's totals.
    bonus += (row.number("bonus", -30, 30) or 0) + (row.number("perfection", -30, 30) or perfection)
    if bonus:
        entry["bonus"] = bonus
    if weapon.has(FINESSE):
        for key in ("critique", "avantage"):
            row.expect(key, scores.typed_modifier(AGILITY), scores.modifier("agility"))
