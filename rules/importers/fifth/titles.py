"""What a feature's title says: how often it can be used, at what cost and in which form."""

import re

from ...loading.data.values import DICE
from ..prose.doubts import sets_a_limit
from ..prose.limits import OFTEN, uses_in
from ..prose.reading import tag
from ..results import Data
from .block import LEGENDARY, Feature
from .prose.wording import TYPE, Voice

_NOTE = re.compile(r"[(\[]([^()\[\]]{1,100})[)\]]")
_FORMS = re.compile(r"([\w ]{1,60}) forms? only")
_RECHARGE = re.compile(
    r"recharges?:? (?:on )?(?:an? )?(?:roll of )?([1-6])(?:(?: ?[-,/] ?| to | or "
    r")(?:5[-, ]+)?6|\+)?"
)
_RESTED = re.compile(
    r"recharges?:? (?:(?:after|on|at|with) )?(?:an? )?(?:(?:short|long)(?: or |/)?(?:a )?(?:long)? "
    r"rest|dawn|dusk|[1-9]\d minutes|(?:1|one) hour)|daily"
)
_OFTEN = re.compile(rf"{OFTEN}(?: each)?")
_QUALITIES = {
    "magical": r"(?<![^ (])\+[1-3](?![^ ),])|(?<![\w-])(?:magic(?:al)?|magiques?|enchanted)\b",
    "silvered": r"\bsilver(?:ed)?\b|\bargentée?s?\b|\b(?:en |d')argent\b",
    "adamantine": r"\badamant(?:ine|ium)\b",
}
_COST = re.compile(r"(?:costs? )?(\d) (?:legendary )?actions?")
# They say what it is, and change nothing in how it is played.
_LABEL = re.compile(
    r"cantrip|(?:\d\w\w[ -]level|level \d)(?: spell)?(?:: [vsm])?|[vsm]|spell|as the "
    r"spell|psionics?"
    r"|at[ -]will|gaze|melee|ranged|thrown|(?:wielded )?(?:one|two)[ -]hand(?:ed|s)|versatile"
    rf"|off[ -]?hand|main hand|injury|disease|mythic trait|"
    rf"magic(?:al)?|silver(?:ed)?|adamantine|\+\d|{DICE}|{TYPE}"
    r"|\w+ in \w+ form|requires (?:magic \w+|\w+ bag)"
)


def limits_of(feature: Feature, voice: Voice) -> tuple[Data, list[str]]:
    """The keys of a power for "(Recharge 5-6)" and its kin, and the notes not understood."""
    limits: Data = {}
    title, unread = feature.title[:300], []
    for note in _NOTE.findall(title):
        spelt = re.sub(r",? or \d+ ?/ ?day in (?:its )?lair$", "", voice.spelt(note))
        spelt = re.sub(
            r"(?:^|(?<=[;,] ))(?:[a-z]+,? ){1,4}?(?:(?:or|and) [a-z]+ )?forms? only", "", spelt
        )
        terms = re.split(r"; ?|, (?!6|or )", spelt)
        if not all(_read_term(term.strip(" ,"), limits) for term in terms if term.strip(" ,")):
            unread.append(f"({note})")
    # A limit may also follow the name without brackets.
    name = voice.spelt(_NOTE.sub("", title))
    if bare := _OFTEN.search(name) or _RECHARGE.search(name):
        _read_term(bare[0], limits)
    elif re.search(r"[(\[\])]", name) or sets_a_limit(
        re.split(r"[,:]| - ", f"{name},", maxsplit=1)[1]
    ):
        unread.append(title)
    if feature.section != LEGENDARY and limits.pop("points", 1) > 1:
        unread.append(title)
    return limits, unread


def _read_term(term: str, limits: Data) -> bool:
    if found := _RECHARGE.fullmatch(term):
        limits["recharge"] = f"{found[1]}-6" if found[1] != "6" else 6
    elif (found := _OFTEN.fullmatch(term)) and not found["round"]:
        limits["uses"] = uses_in(found)
    elif found and uses_in(found) == 1:
        limits["once_per_round"] = True
    elif _RESTED.fullmatch(term):
        limits.setdefault("uses", 1)
    elif found := _COST.fullmatch(term):
        limits["points"] = int(found[1])
    elif re.fullmatch(r"(?:while|when) bloodied|bloodied only", term):
        tag(limits, "if_user_bloodied")
    elif term == "concentration":
        limits["concentration"] = True
    elif term in ("bonus action", "reaction"):
        limits["use"] = term.replace(" ", "_")
    else:
        return bool(_LABEL.fullmatch(term))
    return True


def qualities_of(feature: Feature) -> list[str]:
    """What its name, or the damage that it deals, says that a weapon is."""
    title = feature.title[:300].lower()
    found = [quality for quality, words in _QUALITIES.items() if re.search(words, title)]
    deals_magic = re.search(rf"\) magical {TYPE} damage", feature.text.lower())
    return found + ["magical"] * bool(deals_magic)


def forms_of(feature: Feature) -> list[str]:
    """Those of "(Wolf or Hybrid Form Only)"; empty if it has the feature in every form."""
    found = _FORMS.search(re.sub(r"\d+ ?/ ?\w+|,", " ", feature.title[:200].lower()))
    return [word for word in found[1].split() if word not in ("or", "and")] if found else []
