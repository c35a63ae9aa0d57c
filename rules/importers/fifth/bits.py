"""Monsters of 5e-bits, in its 2014 and 2024 schemas, and of Open5e's first API and its fixtures."""

from __future__ import annotations

import json
import re
from collections.abc import Callable
from functools import partial
from typing import Any

from ...language import Message
from ...loading.data.names import fold
from ...loading.data.values import DICE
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
from .numbers import read_armour
from .remainders import Remainder, meant
from .sections import BESIDE, MYTHIC, add_features, read_preface
from .spells import split_off_list

_SCORES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
_SECTIONS = {
    "special_abilities": TRAIT,
    "actions": ACTION,
    "bonus_actions": BONUS_ACTION,
    "reactions": REACTION,
    "legendary_actions": LEGENDARY,
    "mythic_actions": MYTHIC,
    "lair_actions": LAIR,
}
_FRACTIONS = {"0.125": "1/8", "0.25": "1/4", "0.5": "1/2"}
# Keys that say where a monster comes from, or repeat others, or bear on no fight.
_WITHOUT_EFFECT = """index slug url image img_main page_no route document created_at updated_at
    v2_converted_path group environments alignment languages hit_dice hit_points_roll xp
    xp_in_lair gear"""
# Keys of an action that only repeat its text.
_REPEATS = {"multiattack_type", "actions", "action_options", "options", "attacks", "damage_bonus"}
_CLAIMS = ("attack_bonus", "dc", "damage", "damage_dice")
_ODD = (TypeError, ValueError, LookupError, AttributeError, ArithmeticError, RecursionError)


def _monsters(data: Any) -> list[Any]:
    data = data.get("results", [data]) if isinstance(data, dict) else data
    monsters = data if isinstance(data, list) else []
    return [each.get("fields", each) if isinstance(each, dict) else each for each in monsters]


