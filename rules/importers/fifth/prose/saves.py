"""Clauses about a saving throw and its outcomes."""

import re

from ...prose.reading import Clauses, Match, Reading, Surroundings, tag
from ...prose.sentences import N
from ...results import Data
from .aims import read_aim
from .wording import ABILITY, CONDITION, DAMAGE, TARGET, TARGETS, TYPE, damage_of

SAVES = Clauses()
_DC = (
    rf"(?:on )?an? dc (?P<dc>{N}) (?P<ability>{ABILITY}) save(?: against [\w ]{{1,20}}?(?=$| or))?"
)
_SUCCESSFUL = rf"(?:an? )?(?:successful )?dc (?P<dc>{N}) (?P<ability>{ABILITY})(?: save)?"
_HALF = rf"half(?: as much| that| the| this)?(?:(?: {TYPE})? damage)?"
_FAILS = r"(?:on a (?:failed save|failure|failed one)|if (?:it|they) fails?(?: the save)?)"
_SUCCEEDS = r"(?:on a success(?:ful one|ful save)?|if (?:it|they) succeeds?|if successful)"
_WHO = r"(?:(?:an?|any|each) (?:creature|target)|creatures|targets|those) (?:that|who)"
_WHO_FAILS = rf"{_WHO} fails?(?: (?:the|this|its|their) save)?"
_SPARED = (
    rf"(?:(?:knocked )?{CONDITION}|pushed(?: back| away)?|pulled|slowed|flung away|(?:other"
    rf"|additional|further) effects?)"
)
_DAY = r"for (?:the next )?24 hours"


def open_save(reading: Reading, ability: str, dc: str) -> Data:
    save = reading.add({"save": ability[:3], "dc": int(dc), "failure": [], "success": []})
    reading.saves.append(save)
    reading.sink, reading.limits, reading.added = save["failure"], {}, []
    reading.branched = True
    return save


@SAVES(rf"(?P<ability>{ABILITY}) save: dc (?P<dc>{N})(?:, (?P<who>.+))?")
def _header(reading: Reading, found: Match, around: Surroundings) -> bool:
    if found["who"] and not _aim(reading, found["who"], around):
        return False
    open_save(reading, found["ability"], found["dc"])
    return True


@SAVES(
    rf"(?P<who>[^;:]{{0,200}}?) ?(?:must (?:then |also )?(?:succeed|make|attempt)|\bmakes?) {_DC}"
    r"(?P<otherwise>,? or| to avoid being)?"
)
def _must_save(reading: Reading, found: Match, around: Surroundings) -> bool:
    who = found["who"]
    aimed = re.fullmatch(rf"{TARGET}|each of those creatures|(?:the|all) targets|", who)
    if not aimed and not _aim(reading, who, around):
        return False
    open_save(reading, found["ability"], found["dc"])
    return True


@SAVES(rf"forcing (?:it|them) to (?:make|succeed) {_DC}")
def _forced(reading: Reading, found: Match, around: Surroundings) -> None:
    open_save(reading, found["ability"], found["dc"])


@SAVES(
    rf"\(?(?:(?:or|and) )?(?:(?:{TARGET} )?tak(?:es|ing) )?{_HALF} (?:with|on|if (?:it|they) "
    rf"(?:makes?|succeeds? on)) {_SUCCESSFUL}\)?",
    rf"\(?{_SUCCESSFUL},? (?:halves (?:the|this|that)(?: {TYPE})? damage|reduces (?:the |this )?"
    r"(?:\w+ )?damage (?:by|to) half|for half(?: damage)?|half|halves)\)?",
    rf"\(?(?:unless (?:it|they) (?:succeeds? on|makes?) {_SUCCESSFUL}(?P<negates>))\)?",
    rf"\(?{_SUCCESSFUL} negates(?P<negates>)\)?",
)
def _saved_afterwards(reading: Reading, found: Match, around: Surroundings) -> bool:
    """The effects come first, and then the save against them."""
    half = found.groupdict().get("negates") is None
    # Of a hit's effects, only those of this sentence are surely meant.
    against = list(reading.added if reading.attack or reading.rides_on else reading.effects)
    if reading.saves or not against or (half and any("damage" not in each for each in against)):
        return False
    reading.effects[:] = [each for each in reading.effects if not any(each is e for e in against)]
    save = open_save(reading, found["ability"], found["dc"])
    save["failure"] += against
    save |= {"half": True} if half else {}
    reading.sink = reading.effects if half else reading.sink
    return True


def _aim(reading: Reading, who: str, around: Surroundings) -> bool:
    """An aura is aimed like an area, and then waits for each creature's turn."""
    at_once = re.sub(r" that starts its turn(?= in | within )", "", who)
    plural = "^creatures" if at_once == who else "^(?:creatures|an?(?= ))"
    if not read_aim(reading, re.sub(plural, "each creature", at_once), around):
        return False
    if at_once != who:
        reading.power["aura"] = True
    return True


@SAVES(
    rf"(?:taking|(?:{TARGET}|they) takes?) ({DAMAGE})(?P<prone> and (?:falling|being "
    rf"knocked) prone)? "
    rf"{_FAILS}(?P<half>,? (?:or|and) (?:taking |takes )?{_HALF} {_SUCCEEDS})?"
)
def _taking(reading: Reading, found: Match, around: Surroundings) -> bool:
    if _turn_to(reading, "failure"):
        reading.add({"damage": damage_of(found[1])})
        if found["prone"]:
            reading.add({"inflict": "prone"})
        if found["half"]:
            reading.saves[-1]["half"] = True
        reading.sink = reading.effects if len(reading.saves) == 1 else reading.sink
    return bool(reading.saves)


