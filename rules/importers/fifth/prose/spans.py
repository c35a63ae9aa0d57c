"""Clauses about how long an effect lasts, and what ends it sooner."""

import re

from ...prose.reading import Clauses, Match, Reading, Surroundings, is_timed, merge, tag
from ...prose.sentences import COUNT, N, count_of, timed
from ...results import Data
from .wording import TARGET, TARGETS

SPANS = Clauses()
_TURN = rf"the (?P<edge>start|end) of (?P<whose>@'s|{TARGETS}) next turn"
_TIME = rf"(?P<time>{N}(?:d{N}(?:\+{N})?(?= rounds))?|{COUNT}) (?P<unit>round|minute|hour|day)s?"
_BONDS = {"grapple": "grappled", "poison": "poisoned", "charm": "charmed"}
_WAKING = (
    r"(?:a creature within 5 ft of it|someone|another creature) (?:takes|uses|can use) an action "
    r"to (?:(?:wake|rouse|awaken) (?:it|the target|the sleeper)|(?:shake|shake or slap) (?:it|the "
    r"target|the sleeper) (?:awake|out of its \w+))"
)


@SPANS(r"until \w+ \w+ takes an action to douse (?:the fire|@)")
def _until_doused(reading: Reading, found: Match, around: Surroundings) -> None:
    reading.span = {"tags": {"helped_off": True}}


@SPANS(rf"(?:{TARGET} )?(?:is |be )?cursed(?: with (?:\w+ )?\w+)?(?: if it is a creature)?")
def _cursed(reading: Reading, found: Match, around: Surroundings) -> None:
    """A curse is nothing but its clauses, which take its duration."""
    if "lycanthropy" in found[0]:
        reading.later.append(reading.printed)
    reading.power["curse"] = (reading.sink, reading.limits)


@SPANS(r"or until @ dies")
def _curse_outlives(reading: Reading, found: Match, around: Surroundings) -> bool:
    """It comes to the same only for a curse that does nothing in a fight, as far as is known."""
    return "curse" in reading.power and not reading.lasting


@SPANS(r"or until it ends its turn with @ out of line of sight")
def _until_out_of_sight(reading: Reading, found: Match, around: Surroundings) -> bool:
    effect = reading.lasting[-1] if reading.lasting else {}
    if "inflict" in effect:
        cure = {"cure": effect["inflict"], "tags": {"if_out_of_sight": True}}
        effect |= {"when": "turn_end", "effects": [cure]}
    return "inflict" in effect


@SPANS(r"until the curse ends|while cursed|the cursed target(?= can't regain)")
def _while_cursed(reading: Reading, found: Match, around: Surroundings) -> bool:
    if "curse" in reading.power:
        reading.sink, reading.limits = reading.power["curse"]
        reading.span = reading.power.get("curse_span", {"rounds": "24 hours"})
    return "curse" in reading.power


def timing(effect: Data) -> Data:
    return {key: effect[key] for key in ("rounds", "until") if key in effect}


def _set_span(reading: Reading, span: Data, whole: bool = False) -> bool:
    """After its effects it times them; before any, it times those to come."""
    mine = [each for each in reading.lasting if whole or any(each is e for e in reading.added)]
    waiting = [each for each in mine if not is_timed(each)]
    if "tags" in span or len(waiting) > 1:  # a grapple has its own way out
        waiting = [each for each in waiting if each.get("inflict") != "grappled"]
    for effect in waiting:
        merge(effect, span)
    if not waiting:
        reading.span = span
        if "curse" in reading.power:
            reading.power["curse_span"] = span
    return True


@SPANS(rf"(?P<whole>th(?:is|ese|e) effects? lasts? )?(?:until {_TURN}|for {_TIME})")
def _duration(reading: Reading, found: Match, around: Surroundings) -> bool:
    span: Data
    if found["edge"]:
        whose = "source" if found["whose"] == "@'s" else "target"
        span = {"until": f"{whose}_{found['edge']}s"}
    elif found["unit"] == "day":
        span = {"rounds": "24 hours"}
    else:
        time = found["time"] if found["time"][0].isdigit() else str(count_of(found["time"]))
        span = {"rounds": time if "d" in time else timed(time, found["unit"])}
    _set_span(reading, span, bool(found["whole"]))
    # As in "takes 2d6 fire damage for 3 rounds", where nothing is left for it to time.
    is_last = not re.match(r",? (?!and |or |but )", found.string[found.end() :])
    return not (reading.span is span and is_last and "curse" not in reading.power)


