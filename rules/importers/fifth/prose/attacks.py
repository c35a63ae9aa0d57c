"""The opening of an attack: its bonus, reach, targets and damage."""

import re

from ....language import Message
from ....loading.data.values import DICE
from ...prose.reading import Reading, Surroundings, merge, tag
from ...prose.sentences import AMOUNT, N
from ...results import Data
from .aims import read_aim
from .wording import DAMAGE, RUN_UP, TYPE, damage_of

_OPENING = re.compile(
    r"(?P<manner>melee or ranged|melee|ranged)(?: (?P<by>weapon|spell))? attack(?: roll)?[:,]? ?"
    rf"(?P<bonus>[+-]?{N})(?: to hit)?(?: \((?P<note>[^()]{{1,90}})\))?(?: to hit)?,? ?"
    rf"(?:(?:reach )?(?P<reach>{N}) ft(?: reach)?(?:,? (?:or|and) |,? ?))?"
    rf"(?:(?:ranged? |(?={N}/))(?P<range>{N})(?: ft)?(?: ?/ ?(?P<long>{N}))?(?: ft)?,? ?)?"
    rf"(?P<whom>(?:one|up to|a|1(?= target| creature)|single) [^:]{{1,140}}?"
    rf"(?=$|,? hit:|,? \d+(?:d\d| {TYPE})))?"
    r",? ?"
)
_BASE = re.compile(rf"(?:hit: ?)?({AMOUNT}) ({TYPE}(?: or {TYPE})?)(?: damage)?")
_UNTYPED = re.compile(rf"hit: ?({AMOUNT})(?: damage)?(?=$|,| and | plus )")
_SAME_TYPE = re.compile(rf"({TYPE}) damage,? or {AMOUNT}(?= if | when )")
_MORE = re.compile(
    rf",? (?:plus|and) (?:an additional )?({AMOUNT} {TYPE})(?P<choice> or {TYPE})? damage"
    r"(?: \([^()]{1,30} choice\))?(?P<edge> if the attack roll had advantage)?"
    r"(?=$|[,;]| (?:and|plus|or|but) | in melee)(?!,? or half)"
)
_INSTEAD = re.compile(
    rf"(?: in melee)?(?:,? or|,) (?P<damage>{DAMAGE}) (?P<when>(?:if|when|while|with|in"
    rf"|at) [^,]{{1,80}})"
)
_BLOODIED = re.compile(
    r"(?:if|when|while) (?:(?:@|it) is )?bloodied|if @ has half (?:of )?its hp or (?:fewer|less)"
)


def read_opening(reading: Reading, text: str, around: Surroundings) -> str | None:
    """What follows the opening; None if this is no attack."""
    found = _OPENING.match(text)
    if found is None:
        return None
    attack: Data = {"to_hit": int(found["bonus"])}
    reach, near = found["reach"], found["range"]
    if found["manner"] == "ranged" and not near:
        reach, near = None, reach
    if reach or "melee" in found["manner"]:
        attack["reach"] = f"{max(5, int(reach or 5))} ft"
    if near:
        attack["range"] = f"{near}/{found['long']} ft" if found["long"] else f"{near} ft"
    if not near and found["manner"] == "ranged":
        reading.doubt(attack_too=True)
    elif not (reach or near):
        reading.fall_short()
    if found["by"] == "spell":
        attack["spell"] = True
    reading.attack = attack
    if found["note"] == "with advantage if the target is grappled by @":
        tag(attack, "advantage_if_held")
    elif found["note"] == "with advantage if the target doesn't have all its hp":
        tag(attack, "advantage_if_hurt")
    elif found["note"] == "with advantage during the first round of each combat":
        tag(attack, "advantage_in_round_1")
    elif found["note"]:
        reading.fall_short()
    _read_targets(reading, attack, found["whom"] or "", around)
    return text[found.end() :]


def _read_targets(reading: Reading, attack: Data, whom: str, around: Surroundings) -> None:
    if not read_aim(reading, whom, around) or {"only", "unless"} & set(reading.whom):
        reading.doubt(attack_too=True)
    if "count" in reading.power:
        reading.fall_short()
    merge(attack, {"tags": reading.whom["tags"]} if "tags" in reading.whom else {})
    if "largest" in reading.whom:
        tag(attack, "if_size_up_to", reading.whom["largest"])
    reading.power, reading.whom = {}, {}


def read_damage(reading: Reading, attack: Data, text: str) -> str:
    """What follows the damage. Other ways to deal it go under the attack's `variants`."""
    if untyped := _UNTYPED.match(text):
        text = f"{untyped[1]} bludgeoning damage{text[untyped.end() :]}"
        reading.missing.append(Message("(Its damage, which has no type, is bludgeoning.)"))
    text = _SAME_TYPE.sub(r"\g<0> \1 damage", text)
    base = _BASE.match(text)
    if base is None:
        return text
    first, more, variants, at = f"{base[1]} {base[2]}", "", dict[str, str](), base.end()
    while found := _MORE.match(text, at) or _INSTEAD.match(text, at):
        at = found.end()
        if found.re is _INSTEAD:
            variants |= _instead(reading, attack, first, damage_of(found["damage"]), found["when"])
        elif found["edge"]:
            reading.add({"damage": found[1], "tags": {"with_the_hit": True, "if_advantage": True}})
        else:
            more += f" + {found[1]}"
            if found["choice"]:
                reading.fall_short()
    attack["damage"] = first + more
    attack["variants"] = {
        manner: damage if " + " in damage else damage + more for manner, damage in variants.items()
    }
    return re.sub(r"^,? ?(?:and |plus )?", "", text[at:])


def _instead(reading: Reading, attack: Data, usual: str, other: str, when: str) -> dict[str, str]:
    if re.fullmatch(
        r"(?:if|when) \w+ (?:with|in) (?:two|both) hands(?: (?:to make|for) a melee attack)?", when
    ):
        return {"two hands": other}
    if when == "at range":
        return {"thrown": other}
    (count, _, rest), (other_count, _, other_rest) = usual.partition("d"), other.partition("d")
    alike = rest == other_rest and count.isdigit() and other_count.isdigit()
    requirements = _requirements(when)
    if alike and _BLOODIED.fullmatch(when):
        tag(attack, "bloodied_dice", int(other_count))
    elif alike and requirements and int(other_count) > int(count):
        dice = f"{int(other_count) - int(count)}d{re.sub(r'[+-][0-9]+', '', rest)}"
        reading.add({"damage": dice, "tags": {"with_the_hit": True} | requirements})
    elif requirements and other.split()[1:] == usual.split()[1:] and re.match(f"{DICE} ", other):
        attack.setdefault("on_hit", []).append(
            {"damage": other, "tags": {"instead": True} | requirements}
        )
    else:
        reading.fall_short()
    return {}


def _requirements(when: str) -> Data:
    if run := re.fullmatch(rf"if {RUN_UP}", when):
        return {"if_charging": f"{run['run']} ft"}
    if _BLOODIED.fullmatch(when):
        return {"if_user_bloodied": True}
    requirements: dict[str, Data] = {
        "if @ had advantage on the attack roll": {"if_advantage": True},
        "if the target is grappled by @": {"if_grappled": True, "by_user": True},
        "if the target is bloodied": {"if_bloodied": True},
        "if the target is prone": {"if_prone": True},
        "if the target has the prone condition": {"if_prone": True},
    }
    return requirements.get(when, {})
