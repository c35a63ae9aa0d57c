"""Active effects: those that enchant an item, then those that change the actor."""

import json
import re
from typing import Any

from ...language import Message
from ..results import Data
from .actor import Actor
from .fields import FLAG, FORMULA, IDLE, NUMBER, TEXT, WORDS, Leftovers, Schema, as_kind, dig, put
from .items import Effect, Item
from .schemas import ACTOR, ITEM

_MODES = ("custom", "multiply", "add", "downgrade", "upgrade", "override")
_RENAMED = {
    "system.attributes.movement.speed": "system.attributes.movement.walk",
    "system.damage.bonus": "system.damageBonus",
} | {
    f"system.attributes.senses.{sense}": f"system.attributes.senses.ranges.{sense}"
    for sense in ("blindsight", "darkvision", "tremorsense", "truesight")
}
# Older keys, which an enchantment passes on to each attack.
_OF_AN_ATTACK = {
    "system.ability": "attack.ability",
    "system.attack.bonus": "attack.bonus",
    "system.attack.flat": "attack.flat",
}
# Foundry works these out after the effects, or has used them before.
_OUT_OF_REACH = re.compile(
    r"system\.(?:attributes\.(?:ac\.(?:value|base)|hp\.(?:value|formula)|prof|spelldc)"
    r"|details\.(?:cr|level)"
    r"|(?:abilities|skills)\.\w+\.(?:mod|dc|save|total|passive))"
)


def apply_enchantments(actor: Actor) -> None:
    for item in actor.items:
        applied = [each for each in item.effects if each.is_enchantment and _enchants(each, item)]
        if item.type != "spell":  # which is played as the bundled spell
            _apply(actor, [(each, item) for each in applied])


def apply_effects(actor: Actor) -> None:
    passive: list[tuple[Effect, Item | None]] = [(each, None) for each in actor.effects]
    for item in actor.items:
        riders = dig(item.data, "flags.dnd5e.riders.effect", [])
        for effect in item.effects if item.is_in_use else []:
            if effect.data.get("transfer") and effect.data.get("_id") not in riders:
                passive += [] if effect.is_enchantment else [(effect, item)]
            else:
                item.missing += [
                    Message("an odd effect ({part})", part=each) for each in effect.faults
                ]
    _apply(actor, passive)


def _enchants(effect: Effect, item: Item) -> bool:
    """As opposed to one that the item can put on another."""
    origin = effect.data.get("origin", "")
    return bool(origin) and not origin.endswith(f"Item.{item.data.get('_id')}")


def _apply(actor: Actor, effects: list[tuple[Effect, Any]]) -> None:
    changes = []
    for effect, item in effects:
        if effect.data.get("disabled"):
            continue
        owner = item or actor.stand_in(f"Effect: {effect.name}")
        owner.missing += [Message("an odd effect ({part})", part=each) for each in effect.faults]
        if effect.faults or effect.is_brief or _needs_casting(actor, effect):
            owner.missing.append(Message("the effect {name}", name=effect.name))
            _take_away_its_activities(owner, effect)
            continue
        for status in effect.statuses:
            (owner.counted if status == "invisible" else owner.missing).append(
                Message("being {status}", status=status)
            )
            actor.is_invisible |= status == "invisible"
        changes += [(change, effect, owner) for change in effect.changes if change.get("key")]
    for change, effect, owner in sorted(changes, key=lambda each: _priority(each[0])):
        said = f"{_key(change)} ({_mode(change)} {change.get('value', '')})"[:150]
        said = said.removeprefix("system.")
        try:
            if effect.is_enchantment and owner in actor.items:
                _enchant(actor, owner, change)
            elif _change_actor(actor, change):
                owner.counted.append(said)
        except ValueError:
            owner.missing.append(Message("the change to {said}", said=said))


def _take_away_its_activities(item: Item, effect: Effect) -> None:
    for key, activity in item.activities.items():
        if dig(activity, "flags.dnd5e.dependentOn", "") == effect.data.get("_id"):
            del item.system["activities"][key]


def _needs_casting(actor: Actor, effect: Effect) -> bool:
    """Such as True Strike, which the ready-made characters leave on a weapon."""
    source = re.search(r"Item\.(\w+)(?:\.Activity\.\w+)?$", effect.data.get("origin", ""))
    spell = actor.find(source[1]) if source and effect.is_enchantment else None
    return spell is not None and spell.type == "spell"


