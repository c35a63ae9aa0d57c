"""An item that is played from its text: the activities and effects of which that says nothing."""

import re
from contextlib import suppress

from ...language import Message
from ..results import Data
from .activities import ABILITY_WORDS, Activity
from .fields import dig
from .items import Effect, Item, letters

# A word in the key of a change, and the words in which a text would speak of it.
_SUBJECTS = {
    "movement": r"speed|move",
    r"\.(?:ac|armor)\.": r"\bac\b|armor class|cover",
    r"\.hp\.": r"hit point",
    r"traits\.d[irvm]": r"resist|immun|vulnerab",
    r"traits\.ci": r"immun",
    r"\.size": r"size|tiny|small|medium|large|huge",
    r"roll\.mode": r"advantage",
    r"abilities\.\w+\.value": r"score",
    r"bonuses": r"bonus|penalty|subtract|\badd|extra",
    r"^(?:ATL|token)\.": r"light",
}
_SMALL_WORDS = {"only", "when", "whenever", "while", "with", "must", "your", "charged", "death"}
_DEEDS = {
    "summon": r"summon|conjur|creat|animat|rises|split",
    "transform": r"shape|form",
    "check": r"check|escape|\bdc\b",
    "heal": r"hit point|\bpv\b|points de vie",
    "attack": r"attack|attaque",
}


def untold(item: Item, activities: list[Activity], quoted: set[str]) -> list[str]:
    text = item.text.lower()
    missing = [
        _label(each) for each in activities if each.id not in quoted and not _is_told(each, text)
    ]
    for effect in item.effects:
        if not (effect.data.get("transfer") or effect.is_enchantment or _is_named(effect, text)):
            missing.append(Message("the effect {name}", name=effect.name))
    return missing


def untold_condition(activity: Activity) -> str:
    """The condition typed beside its activation, if its name and text lack most of those words."""
    condition = str(dig(activity.data, "activation.condition", ""))
    told = f"{activity.item.name} {activity.item.text}".lower()
    words = [each for each in re.findall(r"\w{4,}", condition.lower()) if each not in _SMALL_WORDS]
    absent = sum(each[:4] not in told for each in words)
    return condition if 2 * absent > len(words) else ""


def _label(activity: Activity) -> str:
    spells = activity.spell_names() if activity.kind == "cast" else []
    return Message("its casting of {spells}", spells=spells[0]) if spells else activity.label


def _is_told(activity: Activity, text: str) -> bool:
    kind, data = activity.kind, activity.data
    if kind == "cast":
        return any(letters(name) in letters(text) for name in activity.spell_names())
    if kind == "utility":  # a button, whose effects are looked at apart
        return bool(text)
    if kind == "save":
        abilities = [
            ABILITY_WORDS.get(each, each).lower() for each in dig(data, "save.ability", [])
        ]
        if not ("sauvegarde" in text or any(each in text for each in abilities)):
            return False
    elif kind != "damage" and not re.search(_DEEDS.get(kind, "(?!)"), text):
        return False
    with suppress(ValueError):
        dice = [str(each) for part in activity.damage() for each in part if each.faces]
        return all(re.search(rf"(?<!\d){each}(?!\d)", text) for each in dice)
    return False


def _is_named(effect: Effect, text: str) -> bool:
    # A status's stem, since the text may say "poison", "grappling" or "dies".
    stems = [
        each.lower().replace("dead", "die").removesuffix("ing")[:5] for each in effect.statuses
    ]
    statuses = all(each in text for each in stems)
    return statuses and not effect.faults and all(_speaks_of(each, text) for each in effect.changes)


def _speaks_of(change: Data, text: str) -> bool:
    key = change.get("key", "")
    return any(re.search(word, key) and re.search(said, text) for word, said in _SUBJECTS.items())