@SPANS(
    rf"(?:it|the \w+) (?:lasts|remains|lingers) for {_TIME}(?: or until (?:a|the) \w+ wind "
    rf"disperses it)?"
)
def _lingers(reading: Reading, found: Match, around: Surroundings) -> bool:
    """Of a cloud, before anything is said of what it does."""
    reading.power["lingers"] = timed(str(count_of(found["time"])), found["unit"])
    return "area" in reading.power and not reading.effects and "d" not in found["time"]


@SPANS(r"(?:its|the) area is lightly obscured")
def _hazy(reading: Reading, found: Match, around: Surroundings) -> bool:
    reading.fall_short()
    return "area" in reading.power


@SPANS(r"for the same duration")
def _same_duration(reading: Reading, found: Match, around: Surroundings) -> bool:
    first = reading.lasting[0] if reading.lasting else {}
    span = timing(first)
    return bool(span) and _set_span(reading, span)


@SPANS(
    r"until (?:the|this) (grapple|poison|charm) ends",
    r"while (?:it has the |it is )?(poisoned|charmed|frightened|grappled|deafened)"
    r"(?: condition| (?:in )?this way| by @)?",
    r"(?<!.)(?:an?|the) (poisoned|charmed|frightened|grappled) (?:creature|target)(?= is | has | "
    r"can't | takes )(?! immune| is immune)",
)
def _bound(reading: Reading, found: Match, around: Surroundings) -> bool:
    condition = _BONDS.get(found[1], found[1])
    anchor = next((each for each in reading.lasting if each.get("inflict") == condition), None)
    if anchor is None:
        return False
    for save in reading.saves:
        if any(each is anchor for each in save["failure"]):
            reading.sink = save["failure"]
    kept, reading.added = reading.added, [each for each in reading.added if each is not anchor]
    # No effect can be bound to deafness, but it can last as long.
    same = timing(anchor)
    _set_span(reading, same if condition == "deafened" else {"tags": {f"while_{condition}": True}})
    reading.added = kept
    return condition != "deafened" or bool(same)


@SPANS(
    rf"(?:(?:this effect ends for \w+ \w+|th(?:e|is) effect ends(?: (?:on|for) an? \w+)?(?: "
    rf"early)?|which ends early|the target wakes up) if|(?:or )?until) "
    rf"{TARGET} takes (?:any )?damage(?P<waking>,? or (?:until |if )?{_WAKING})?",
    rf"(?P<waking>{_WAKING})",
)
def _broken(reading: Reading, found: Match, around: Surroundings) -> bool:
    mine = [each for each in reading.lasting if any(each is one for one in reading.added)]
    ended = [each for each in mine if timing(each) == timing(mine[-1])] or reading.lasting[-1:]
    if "effect ends" in found[0]:  # all of the latest outcome; what is bound to it follows
        latest = reading.saves[-1]["failure"] if reading.saves else reading.effects
        ended = [each for each in reading.lasting if any(each is one for one in latest)]
    for effect in ended:
        if "damage" in found[0]:
            effect["ends"] = "damage"
        if found["waking"]:
            tag(effect, "helped_off")
    return bool(ended)


@SPANS(
    rf"as an action, {TARGET} can make a dc ({N}) strength(?: \(athletics\))? check, "
    r"(?:escaping|bursting|freeing|breaking)[\w ]{1,30} on a success",
    rf"{TARGET} can (?:use|take) (?:an|its) action to make a dc ({N}) strength(?: "
    rf"\(athletics\))? check, "
    r"(?:escaping|bursting|freeing|breaking)[\w ]{1,30} on a success",
)
def _escapable(reading: Reading, found: Match, around: Surroundings) -> bool:
    bonds = [each for each in reading.lasting if each.get("inflict") == "restrained"]
    for bond in bonds:
        merge(bond, {"dc": int(found[1]), "tags": {"escapable": True}})
    return bool(bonds)
