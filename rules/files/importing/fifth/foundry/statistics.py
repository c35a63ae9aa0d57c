"""The top of an actor's stat block, much of which Foundry works out rather than stores."""

from __future__ import annotations

from typing import Any

from ....srd52.vocabulary import SKILL_NAMES
from ...results import Gap
from ..bits import challenge_of
from ..block import ABILITIES, StatBlock
from .activities import feet
from .actor import Actor, dig, members, system_of

_SIZES = {
    "tiny": "Tiny",
    "sm": "Small",
    "med": "Medium",
    "lg": "Large",
    "huge": "Huge",
    "grg": "Gargantuan",
}
_SKILL_KEYS = "acr ani arc ath dec his ins itm inv med nat prc prf per rel slt ste sur"
_SKILLS = dict(
    zip(
        _SKILL_KEYS.split(),
        (names.split(", ")[0] for names in SKILL_NAMES),  # in the same order
        strict=True,
    )
)
_USUAL_ABILITIES = "dex wis int str cha int wis cha int wis int wis cha cha int dex dex wis"
_SKILL_ABILITIES = dict(zip(_SKILLS, _USUAL_ABILITIES.split(), strict=True))
_PHYSICAL = ("bludgeoning", "piercing", "slashing")
# The armour class of each way to work it out that needs no armour: a base, and abilities.
_UNARMOURED = {
    "mage": (13, ["dex"]),
    "draconic": (13, ["dex"]),
    "unarmoredMonk": (10, ["dex", "wis"]),
    "unarmoredBarb": (10, ["dex", "con"]),
    "unarmoredBard": (10, ["dex", "cha"]),
}


def statistics_of(actor: Actor) -> StatBlock:
    system = actor.system
    race = next(map(system_of, actor.owned("race")), {})
    kind = dig(race, "type") or dig(system, "details.type", "humanoid" * actor.is_player)
    if isinstance(kind, dict):
        kind = f"{dig(kind, 'value', '')} ({dig(kind, 'subtype', '')})".removesuffix(" ()")
    block = StatBlock(
        actor.name,
        kind=f"{_SIZES.get(dig(system, 'traits.size'), '')} {kind}".strip(),
        hp=_hit_points(actor),
        scores=[actor.score(each) for each in ABILITIES],
        speed=_distances(actor, race, "movement", "walk burrow climb fly swim"),
        senses=_distances(actor, race, "senses", "blindsight tremorsense truesight"),
        resistances=_defences(actor, "dr"),
        vulnerabilities=_defences(actor, "dv"),
        immunities=f"{_defences(actor, 'di')}; {_defences(actor, 'ci')}",
        challenge="" if actor.is_player else challenge_of(actor.challenge),
        proficiency=actor.proficiency,
        legendary_actions=int(dig(system, "resources.legact.max", 0)) or None,
        gaps=actor.gaps,
        warnings=actor.warnings,
    )
    # The oldest actors keep these as text.
    speeds = (dig(system, f"attributes.speed.{key}", "") for key in ("value", "special"))
    block.speed = block.speed or ", ".join(map(str, filter(None, speeds)))
    block.senses = block.senses or str(dig(system, "traits.senses", ""))
    block.ac = _armour_class(actor)
    quickness = actor.modifier(dig(system, "attributes.init.ability", "dex"))
    block.initiative = quickness + _bonus(actor, system, "attributes.init.bonus")
    for ability in ABILITIES:
        stated = system["abilities"][ability]
        bonus = _bonus(actor, stated, "bonuses.save") + _bonus(
            actor, system, "bonuses.abilities.save"
        )
        block.saves[ability] = _trained(actor, ability, stated.get("proficient")) + bonus
    for key, stated in dig(system, "skills", {}).items():
        if key in _SKILLS and float(dig(stated, "value", 0)):
            bonus = _bonus(actor, stated, "bonuses.check")
            ability = dig(stated, "ability", _SKILL_ABILITIES[key])
            block.skills[_SKILLS[key]] = _trained(actor, ability, stated["value"]) + bonus
    return block