def _recognises(document: Document) -> bool:
    return any(
        isinstance(each, dict)
        and set(_SCORES) & set(each)
        and {"hit_points", "armor_class"} & set(each)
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
    """Each key is read by one reader, or is listed."""
    block, values = StatBlock("Unnamed"), Data()
    for key, value in with_whole_numbers(monster).items():
        if _is_empty(value) or str(key).startswith("document__"):
            continue
        stem = fold(str(key).removesuffix("_json"))
        known = _KEYS.get(stem) or _misspelt(stem)
        if known is None or known in values:
            block.gaps.append(Gap(str(key), _shown(value)))
        else:
            values[known] = value
            if str(key).endswith("_json"):
                values[known] = _attempt(
                    block, key, value, lambda text: with_whole_numbers(json.loads(text))
                )
    for key, read in _READERS.items():
        if not _is_empty(values.get(key)):
            _attempt(block, key, values[key], partial(read, block))
    features, block.features = block.features, []
    add_features(block, features)
    read_armour(block, block.armour)
    return convert(block)


def _misspelt(stem: str) -> str | None:
    """A key such as "strength_mod" is near to a known one, and means something else."""
    near = {known: key for known, key in _KEYS.items() if abs(len(known) - len(stem)) <= 1}
    key = meant(stem, near)
    return key if key in _READERS else None


def _is_empty(value: Any) -> bool:
    return value is None or value in ("", "null", "[]", [], {})


def _shown(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str)


def _attempt(block: StatBlock, key: str, value: Any, read: Callable[[Any], Any]) -> Any:
    """Any key may hold any kind of value, which then costs that key alone."""
    try:
        return read(value)
    except _ODD:
        block.gaps.append(Gap(key, _shown(value)))
        return None


def _text(value: Any) -> str:
    if isinstance(value, list):
        return plain_text("\n".join(value))
    if isinstance(value, bool) or not isinstance(value, str | int):
        raise TypeError
    return plain_text(str(value))


def _whole(value: Any) -> int:
    if isinstance(value, bool) or int(value) != float(value) or abs(int(value)) > 10**6:
        raise ValueError
    return int(value)


def _rating(value: Any) -> str:
    rating = challenge_of(value)
    if not re.fullmatch(r"\d{1,2}(?:/\d)?", rating):
        raise ValueError
    return rating


def _setter(field: str, read: Callable[[Any], Any]) -> Callable[[StatBlock, Any], None]:
    return lambda block, value: setattr(block, field, read(value))


def _adder(field: str, form: str, read: Callable[[Any], str]) -> Callable[[StatBlock, Any], None]:
    def add(block: StatBlock, value: Any) -> None:
        setattr(block, field, form.format(getattr(block, field), read(value)).strip("; "))

    return add


def _each(key: str, read: Callable[[StatBlock, Any], None]) -> Callable[[StatBlock, Any], None]:
    """Of a list, or of the pairs of a table. One odd item costs only itself."""

    def read_all(block: StatBlock, items: Any) -> None:
        if not isinstance(items, dict | list):
            raise TypeError
        for item in items.items() if isinstance(items, dict) else items:
            _attempt(block, key, item, partial(read, block))

    return read_all


def _listing(table: Any) -> str:
    if not isinstance(table, dict):
        return _text(table)
    values = {
        key: f"{value} ft." if type(value) is int and "passive" not in key else value
        for key, value in table.items()
    }
    return ", ".join(key if v is True else f"{key} {v}" for key, v in values.items() if v)


def _names(items: Any) -> str:
    items = items if isinstance(items, list) else [items]
    return "; ".join(
        _shown(each.get("name", each) if isinstance(each, dict) else each) for each in items
    )


def _read_armour(block: StatBlock, armour: Any) -> None:
    """As it would be printed."""
    first, *others = armour if isinstance(armour, list) else [{"value": armour}]
    notes = [_cause(first)] + [f"{each.get('value')} with {_cause(each)}" for each in others]
    block.armour = _text(first["value"]) + "".join(f" ({note})" for note in notes if note)


def _cause(armour: Data) -> str:
    return ", ".join(_names(value) for key, value in armour.items() if key not in ("type", "value"))


def _read_hit_points(block: StatBlock, value: Any) -> None:
    field = Remainder(_text(value))
    block.hp = int(field.take(r"^\d{1,6}\b", 1)[0][0])
    field.take(DICE, 1)
    block.gaps += field.gaps("hit_points", str(value))


def _read_proficiency(block: StatBlock, each: Data) -> None:
    kind, _, what = each["proficiency"]["name"].lower().partition(": ")
    if kind == "saving throw":
        block.saves[{key[:3]: key[:3] for key in _SCORES}[what[:3]]] = _whole(each["value"])
    else:
        _read_skill(block, (what, each["value"]))


def _read_skill(block: StatBlock, pair: tuple[str, Any]) -> None:
    name = pair[0].lower().replace("_", " ")
    name = {"sleight": "sleight of hand", "animal": "animal handling"}.get(name, name)
    block.skills[SKILLS[name]] = _whole(pair[1])


def _read_save(ability: str, block: StatBlock, value: Any) -> None:
    block.saves[ability[:3]] = _whole(value)


def _read_feature(section: str, block: StatBlock, entry: Data) -> None:
    """A key that is not known may be a limit, so it goes where a title has its limits."""
    entry = {key: value for key, value in entry.items() if not _is_empty(value)}
    title, text = _text(entry.pop("name")), _text(entry.pop("desc", ""))
    if "usage" in entry and (usage := _usage(entry.pop("usage"))) not in f"At Will {title}":
        title += f" ({usage})"
    spells = entry.pop("spellcasting", {}).get("spells")
    if spells and not split_off_list(text.lower())[1] and text.rstrip().endswith(":"):
        text += "".join(map(_listed, spells))
    fields = {key: entry.pop(key) for key in _CLAIMS if key in entry}
    claims = _attempt(block, title, fields, _claims) or {}
    if unknown := {key: value for key, value in entry.items() if key not in _REPEATS}:
        block.gaps.append(Gap(f"Fields of {title}", _shown(unknown)))
        title += " (a field that is not understood)"
    if section == LEGENDARY and "legendary action" in title.lower():  # a preface, as an action
        read_preface(block, section, "Legendary Actions", f"{title.rstrip('.')}. {text}")
    else:
        block.features.append(Feature(section, title, text, claims))


def _claims(fields: Data) -> Data:
    damage = [each.get("damage_dice") for each in fields.get("damage", ())]
    claims: Data = {
        "to_hit": [_whole(fields.get("attack_bonus", 0))],
        "dc": [_whole(fields.get("dc", {}).get("dc_value", 0))],
        "dice": [str(dice).replace(" ", "") for dice in damage if dice],
    }
    return {key: [each for each in values if each] for key, values in claims.items()}


def _usage(usage: Data) -> str:
    if "min_value" in usage:
        return f"Recharge {usage['min_value']}-6"
    if "times" in usage:
        return f"{usage['times']}/Day"
    if "rest_types" in usage:
        return "Recharges after a Short or Long Rest"
    return "At Will" if usage.get("type") == "at will" else plain(_shown(usage))[:80]


def _listed(spell: Data) -> str:
    """The 2024 schema keeps the list out of the text."""
    heading = _usage(spell.get("usage") or {"type": "at will"})
    level = f" (level {spell['level']} version)" if spell.get("level") else ""
    return f"\n{heading}: {spell['name']}{level}"


def _read_spell_links(block: StatBlock, links: Any) -> None:
    """They repeat a list that a feature prints."""
    if not any(split_off_list(each.text.lower())[1] for each in block.features):
        raise ValueError


def _read_lore(block: StatBlock, text: Any) -> None:
    block.gaps.append(Gap(BESIDE, _text(text)))


# In the order in which they are read.
_READERS: dict[str, Callable[[StatBlock, Any], None]] = {
    "name": _setter("name", lambda name: plain(_text(name))),
    "size": _setter("kind", lambda size: plain(_text(size))),
    "type": _adder("kind", "{} {}", _text),
    "subtype": _adder("kind", "{} ({})", _text),
    "armor_class": _read_armour,
    "armor_desc": _adder("armour", "{} ({})", _text),
    "hit_points": _read_hit_points,
    "speed": _setter("speed", _listing),
    "senses": _setter("senses", _listing),
    "initiative": _setter("initiative", _whole),
    **dict.fromkeys(_SCORES, lambda block, score: block.scores.append(_whole(score))),
    **{f"{ability}_save": partial(_read_save, ability) for ability in _SCORES},
    "proficiencies": _each("proficiencies", _read_proficiency),
    "perception": lambda block, bonus: _read_skill(block, ("perception", bonus)),
    "skills": _each("skills", _read_skill),
    "damage_resistances": _setter("resistances", _names),
    "damage_vulnerabilities": _setter("vulnerabilities", _names),
    "damage_immunities": _setter("immunities", _names),
    "condition_immunities": _adder("immunities", "{}; {}", _names),
    **dict.fromkeys(("cr", "challenge_rating"), _setter("challenge", _rating)),
    "proficiency_bonus": _setter("proficiency", _whole),
    "legendary_desc": lambda block, text: read_preface(
        block, LEGENDARY, "Legendary Actions", _text(text)
    ),
    **{key: _each(key, partial(_read_feature, section)) for key, section in _SECTIONS.items()},
    "forms": lambda block, forms: block.gaps.append(Gap("Other forms", _names(forms))),
    **dict.fromkeys(("spells", "spell_list"), _read_spell_links),
    "desc": _read_lore,
}
_KEYS = {fold(key): key for key in (*_READERS, *_WITHOUT_EFFECT.split())}

FORMAT = Format("5e-bits", Message("5e-bits monsters"), ("srd52",), _recognises, _read)
