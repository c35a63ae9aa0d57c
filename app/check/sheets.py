"""The sheet of each character that was built from a class, as data and as text."""

from __future__ import annotations

import textwrap
from collections.abc import Iterable, Iterator
from typing import Any

from ...rules.d20.files.vocabulary import SHORT_ABILITIES
from ...rules.d20.parts import Weapon
from ...rules.d20.sheet import MAX_SLOT_LEVEL, Sheet, slot_pool
from ...rules.kernel.state.scenario import Scenario
from ...rules.language import Phrase, tr
from ...rules.naming import Names, names_of

_FEET = 5  # in a cell
_WIDTH = 100
_GAITS = {
    "walk": Phrase("{feet} ft"),
    "climb": Phrase("climb {feet} ft"),
    "swim": Phrase("swim {feet} ft"),
    "fly": Phrase("fly {feet} ft"),
}


def sheets_of(scenario: Scenario) -> list[dict[str, Any]]:
    built = [each for each in scenario.creatures if isinstance(each, Sheet) and each.built]
    return [_described(sheet, scenario) for sheet in built]


def _described(sheet: Sheet, scenario: Scenario) -> dict[str, Any]:
    slots = {slot_pool(level): level for level in range(1, MAX_SLOT_LEVEL + 1)}
    speeds = (sheet.speed, sheet.climb_speed, sheet.swim_speed, sheet.fly_speed)
    spells = sorted((power for power in sheet.powers if power.spell), key=lambda power: power.level)
    return {
        "name": sheet.name,
        "level": sheet.level,
        **sheet.built,
        "hp": sheet.max_hp,
        "ac": sheet.armour_class,
        "initiative": sheet.initiative,
        "speed": {gait: cells * _FEET for gait, cells in zip(_GAITS, speeds, strict=True) if cells},
        "stats": dict(zip(SHORT_ABILITIES, sheet.scores, strict=True)),
        "saves": dict(zip(SHORT_ABILITIES, sheet.saves, strict=True)),
        "skills": sheet.skills,
        "attacks_per_action": len(sheet.routines[0].swings) if sheet.routines else 1,
        "attacks": [_attack(weapon, scenario) for weapon in sheet.weapons],
        "slots": {str(slots[pool]): size for pool, size in sheet.pools.items() if pool in slots},
        "pools": {pool: size for pool, size in sheet.pools.items() if pool not in slots},
        "precast": [sheet.powers[each.item].name for each in sheet.precast],
        "spells": [{"name": power.name, "level": power.level} for power in spells],
    }


def _attack(weapon: Weapon, scenario: Scenario) -> dict[str, Any]:
    types = scenario.rules.damage_types
    damage = [
        {
            "dice": str(part.dice),
            "type": types[part.damage_type].id if part.damage_type >= 0 else "",
        }
        for part in weapon.damage
    ]
    return {"name": weapon.name, "to_hit": weapon.to_hit, "damage": damage}


def sheet_lines(scenario: Scenario) -> Iterator[str]:
    names = names_of(scenario)
    for sheet in sheets_of(scenario):
        classes = " / ".join(_title(names, each) for each in sheet["classes"])
        origin = [names.thing(sheet[key]) for key in ("species", "background") if sheet[key]]
        yield ""
        yield tr(
            "{name}: {what}", name=names.creature(sheet["name"]), what=", ".join([classes, *origin])
        )
        for line in _body(sheet, names):
            yield from textwrap.wrap(line, _WIDTH, initial_indent="  ", subsequent_indent="      ")


def _title(names: Names, career: dict[str, Any]) -> str:
    subclass = f" ({names.thing(career['subclass'])})" if career["subclass"] else ""
    return f"{names.creature(career['name'])} {career['level']}{subclass}"


def _body(sheet: dict[str, Any], names: Names) -> Iterator[str]:
    speed = ", ".join(_GAITS[gait](feet=feet) for gait, feet in sheet["speed"].items())
    yield tr(
        "HP {hp}, AC {ac}, initiative {initiative}, speed {speed}",
        hp=sheet["hp"],
        ac=sheet["ac"],
        initiative=f"{sheet['initiative']:+}",
        speed=speed,
    )
    abilities = tr("Str Dex Con Int Wis Cha").split()
    scores, saves = (zip(abilities, sheet[key].values(), strict=True) for key in ("stats", "saves"))
    yield ", ".join(f"{ability} {score}" for ability, score in scores)
    lists: dict[str, Iterable[str]] = {
        tr("Saves"): (f"{ability} {bonus:+}" for ability, bonus in saves),
        tr("Skills"): (f"{names.rule(key)} {bonus:+}" for key, bonus in sheet["skills"].items()),
        tr("Attacks, {n} for an action", n=sheet["attacks_per_action"]): (
            _attack_text(attack, names) for attack in sheet["attacks"]
        ),
        tr("Items"): map(names.thing, sheet["items"]),
        tr("Feats"): map(names.thing, sheet["feats"]),
        tr("Features"): map(names.thing, sheet["features"]),
        tr("Pools"): (f"{names.thing(pool)} {size}" for pool, size in sheet["pools"].items()),
        tr("Already cast, and not counted above"): map(names.thing, sheet["precast"]),
    }
    for level in range(MAX_SLOT_LEVEL + 1):
        spells = [names.thing(each["name"]) for each in sheet["spells"] if each["level"] == level]
        slots = sheet["slots"].get(str(level), 0)
        title = tr("Level {level}, {n} slot", "Level {level}, {n} slots", level=level, n=slots)
        lists[title if level else tr("Cantrips")] = spells or ["-"] * bool(slots)
    for title, items in lists.items():
        if text := ", ".join(items):
            yield tr("{name}: {what}", name=title, what=text)


def _attack_text(attack: dict[str, Any], names: Names) -> str:
    parts = [f"{part['dice']} {names.thing(part['type'])}".strip() for part in attack["damage"]]
    damage = f" ({' + '.join(parts)})" if parts else ""
    return f"{names.thing(attack['name'])} {attack['to_hit']:+}{damage}"
