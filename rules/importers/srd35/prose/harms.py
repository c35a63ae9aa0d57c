"""Clauses about a special attack's save, and what follows from it.

An effect is noted with `on`, the outcome of the save that brings it, where the sentence says so.
"""

import re

from ...prose.doubts import is_plain_description
from ...prose.reading import Clauses, Match, Reading, Surroundings, is_timed, tag
from ...prose.sentences import AMOUNT, N
from ...results import Data
from .aims import UNTHINKING, spare, whom
from .wording import LIFELESS, ROLL, SAVE, TYPE, WORDS, agree

HARMS = Clauses()
_CONDITIONS = {
    "asleep|sleep": "asleep",
    "blinded|blindness": "blinded",
    "cowering|cower": "cowering",
    "dazed|daze": "dazed",
    "deafened|deafness": "deafened",
    "nauseated": "nauseated",
    "panicked": "panicked",
    "paralysed|paralysis": "paralysed",
    "shaken": "shaken",
    "sickened": "sickened",
    "slowed|affected as though by a slow spell": "slowed",
    "stunned|stun": "stunned",
    "(?:turn|turned) to stone|petrified": "petrified",
}
_SPARED = dict.fromkeys(("asleep", "paralysed", "stunned"), LIFELESS)
_SPARED |= dict.fromkeys(("cowering", "panicked", "shaken"), UNTHINKING)
_PART = rf"{AMOUNT}(?: nonlethal)?(?: {TYPE})?"
_PENALTY = r"an? -(\d\d?) penalty (?:to|on) (?:all )?(ac|attack rolls|saves)"
_ROLLS = {"ac": "ac", "attack rolls": "attack", "saves": "save"}
_ROUNDS = {"round": 1, "minute": 10, "hour": 600, "day": 14_400}
_DC = rf"dc (?P<dc>{N})"
_KIND = rf"(?P<save>{SAVE})"
_OUTCOME = r"(?P<outcome>half|negates)"
_AGAIN = (
    r"(?:can't be affected(?: again)? by|(?:is|are|remains?) immune to) "
    r"(?:@'s|(?:the|that) same \w+'s) [\w ]{1,30}? for (?:24 hours|one day|1 day)"
)


def _set_save(reading: Reading, found: Match, outcome: str) -> bool:
    if "save" in reading.power:  # a second one would have consequences of its own
        return False
    return agree(reading, save=found["save"], dc=int(found["dc"]), outcome=outcome)


@HARMS(
    rf"{_KIND}(?: save)?,? {_DC},? (?:for )?{_OUTCOME}(?: damage)?",
    rf"{_KIND}(?: save)? {_OUTCOME},? {_DC}",
    rf"(?:allows )?(?:an? )?(?:successful )?{_DC} {_KIND}(?: save)? (?:for )?{_OUTCOME}"
    r"(?: damage| the effect)?",
    rf"an? (?:successful )?{_DC} {_KIND} save (?:reduces the damage by )?(?P<outcome>hal)"
    r"(?:f|ves the damage)",
    rf"an? (?:successful )?{_KIND} save, {_DC}, (?:reduces the damage by )?(?P<outcome>hal)"
    r"(?:f|ves the damage)",
    rf"can (?:attempt|make) an? {_DC} {_KIND} save (?:to take|for) (?P<outcome>half) damage",
)
def _terse_save(reading: Reading, found: Match, around: Surroundings) -> bool:
    return _set_save(reading, found, "negates" if found["outcome"] == "negates" else "half")


@HARMS(rf"{_KIND} {_DC}(?:(?=, initial damage)| or)")
def _poison_save(reading: Reading, found: Match, around: Surroundings) -> bool:
    return "arms" in reading.power and _set_save(reading, found, "negates")


