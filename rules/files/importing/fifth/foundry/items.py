"""An actor's items as the features of a stat block."""

from __future__ import annotations

import re
from collections import defaultdict

from ....names import fold
from ...results import Data, Gap
from ..block import ACTION, BONUS_ACTION, LAIR, LEGENDARY, REACTION, TRAIT, Feature
from ..prose.wording import CONDITION
from ..spells import split_off_list
from .activities import ABILITY_WORDS, Activity, activities_of
from .actor import Actor, dig, members, system_of
from .descriptions import description_of

_SECTIONS = {
    "action": ACTION,
    "attack": ACTION,
    "bonus": BONUS_ACTION,
    "reaction": REACTION,
    "legendary": LEGENDARY,
    "lair": LAIR,
}
_ATTACK = re.compile(r"attack(?: roll)? ?:\W{0,3}[+−-] ?\d|attaque[^.]{0,60}:", re.IGNORECASE)
_RIDER = re.compile(
    rf"\b(?:{CONDITION}|saving throw|sauvegarde|extra|on a hit)\b|\dd\d", re.IGNORECASE
)
# Slots of each level for a full caster, from its level 1.
_SLOTS = (
    "2 3 42 43 432 433 4331 4332 43331 43332 433321 433321 4333211 4333211 43332111 43332111 "
    "433321111 433331111 433332111 433332211"
)
_PROGRESSION = {"full": 1, "half": 2, "artificer": 2, "third": 3}


def features_of(actor: Actor) -> list[Feature]:
    features = []
    for item in actor.owned("weapon", "feat"):
        try:
            features += _features(actor, item)
        except ValueError as error:  # a formula that is beyond reach costs only its item
            text = str(dig(system_of(item), "description.value", ""))
            actor.gaps.append(Gap(str(item["name"]), text, f"all of it ({error})"))
    if not any(split_off_list(each.text.lower())[1] for each in features) or actor.is_player:
        spells = _spellcasting(actor)
        features = [each for each in features if not (spells and "spellcasting" in fold(each.name))]
        features += spells
    for item in actor.owned("consumable", "equipment"):
        does = {each.get("type") for each in activities_of(item)} & {"attack", "save", "heal"}
        kind = dig(system_of(item), "type.value") or dig(system_of(item), "consumableType")
        if does or dig(system_of(item), "rarity") or kind in ("potion", "scroll", "poison", "wand"):
            actor.gaps.append(Gap(str(item["name"]), description_of(actor, item), "its powers"))
    return features


def _features(actor: Actor, item: Data) -> list[Feature]:
    name, text = str(item["name"]), description_of(actor, item)
    activities = [Activity(actor, item, each) for each in activities_of(item)]
    if not activities:
        is_preface = fold(name) == "legendaryactions"  # the number of them is in a field
        return [] if is_preface else [Feature(TRAIT, name, text)]
    first = activities[0]
    section = _SECTIONS.get(dig(first.data, "activation.type"), TRAIT)
    title = name + _terms(first, section) * ("(" not in name)
    if fold(name) == "legendaryresistance":
        uses = dig(actor.system, "resources.legres.max")
        return [Feature(TRAIT, f"{name} ({uses}/Day)" if uses else title, text)]
    is_printed = _ATTACK.search(text) if first.kind == "attack" else re.search(r"\bD[CD] ?\d", text)
    written = [each for each in activities if each.words()]
    if written and (actor.is_player or not is_printed):
        if item["type"] == "feat" or dig(system_of(item), "rarity") or _RIDER.search(text):
            actor.gaps.append(Gap(name, text, "all but its roll and its damage"))
        says_half = re.search("half|moitié", text.lower()) or dig(first.data, "damage.onSave")
        if first.kind == "save" and not says_half:
            actor.warnings.append(f"{name}: a successful save is taken to halve its damage")
        return [Feature(section, title, _prose(name, written))]
    claims = {"to_hit": [first.to_hit()]} if first.kind == "attack" else {}
    return [Feature(section, title, text, claims)]


