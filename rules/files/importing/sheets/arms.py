"""A sheet's weapons, from its table and its inventory."""

from __future__ import annotations

import re

from ....cardenveil.stats import AGILITY, FORCE, SUITS
from ....cardenveil.weapons import (
    BULWARK,
    CATALYST,
    FINESSE,
    GUARD,
    PROPERTIES,
    RANGED,
    THROWN,
    VERSATILE,
    Weapon,
    go_together,
)
from ...cardenveil.equipment import read_weapon
from ...cardenveil.vocabulary import PROPERTY, SUIT, WEAPON_NAMES
from ...names import fold
from ...nodes import from_python
from ..checking import as_name
from ..profiles import weapon_modifier
from ..results import Creature, Data, Gap
from .amounts import damage_type
from .fields import Fields, unaccented

_NO_ROW = Fields({})
_DIE = re.compile(r"1? ?d ?(\d{1,3})(?: ?([+-] ?\d{1,2}))?\b(.*)")


def add_weapons(creature: Creature, sheet: Fields, scores: list[int]) -> list[Weapon]:
    """A row of the table and an item of the inventory that have the same name are one weapon."""
    items = [each for each in sheet.rows("inventoryItems") if fold(each.text("type")) == "arme"]
    pairs = []
    for row in sheet.rows("weapons"):
        if row.text("nom", "de"):
            name = fold(row.text("nom"))
            same = [i for i in items if name in (fold(i.text("name")), fold(i.text("weaponName")))]
            pairs.append((row, items.pop(items.index(same[0])) if same else _NO_ROW))
    pairs += [(_NO_ROW, item) for item in items]
    weapons = []
    for row, item in pairs:
        name = as_name(item.text("name") or row.text("nom") or item.text("weaponName") or "Arme")
        quoted = "; ".join(filter(None, (row.summary(), item.summary())))
        missing: list[str] = []
        try:
            entry = _entry(creature, name, row, item, missing)
            _add_bonus(entry, row, scores, missing)
            weapons.append(_built(entry))
        except ValueError as error:
            missing = [f"all of it: {str(error).rpartition('weapon: ')[2]}"]
        else:
            creature.data.setdefault("weapons", []).append(entry)
        if missing:
            creature.gaps.append(Gap(name, quoted, "; ".join(missing)))
    return weapons


def parade_without_deflection(weapons: list[Weapon], scores: list[int]) -> int | None:
    """With the weapons that it starts with in hand [6, 10]."""
    force, agility = ((scores[stat] - 10) // 2 for stat in (FORCE, AGILITY))
    held = weapons[:1] + [each for each in weapons[1:] if go_together(weapons[0], each)][:1]
    values = []
    for weapon in held:
        die = weapon.two_handed_sides if weapon.has(VERSATILE) and len(held) == 1 else weapon.sides
        if weapon.has(BULWARK):
            values.append(weapon.parry + weapon.bonus + force)
        elif not weapon.has(RANGED):
            values.append(die // 2 + (max(force, agility) if weapon.has(GUARD) else agility))
    return max(values, default=None)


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


def _entry(creature: Creature, name: str, row: Fields, item: Fields, missing: list[str]) -> Data:
    model = _model(item.text("weaponName"), row.text("nom"), name)
    entry: Data = {"name": name} | ({"from": model.rule.id} if model else {})
    written = unaccented(row.text("de") or item.text("degats"))
    notes = [row.text("notes"), item.text("attributs")]
    if die := _DIE.match(f"d{written}" if written.isdigit() else written):
        if not model or int(die[1]) != model.sides:
            entry["die"] = f"d{die[1]}"
        if die[2]:
            entry["bonus"] = int(die[2].replace(" ", ""))
        notes.append(die[3])
    elif not model:
        raise ValueError("it is not in the book, and has no single die")
    elif written:
        missing.append(f"its dice, {written}: it rolls the book's d{model.sides}")
    _add_notes(entry, model, notes, missing)
    if not model and "type" not in entry:
        creature.warnings.append(f"{name}: it is not in the book, and its damage is bludgeoning")
    weapon = _built(entry)
    if weapon.has(CATALYST) and item.text("catalystColor") in SUIT:
        entry["suit"] = SUITS[SUIT.find(item.text("catalystColor"))].id
    elif weapon.has(CATALYST):
        creature.warnings.append(f"{name}: its colour is spades")
    if weapon.has(BULWARK) and item.number("parade"):
        entry["parry"] = item.number("parade")
    if item.text("description"):
        missing.append("whatever its description adds")
    return entry


def _add_notes(entry: Data, model: Weapon | None, notes: list[str], missing: list[str]) -> None:
    usual = [each for each in PROPERTIES if model and model.has(each)]
    properties = list(usual)
    for note in re.split(r"[,;/\n]", ",".join(notes)):
        word, _, detail = (part.strip(" ).") for part in note.partition("("))
        number = re.search(r"(\d{1,3})\D*$", detail)
        if word in PROPERTY:
            found = PROPERTY.find(word)
            properties += [found] if found and found not in properties else []
            if number and found is VERSATILE:
                entry["two_handed_die"] = f"d{number[1]}"
            elif number and found in (THROWN, RANGED):
                entry["range"] = f"{number[1]} m"
        elif kind := damage_type(fold(word)):
            if not (GUARD in usual and kind in ("slashing", "piercing")):
                entry.setdefault("type", kind)
        elif word:
            missing.append(f"« {note.strip()} »")
    if properties != usual:
        entry["properties"] = [each.rule.id for each in properties]
    if {THROWN, RANGED} & set(properties) and not (model and model.range):
        entry.setdefault("range", "18 m" if RANGED in properties else "10 m")


def _add_bonus(entry: Data, row: Fields, scores: list[int], missing: list[str]) -> None:
    """A modifier that is filled in beats the characteristic's: the difference joins the bonus."""
    weapon = _built(entry)
    bonus = entry.get("bonus", 0)
    for key in ("forceAgi", "bonus"):
        try:
            number = row.number(key)
        except ValueError:
            if key == "bonus":
                missing.append(f"its bonus, {row.text(key)}")
        else:
            usual = weapon_modifier(weapon, scores) if key == "forceAgi" else 0
            bonus += 0 if number is None else number - usual
    if bonus:
        entry["bonus"] = bonus
    finesse = str((scores[AGILITY] - 10) // 2) if weapon.has(FINESSE) else "0"
    for key in ("critique", "avantage", "perfection"):
        expected = ("", "0") if key == "perfection" else ("", "0", finesse)
        if row.text(key).lstrip("+") not in expected:
            missing.append(f"{key}: {row.text(key)}")
