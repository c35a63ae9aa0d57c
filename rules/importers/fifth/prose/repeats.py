"""Clauses about making a save again, to shake off what its failure left."""

from ...prose.reading import Clauses, Match, Reading, Surroundings, is_timed, merge
from ...prose.sentences import N, timed
from ...results import Data
from .wording import TARGET

REPEATS = Clauses()
_ENDING = (
    r"(?:,? ending (?:the|this) (?:effects?|(?:\w+ )?condition|paralysis|poison|blindness)"
    r"(?: (?:on|for) itself)?(?: early)? (?:on|with) a success(?:ful save)?)?"
)


def _resisted(reading: Reading) -> Data | None:
    """The latest failure's longest effect. Shaking it off ends all that the feature left, so
    there is none if some of that has a time of its own."""
    save = reading.saves[-1] if reading.saves else {"failure": [], "success": []}
    failure = [each for each in save["failure"] if any(each is one for one in reading.lasting)]
    if len({each["rounds"] for each in failure + save["success"] if "rounds" in each}) > 1:
        return None
    return min(failure, key=lambda each: "until" in each, default=None)


@REPEATS(
    rf"(?:{TARGET} )?(?:can repeat|repeats|may repeat|repeating) (?:the|this) save (?:at the "
    rf"end of|on) "
    r"(?:each of its turns|its turns?|each turn)"
    rf"(?P<hindered>, with disadvantage if [^,]{{1,40}})?{_ENDING}",
    rf"at the end of each of its turns, {TARGET} (?:can repeat|repeats) the save{_ENDING}",
)
def _repeats(reading: Reading, found: Match, around: Surroundings) -> bool:
    effect = _resisted(reading)
    if effect is not None:
        effect["repeats_save"] = "turn_end"
        if "inflict" not in effect:
            merge(effect, {key: reading.saves[-1][key] for key in ("save", "dc")})
        if found.groupdict().get("hindered") or any(
            "rounds" in each for each in reading.saves[-1]["success"]
        ):
            reading.fall_short()
    return effect is not None


@REPEATS(
    rf"{TARGET} (?:can repeat|repeats) the save whenever it takes damage"
    rf"(?: as well as after every 24 hours[^,]{{0,80}})?{_ENDING}",
    rf"whenever {TARGET} takes damage, {TARGET} (?:can repeat|repeats) the save{_ENDING}",
)
def _repeats_when_hurt(reading: Reading, found: Match, around: Surroundings) -> bool:
    effect = _resisted(reading)
    if effect is not None and "inflict" in effect:
        effect["repeats_save"] = ["turn_end", "damage"] if "repeats_save" in effect else "damage"
    return effect is not None and "inflict" in effect


@REPEATS(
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


@REPEATS(rf"after ({N}) minutes?, it succeeds automatically")
def _wears_off(reading: Reading, found: Match, around: Surroundings) -> None:
    for effect in reading.lasting:
        if not is_timed(effect):
            effect["rounds"] = timed(found[1], "minute")
