"""What fields add to the attacks and powers that were read: properties, masteries, shared uses."""

from collections import Counter

from ...language import Message
from ...loading.data.names import fold
from ...loading.data.values import DICE_PARTS
from ..prose.reading import tag
from ..results import Data
from .activities import Activity, formula_of
from .actor import Actor
from .features import Source
from .fields import dig
from .statistics import MATERIALS, worn

_PROPERTIES = {
    "fin": "finesse",
    "hvy": "heavy",
    "lgt": "light",
    "two": "two_handed",
    "lod": "loading",
}
# Those that give its reach, range or dice, or change nothing here.
_HEEDED = ("thr", "rch", "ver", "amm", "ret", "foc", "gear", "trait")
_MASTERIES = ("cleave", "graze", "nick", "push", "sap", "slow", "topple", "vex")
_FIRST_GROUP = 500  # past those that the reader of prose gives out

Played = list[tuple[Source, list[str]]]  # with the names of what each feature gave


def fit_attacks(actor: Actor, played: Played, data: Data) -> None:
    """A character has the weapon in its hand first."""
    attacks, stowed = {each["name"]: each for each in data.get("attacks", ())}, set()
    for source, parts in played:
        if source.activity is None or source.activity.kind != "attack":
            continue
        # One with a limit is made by a power, which is named after it.
        names = {*parts, *(each.removesuffix(" attack") for each in parts)}
        for name in sorted(names & set(attacks)):
            _fit(source.activity, attacks[name], source.is_printed)
            stowed |= set() if source.item.system.get("equipped") else {name}
    if actor.is_player and attacks:
        data["attacks"].sort(key=lambda each: each["name"] in stowed)


def _fit(activity: Activity, attack: Data, is_printed: bool) -> None:
    actor, item = activity.actor, activity.item
    for key in item.properties:
        if key in MATERIALS:
            tag(attack, MATERIALS[key])
        elif key not in (*_PROPERTIES, *_HEEDED) and not is_printed:
            item.missing.append(Message("the property {key}", key=key))
    try:
        for key, value in activity.dice_tags().items():
            tag(attack, key, value)
    except ValueError as error:  # its text prints other dice
        item.missing.append(Message(error))
    least = [dig(activity.data, "attack.critical.threshold")]
    least += [actor.flag("weaponCriticalThreshold")] * (item.type == "weapon")
    if 1 < (threshold := int(min(filter(None, least), default=20))) < 20:
        attack["critical"] = f"{threshold}-20"
    if is_printed:
        return
    if "ver" in item.properties and not worn(actor, "shield"):
        _grip(activity, attack)
    if actor.is_player:
        _train(activity, attack)


def _grip(activity: Activity, attack: Data) -> None:
    """In two hands it has the die that it states, or else the next one up."""
    stated = dig(activity.item.system, "damage.versatile", {})
    usual = DICE_PARTS.match(str(attack.get("damage")))
    other = DICE_PARTS.match(formula_of({"number": 1} | stated))
    if usual and (not other or other[1] == usual[1]):
        tag(attack, "versatile", int(other[2]) if other else min(12, int(usual[2]) + 2))
    else:
        activity.item.missing.append(Message("its damage in two hands"))


def _train(activity: Activity, attack: Data) -> None:
    item, mastered = (
        activity.item,
        dig(activity.actor.system, "traits.weaponProf.mastery.value", []),
    )
    for key in item.properties:
        if key in _PROPERTIES:
            tag(attack, _PROPERTIES[key])
    mastery = item.system.get("mastery")
    if mastery and dig(item.system, "type.baseItem") in mastered:
        if mastery in _MASTERIES:
            tag(attack, mastery)
        else:
            item.missing.append(Message("the mastery {mastery}", mastery=mastery))
    is_a_fist = dig(activity.data, "attack.type.classification") == "unarmed"
    if is_a_fist or fold(attack["name"]) == "unarmedstrike":
        attack["unarmed"] = True


def share_uses(played: Played, data: Data) -> None:
    """Features that spend the same uses draw on one pool, or have one recharge."""
    entries = {
        each["name"]: each
        for key in ("powers", "spells")
        for each in data.get(key, ())
        if "name" in each
    }
    users = Counter(source.limit.pool for source, parts in played if source.limit and parts)
    groups = {name: number for number, name in enumerate(users, _FIRST_GROUP)}
    pools = data.setdefault("pools", {})
    for source, parts in played:
        if parts and source.limit and source.limit.holder:
            source.limit.holder.counted.append("its uses")
        if source.limit is None or users[source.limit.pool] < 2:
            continue
        for entry in filter(None, map(entries.get, parts)):
            if "uses" in entry or "pool" in entry:
                entry.pop("uses", None)
                pools.pop(entry.get("pool"), None)
                entry["pool"], pools[source.limit.pool] = source.limit.pool, source.limit.size
                entry |= {"points": source.limit.points} if source.limit.points > 1 else {}
            elif "recharge" in entry or "once_per_round" in entry:
                tag(entry, "group", groups[source.limit.pool])
