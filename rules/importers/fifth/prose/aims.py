"""Whom a feature is aimed at: "each creature in a 60 ft cone that isn't an undead"."""

import re
from copy import deepcopy

from ....language import Message
from ...prose.reading import Clauses, Match, Reading, Surroundings, is_a_move, tag
from ...prose.sentences import COUNT, N, count_of
from ...results import Data
from .wording import CONDITION, KIND, SELF, SIZE

_AIM = Clauses()
_STATES = "(?:charmed|frightened|grappled|incapacitated|prone|restrained)"
KINDS = rf"(?:an? )?{KIND}s?(?:(?:,| or|, or| and) (?:an? )?{KIND}s?){{0,4}}"
_HEIGHT = rf"{N} ft (?:high|tall)"
_LINES = (
    rf"(?P<length>{N}) ft long,? (?P<width>{N}) ft wide line",
    rf"(?P<width>{N}) ft wide,? (?P<length>{N}) ft long line",
    rf"(?P<length>{N}) ft line(?: that is (?P<width>{N}) ft wide)?",
    rf"(?P<length>{N}) ft long line(?: that is (?P<width>{N}) ft wide)?",
    rf"(?P<length>{N}) ?(?:ft )?(?:by|x) ?(?P<width>5|10) ft line",
    rf"(?P<length>{N}) ft long and (?P<width>{N}) ft wide line",
    rf"line (?:of \w+ )?(?:that is )?(?P<length>{N}) ft long and (?P<width>{N}) ft wide",
)
_SHAPES = rf"(?P<size>{N}) ft (?P<shape>cone|cube|square|emanation|radius|sphere)"
_AREAS = [re.compile(each) for each in (*_LINES, _SHAPES)]
_RANGE = re.compile(rf"\b(?:point|spot|space)\b[^,]{{0,60}}? within ({N}) ft")
_THROWN = re.compile(r"@ (?:hurls|lobs|tosses|flings|launches|drops) an? ")
_A_SPOT = re.compile(r"\ba (?:\w+ )?(?:point|spot|location)\b(?! of)")


def kinds_in(text: str) -> list[str]:
    return re.findall(rf"\b({KIND})", text)


def read_aim(reading: Reading, text: str, around: Surroundings) -> bool:
    """A phrase that names targets. If it is not understood whole, nothing is changed."""
    trial = Reading(power=dict(reading.power), whom=deepcopy(reading.whom))
    if not _AIM.consume(trial, text, around)[0]:
        return False
    power = trial.power
    each, within = power.pop("each", False), power.pop("within", 0)
    if "area" in power and not each and re.search(r"\bin (?:an?|th\w+) ", text):
        return False  # only some of those in the area
    if each and "area" not in power:
        placed = power.pop("placed", False) or "range" in power
        if within or "tags" in trial.whom:
            power["area"] = f"{'sphere' if placed else 'emanation'} {within or 60} ft"
        else:
            return False
    elif within:
        power["range"] = f"{within} ft"
    if _is_aimed_already(reading) and (power, trial.whom) != (reading.power, reading.whom):
        return False  # a feature has one set of targets
    reading.power, reading.whom = power, trial.whom
    reading.missing += trial.missing
    return True


def _is_aimed_already(reading: Reading) -> bool:
    falls = any(not (is_a_move(each) or each.get("on_self")) for each in reading.effects)
    return falls or bool(reading.rides_on) or bool(reading.attack and "variants" in reading.attack)


def read_scenery(reading: Reading, text: str) -> bool:
    """The area and range in a sentence that only describes. False if other numbers remain."""
    power: Data = {key: reading.power[key] for key in ("range",) if key in reading.power}
    if point := _RANGE.search(text):
        power["range"] = f"{point[1]} ft"
        text = text[: point.start(1)] + text[point.end(1) :]
    for pattern in _AREAS:
        if found := pattern.search(text):
            _set_area(power, found)
            text = text[: found.start()] + text[found.end() :]
            break
    if re.search(r"\d", re.sub(_HEIGHT, "", text)):
        return False
    is_thrown = _THROWN.search(text) and power.get("area", "").startswith(("emanation", "sphere"))
    if "range" not in power and (is_thrown or _A_SPOT.search(text)):
        return False  # it lands somewhere else, but how far is not said
    reading.power |= power
    return True


def _set_area(power: Data, found: Match) -> None:
    parts = found.groupdict()
    if "length" in parts:
        power["area"] = f"line {parts['length']} ft"
        if int(parts["width"] or 5) > 5:
            tag(power, "width", f"{parts['width']} ft")
    else:
        radius = "sphere" if "range" in power or parts.get("solid") else "emanation"
        shape = radius if parts["shape"] == "radius" else parts["shape"]
        power["area"] = f"{shape} {parts['size']} ft"


@_AIM(
    *(f"in an? {line}" for line in _LINES),
    rf"in an? (?:{_HEIGHT}, )?{_SHAPES}(?:, {_HEIGHT})?(?P<solid> sphere| cylinder)?",
)
def _area(reading: Reading, found: Match, around: Surroundings) -> None:
    _set_area(reading.power, found)


@_AIM(r"(?:centered on|originating from) (?:a|that) point(?: on the ground)?")
def _placed(reading: Reading, found: Match, around: Surroundings) -> None:
    reading.power["area"] = reading.power.get("area", "").replace("emanation", "sphere")


@_AIM(rf"(?:centered on|originating from|around) {SELF}(?: at its destination space)?")
def _around(reading: Reading, found: Match, around: Surroundings) -> None:
    reading.power["area"] = reading.power.get("area", "").replace("sphere", "emanation")


