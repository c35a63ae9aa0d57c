"""Monsters of the 5e-bits database and its API, in the 2014 and 2024 schemas."""

from __future__ import annotations

from functools import partial
from typing import Any

from ..documents import Document
from ..formats import Format
from ..markup import plain_text
from ..prose.sentences import plain
from ..results import Creature, Data, Gap, Imported
from .block import (
    ACTION,
    BONUS_ACTION,
    LAIR,
    LEGENDARY,
    REACTION,
    TRAIT,
    Feature,
    StatBlock,
    with_whole_numbers,
)
from .creature import convert, refuse_a_crowd
from .header import SKILLS
from .spells import split_off_list

_SCORES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
_SECTIONS = {
    "special_abilities": TRAIT,
    "actions": ACTION,
    "bonus_actions": BONUS_ACTION,
    "reactions": REACTION,
    "legendary_actions": LEGENDARY,
    "lair_actions": LAIR,
}
_FRACTIONS = {"0.125": "1/8", "0.25": "1/4", "0.5": "1/2"}


def _monsters(data: Any) -> list[Any]:
    data = data.get("results", [data]) if isinstance(data, dict) else data
    return data if isinstance(data, list) else []


def _recognises(document: Document) -> bool:
    return any(
        isinstance(each, dict) and "strength" in each and {"hit_points", "armor_class"} & set(each)
        for each in _monsters(document.data)
    )


def _read(document: Document, ruleset: str) -> Imported:
    imported = Imported()
    refuse_a_crowd(document, len(_monsters(document.data)))
    for number, monster in enumerate(_monsters(document.data), 1):
        name = monster.get("name") if isinstance(monster, dict) else None
        imported.attempt(str(name or f"Monster {number}"), partial(_creature, monster))
    return imported


def challenge_of(rating: Any) -> str:
    return "" if rating is None else _FRACTIONS.get(str(rating), str(rating))


def _creature(monster: Data) -> Creature:
    monster = with_whole_numbers(monster)
    subtype = f" ({monster['subtype']})" if monster.get("subtype") else ""
    block = StatBlock(
        plain(plain_text(str(monster.get("name") or "Unnamed"))),
        kind=f"{monster.get('size', '')} {monster.get('type', '')}{subtype}".strip(),
        hp=int(monster["hit_points"]),
        scores=[int(monster[key]) for key in _SCORES],
        speed=_listing(monster.get("speed")),
        senses=_listing(monster.get("senses")),
        resistances=_names(monster.get("damage_resistances")),
        vulnerabilities=_names(monster.get("damage_vulnerabilities")),
        immunities=_names(monster.get("damage_immunities"), monster.get("condition_immunities")),
        challenge=challenge_of(monster.get("challenge_rating")),
        proficiency=monster.get("proficiency_bonus"),
    )
    _read_armour(block, monster["armor_class"])
    for each in monster.get("proficiencies") or ():
        kind, _, what = each["proficiency"]["name"].lower().partition(": ")
        if kind == "saving throw":
            block.saves[what[:3]] = int(each["value"])
        elif what in SKILLS:
            block.skills[SKILLS[what]] = int(each["value"])
    block.saves |= {
        key[:3]: int(monster[f"{key}_save"]) for key in _SCORES if monster.get(f"{key}_save")
    }
    for skill, bonus in (monster.get("skills") or {}).items():
        block.skills[SKILLS[skill.replace("_", " ")]] = int(bonus)
    for key, section in _SECTIONS.items():
        block.features += [_feature(section, each) for each in monster.get(key) or ()]
    return convert(block)


def _listing(table: Any) -> str:
    if not isinstance(table, dict):
        return str(table or "")
    values = {key: f"{value} ft." if type(value) is int else value for key, value in table.items()}
    return ", ".join(key if v is True else f"{key} {v}" for key, v in values.items() if v)


def _names(*lists: Any) -> str:
    items = [item for each in lists for item in ([each] if isinstance(each, str) else each or ())]
    return "; ".join(item["name"] if isinstance(item, dict) else item for item in items)


def _read_armour(block: StatBlock, armour: Any) -> None:
    first, *others = armour if isinstance(armour, list) and armour else [{"value": armour}]
    block.ac = int(first["value"])
    block.armour = _names(first.get("armor"), first.get("desc"))
    for other in others:
        cause = _names(
            [other[key] for key in ("spell", "condition") if key in other], other.get("armor")
        )
        block.gaps.append(
            Gap("Other armour class", f"{other['value']} ({cause or other.get('type')})")
        )


def _feature(section: str, entry: Data) -> Feature:
    title, text = str(entry["name"]), plain_text(str(entry.get("desc") or ""))
    if usage := _usage(entry.get("usage") or {}):
        title += f" ({usage})"
    spells = (entry.get("spellcasting") or {}).get("spells")
    if spells and not split_off_list(text.lower())[1] and text.rstrip().endswith(":"):
        text += "".join(map(_listed, spells))
    damage = [each.get("damage_dice") for each in entry.get("damage") or ()]
    claims: Data = {
        "to_hit": [entry.get("attack_bonus")],
        "dc": [(entry.get("dc") or {}).get("dc_value")],
        "dice": [str(dice).replace(" ", "") for dice in damage if dice],
    }
    return Feature(section, title, text, {k: list(filter(None, v)) for k, v in claims.items()})


def _usage(usage: Data) -> str:
    if "min_value" in usage:
        return f"Recharge {usage['min_value']}-6"
    if "times" in usage:
        return f"{usage['times']}/Day"
    return "Recharges after a Short or Long Rest" if "rest_types" in usage else ""


def _listed(spell: Data) -> str:
    """The 2024 schema keeps the list out of the text."""
    heading = _usage(spell.get("usage") or {}) or "At Will"
    level = f" (level {spell['level']} version)" if spell.get("level") else ""
    return f"\n{heading}: {spell['name']}{level}"


FORMAT = Format("5e-bits", "5e-bits monsters", ("srd52",), _recognises, _read)