def _mode(change: Data) -> str:
    mode = str(change.get("type") or change.get("mode", "2"))
    return _MODES[int(mode)] if mode in tuple("012345") else mode


def _priority(change: Data) -> float:
    usual = 10 * _MODES.index(_mode(change)) if _mode(change) in _MODES else 20
    return float(change.get("priority", usual))


def _key(change: Data) -> str:
    key = re.sub(r"^data\.", "system.", change["key"])
    return _RENAMED.get(key, key)


def _change_actor(actor: Actor, change: Data) -> bool:
    key = _key(change)
    is_idle_flag = not key.startswith("system.") and ACTOR.kind_at(key) == IDLE
    is_derived = key == "system.attributes.hp.max" and dig(actor.data, key) is None
    if _OUT_OF_REACH.fullmatch(key) or is_idle_flag or is_derived or key in ("name", "type"):
        raise ValueError(key)
    return _change(actor, ACTOR, actor.data, key, change)


def _enchant(actor: Actor, item: Item, change: Data) -> None:
    key = _key(change)
    chosen = re.fullmatch(r"activities\[(\w+)\]\.(.+)", key)
    if key == "system.damage.parts" and _mode(change) == "add":
        _add_damage(item, change.get("value"))
    elif chosen or key in _OF_AN_ATTACK:
        type, path = chosen.groups() if chosen else ("attack", _OF_AN_ATTACK[key])
        for id, activity in item.activities.items():
            if activity.get("type") == type:
                _change(actor, ITEM, item.data, f"system.activities.{id}.{path}", change)
    elif key == "system.damage.base.bonus" and dig(item.system, "damage.base.custom.enabled"):
        _change(actor, ITEM, item.data, "system.damage.base.custom.formula", change)
    else:
        _change(actor, ITEM, item.data, key, change)


def _add_damage(item: Item, value: Any) -> None:
    part = json.loads(value[:500]) if isinstance(value, str) else value
    match part:
        case [[formula, type], *_]:
            part = {"custom": {"enabled": True, "formula": formula}, "types": [type]}
    left = Leftovers()
    part = dig(ITEM.sift({"system": {"damage": {"base": part}}}, left), "system.damage.base")
    if not part or left.odd:
        raise ValueError(value)
    for activity in item.activities.values():
        if activity.get("type") in ("attack", "damage", "save"):
            put(activity, f"damage.parts.added{len(dig(activity, 'damage.parts', {}))}", part)


def _change(actor: Actor, schema: Schema, data: Data, key: str, change: Data) -> bool:
    """False if it is of no account in a fight; a ValueError if it cannot be made."""
    kind, mode, old = schema.kind_at(key), _mode(change), dig(data, key)
    if kind == IDLE:
        return False
    if isinstance(old, dict):
        raise ValueError(key)
    value = change.get("value", "")
    if kind in (NUMBER, FORMULA):
        value = as_kind(FORMULA, value).replace(f"@{key.removeprefix('system.')}", f"({old or 0})")
        new: Any = _formula(mode, old, value)
        # Only damage may hold dice.
        (actor.terms if "damage" in key.lower() else actor.number)(new)
        if kind == NUMBER:
            new = as_kind(NUMBER, round(float(actor.exact(new)), 3))
    elif kind == WORDS and mode in ("add", "override"):
        is_json = isinstance(value, str) and value.startswith(('"', "["))
        words = as_kind(WORDS, json.loads(value[:500]) if is_json else value)
        new = [each for each in old or [] if mode == "add" and f"-{each}" not in words]
        new += [each for each in words if each[0] != "-" and each not in new]
    elif kind == FLAG and mode in ("add", "upgrade", "override"):
        new = as_kind(FLAG, value) or (mode != "override" and bool(old))
    elif kind == TEXT and mode in ("add", "override"):
        text = as_kind(TEXT, value)
        new = f"{old or ''}{text}" if mode == "add" else text.replace("{}", old or "", 1)
    else:
        raise ValueError(key)
    put(data, key, new)
    actor.forget()
    return True


def _formula(mode: str, old: Any, value: str) -> str:
    if mode == "override" or (old is None and mode in ("add", "upgrade", "downgrade")):
        return value
    shapes = {
        "add": "{} + {}",
        "subtract": "{} - ({})",
        "multiply": "({}) * ({})",
        "upgrade": "max({}, {})",
        "downgrade": "min({}, {})",
    }
    if mode not in shapes:
        raise ValueError(mode)
    return shapes[mode].format(old or 0, value or 0)
