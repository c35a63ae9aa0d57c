"""An item's description as plain prose, with Foundry's links and look-ups worked out."""

from __future__ import annotations

import re
from functools import partial

from ...markup import plain_text
from ...prose.sentences import MAX_PROSE
from ...results import Data
from ..prose.wording import TYPE
from .activities import ABILITY_WORDS, Activity, activities_of, averaged
from .actor import Actor, dig, system_of

_SECRET = re.compile(r"<section[^<>]{0,80}secret[^<>]{0,80}>(.*?)</section>", re.DOTALL)
_LINK = re.compile(r"[@&]\w{1,20}\[([^\[\]]{0,300})\](?:\{([^{}]{0,100})\})?")
_COMMAND = re.compile(r"\[\[/?(\w*) ?([^\[\]]{0,300})\]\](?:\{([^{}]{0,100})\})?")


def description_of(actor: Actor, item: Data) -> str:
    """An older monster keeps its rules in a secret section, and shows its players a flourish."""
    source = str(dig(system_of(item), "description.value", ""))[: 3 * MAX_PROSE]
    source = " ".join(_SECRET.findall(source)) or source
    text = " ".join(plain_text(f"<html><p>{source}</p></html>").replace("\n# ", "\n").split())
    text = _LINK.sub(lambda found: found[2] or found[1].split(" ")[0].rpartition("=")[2], text)
    text = _COMMAND.sub(partial(_worked_out, actor, item), text)
    return re.sub(r"\.\.(?= |$)", ".", text)


def _worked_out(actor: Actor, item: Data, found: re.Match[str]) -> str:
    """What cannot be worked out stays as it is, and its sentence is then not understood."""
    command, label = found[1], found[3]
    words = [word for word in found[2].split() if "=" not in word]
    options = dict(word.split("=", 1) for word in found[2].split() if "=" in word)
    activity = _activity(actor, item, options.get("activity"), command)
    if command == "lookup":
        return _looked_up(actor, activity, words[0] if words else "") or label or found[0]
    if command == "item":
        wanted = " ".join(words)
        named = [each["name"] for each in actor.items if each.get("_id") == wanted.lstrip(".")]
        return label or (named[0] if named else wanted)
    if command == "attack" and activity.kind == "attack":
        extended = "extended" in found[2]
        return activity.attack_words() if extended else f"{activity.to_hit():+d}"
    if command == "damage":
        return _damage(activity, words, options) or label or found[0]
    if command == "save":
        ability = options.get("ability") or (words[0] if words else "")
        name = ABILITY_WORDS.get(ability[:3].lower()) or activity.save_ability()
        dc = (
            actor.number(options.get("dc") or next(filter(str.isdigit, words), "")) or activity.dc()
        )
        return label or f"DC {dc} {name}{' saving throw' * ('long' in found[2])}"
    return label or (" ".join(words) if command in ("r", "roll") else found[0])


def _activity(actor: Actor, item: Data, wanted: str | None, command: str) -> Activity:
    activities = activities_of(item)
    by_key = dig(system_of(item), "activities", {})
    suited = [by_key[wanted]] if isinstance(by_key, dict) and wanted in by_key else []
    suited += [each for each in activities if each.get("type") == command]
    suited += [each for each in activities if each.get("type") in ("attack", "save", "damage")]
    return Activity(actor, item, [*suited, *activities, {}][0])


def _looked_up(actor: Actor, activity: Activity, path: str) -> str:
    path = path.lstrip("@")
    if path == "name":
        return actor.name.lower()
    if path == "save.dc.value":
        return str(activity.dc())
    if path == "labels.description.template":
        return activity.template_words()
    if path == "labels.description.affects":
        kind = dig(activity.data, "target.affects.type", "creature")
        count = dig(activity.data, "target.affects.count", 1)
        many = "each" if activity.template_words() else "one" if str(count) == "1" else count
        return f"{many} {kind}"
    if path in ("attributes.spell.dc", "attributes.spelldc", "attributes.spell.attack"):
        attack = actor.proficiency + actor.number("@mod", actor.casting_ability)
        return str(attack if path.endswith("attack") else 8 + attack)
    for source in (activity.data, activity.system, actor.system):
        if isinstance(value := dig(source, path.removeprefix("item.")), str | int):
            return str(value)
    return ""


def _damage(activity: Activity, words: list[str], options: dict[str, str]) -> str:
    types = [word for word in words if re.fullmatch(TYPE, word)] or [options.get("type", "")]
    terms = [word for word in words if word not in (*types, "average", "extended")]
    formula = options.get("formula") or "".join(terms)
    if formula:
        return f"{averaged(activity.actor.dice(formula, activity.ability))} {types[0]}".strip()
    parts = activity.damage_words()
    extended = "extended" in (*words, options.get("format"))
    return f"Hit: {parts} damage" if parts and extended else parts