@SAVES(rf"(?:falling|being knocked) prone {_FAILS}")
def _falling(reading: Reading, found: Match, around: Surroundings) -> bool:
    if _turn_to(reading, "failure"):
        reading.add({"inflict": "prone"})
    return bool(reading.saves)


@SAVES(
    rf"(?:or|and) (?:(?:{TARGET} )?tak(?:es?|ing) )?{_HALF} {_SUCCEEDS}", rf"{_HALF} {_SUCCEEDS}"
)
def _or_half(reading: Reading, found: Match, around: Surroundings) -> bool:
    hurts = bool(reading.saves) and any("damage" in each for each in reading.saves[-1]["failure"])
    if hurts:
        reading.saves[-1]["half"] = True
    return hurts


@SAVES(
    rf"failure by ({N}) or more:",
    rf"(?:if (?:the save fails|{TARGET} fails(?: the save| this save)?)|{_WHO_FAILS}) by "
    rf"({N}) or more",
)
def _failed_badly(reading: Reading, found: Match, around: Surroundings) -> bool:
    tag(reading.limits, "if_failed_by", int(found[1]))
    understood = _turn_to(reading, "failure")
    if found[0].endswith(":"):
        tag(reading.standing, "if_failed_by", int(found[1]))
    return understood


@SAVES(r"failure or success:|hit or miss:(?= the \w+ returns)")
def _either_way(reading: Reading, found: Match, around: Surroundings) -> None:
    reading.sink, reading.standing, reading.limits = reading.effects, {}, {}


@SAVES(r"second failure:?")
def _second_failure(reading: Reading, found: Match, around: Surroundings) -> bool:
    return len(reading.saves) > 1 and _turn_to(reading, "failure")


@SAVES(
    rf"first failure:?|failure:|(?<!.)on a (?:failed save|failure)|{_WHO_FAILS}",
    rf"(?<!.)if (?:the save fails|{TARGET} fails(?: the save| this save| its save)?)",
)
def _failure(reading: Reading, found: Match, around: Surroundings) -> bool:
    """After a word on repeating the save, it would be the failure of that."""
    repeats = any("repeats_save" in each for each in reading.lasting)
    return not repeats and _turn_to(reading, "failure")


@SAVES(r"(?:on a success, )?the effect ends(?: on the target)?$")
def _second_success(reading: Reading, found: Match, around: Surroundings) -> bool:
    return len(reading.saves) > 1 or any("repeats_save" in each for each in reading.lasting)


@SAVES(
    rf"if (?:{TARGETS} save is successful|the target successfully saves against the effect)"
    rf"(?P<ends>,? or (?:if )?the effect (?:ends for it|on it ends))?, {TARGET} is immune to "
    rf"[^,]{{1,60}} {_DAY}",
    rf"{_WHO} (?:succeeds(?: on (?:the|this|its) save)?|successfully saves|saves successfully) "
    rf"(?:is immune to|can't be affected by) [^,]{{1,80}} {_DAY}(?P<ends>)",
    rf"(?:if|when) {TARGET} succeeds on (?:the|a|its) save(?P<ends> or the effect ends for "
    rf"it)?, it is "
    rf"immune to [^,]{{1,60}} {_DAY}",
)
def _immune_after(reading: Reading, found: Match, around: Surroundings) -> bool:
    if reading.saves:
        tag(reading.saves[0], "once_each" if found["ends"] else "inures")
    return bool(reading.saves)


@SAVES(
    r"success:|(?<!.)on a success(?:ful save)?|(?<=; )on a success(?:ful save)?",
    rf"(?<!.)if (?:the save (?:is successful|succeeds)|{TARGET} succeeds(?: on the save)?)",
    rf"{_WHO} (?:succeeds?(?: on (?:the|this|its) save)?|saves? successfully|makes? the save)",
)
def _success(reading: Reading, found: Match, around: Surroundings) -> bool:
    return _turn_to(reading, "success")


def _turn_to(reading: Reading, branch: str) -> bool:
    if reading.saves:
        reading.sink, reading.branched = reading.saves[-1][branch], True
        if reading.standing:
            reading.standing, reading.limits = {}, {}
    return bool(reading.saves)


@SAVES(
    rf"(?:(?:{TARGET} |they )?takes? )?(?:only )?half (?:as much |the )?(?:{TYPE} "
    rf")?damage(?: only)?"
    rf"(?:,? (?:and|but) (?:it )?(?:isn't|aren't|suffers? no) {_SPARED}(?:,? (?:or|nor"
    rf"|and) {_SPARED}){{0,3}})?"
)
def _half(reading: Reading, found: Match, around: Surroundings) -> bool:
    if reading.is_in_success():
        reading.saves[-1]["half"] = True
    return reading.is_in_success()


@SAVES(rf"{TARGET} is immune to (?:@'s|this) [^,]{{1,40}} {_DAY}")
def _immune(reading: Reading, found: Match, around: Surroundings) -> bool:
    if reading.is_in_success():
        tag(reading.saves[-1], "inures")
    return reading.is_in_success()
