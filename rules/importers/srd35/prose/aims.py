"""Clauses about whom a special attack reaches, and whom it spares."""

import re

from ...prose.doubts import is_plain_description
from ...prose.reading import Clauses, Match, Reading, Surroundings, tag
from ...prose.sentences import N
from ...results import Data
from .wording import ARMS, ENERGIES, LIFELESS, WORDS, agree, follows_hits

AIMS = Clauses()
SUBJECTS = Clauses()  # tried last, since many longer clauses start like them
UNTHINKING = [*LIFELESS, "immune_to_mind_effects"]
KINDS = {"demons": "demon", "devils": "devil", "archons": "archon", "dragons": "dragon"}
KINDS |= {"elves": "elf", "undead": "undead", "evil outsiders": "evil_outsider"}
_KIND = rf"(?:other )?(?P<kind>@s|{'|'.join(KINDS)})"
_STUFF = rf"(?: of (?P<stuff>{WORDS})(?=$|,| once| twice| every| as a| that| dealing| for))?"
_SPELT_ENERGIES = {each: each for each in ENERGIES} | {"lightning": "electricity"}


def whom(reading: Reading) -> Data:
    """The limits on all that the power does."""
    limits: Data = reading.power.setdefault("whom", {})
    return limits


def _is_of_the_whole(reading: Reading) -> bool:
    """Whether no earlier sentence, and no outcome of a save, has had an effect."""
    is_first = len(reading.added) == len(reading.effects) and "on" not in reading.limits
    return is_first or "single" in reading.power


def _scope(reading: Reading) -> Data:
    """Past that, a limit is on the rest of its sentence, which must then have an effect."""
    if _is_of_the_whole(reading):
        return whom(reading)
    reading.power["limited_at"] = len(reading.effects)
    return reading.limits


def has_a_loose_limit(reading: Reading) -> bool:
    return reading.power.get("limited_at") == len(reading.effects)


def spare(limits: Data, *kinds: str) -> None:
    limits["unless"] = list(dict.fromkeys([*limits.get("unless", ()), *kinds]))


def _spare_named(limits: Data, kind: str) -> None:
    if kind in KINDS:
        spare(limits, KINDS[kind])
    else:
        tag(limits, "unless_kin")


@AIMS(
    rf"(?:an? |in an? )?(?P<feet>{N}) ft (?:long )?(?P<shape>cone|line){_STUFF}",
    rf"(?:an? )?(?P<shape>cone|line)(?: of (?P<stuff>\w+))?,? (?:5 ft (?:wide|high),? (?:and )?)*"
    rf"(?P<feet>{N}) ft(?: long)?",
)
def _shape(reading: Reading, found: Match, around: Surroundings) -> bool:
    stuff = found["stuff"] or ""
    if not is_plain_description(stuff) or not agree(
        reading, area=f"{found['shape']} {found['feet']} ft", is_used=True
    ):
        return False
    if stuff in _SPELT_ENERGIES:
        reading.power["energy"] = _SPELT_ENERGIES[stuff]
    return True


@AIMS(
    rf"(?:(?:with)?in )?(?:an? )?({N}) ft (?:radius|spread|burst)(?: spread| burst| \w+ aura)?",
    rf"within (?:a radius of )?({N}) ft(?: of (?:@|it|the blast))?",
)
def _around(reading: Reading, found: Match, around: Surroundings) -> bool:
    if "single" in reading.power:
        return found[0].startswith("within") and agree(reading, range=f"{found[1]} ft")
    return agree(reading, area=f"emanation {found[1]} ft")


@AIMS(rf"(?:range (?:of )?)?({N}) ft(?=,|$)")
def _range(reading: Reading, found: Match, around: Surroundings) -> bool:
    return agree(reading, range=f"{found[1]} ft")


@AIMS(r"(?:caught )?(?:with)?in (?:the|this|that) (?:affected )?(?:area|cone|line|radius)")
def _that_area(reading: Reading, found: Match, around: Surroundings) -> bool:
    return "area" in reading.power


@AIMS(
    r"(?:to |at |upon )?(?:an?y? single|any one|one) (living )?(?:opponent|creature|target)",
    r"(?:@|a wrathful \w+) can (?:stun|daze|blind|paralyse) an? (living )?"
    r"(?:opponent|creature)(?= within)",
)
def _single(reading: Reading, found: Match, around: Surroundings) -> bool:
    if found[1]:
        spare(whom(reading), *LIFELESS)
    return "area" not in reading.power and agree(reading, single=True, is_used=True)


