"""An actor's items as the features of a stat block: from their text, or else from their fields."""

import re
from contextlib import suppress
from typing import NamedTuple

from ...language import Message
from ...loading.data.names import fold
from ...loading.errors import BadValue
from ..fifth.block import ACTION, BONUS_ACTION, LAIR, LEGENDARY, REACTION, TRAIT, Feature
from ..fifth.prose.wording import KIND
from ..prose.doubts import is_plain_description, may_limit_an_attack
from ..results import Data
from .activities import Activity, activities_of
from .actor import Actor
from .descriptions import Description
from .fields import dig, rows
from .items import Item
from .limits import Limit, legendary_cost, limit_of
from .statistics import legendary
from .untold import untold, untold_condition

_SECTIONS = {
    "action": ACTION,
    "attack": ACTION,
    "bonus": BONUS_ACTION,
    "reaction": REACTION,
    "legendary": LEGENDARY,
    "mythic": LEGENDARY,
    "lair": LAIR,
}
_SLOW = ("minute", "hour", "day", "shortRest", "longRest", "crew")
_ATTACK = re.compile(r"attack(?: roll)? ?:\W{0,3}[+−-] ?\d|attaque[^.]{0,60}:", re.IGNORECASE)
_ROLLED = ("attack", "save", "damage", "heal")
_GRIP = ["str", "dex"]
_DC = re.compile(r"\bD[CD] ?\d")
# Words that narrow a power in a way for which its fields have no place, or may not use theirs.
_NARROWS = re.compile(r"\b(?:only|unless|except|immune|provided|must (?:be|have)|can't use)\b")
_LIMITS = re.compile(
    r"\b(?:once|twice|times|per|again|recharg\w*|rest|expend\w*|spend\w*|charges?|uses)\b|/ ?day"
    r"|\b(?:when|whenever|while|after)\b"
)


class Source(NamedTuple):
    """A feature, and what it was made from."""

    feature: Feature
    item: Item
    activity: Activity | None = None
    limit: Limit | None = None
    is_printed: bool = True


def features_of(actor: Actor) -> list[Source]:
    sources: list[Source] = []
    for item in actor.items:
        if item.type == "spell":
            continue
        description = Description(actor, item)
        item.text = description.text
        if item.type not in ("weapon", "feat"):
            continue
        try:
            if item.is_spoilt or description.is_cut:
                raise ValueError(
                    Message("its text is too long") if description.is_cut else item.missing[0]
                )
            sources += _features(actor, item, description)
        except ValueError as error:
            item.cause = Message(error)
    uses = legendary(actor, "legres")
    if uses and not any(_is_resistance(each.item) for each in sources):
        feature = Feature(TRAIT, f"Legendary Resistance ({uses}/Day)", "")
        sources.append(Source(feature, actor.stand_in("Legendary Resistance")))
    return sources


def _is_resistance(item: Item) -> bool:
    return fold(item.name.partition("(")[0]) == "legendaryresistance"


def _features(actor: Actor, item: Item, description: Description) -> list[Source]:
    text, activities = item.text, activities_of(actor, item)
    if fold(item.name) == "legendaryactions" and not any(each.parts() for each in activities):
        item.is_settled = True  # a preface: the number of them is in a field
        return []
    main = next(
        (each for each in activities if each.kind == "attack" and item.type == "weapon"),
        activities[0] if activities else Activity(actor, item, {}),
    )
    if _is_resistance(item) and (uses := legendary(actor, "legres")):
        item.missing += untold(item, activities, description.quoted)
        return [Source(Feature(TRAIT, f"Legendary Resistance ({uses}/Day)", text), item)]
    is_printed = _ATTACK.search(text) if main.kind == "attack" else _DC.search(text)
    rolled = [each for each in activities if each.kind in ("attack", "save") and each.parts()]
    if rolled and (actor.is_player or not is_printed):
        return _from_fields(item, activities, rolled)
    limit = limit_of(main) if main.kind != "cast" or len(activities) == 1 else _of_all(activities)
    for other in activities:
        if other.kind in _ROLLED and limit_of(other, False) not in (None, limit_of(main, False)):
            if main.kind == "attack":
                return _from_fields(item, activities, [main])
            raise BadValue("its activities have different limits")
    if main.kind in ("attack", "save") and (condition := untold_condition(main)):
        raise BadValue("its condition ({condition}) is not understood", condition=condition)
    section = _section(main)
    claims = _claims(main) if is_printed else {}
    item.missing += untold(item, activities, description.quoted | ({main.id} if claims else set()))
    title = item.name + _terms(main, section, limit)
    return [
        Source(
            Feature(section, title, text, claims, main.activation == "mythic"), item, main, limit
        )
    ]


def _claims(main: Activity) -> Data:
    """What its fields say, to be held against its text."""
    claims: Data = {}
    with suppress(ValueError):
        if main.kind == "attack":
            claims["to_hit"] = [main.to_hit()]
        elif main.kind == "save" and not dig(main.data, "save.dc.calculation"):
            claims["dc"] = [main.dc()]
        if claims:
            claims["dice"] = [str(each) for part in main.damage() for each in part if each.faces]
    return claims


