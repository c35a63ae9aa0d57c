"""Clauses about saving throws, and the "if" that limits what follows it."""

from __future__ import annotations

import re

from ...prose.reading import Clauses, Match, Reading, Surroundings, is_timed, merge, tag
from ...prose.sentences import N, timed
from ...results import Data
from .aims import kinds_in, read_aim
from .wording import ABILITY, DAMAGE, KIND, SELF, SIZE, TARGET, TARGETS, TYPE, damage_of

SAVES = Clauses()
_DC = (
    rf"(?:on )?an? dc (?P<dc>{N}) (?P<ability>{ABILITY}) save(?: against [\w ]{{1,20}}?(?=$| or))?"
)
_A_CREATURE = rf"(?:an? )?(?:{SIZE} or smaller|non-{KIND}|creature|{KIND})"
_DAY = r"for (?:the next )?24 hours"
_ENDING = (
    r"(?:,? ending the (?:effect|\w+ condition)(?: on itself)? (?:on a success|with a "
    r"successful save))?"
)


def open_save(reading: Reading, ability: str, dc: str) -> Data:
    save = reading.add({"save": ability[:3], "dc": int(dc), "failure": [], "success": []})
    reading.saves.append(save)
    reading.sink, reading.limits, reading.added = save["failure"], {}, []
    return save


@SAVES(rf"(?P<ability>{ABILITY}) save: dc (?P<dc>{N})(?:, (?P<who>.+))?")
def _header(reading: Reading, found: Match, around: Surroundings) -> bool:
    if found["who"] and not _aim(reading, found["who"], around):
        return False
    open_save(reading, found["ability"], found["dc"])
    return True


@SAVES(rf"(?P<who>[^;:]{{0,200}}?) ?must (?:then )?(?:succeed|make) {_DC}(?P<otherwise>,? or)?")
def _must_save(reading: Reading, found: Match, around: Surroundings) -> bool:
    who = found["who"]
    aimed = re.fullmatch(rf"{TARGET}|each of those creatures|", who)
    if not aimed and not _aim(reading, who, around):
        return False
    open_save(reading, found["ability"], found["dc"])
    return True


def _aim(reading: Reading, who: str, around: Surroundings) -> bool:
    """An aura is aimed like an area, and then waits for each creature's turn."""
    at_once = re.sub(r" that starts its turn(?= in | within )", "", who)
    if not read_aim(reading, at_once, around):
        return False
    if at_once != who:
        reading.power["aura"] = True
    return True


@SAVES(
    rf"taking ({DAMAGE}) on a (?:failed save|failure)"
    r"(?P<half>,? (?:or|and) half as much(?: damage)? on a success(?:ful one|ful save)?)?"
)
def _taking(reading: Reading, found: Match, around: Surroundings) -> bool:
    if reading.saves:
        reading.add({"damage": damage_of(found[1])})
        if found["half"]:
            reading.saves[-1]["half"] = True
        reading.sink = reading.effects if len(reading.saves) == 1 else reading.sink
    return bool(reading.saves)