@SUBJECTS(
    r"(?:th(?:is|e) (?:ability|effect|aura) affects |to )?"
    r"(?:(?:all|any|each|every|an?|the|that) )?(?:(?:potentially )?affected )?(?P<living>living )?"
    r"(?P<who>target creature|creatures?|opponents?|enem(?:y|ies)|foes?|humanoids?|targets?"
    r"|victims?|viewer|any(?:one|thing)|every(?:one|thing)|those|they|whoever)"
)
def _subject(reading: Reading, found: Match, around: Surroundings) -> None:
    if found["living"]:
        spare(_scope(reading), *LIFELESS)
    if found["who"].startswith("humanoid"):
        _scope(reading)["only"] = ["humanoid"]
    if found["who"].startswith(("opponent", "enem", "foe")) and _is_of_the_whole(reading):
        reading.power["target"] = "enemy"


@AIMS(rf"(?:except(?: for)?|other than) {_KIND}")
def _except(reading: Reading, found: Match, around: Surroundings) -> None:
    _spare_named(_scope(reading), found["kind"])


@AIMS(
    rf"{_KIND} (?:are immune|have immunity) to (?:this|the) (?P<what>\w+)"
    r"(?: ability of other @s)?",
    rf"{_KIND} ignore the (?P<what>frightful presence) of other (?:@s|dragons)",
)
def _immune(reading: Reading, found: Match, around: Surroundings) -> bool:
    is_whole = found["what"] in ("effect", "aura", "ability", "frightful presence")
    if not is_whole and len(reading.effects) > 1:
        return False
    _spare_named(whom(reading), found["kind"])
    return True


@AIMS(
    r"creatures (?:with|that have) immunity to poison are unaffected"
    r"(, and creatures resistant to poison receive their normal bonus on their saves)?"
)
def _poisonous(reading: Reading, found: Match, around: Surroundings) -> None:
    spare(whom(reading), *LIFELESS, "immune_to_poison")
    tag(whom(reading), "poison")


@AIMS(
    r"(?:this|it|the \w+) is an? (?:(?:sonic|mind-affecting|fear|compulsion|necromantic"
    r"|enchantment),? ){1,4}(?:effect|ability)"
)
def _descriptors(reading: Reading, found: Match, around: Surroundings) -> None:
    if "sonic" in found[0]:
        tag(whom(reading), "if_hears")
    if re.search("mind|fear", found[0]):
        spare(whom(reading), *UNTHINKING)


@AIMS(r"(?:who|that) (?:can )?(?:(hears?)|sees?|looks? directly at) (?:@|it)")
def _perceives(reading: Reading, found: Match, around: Surroundings) -> None:
    tag(_scope(reading), "if_hears" if found[1] else "if_sees")


@AIMS(r"at the mere sight of @")
def _on_sight(reading: Reading, found: Match, around: Surroundings) -> bool:
    tag(whom(reading), "if_sees")
    return agree(reading, area="emanation 300 ft", is_constant=True)


@AIMS(r"(?:that|who) meets? (?:@'s|its) gaze")
def _meets_gaze(reading: Reading, found: Match, around: Surroundings) -> None:
    tag(whom(reading), "if_sees")


@AIMS(
    r"(?:with|that have|who have|(?:are subject to the effect )?if they have) fewer hd "
    r"(?:or levels )?than (?:@|it)(?: has)?"
)
def _weaker(reading: Reading, found: Match, around: Surroundings) -> bool:
    reading.power["on_weaker"] = True
    return _is_of_the_whole(reading)


@AIMS(
    rf"with (?P<hd>{N}) or (?P<way>less|fewer|more) hd",
    rf"with (?P<hd>{N}) hd or (?P<way>less|fewer|more)",
)
def _hit_dice(reading: Reading, found: Match, around: Surroundings) -> None:
    limits = _scope(reading)
    kept = {key: n for key, n in limits.get("tags", {}).items() if not key.endswith("_hd")}
    limits["tags"] = kept | {"least_hd" if found["way"] == "more" else "most_hd": int(found["hd"])}


@AIMS(
    rf"(?:(?:that |who )?(?:is|are) )?(?:hit|struck) by {ARMS}",
    rf"(?:if|when|whenever) @ hits(?: an? (?:opponent|creature))? with {ARMS}",
    rf"a hit from {ARMS}(?: induces \w+ \w+$)?",
    r"the (?P<arms>\w+) (?:touches|hits)",
)
def _after_a_hit(reading: Reading, found: Match, around: Surroundings) -> bool:
    if found["arms"] == "@":  # with any attack, unless its table says which
        return agree(reading, arms=[])
    return follows_hits(reading, found, around.names)


@AIMS(r"bitten by @")
def _bitten(reading: Reading, found: Match, around: Surroundings) -> bool:
    return "bite" in around.names and agree(reading, arms=["bite"])


@AIMS(r"injury(?=,)")
def _by_injury(reading: Reading, found: Match, around: Surroundings) -> bool:
    """A poison, on the attacks that the table gives it to."""
    spare(whom(reading), *LIFELESS, "immune_to_poison")
    return agree(reading, arms=[], outcome="negates")
