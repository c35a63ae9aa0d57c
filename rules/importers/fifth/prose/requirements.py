"""Clauses about the "if" that limits what follows it, and about who is spared."""

import re

from ...prose.reading import Clauses, Match, Reading, Surroundings, merge, tag
from ...prose.sentences import N
from ...results import Data
from .aims import KINDS, kinds_in
from .wording import KIND, RUN_UP, SELF, SIZE, TARGET, TYPE

REQUIREMENTS = Clauses()
_A_CREATURE = rf"(?:an? )?(?:{SIZE} or smaller|non-{KIND}|creature|{KIND})"


@REQUIREMENTS(
    rf"(?:{TARGET} )?is subjected to the following effect|it must make the following save"
)
def _leads_to_a_save(reading: Reading, found: Match, around: Surroundings) -> None:
    reading.carried = reading.limits


@REQUIREMENTS(
    rf"if (?:the target|it) is (?P<what>{_A_CREATURE}(?: creature)?"
    rf"(?: (?:other than|that isn't) (?:an? )?{KIND}(?: or (?:an? )?{KIND})?)?)"
    rf"(?: or a flammable object(?: that isn't being worn or carried)?)?"
    rf"(?: and {RUN_UP})?"
    r"(?P<room> and @ (?:doesn't (?:already )?have (?:(?P<holds>two|three) other creatures"
    r"|a(?:nother)? creature) grappled|isn't already grappling a(?:nother)? creature))?"
    r"(?: and doesn't already have an infernal wound)?(?=$|,| it | the target )"
)
def _if_it_is(reading: Reading, found: Match, around: Surroundings) -> bool:
    what, limits = found["what"], Data()
    if size := re.search(SIZE, what):
        limits["largest"] = size[0]
    if kinds := kinds_in(what):
        limits["unless" if re.search("non-|other than|isn't", what) else "only"] = kinds
    if found["run"]:
        tag(limits, "if_charging", f"{found['run']} ft")
    if found["holds"]:
        tag(limits, "holds", 2 if found["holds"] == "two" else 3)
    opens = re.search(r"(?:^|[,;:] |and |but )$", found.string[: found.start()])
    follows = found.end() == len(found.string) or (bool(reading.added) and not opens)
    if follows:
        for effect in [each for each in reading.added if "damage" not in each] or reading.added:
            merge(effect, limits)
    else:
        merge(reading.limits, limits)
    return bool(reading.added) or not (follows and limits)


@REQUIREMENTS(rf"if {RUN_UP}(?=,| the target)")
def _if_it_ran(reading: Reading, found: Match, around: Surroundings) -> bool:
    tag(reading.limits, "if_charging", f"{found['run']} ft")
    return reading.attack is not None


@REQUIREMENTS(r"if the target is (bloodied|prone|frightened|charmed|restrained|incapacitated)(?=,)")
def _if_in_a_state(reading: Reading, found: Match, around: Surroundings) -> None:
    tag(reading.limits, f"if_{found[1]}")


@REQUIREMENTS(
    rf"({KINDS}) (?:are immune to|are unaffected by|automatically succeed on) (?:this|the) "
    rf"(?:effect|save)"
)
def _exempt(reading: Reading, found: Match, around: Surroundings) -> bool:
    """Only where a success means that nothing happens."""
    if len(reading.saves) != 1 or "only" in reading.saves[0]:
        return False
    save = reading.saves[0]
    save["unless"] = list(dict.fromkeys(save.get("unless", []) + kinds_in(found[1])))
    return "succeed" not in found[0] or not (save.get("half") or save["success"])


@REQUIREMENTS(rf"if the target can see {SELF}")
def _if_it_sees(reading: Reading, found: Match, around: Surroundings) -> None:
    tag(reading.limits, "if_sees")


@REQUIREMENTS(rf"if the (?:target|creature) (?:is a creature that )?has ({N}) hp or fewer")
def _if_weak(reading: Reading, found: Match, around: Surroundings) -> None:
    reading.limits["most_hp"] = int(found[1])


@REQUIREMENTS(r"otherwise|it otherwise")
def _otherwise(reading: Reading, found: Match, around: Surroundings) -> bool:
    threshold = reading.sink[-1].get("most_hp") if reading.sink else None
    if threshold:
        tag(reading.limits, "if_above_hp", threshold)
    return bool(threshold)


@REQUIREMENTS(
    rf"if (?:this|the {TYPE}) damage reduces the target to 0 hp",
    r"if the target is reduced to 0 hp by this attack",
    r"a creature reduced to 0 hp by [\w ]{1,30}?(?= is stable)",
)
def _if_felled(reading: Reading, found: Match, around: Surroundings) -> None:
    tag(reading.limits, "if_felled")
