"""A special attack's paragraph as a power, or as what follows a hit."""

import re
from copy import deepcopy

from ...d20.files.powers import MAX_EXTENT
from ...language import Message, joined
from ...loading.data.names import fold
from ..prose.reading import Reading, is_timed, merge, tag
from ..results import Data
from .drafts import Draft, quoted
from .paragraphs import Paragraph
from .prose.aims import has_a_loose_limit, spare
from .prose.grammar import SPECIAL_ATTACK
from .prose.wording import LIFELESS
from .rows import ABILITIES

_KINDS = {"su": "supernatural", "sp": "spell_like"}
_CONSTANT = re.compile(r"\b(?:aura|stench|odou?r|reek|stink)\b")
_LIMITS = {"uses", "once_per_round", "wait"}
_WIDEST = 5 * MAX_EXTENT


def add_power(draft: Draft, paragraph: Paragraph, note: str = "") -> str | None:
    """What is left out of it: "" for nothing, None for all of it."""
    reading = draft.read(paragraph, SPECIAL_ATTACK, note)
    if reading.doubts or not (effects := _effects(draft, paragraph, reading)):
        return None
    place = _add_rider if "arms" in reading.power else _add_own
    if (caveat := place(draft, paragraph, reading, effects)) is None:
        return None
    draft.loose += [reading.power["colour"]] if "colour" in reading.power else []
    if (dc := own_dc(draft, paragraph, reading.power)) != reading.power["dc"]:
        draft.assumes(
            Message(
                "{name}: its DC, given for another creature, is {dc} by the book",
                name=paragraph.name,
                dc=dc,
            )
        )
    return joined("; ", filter(None, (caveat, quoted(*reading.missing))))


def _effects(draft: Draft, paragraph: Paragraph, reading: Reading) -> list[Data]:
    """Sorted under its save. Empty if it is unclear what the save is against."""
    known, branches = reading.power, dict[str, list[Data]]()
    if "save" not in known or has_a_loose_limit(reading):
        return []
    limits = deepcopy(known.get("whom", {}))
    if "on_weaker" in known:
        most = min(limits.get("tags", {}).get("most_hd", 100), draft.data.get("level", 1) - 1)
        if not most:
            return []
        tag(limits, "most_hd", most)
    for effect in (each for each in deepcopy(reading.effects) if "left_out" not in each):
        said = effect.pop("on", "")
        is_vague = not said and known["outcome"] == "half" and "damage" not in effect
        is_vague |= not said and known["outcome"] == "or" and "failure" in branches
        if is_vague or ("modifiers" in effect and not is_timed(effect)):
            return []
        unsaid = "always" if known["outcome"] == "or" else "failure"
        branches.setdefault(said or unsaid, []).append(effect)
    always = [_limited(each, limits) for each in branches.pop("always", [])]
    is_damage = ["damage" in each for each in branches.get("failure", [])]
    if not is_damage or (known["outcome"] == "half" and is_damage.count(True) != 1):
        return []
    save: Data = {"save": known["save"], "dc": own_dc(draft, paragraph, known)}
    save |= {"half": True} if known["outcome"] == "half" else {}
    save = _limited(save, limits) | branches
    if known["save"] == "fortitude" and not any(is_damage):
        spare(save, *LIFELESS)
    if "immunity" in known:
        tag(save, known["immunity"])
    for effect in (each for branch in branches.values() for each in branch):
        if set(effect.get("unless", ())) <= set(save.get("unless", ())):
            effect.pop("unless", None)
    return [*always, save]


def _limited(effect: Data, limits: Data) -> Data:
    spared = effect.get("unless", [])
    merge(effect, limits)
    if spared:
        spare(effect, *spared)
    return effect


def own_dc(draft: Draft, paragraph: Paragraph, known: Data) -> int:
    """A paragraph that a table's creatures share has the DC of the first that has the ability.

    A DC is 10, half the Hit Dice and an ability's modifier.
    """
    key, dc = fold(paragraph.name), int(known["dc"])
    owners = (rows for rows in draft.peers if key in _specials(rows))
    first = next(owners, draft.rows)
    if key in draft.text.own.paragraphs or first is draft.rows:
        return dc
    ability = known.get("based") or ("cha" if known["save"] == "will" else "con")
    ability = "cha" if _score(draft.rows, ability) is None else ability
    return dc + _dc_bonus(draft.rows, ability) - _dc_bonus(first, ability)


def _specials(rows: dict[str, str]) -> str:
    labels = ("Attack", "Full Attack", "Special Attacks", "Special Qualities")
    return re.sub(r"\W", "", "".join(rows.get(label, "") for label in labels).lower())


def _score(rows: dict[str, str], ability: str) -> int | None:
    found = re.search(ABILITIES[ability], rows.get("Abilities", "").lower())
    return int(found[1]) if found and found[1].isdigit() else None