@HARMS(
    rf"must (?:also )?(?:succeed on|succeed at|make) an? {_DC} {_KIND} save(?: or|$)",
    rf"must (?:also )?(?:succeed on|succeed at|make) an? {_KIND} save, {_DC}(?:, or|$)",
)
def _save_or(reading: Reading, found: Match, around: Surroundings) -> bool:
    if not _set_save(reading, found, "or"):
        return False
    reading.limits["on"] = "failure"
    return True


@HARMS(
    r"(?:that|who) fails? (?:their|its|the) saves?|on a fail(?:ure|ed save)",
    r"(?P<saved>(?:that|who) (?:successfully saves?|succeeds?)|on a success(?:ful save)?)"
    r"(?! can't| is immune| are immune| remain)",
)
def _outcome(reading: Reading, found: Match, around: Surroundings) -> bool:
    reading.limits["on"] = "success" if found.groupdict().get("saved") else "failure"
    return "save" in reading.power


@HARMS(rf"(?:that|who) (?:successfully saves?|succeeds?(?: on the save)?) {_AGAIN}")
def _inures(reading: Reading, found: Match, around: Surroundings) -> None:
    reading.power["immunity"] = "inures"


@HARMS(rf"whether or not the save is successful, (?:that|an affected|the|a) creature {_AGAIN}")
def _once_each(reading: Reading, found: Match, around: Surroundings) -> None:
    reading.power["immunity"] = "once_each"


@HARMS(
    rf"damage (?P<parts>{_PART})(?=,|$)",
    rf"(?P<parts>{AMOUNT} {TYPE})(?=,|$)",
    r"(?:(?:th(?:is|e) (?:attack|breath|blast)|it|that|which) )?(?:deals|dealing|takes?|for)"
    rf"(?: an extra)? (?P<parts>{_PART} damage(?: (?:and|plus) {_PART} damage){{0,3}})"
    r"(?P<each> per round| each round)?",
    rf"(?P<parts>{_PART} damage)",
)
def _damage(reading: Reading, found: Match, around: Surroundings) -> None:
    usual = reading.power.get("energy", "")
    parts = re.findall(rf"({AMOUNT})(?: nonlethal)?(?: ({TYPE}))?", found["parts"])
    effect: Data = {"damage": " + ".join(f"{n} {kind or usual}".strip() for n, kind in parts)}
    reading.add(effect | ({"nonlethal": True} if "nonlethal" in found[0] else {}))
    if found.groupdict().get("each"):
        reading.power["each_round"] = True


@HARMS(
    r"(?:(?:be|becomes?|is|are|falls?|initial damage|lapse into an?(?: [\w-]+)?) )?"
    rf"(?P<condition>{'|'.join(_CONDITIONS)})(?P<fear> with fear)?(?:, regardless of hd)?"
)
def _condition(reading: Reading, found: Match, around: Surroundings) -> None:
    name = next(n for words, n in _CONDITIONS.items() if re.fullmatch(words, found["condition"]))
    effect = reading.add_lasting({"inflict": name})
    if spared := UNTHINKING if found["fear"] else _SPARED.get(name):
        spare(effect, *spared)
    if name == "petrified":
        reading.permanent.append(effect)


@HARMS(r"(?:be|is|are) knocked (?:prone|down)|falls? prone")
def _prone(reading: Reading, found: Match, around: Surroundings) -> None:
    reading.add({"inflict": "prone"})


@HARMS(rf"be affected as though by (?:a fear spell|fear), caster level ({N})\w\w")
def _fear(reading: Reading, found: Match, around: Surroundings) -> bool:
    """The spell: panic for a round a level, and shaken for one on a successful save."""
    if reading.limits.get("on") != "failure" or reading.power["save"] != "will":
        return False
    spare(whom(reading), *UNTHINKING)
    reading.add({"inflict": "panicked", "rounds": int(found[1])})
    reading.add({"inflict": "shaken", "rounds": 1})["on"] = "success"
    return True


@HARMS(rf"are tormented by ({WORDS})$")
def _torment(reading: Reading, found: Match, around: Surroundings) -> bool:
    """The next sentence says what that does."""
    if is_plain_description(found[1]):
        reading.carried = reading.limits
        reading.power.pop("limited_at", None)
    return bool(reading.carried)