def _trained(actor: Actor, ability: str, times: Any) -> int:
    return actor.modifier(ability) + int(actor.proficiency * float(times or 0))


def _bonus(actor: Actor, table: Any, path: str) -> int:
    try:
        return actor.number(dig(table, path))
    except ValueError:
        actor.gaps.append(Gap(f"Bonus ({path})", str(dig(table, path))))
        return 0


def _distances(actor: Actor, race: Any, group: str, keys: str) -> str:
    sources = [dig(actor.system, f"attributes.{group}", {}), dig(race, group, {})]
    words = []
    for key in keys.split():
        for source in sources:
            if (
                value := dig(source, key)
                or dig(source, f"ranges.{key}")
                or dig(source, f"speeds.{key}")
            ):
                number = actor.number(value) if "@" in str(value) or "+" in str(value) else value
                words.append(f"{key} {feet(number, dig(source, 'units'))} ft.")
                break
    return ", ".join(words + ["hover"] * bool(dig(sources[0], "hover")))


def _defences(actor: Actor, key: str) -> str:
    trait = dig(actor.system, f"traits.{key}", {})
    names = [str(each) for each in members(trait.get("value"))]
    mundane = [each for each in names if each in _PHYSICAL and trait.get("bypasses")]
    mundane = list(_PHYSICAL) if "physical" in names else mundane
    words = [each for each in names if each not in (*mundane, "physical")]
    words += [f"{', '.join(mundane)} from nonmagical attacks"] * bool(mundane)
    return "; ".join([*words, *filter(None, [trait.get("custom")])])


def _hit_points(actor: Actor) -> int:
    stored = dig(actor.system, "attributes.hp", {})
    if dig(stored, "max"):
        return int(stored["max"])
    rolls = []
    for system in map(system_of, actor.classes):
        faces = int(str(dig(system, "hd.denomination") or dig(system, "hitDice", "d8"))[1:])
        for step in members(system.get("advancement")):
            if step.get("type") == "HitPoints":
                words = {"max": faces, "avg": faces // 2 + 1}
                rolls += [int(words.get(each, each)) for each in dig(step, "value", {}).values()]
    if not rolls:
        actor.warnings.append("it has no hit point maximum; its present hit points are used")
        return int(dig(stored, "value", 0))
    each_level = actor.modifier("con") + _bonus(actor, stored, "bonuses.level")
    return sum(max(1, roll + each_level) for roll in rolls) + _bonus(
        actor, stored, "bonuses.overall"
    )


def _armour_class(actor: Actor) -> int:
    stored = dig(actor.system, "attributes.ac", {})
    way, dexterity = dig(stored, "calc"), actor.modifier("dex")
    if way in (None, "flat"):
        return int(dig(stored, "flat", dig(stored, "value", 10 + dexterity)))
    worn, shield = 10 + dexterity, 0
    for system in map(system_of, actor.owned("equipment")):
        kind = dig(system, "type.value") or dig(system, "armor.type")
        value = int(dig(system, "armor.value", 0)) + int(dig(system, "armor.magicalBonus", 0))
        if system.get("equipped") and kind == "shield":
            shield = value
        elif system.get("equipped") and value and kind in ("light", "medium", "heavy", "natural"):
            most = int(dig(system, "armor.dex", 2 if kind == "medium" else dexterity))
            worn = value + (0 if kind == "heavy" else min(dexterity, most))
    if way == "natural":
        worn = int(dig(stored, "flat", worn))
    elif way in _UNARMOURED:
        worn = _UNARMOURED[way][0] + sum(map(actor.modifier, _UNARMOURED[way][1]))
    elif way == "custom":
        worn = _bonus(actor, stored, "formula") or worn
    return worn + shield + _bonus(actor, stored, "bonus")
