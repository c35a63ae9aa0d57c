"""What a player's character has beyond a monster: a level, class features and masteries."""

from __future__ import annotations

import re

from ....names import fold
from ...prose.reading import tag
from ...results import Data
from ..block import Feature
from .actor import Actor, dig, members, system_of

# Those that the engine has a trait of the same name for.
_FLAGS = (
    "cunning_action disciple_of_life evasion great_weapon_fighting improved_critical "
    "potent_cantrip savage_attacker sculpt_spells steady_aim tactical_shift uncanny_dodge"
)
_PROPERTIES = {"fin": "finesse", "hvy": "heavy", "lgt": "light", "two": "two_handed"}
_MORE_ATTACKS = {"extraattack": 2, "twoextraattacks": 3, "threeextraattacks": 4}


def _level_in(actor: Actor, name: str) -> int:
    levels = [system_of(each)["levels"] for each in actor.classes if fold(each["name"]) == name]
    return int(levels[0]) if levels else actor.level


def class_traits(actor: Actor, features: list[Feature]) -> tuple[Data, int, list[Feature]]:
    """The engine's traits, the attacks in an action, and the features that are neither."""
    fighter, traits, attacks, rest = _level_in(actor, "fighter"), Data(), 1, []
    flags = {fold(each): each for each in _FLAGS.split()}
    for feature in features:
        name = fold(feature.name.rpartition(":")[2])
        stated = re.search(r"(\d+)/Day", feature.title)
        uses = min(int(stated[1]), 10) if stated else 1
        numbers = {
            "secondwind": {"second_wind": uses},
            "actionsurge": {"action_surge": uses},
            "indomitable": {"indomitable": fighter},
            "sneakattack": {"sneak_attack": (_level_in(actor, "rogue") + 1) // 2},
        }
        if name in flags or name in numbers:
            traits |= numbers.get(name) or {flags[name]: True}
        elif name in _MORE_ATTACKS:
            attacks = max(attacks, _MORE_ATTACKS[name])
        else:
            rest.append(feature)
    if attacks > 1 and any(fold(each["name"]) == "fighter" for each in actor.classes):
        attacks = max(attacks, 2 + (fighter >= 11) + (fighter >= 20))
    return traits, attacks, rest


def _holds_a_shield(actor: Actor) -> bool:
    return any(
        each.get("equipped") and (dig(each, "type.value") or dig(each, "armor.type")) == "shield"
        for each in map(system_of, actor.owned("equipment"))
    )


def equip(actor: Actor, data: Data) -> None:
    """Its weapons' properties, with the one in hand first."""
    mastered = dig(actor.system, "traits.weaponProf.mastery.value", [])
    weapons = {str(item["name"]): system_of(item) for item in actor.owned("weapon")}
    for attack in data.get("attacks", ()):
        system = weapons.get(attack["name"], {})
        for key in members(system.get("properties")):
            if key in _PROPERTIES:
                tag(attack, _PROPERTIES[key])
        die = re.search(r"d(\d+)", str(attack.get("damage")))
        if die and "ver" in members(system.get("properties")) and not _holds_a_shield(actor):
            tag(attack, "versatile", int(die[1]) + 2)  # the next die up, as in the SRD's table
        if system.get("mastery") and dig(system, "type.baseItem") in mastered:
            tag(attack, system["mastery"])
        if fold(attack["name"]) == "unarmedstrike":
            attack["unarmed"] = True
    data.get("attacks", []).sort(key=lambda each: not dig(weapons.get(each["name"]), "equipped"))