@HARMS(rf"are tormented by {WORDS} unless they have immunity to {TYPE} or are otherwise protected$")
def _torment_of_some(reading: Reading, found: Match, around: Surroundings) -> None:
    reading.carried = {"left_out": True}
    reading.power.pop("limited_at", None)
    reading.fall_short()


@HARMS(rf"(?:this effect imposes|takes?|suffers?) {_PENALTY}(?: and {_PENALTY})?")
def _penalty(reading: Reading, found: Match, around: Surroundings) -> bool:
    if not reading.limits:
        return False
    if "left_out" in reading.limits:
        reading.fall_short()
    penalties = {_ROLLS[roll]: -int(n) for n, roll in re.findall(_PENALTY, found[0])}
    reading.add_lasting({"modifiers": [penalties]})
    return True


@HARMS(rf"(?:for )?(?P<time>{ROLL}|one) (?P<unit>round|minute|hour|day)s?")
def _duration(reading: Reading, found: Match, around: Surroundings) -> bool:
    waiting = [each for each in reading.added if "damage" not in each and not is_timed(each)]
    for effect in waiting:
        effect["rounds"] = _in_rounds(found["time"].replace("one", "1"), _ROUNDS[found["unit"]])
    return bool(waiting)


def _in_rounds(time: str, each: int) -> int | str:
    """1d4 minutes are 10d4 rounds. Hours outlast a fight, so the least roll does."""
    count, faces, bonus = (int(n or 0) for n in re.findall(r"(\d+)d?(\d*)\+?(\d*)", time)[0])
    if not faces or each > _ROUNDS["minute"]:
        return min((count + bonus) * each, _ROUNDS["day"])
    return f"{count * each}d{faces}" + f"+{bonus * each}" * bool(bonus)


@HARMS(r"permanently(?: as though by the \w+ spell)?")
def _permanently(reading: Reading, found: Match, around: Surroundings) -> bool:
    reading.permanent += reading.added[-1:]
    return bool(reading.added)


@HARMS(r"or until (?:it takes|they take) damage")
def _until_hurt(reading: Reading, found: Match, around: Surroundings) -> bool:
    for effect in reading.added[-1:]:
        effect["ends"] = "damage"
    return any("inflict" in each for each in reading.added[-1:])


@HARMS(
    r"secondary damage [\w+ ]{1,60}$",  # of a poison, a minute later
    # Each follows from another ability, which is played or listed under its own name.
    r"opponents held motionless by @'s \w+ get no save",
    r"@ can automatically engulf a paralysed opponent",
    r"humanoids who die from this attack [\w@ ]{1,60}$",
    r"this explosion automatically destroys any weapons @ is holding",
    r"@ can also command its \w+ to become [\w+ ]{1,60}$",
)
def _left_out(reading: Reading, found: Match, around: Surroundings) -> bool:
    if reading.effects:
        reading.fall_short()
    return bool(reading.effects)


@HARMS(r"a delay poison or neutralize poison spell removes the effect from (?:a|the) \w+ creature")
def _cured(reading: Reading, found: Match, around: Surroundings) -> bool:
    """That is those spells' rule, and is listed with whoever has them."""
    return bool(reading.effects)


@HARMS(rf"(?:takes?|suffers?) ({AMOUNT}) (str|dex|con|int|wis|cha)[a-z]+ (damage|drain)")
def _ability_loss(reading: Reading, found: Match, around: Surroundings) -> None:
    reading.add({f"ability_{found[3]}": f"{found[1]} {found[2]}"})


@HARMS(r"death(?=,)|(?:die|be slain)$")
def _death(reading: Reading, found: Match, around: Surroundings) -> None:
    reading.add({"special": "death"})


@HARMS(r"with a look")
def _by_sight(reading: Reading, found: Match, around: Surroundings) -> None:
    tag(whom(reading), "if_sees")