def _prose(name: str, activities: list[Activity]) -> str:
    saves = [each for each in activities if each.kind == "save"]
    if len(saves) < 2 or len(saves) < len(activities):
        return activities[0].words()
    ways = [f"{_way(name, each)}. {each.words()}" for each in saves]
    return f"The monster uses one of the following effects. {' '.join(ways)}"


def _way(name: str, activity: Activity) -> str:
    return " ".join([*name.split()[:2], *activity.template_words().lower().split()[-1:]])


def _terms(activity: Activity, section: str) -> str:
    system, terms = activity.system, []
    uses = dig(system, "uses", {}) if dig(system, "uses.max") else dig(activity.data, "uses", {})
    rolls = [
        each["formula"]
        for each in members(uses.get("recovery"))
        if dig(each, "period") == "recharge"
    ]
    if least := dig(system, "recharge.value") or next(iter(rolls), None):
        terms.append(f"Recharge {least}-6")
    elif count := activity.actor.number(uses.get("max")):
        terms.append(f"{count}/Day")
    cost = int(dig(activity.data, "activation.value", 1))
    if section == LEGENDARY and cost > 1:
        terms.append(f"Costs {cost} Actions")
    return f" ({'; '.join(terms)})" if terms else ""


def _spellcasting(actor: Actor) -> list[Feature]:
    """Its spells, as a stat block would list them."""
    slots, lists = _slots(actor), defaultdict(list)
    for item in actor.owned("spell"):
        system, name = system_of(item), str(item["name"])
        level = int(dig(system, "level", 0))
        mode = dig(system, "method") or dig(system, "preparation.mode", "prepared")
        ready = dig(system, "prepared", dig(system, "preparation.prepared", True))
        paying = min((each for each in slots if each >= level), default=0)
        if uses := actor.number(dig(system, "uses.max")):
            lists[f"{min(uses, 9)}/day each"].append(name)
        if not level or (mode in ("atwill", "innate") and not uses):
            lists["At will"].append(name)
        elif (
            paying
            and mode != "innate"
            and (ready or mode in ("always", "pact") or not actor.is_player)
        ):
            lists[f"Level {paying} ({slots[paying]} slots)"].append(name)
        elif not uses:
            actor.gaps.append(Gap(name, "", "all of it: it is not prepared, or has no slot"))
    if not lists:
        return []
    for level, count in slots.items():
        lists.setdefault(f"Level {level} ({count} slots)", [])
    level = dig(actor.system, "attributes.spell.level", dig(actor.system, "details.spellLevel"))
    text = f"It is a level {level or actor.level} spellcaster."
    if ability := ABILITY_WORDS.get(actor.casting_ability):
        text += f" Its spellcasting ability is {ability}."
    text += "".join(f" {heading}: {', '.join(names)}" for heading, names in lists.items())
    return [Feature(TRAIT, "Spellcasting", text)]


def _slots(actor: Actor) -> dict[int, int]:
    caster = dig(actor.system, "attributes.spell.level", dig(actor.system, "details.spellLevel", 0))
    caster, pact = int(caster), 0
    for item in actor.classes:
        kind, level = (
            dig(system_of(item), "spellcasting.progression"),
            int(system_of(item)["levels"]),
        )
        pact += level if kind == "pact" else 0
        if share := _PROGRESSION.get(kind):
            alone = len(actor.classes) == 1 and (level >= share or kind == "artificer")
            caster += -(-level // share) if alone else level // share
    row = _SLOTS.split()[min(caster, 20) - 1] if caster > 0 else ""
    slots = {level: int(count) for level, count in enumerate(row, 1)}
    for level in range(1, 10):
        stated = dig(actor.system, f"spells.spell{level}", {})
        count = dig(stated, "override", slots.get(level) or dig(stated, "value", 0))
        slots[level] = int(count)
    if pact:
        slots[min(5, (pact + 1) // 2)] += 1 + (pact >= 2) + (pact >= 11) + (pact >= 17)
    return {level: count for level, count in slots.items() if count > 0}
