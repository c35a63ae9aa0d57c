"""Clauses about when a special attack is used, and those that change nothing."""

from ...prose.doubts import is_plain_description
from ...prose.reading import Clauses, Match, Reading, Surroundings, tag
from .aims import whom
from .wording import ROLL, SELF, WORDS, agree

TIMING = Clauses()
ASIDES = Clauses()
_ABILITY = r"(?:strength|dexterity|c?onstitution|intelligence|wisdom|charisma)"
_THIS = r"(?:this ability|its [a-z ]{1,20}?)(?= once| twice| every| as a| \w+ times|$)"
_THEN = r"(?=$|,| as a| once| twice| every| \w+ times| to an?y? (?:single|one)| in an? \d| that)"


@TIMING(rf"(?:(?:usable|only) )?(?:once )?every ({ROLL}) rounds")
def _wait(reading: Reading, found: Match, around: Surroundings) -> bool:
    return agree(reading, wait=found[1], is_used=True)


@TIMING(r"(?:but )?no more than(?= \w+ times| once| twice)")
def _at_most(reading: Reading, found: Match, around: Surroundings) -> None:
    pass


@TIMING(r"(?:as )?(?:an? )?(standard|free|move|swift|full-round) action")
def _action(reading: Reading, found: Match, around: Surroundings) -> bool:
    use = {"standard": "action", "swift": "swift", "full-round": "full_action"}
    return agree(reading, use=use.get(found[1], f"{found[1]}_action"), is_used=True)


@TIMING(
    rf"{SELF} can (?:emit|loose|release|let out|unleash|breathe|spit|exhale|radiate|deliver)"
    rf"(?:(?= an? \d)| (?P<words>{WORDS}){_THEN})",
    rf"{SELF} can use (?P<words>{_THIS})",
    rf"{SELF} can (?P<words>roar|howl|shriek|scream|screech|wail|breathe){_THEN}",
    r"when @ (?P<words>howls or barks|howls|barks|roars|shrieks|screams|wails)",
)
def _used(reading: Reading, found: Match, around: Surroundings) -> bool:
    words = found["words"] or ""
    if not is_plain_description(words):
        return False
    if any(word in words for word in ("screech", "roar", "howl", "shriek", "scream", "wail")):
        tag(whom(reading), "if_hears")
    if "electrical" in words:
        reading.power["energy"] = "electricity"
    return agree(reading, is_used=True)


@TIMING(r"(?:when @ is angry or frightened, it|@|@'s skin) (?:secretes|exudes) ([a-z, -]{1,120})$")
def _secretes(reading: Reading, found: Match, around: Surroundings) -> bool:
    return not reading.effects and is_plain_description(found[1])


@TIMING(
    rf"when (?:killed|slain|destroyed), @ (?:turns to \w+ and )?(?:explodes|shatters|bursts)"
    rf"(?: in ({WORDS})(?= that deals|,))?"
)
def _death_throes(reading: Reading, found: Match, around: Surroundings) -> bool:
    return is_plain_description(found[1] or "") and agree(reading, when="slain")


@TIMING(
    r"(?:the|this) ability takes effect automatically whenever @ attacks"
    r"(?:, charges, or flies overhead| or charges)?",
    r"when(?:ever)? @ (?:charges or attacks|attacks or charges), it inspires (?:terror|fear)",
    r"@ can inspire terror by charging or attacking",
)
def _as_it_attacks(reading: Reading, found: Match, around: Surroundings) -> bool:
    return agree(reading, when="turn_end")


@TIMING(r"when attacked or disturbed, the creature can release")
def _in_a_fight(reading: Reading, found: Match, around: Surroundings) -> bool:
    return agree(reading, is_used=True)


@TIMING(r"@ can suppress or resume this ability as a free action")
def _constant(reading: Reading, found: Match, around: Surroundings) -> bool:
    return agree(reading, is_constant=True)


@TIMING(r"one such attack depletes @'s \w+ supply for \d+ hours")
def _depleted(reading: Reading, found: Match, around: Surroundings) -> bool:
    return agree(reading, uses=1)


@TIMING(
    r"it can't spit \w+ or deal \w+ damage during this time",
    # Its habits, which are for whoever plays it to follow.
    r"@ does not use this ability unless it is desperate(?: or frustrated)?",
    r"it most often [a-z ]{1,160}$",
)
def _aftermath(reading: Reading, found: Match, around: Surroundings) -> bool:
    if reading.power.get("uses") == 1:
        reading.fall_short()
    return reading.power.get("uses") == 1


@ASIDES(
    rf"(?:the|these) (?:save |check )?dcs? (?:is|are) (?P<ability>{_ABILITY})-based"
    r"(?:,? and includes? (?:an? [+-]\d+ racial (?:bonus|adjustment)|@'s ability focus feat))?"
)
def _based(reading: Reading, found: Match, around: Surroundings) -> None:
    reading.power["based"] = found["ability"][:3].replace("ons", "con")


@ASIDES(
    r"fear(?=, \d+ ft$)",
    r"see the individual descriptions for details",
    r"even elves can be affected by this \w+",
    r"this ability is a function of @, not of the [a-z ]{1,20}$",
    r"other petrification attacks affect them normally",
    r"effective both on the surface and underwater",
)
def _nothing_more(reading: Reading, found: Match, around: Surroundings) -> None:
    pass
