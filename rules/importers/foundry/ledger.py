"""What is left out of an actor. Every item ends here, and is listed unless it is all played."""

import re

from ...language import Message, joined
from ..fifth.numbers import NO_EFFECT
from ..prose.doubts import is_plain_description
from ..results import Gap
from .actor import Actor
from .fittings import Played
from .items import Item, label_of

_WHOLE = Gap("", "").missing
# What they give is in the character's numbers and in its other items.
_ORIGINS = ("class", "subclass", "race", "background")
_GEAR = ("equipment", "consumable", "tool", "loot", "container", "backpack")
_POTENT = ("potion", "scroll", "poison", "wand", "rod")
_RULES = re.compile(r"\dd\d|\bDC ?\d|[+-]\d|[Aa]dvantage|[Rr]esistan|[Ii]mmun")
_ROLLS = r"(?:armor class|ac|saving throws|(?:spell )?attack(?: and damage)? rolls|damage rolls)"
# What an effect or a magical bonus does, and when Foundry lets it.
_AS_COUNTED = re.compile(
    r"\(requires attunement[^()]{0,60}\)|while (?:you (?:are )?)?(?:wear|hold)\w* (?:th\w+ \w+|it)"
    rf"|(?:gain|have) an? (?:\+\d )?bonus to {_ROLLS}(?: and {_ROLLS})?|resistance to \w+ damage"
)
_MORE_THAN_ONE_THING = re.compile(
    r"[.;:] \w|\b(?:and|also|if|when|whenever|while|unless|until|against|only)\b"
)


def gaps_of(actor: Actor, played: Played, read: list[Gap]) -> list[Gap]:
    """`read` are those that the reader of prose found. Each name comes once."""
    giving = {source.item for source, parts in played if parts}
    names = {source.item: source.feature.name for source, _ in played if source.is_printed}
    # A feature that gave nothing is its item's to report, since its effects may have counted.
    idle = {
        (source.feature.name, source.feature.text): source.item
        for source, parts in played
        if not parts and source.item not in giving
    }
    gaps = []
    for gap in read:
        if (item := idle.get((gap.name, gap.text))) is None:
            gaps.append(gap)
        else:
            item.cause = gap.missing.removeprefix(_WHOLE).strip(": ")
    in_play = {source.feature.name for source, parts in played if parts}
    in_play |= {names.get(item, item.name) for item in actor.items if item.counted}
    for item in (*actor.items, *actor.stand_ins.values()):
        name = names.get(item, item.name)
        is_played = item in giving or item.is_settled
        is_played |= item in actor.stand_ins.values() and item not in idle.values()
        missing = joined("; ", dict.fromkeys(item.missing if is_played else _unplayed(item)))
        is_a_spare = item.type == "spell" and name in in_play and not item.missing
        if missing and not is_a_spare:
            gaps.append(Gap(name, item.text, missing))
    unknown = [f"{item.name}: {each}" for item in actor.items for each in item.unknown]
    fields = [*actor.left.odd, *actor.left.unplayed, *unknown]
    if any(re.search("Difficult Terrain|webs", each.text) for each in gaps):  # named already
        fields = [each for each in fields if "ignoredDifficultTerrain" not in each]
    if fields:
        gaps.append(Gap("Other fields", joined("; ", dict.fromkeys(fields)).replace("system.", "")))
    return _merged(gaps, in_play)


def _unplayed(item: Item) -> list[str]:
    """What is missing of an item that gave no feature."""
    is_gear = item.type in (*_ORIGINS, *_GEAR)
    missing = item.missing + (_powers_of_gear(item) if is_gear else [])
    if not item.counted and item.type not in _ORIGINS:
        odd = joined("; ", [each for each in missing if each.startswith("an odd")])
        cause = item.cause or odd or ("" if item.is_attuned else Message("it is not attuned"))
        return (
            [Message("all of it: {cause}", cause=cause) if cause else _WHOLE]
            if missing or not is_gear
            else []
        )
    if not is_gear:
        missing += [label_of(each) for each in item.activities.values()]
    rest = _AS_COUNTED.sub("", item.text.lower())
    is_plain_armour = item.counted == ["its armour class"] and not item.system.get("rarity")
    says_more = _MORE_THAN_ONE_THING.search(rest) and not is_plain_description(rest)
    if says_more and not is_plain_armour and item.type not in _ORIGINS:
        missing.append(
            Message(
                "whatever its text adds to what is counted: {counted}",
                counted=joined(", ", item.counted),
            )
        )
    return missing


def _powers_of_gear(item: Item) -> list[str]:
    """Lighting a candle or picking a lock is no power."""
    is_special = (
        bool(item.system.get("rarity")) or item.category in _POTENT or "mgc" in item.properties
    )
    powers = [
        label_of(each)
        for each in item.activities.values()
        if is_special or each.get("type") not in ("utility", "check")
    ]
    powers += [
        Message("the effect {name}", name=each.name)
        for each in item.effects
        if (each.changes or each.statuses)
        and not each.is_enchantment
        and not (each.data.get("transfer") and item.is_in_use and not each.data.get("disabled"))
    ]
    is_a_missile = item.category == "ammo" and {"sil", "ada"} & set(item.properties)
    has_rules = item.type in ("equipment", "consumable", "loot") and _RULES.search(item.text)
    is_unread = (is_special or is_a_missile or has_rules) and not item.counted
    return powers or [Message("its powers")] * bool(is_unread and item.type not in _ORIGINS)


def _merged(gaps: list[Gap], in_play: set[str]) -> list[Gap]:
    by_name: dict[str, list[Gap]] = {}
    for gap in dict.fromkeys(gaps):
        by_name.setdefault(gap.name, []).append(gap)
    merged = []
    for name, namesakes in by_name.items():
        missing = [each.missing for each in namesakes]
        if name in in_play:
            missing = [
                Message("all of another of that name{cause}", cause=each.removeprefix(_WHOLE))
                if each.startswith(_WHOLE)
                else each
                for each in missing
            ]
        missing = [each for each in missing if each != NO_EFFECT] or missing
        text = " ".join(dict.fromkeys(each.text for each in namesakes)).strip()
        merged.append(Gap(name, text, joined("; ", dict.fromkeys(missing))))
    return merged