def _dc_bonus(rows: dict[str, str], ability: str) -> int:
    racial = re.match(r"(\d{1,3}) ?d", rows.get("Hit Dice", "").lower())
    return (int(racial[1]) if racial else 0) // 2 + (_score(rows, ability) or 10) // 2


def _add_rider(
    draft: Draft, paragraph: Paragraph, reading: Reading, effects: list[Data]
) -> str | None:
    known, name = reading.power, paragraph.name.lower()
    weapons = draft.weapons(known["arms"]) if known["arms"] else draft.riders.get(name, [])
    if not weapons or known.keys() & {*_LIMITS, "area", "range", "use", "when", "each_round"}:
        return None
    caveat = ""
    for effect in effects:
        if effect.get("tags", {}).pop("unless_kin", None):
            caveat = Message("that its own kind is immune")
        if not effect.get("tags", True):
            del effect["tags"]
    for weapon in weapons:
        weapon.setdefault("on_hit", []).extend(deepcopy(effects))
    # The table may call it by what it inflicts.
    inflicted = {each.get("inflict", "")[:5] for each in effects[-1]["failure"]}
    for rider, holders in list(draft.riders.items()):
        is_same = rider == name or (rider[:5] in inflicted and not draft.paragraph(rider).text)
        if is_same and all(each in weapons for each in holders):
            del draft.riders[rider]
    return caveat


def _add_own(
    draft: Draft, paragraph: Paragraph, reading: Reading, effects: list[Data]
) -> str | None:
    known, name = reading.power, paragraph.name.lower()
    is_used = bool(known.keys() & {"is_used", *_LIMITS})
    is_gaze = re.search(r"\bgaze\b", name) is not None and not is_used
    if name == "frightful presence" and not is_used:
        known.setdefault("when", "turn_end")
    if is_gaze and not known.keys() & {"when", "single"}:
        return _add_gaze(draft, paragraph, known, effects)
    if ("area" in known) == ("single" in known) or ("range" in known) != ("single" in known):
        return None
    power: Data = {"name": name.capitalize()}
    power |= {key: known[key] for key in ("area", "range", "target") if key in known}
    power["tags"] = [_KINDS.get(paragraph.kind, "extraordinary")]
    if "when" in known:
        caveat = None if is_used else _set_trigger(power, known, effects)
    elif is_used and not known.keys() & {"is_constant", "each_round"}:
        caveat = _set_use(power, known, effects)
    elif not is_used and ("is_constant" in known or _CONSTANT.search(name)):
        caveat = _set_aura(power, effects)
    else:
        caveat = None
    if caveat is not None:
        shape, feet, _ = power.get("area", "none 0 ft").split()
        if int(feet) > _WIDEST:
            power["area"] = f"{shape} {_WIDEST} ft"
            caveat = joined(
                "; ", filter(None, (caveat, Message("its reach beyond {feet} ft", feet=_WIDEST)))
            )
        draft.add("powers", power)
    return caveat


def _set_use(power: Data, known: Data, effects: list[Data]) -> str | None:
    power |= {key: known[key] for key in ("uses", "once_per_round") if key in known}
    if known.get("use", "action") != "action":
        power["use"] = known["use"]
    if "wait" in known:
        power["tags"] += [
            {"wait": known["wait"]},
            *["breath"] * ("breath" in power["name"].lower()),
        ]
    elif power.get("use") == "free_action" and "uses" not in power:
        power["once_per_round"] = True
    save, *others = effects[::-1]
    if others or save.keys() - {"save", "dc", "half", "failure"}:
        power["effects"] = effects
    else:
        power |= {"effects" if key == "failure" else key: value for key, value in save.items()}
    return ""


def _set_trigger(power: Data, known: Data, effects: list[Data]) -> str | None:
    power |= {"use": "automatic", "when": known["when"], "effects": effects}
    if known["when"] == "slain":
        return ""
    effects[-1].get("tags", {}).pop("inures", None)
    tag(effects[-1], "once_each")
    power["target"] = "enemy"
    return Message("its timing: each foe is tested once, as a turn of its own ends")


def _add_gaze(draft: Draft, paragraph: Paragraph, known: Data, effects: list[Data]) -> str | None:
    reach = known.get("range") or known.get("area", "").removeprefix("emanation ")
    if not reach[:1].isdigit():
        return None
    power = {"name": paragraph.name.capitalize(), "range": reach, "effects": effects}
    draft.add("powers", power | {"tags": [_KINDS.get(paragraph.kind, "extraordinary"), "gaze"]})
    return ""


def _set_aura(power: Data, effects: list[Data]) -> str | None:
    """Each creature in range saves as its own turn starts."""
    for effect in effects:
        tag(effect, "while_it_stands")
    zone = {"zone": effects, "follows": True, "when": "turn_start"}
    power |= {"use": "automatic", "when": "joining", "effects": [zone]}
    return ""