def _of_all(casts: list[Activity]) -> Limit | None:
    """A list of spells prints the uses of each; the item's are for all of them."""
    return limit_of(Activity(casts[0].actor, casts[0].item, {}))


def _section(activity: Activity) -> str:
    if not activity.is_available:
        raise BadValue("it needs attunement, or another level")
    if activity.activation in _SLOW:
        raise BadValue(
            "its activation ({activation}) is not played", activation=activity.activation
        )
    item = activity.item
    is_action = item.type == "weapon" and activity.kind == "attack"
    is_action &= not activity.activation or activity.actor.is_player
    is_action |= item.identifier == "multiattack"
    return _SECTIONS.get(activity.activation, ACTION if is_action else TRAIT)


def _terms(activity: Activity, section: str, limit: Limit | None) -> str:
    terms = [limit.term] if limit else []
    if section == LEGENDARY and (cost := legendary_cost(activity)) > 1:
        terms.append(f"Costs {cost} Actions")
    return f" ({'; '.join(terms)})" if terms else ""


def _from_fields(item: Item, activities: list[Activity], rolled: list[Activity]) -> list[Source]:
    """Each attack and each save against damage that its fields give whole."""
    sources: list[Source] = []
    causes: dict[str, str] = {}
    for activity in rolled:
        try:
            sources.append(_written_out(activity, activities, len(sources)))
        except ValueError as error:
            causes[activity.id] = Message(error)
    if not sources:
        raise ValueError(next(iter(causes.values())))
    played = {each.activity.id for each in sources if each.activity}
    is_a_fist = item.identifier == "unarmed-strike"  # everybody can grapple and shove
    for each in activities:
        if each.id not in played and not (is_a_fist and dig(each.data, "save.ability") == _GRIP):
            item.missing.append(
                each.label
                + (Message(" ({causes})", causes=causes[each.id]) if each.id in causes else "")
            )
        elif each.id in played and dig(each.data, "damage.critical.bonus"):
            item.missing.append(Message("what it adds to a critical hit"))
    for effect in [] if is_a_fist else item.effects:
        if not (effect.data.get("transfer") or effect.is_enchantment):
            item.missing.append(Message("the effect {name}", name=effect.name))
    rest = item.text
    for each in filter(None, (source.activity for source in sources)):
        rest = rest.replace(each.words(), "")
    is_flavour = item.type == "weapon" and is_plain_description(rest.lower())
    if rest.strip() and not (is_a_fist or is_flavour):
        item.missing.append(Message("whatever its text adds to its roll and its damage"))
    return sources


def _written_out(activity: Activity, activities: list[Activity], earlier: int) -> Source:
    item, section = activity.item, _section(activity)
    is_a_rider = activity.kind == "save" and any(each.kind == "attack" for each in activities)
    if section in (TRAIT, REACTION) or (is_a_rider and item.type == "weapon"):
        raise BadValue("what sets it off is not understood")
    limit = limit_of(activity, len(activities) == 1)
    _heed_the_text(activity, limit)
    words, name = activity.words(), re.sub(r" ?\([^()]*\)", "", item.name) or item.name
    if not activity.actor.is_player:
        name = item.name  # whose brackets may hold a limit
    if sum(each.kind == activity.kind for each in activities) > 1:
        stem, bracket, note = name.partition(" (")
        label = re.sub(r"[()]", "", activity.data.get("name", ""))
        way = activity.template_words().lower().split()[-1:]
        if label and not way and item.type == "feat":
            stem = label
        name = (
            " ".join([stem, *(way or [label] * (earlier > 0 and stem != label))]).strip()
            + bracket
            + note
        )
    says_half = re.search("half|moitié", item.text.lower()) or dig(activity.data, "damage.onSave")
    if activity.kind == "save" and not says_half:
        item.assumed.add(
            Message("{name}: a successful save is taken to halve its damage", name=name)
        )
    feature = Feature(section, name + _terms(activity, section, limit), words)
    feature.mythic = activity.activation == "mythic"
    return Source(feature, item, activity, limit, is_printed=False)


def _heed_the_text(activity: Activity, limit: Limit | None) -> None:
    """A ValueError if the text may hold a limit or a choice of targets that the fields lack."""
    item, text = activity.item, activity.item.text.lower()
    if item.type == "weapon" and activity.kind == "attack":
        # A character's weapon is at hand whatever its magic does, and uses may be another power's.
        is_free = activity.actor.is_player or limit or dig(item.system, "uses.max")
        is_narrowed = not is_free and any(map(may_limit_an_attack, text.split(". ")))
    else:
        aimed = " ".join(
            str(dig(each, "target.affects.special", "")) for each in rows(item.system, "activities")
        )
        kinds = set(re.findall(rf"\b({KIND})s?\b", text.replace(activity.actor.name.lower(), "")))
        kinds -= set(re.findall(KIND, f"{aimed} {activity.actor.name}".lower()))
        is_narrowed = bool(kinds or _NARROWS.search(text) or (not limit and _LIMITS.search(text)))
    if is_narrowed:
        raise BadValue("its text may limit it in a way that its fields do not")