@SAVES(
    rf"failure by ({N}) or more:",
    rf"if (?:the save fails|the target fails the save) by ({N}) or more",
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


@SAVES(r"first failure:?|failure:|on a (?:failed save|failure)|if the save fails")
def _failure(reading: Reading, found: Match, around: Surroundings) -> bool:
    return _turn_to(reading, "failure")


@SAVES(r"(?:on a success, )?the effect ends(?: on the target)?$")
def _second_success(reading: Reading, found: Match, around: Surroundings) -> bool:
    return len(reading.saves) > 1 or any("repeats_save" in each for each in reading.lasting)


@SAVES(
    rf"if (?:{TARGETS} save is successful|the target successfully saves against the effect)"
    rf"(?P<ends>,? or (?:if )?the effect (?:ends for it|on it ends))?, {TARGET} is immune to "
    rf"[^,]{{1,60}} {_DAY}",
    rf"a target that succeeds on the save is immune to [^,]{{1,80}} {_DAY}(?P<ends>)",
)
def _immune_after(reading: Reading, found: Match, around: Surroundings) -> bool:
    if reading.saves:
        tag(reading.saves[0], "once_each" if found["ends"] else "inures")
    return bool(reading.saves)


@SAVES(r"success:|on a success(?:ful save)?|if the save is successful")
def _success(reading: Reading, found: Match, around: Surroundings) -> bool:
    return _turn_to(reading, "success")


def _turn_to(reading: Reading, branch: str) -> bool:
    if reading.saves:
        reading.sink = reading.saves[-1][branch]
        if reading.standing:
            reading.standing, reading.limits = {}, {}
    return bool(reading.saves)


def _in_success(reading: Reading) -> bool:
    return bool(reading.saves) and reading.sink is reading.saves[-1]["success"]


@SAVES(
    rf"(?:(?:{TARGET} )?takes )?(?:only )?half (?:as much |the )?(?:{TYPE} )?damage(?: only)?"
    r"(?:,? and (?:isn't|is not|suffers no) (?:(?! and |,).){1,40})?"
)
def _half(reading: Reading, found: Match, around: Surroundings) -> bool:
    if _in_success(reading):
        reading.saves[-1]["half"] = True
    return _in_success(reading)


@SAVES(rf"{TARGET} is immune to @'s [^,]{{1,40}} {_DAY}")
def _immune(reading: Reading, found: Match, around: Surroundings) -> bool:
    if _in_success(reading):
        tag(reading.saves[-1], "inures")
    return _in_success(reading)


def _resisted(reading: Reading) -> Data | None:
    """The first lasting effect of the latest failure. Shaking it off ends the others too."""
    failure = reading.saves[-1]["failure"] if reading.saves else []
    return next((each for each in failure if any(each is one for one in reading.lasting)), None)


@SAVES(
    rf"(?:{TARGET} )?(?:can repeat|repeats) the save (?:at the end of|on) each of its turns"
    rf"(?P<hindered>, with disadvantage if [^,]{{1,40}})?{_ENDING}",
    rf"at the end of each of its turns, {TARGET} (?:can repeat|repeats) the save{_ENDING}",
)
def _repeats(reading: Reading, found: Match, around: Surroundings) -> bool:
    effect = _resisted(reading)
    if effect is not None:
        effect["repeats_save"] = "turn_end"
        if "inflict" not in effect:
            merge(effect, {key: reading.saves[-1][key] for key in ("save", "dc")})
        if found.groupdict().get("hindered"):
            reading.fall_short()
    return effect is not None


@SAVES(
    rf"{TARGET} (?:can repeat|repeats) the save whenever it takes damage"
    rf"(?: as well as after every 24 hours[^,]{{0,80}})?{_ENDING}",
    rf"whenever {TARGET} takes damage, {TARGET} (?:can repeat|repeats) the save{_ENDING}",
)
def _repeats_when_hurt(reading: Reading, found: Match, around: Surroundings) -> bool:
    effect = _resisted(reading)
    if effect is not None and "inflict" in effect:
        effect["repeats_save"] = ["turn_end", "damage"] if "repeats_save" in effect else "damage"
    return effect is not None and "inflict" in effect


@SAVES(
    r"(?:at which point|when) it (?:repeats|must repeat) the save",
    rf"(?:{TARGET} )?(?:repeats|must repeat) the save at the end of its next turn"
    rf"(?: if it is still \w+)?{_ENDING}",
)
def _repeats_once(reading: Reading, found: Match, around: Surroundings) -> bool:
    effect = _resisted(reading)
    if effect is not None:
        second = {key: reading.saves[-1][key] for key in ("save", "dc")}
        second |= {"failure": [], "success": []}
        effect |= {"until": "target_ends", "when": "turn_end", "effects": [second]}
        reading.saves.append(second)
    return effect is not None


@SAVES(rf"after ({N}) minutes?, it succeeds automatically")
def _wears_off(reading: Reading, found: Match, around: Surroundings) -> None:
    for effect in reading.lasting:
        if not is_timed(effect):
            effect["rounds"] = timed(found[1], "minute")


@SAVES(
    rf"(?:{TARGET} )?is subjected to the following effect|it must make the following save",
)
def _leads_to_a_save(reading: Reading, found: Match, around: Surroundings) -> None:
    reading.carried = reading.limits


@SAVES(
    rf"if (?:the target|it) is (?P<what>{_A_CREATURE}(?: creature)?"
    rf"(?: (?:other than|that isn't) (?:an? )?{KIND}(?: or (?:an? )?{KIND})?)?)"
    rf"(?: or a flammable object(?: that isn't being worn or carried)?)?"
    rf"(?: and @ moved (?P<run>{N})\+ ft straight toward it immediately before the hit)?"
    r"(?P<room> and @ doesn't have (?P<holds>two|three) other creatures grappled)?"
    r"(?: and doesn't already have an infernal wound)?(?=$|,)"
)
def _if_it_is(reading: Reading, found: Match, around: Surroundings) -> None:
    what, limits = found["what"], Data()
    if size := re.search(SIZE, what):
        limits["largest"] = size[0]
    if kinds := kinds_in(what):
        limits["unless" if re.search("non-|other than|isn't", what) else "only"] = kinds
    if found["run"]:
        tag(limits, "if_charging", f"{found['run']} ft")
    if found["holds"]:
        tag(limits, "holds", 2 if found["holds"] == "two" else 3)
    if found.end() == len(found.string):
        for effect in reading.added:
            merge(effect, limits)
    else:
        merge(reading.limits, limits)


@SAVES(rf"if the target can see {SELF}")
def _if_it_sees(reading: Reading, found: Match, around: Surroundings) -> None:
    tag(reading.limits, "if_sees")


@SAVES(rf"if the (?:target|creature) (?:is a creature that )?has ({N}) hp or fewer")
def _if_weak(reading: Reading, found: Match, around: Surroundings) -> None:
    reading.limits["most_hp"] = int(found[1])


@SAVES(r"otherwise|it otherwise")
def _otherwise(reading: Reading, found: Match, around: Surroundings) -> bool:
    threshold = reading.sink[-1].get("most_hp") if reading.sink else None
    if threshold:
        tag(reading.limits, "if_above_hp", threshold)
    return bool(threshold)


@SAVES(
    rf"if (?:this|the {TYPE}) damage reduces the target to 0 hp",
    r"if the target is reduced to 0 hp by this attack",
    r"a creature reduced to 0 hp by [\w ]{1,30}?(?= is stable)",
)
def _if_felled(reading: Reading, found: Match, around: Surroundings) -> None:
    tag(reading.limits, "if_felled")
