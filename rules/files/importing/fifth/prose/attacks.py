"""The opening of an attack: its bonus, reach, targets and damage."""

from __future__ import annotations

import re

from ...prose.reading import Reading, Surroundings, merge, tag
from ...prose.sentences import AMOUNT, N
from ...results import Data
from .aims import read_aim
from .wording import DAMAGE, TYPE, damage_of

_OPENING = re.compile(
    r"(?P<manner>melee or ranged|melee|ranged)(?: (?P<by>weapon|spell))? attack(?: roll)?[:,]? ?"
    rf"(?P<bonus>[+-]?{N})(?: to hit)?(?: \((?P<note>[^()]{{1,90}})\))?(?: to hit)?,? ?"
    rf"(?:(?:reach )?(?P<reach>{N}) ft(?:,? (?:or|and) |,? ?))?"
    rf"(?:ranged? (?P<range>{N})(?: ft)?(?: ?/ ?(?P<long>{N}))?(?: ft)?,? ?)?"
    r"(?P<whom>(?:one|up to|a) [^:]{1,140}?(?=$|,? hit:))?,? ?"
)
_BASE = re.compile(rf"(?:hit: ?)?({AMOUNT}) ({TYPE}(?: or {TYPE})?)(?: damage)?")
_UNTYPED = re.compile(rf"hit: ?({AMOUNT})(?: damage)?(?=$|,| and | plus )")
_MORE = re.compile(
    rf",? (?:plus|and) (?:an additional )?({AMOUNT} {TYPE})(?P<choice> or {TYPE})? damage"
    r"(?: \([^()]{1,30} choice\))?(?P<edge> if the attack roll had advantage)?(?! at the| if)"
)
_INSTEAD = re.compile(
    rf"(?: in melee)?(?:,? or|,) (?P<damage>{DAMAGE}) (?P<when>(?:if|when|while|with|in"
    rf"|at) [^,]{{1,80}})"
)
_BLOODIED = re.compile(r"if @ (?:is bloodied|has half (?:of )?its hp or fewer)")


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
    if not (reach or near):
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
        reading.fall_short()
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
        reading.missing.append("(Its damage, which has no type, is bludgeoning.)")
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
    return re.sub(r"^,? ?(?:and )?", "", text[at:])


def _instead(reading: Reading, attack: Data, usual: str, other: str, when: str) -> dict[str, str]:
    if re.fullmatch(
        r"(?:if|when) \w+ (?:with|in) (?:two|both) hands(?: to make a melee attack)?", when
    ):
        return {"two hands": other}
    if when == "at range":
        return {"thrown": other}
    # Otherwise, only the number of dice may differ.
    (count, _, rest), (other_count, _, other_rest) = usual.partition("d"), other.partition("d")
    alike = rest == other_rest and count.isdigit() and other_count.isdigit()
    provisos = {
        "if @ had advantage on the attack roll": {"if_advantage": True},
        "if the target is grappled by @": {"if_grappled": True, "by_user": True},
    }
    if alike and _BLOODIED.fullmatch(when):
        tag(attack, "bloodied_dice", int(other_count))
    elif alike and when in provisos and int(other_count) > int(count):
        dice = f"{int(other_count) - int(count)}d{re.sub(r'[+-][0-9]+', '', rest)}"
        reading.add({"damage": dice, "tags": {"with_the_hit": True} | provisos[when]})
    else:
        reading.fall_short()
    return {}