@_AIM(rf"(?:that is )?within ({N}) ft(?: of (?:{SELF}|(?P<point>th(?:at|e) \w+)))?")
def _within(reading: Reading, found: Match, around: Surroundings) -> bool:
    reading.power["within"] = int(found[1])
    return not found["point"] or "range" in reading.power


@_AIM(r"each(?! object)|every|any|all|one or more(?= creatures)")
def _each(reading: Reading, found: Match, around: Surroundings) -> None:
    reading.power["each"] = True
    if found[0] == "one or more":
        reading.power["target"] = "enemies"


@_AIM(
    r"(?:caught )?(?:in|within) th(?:at|e|is) (?:affected )?(?:area(?: of effect)?|line"
    r"|cone|sphere|"
    r"cylinder|cube|cloud|radius|blast|emanation|\w+'s area)"
)
def _that_area(reading: Reading, found: Match, around: Surroundings) -> bool:
    return "area" in reading.power


@_AIM(r"in @'s space")
def _own_space(reading: Reading, found: Match, around: Surroundings) -> None:
    """It could step onto any one creature beside it, though here it stays where it is."""
    reading.power |= {"within": 5, "each": False}
    reading.missing.append(Message("(Creatures share no space, so it aims at one beside it.)"))


@_AIM(rf"adjacent(?: to {SELF})?")
def _adjacent(reading: Reading, found: Match, around: Surroundings) -> None:
    reading.power["within"] = 5


@_AIM(r"enem(?:y|ies)|foes?|opponents?|of (?:@'s|its) choice|hostile to @|hostile(?= creature)")
def _enemies(reading: Reading, found: Match, around: Surroundings) -> None:
    reading.power["target"] = "enemies"


@_AIM(rf"({SIZE}) or smaller")
def _size(reading: Reading, found: Match, around: Surroundings) -> None:
    reading.whom["largest"] = found[1]


@_AIM(
    rf"(?:that )?(?:isn't|is not|other than) ({KINDS})",
    rf"non-({KIND})",
    r"\((\w+)s succeed automatically\)",
)
def _spared(reading: Reading, found: Match, around: Surroundings) -> bool:
    reading.whom["unless"] = reading.whom.get("unless", []) + kinds_in(found[1])
    return bool(kinds_in(found[1]))


@_AIM(r"\(other than an? (?:@|[a-z]{3,20})\)")
def _not_its_kin(reading: Reading, found: Match, around: Surroundings) -> None:
    reading.power["target"] = "enemies"
    reading.missing.append(Message("(It spares all its allies, not only its own kind.)"))


@_AIM("living")
def _living(reading: Reading, found: Match, around: Surroundings) -> None:
    reading.whom["unless"] = [*reading.whom.get("unless", []), "undead", "construct"]


@_AIM(KINDS)
def _only(reading: Reading, found: Match, around: Surroundings) -> None:
    reading.whom["only"] = kinds_in(found[0])


@_AIM(r"not grappled by @")
def _not_held(reading: Reading, found: Match, around: Surroundings) -> None:
    tag(reading.whom, "unless_held")


@_AIM(
    rf"(?:(?:or )?that (?:is|has the) )?{_STATES}(?: by {SELF})?"
    rf"(?:(?:,| or|, or) {_STATES}){{0,3}}(?: condition| by {SELF})?",
    rf"{SELF} is grappling",
)
def _state(reading: Reading, found: Match, around: Surroundings) -> bool:
    stated = re.search(f"if_{_STATES}", " ".join(reading.whom.get("tags", ())))
    if stated and not found[0].startswith("or "):
        return False  # it must have both, and the tags ask for any one
    for state in re.findall(CONDITION, found[0]) or ["grappled"]:
        tag(reading.whom, f"if_{state}")
    if re.search(rf"by {SELF}$|grappling", found[0]):
        tag(reading.whom, "by_user")
    elif " by " in found[0]:
        reading.missing.append(Message("(A creature that another grapples will do too.)"))
    return True


@_AIM(rf"\({SELF} can have (?:only|up to) ({COUNT}) creatures? swallowed at a time\)")
def _room(reading: Reading, found: Match, around: Surroundings) -> None:
    reading.power["holds"] = count_of(found[1])


@_AIM(r"(?:that is )?bloodied")
def _bloodied(reading: Reading, found: Match, around: Surroundings) -> None:
    tag(reading.whom, "if_bloodied")


@_AIM(r"that has 0 hp|with 0 hp")
def _down(reading: Reading, found: Match, around: Surroundings) -> None:
    tag(reading.whom, "if_down")


@_AIM(rf"(?:that )?can (see|hear) (?:{SELF}|(?:the|its|this) (?:magical )?\w+)")
def _perceives(reading: Reading, found: Match, around: Surroundings) -> None:
    tag(reading.whom, f"if_{found[1]}s")


@_AIM(rf"up to ({COUNT})|({COUNT})(?= creatures| targets)")
def _several(reading: Reading, found: Match, around: Surroundings) -> None:
    reading.power["count"] = count_of(found[1] or found[2])


@_AIM(
    # No enemy is willing, and objects are no targets.
    r"one willing creature, or a creature|that is willing(?= or)|or a willing creature",
    r"each object that isn't being worn or carried|that isn't currently affected by this \w+",
    rf"(?:that )?{SELF} can see|aware of {SELF}|other than (?:@|itself)",
    r"one|1|single|an?|creatures?|targets?|other|of those creatures",
)
def _nothing_more(reading: Reading, found: Match, around: Surroundings) -> None:
    pass
