"""Resistances, vulnerabilities and immunities, and the weapons that get past them."""

import re

from ...language import Message
from ..results import Data
from .prose.wording import CONDITION, TYPE
from .remainders import is_blank

_PHYSICAL = ("bludgeoning", "piercing", "slashing")
_KIND = rf"(?:{'|'.join(_PHYSICAL)})"
_RUN = rf"{_KIND}(?: damage)?(?:(?:,? (?:and|or) |, ?|/| ){_KIND}(?: damage)?){{0,2}}"
_STUFF = r"(?:magic(?:al)?|silver(?:ed)?|adamantine|cold[ -]iron)"
_NON = rf"non[ -]?{_STUFF}(?:(?:,| and|, and| or)? non[ -]?{_STUFF}){{0,2}}"
_ARMS = r"(?:weapon attacks|attacks|weapons|sources)"
_NOT = (
    r"(?:(?:that|which) (?:aren't|are not|isn't|is not)|not|except(?: for)?|other than)"
    rf"(?: those)?(?: made (?:with|of|from))? {_STUFF}"
    rf"(?:(?: weapons)?(?:,| or| nor) {_STUFF}){{0,2}}"
    r"(?: weapons| attacks)?"
)
_FROM = r"(?:from|with|by|dealt by|made with|that is)"
_SOURCE = (
    rf"{_FROM} (?:{_NON}(?: {_ARMS})?(?:,? (?:and )?{_NOT})?|{_ARMS} {_NOT})"
    rf"|(?:{_FROM} )?{_ARMS} that are {_NON}|\({_NON}\)"
)
# Without types, as in "damage from nonmagical weapons", those of weapons are meant.
_AGAINST_WEAPONS = re.compile(
    rf"(?:(?:{_RUN}|(?<![a-z] )damage) (?:{_SOURCE})|(?<![a-z] ){_NON} (?:{_RUN}|{_ARMS})"
    rf"(?: {_ARMS})?(?: {_NOT})?|{_RUN} {_NON})(?P<note> \([^()]*\))?(?= ?(?:$|[,.]|and ))"
)
_ALSO_CALLED = dict.fromkeys(("exhausted", "fatigue"), "exhaustion")
_ALSO_CALLED |= dict.fromkeys(("paralysed", "paralysis"), "paralyzed")
_ALSO_CALLED |= {"blindness": "blinded", "deafness": "deafened"}
_PASSES = {"magic": "magical", "silver": "silvered", "adamantine": "adamantine"}
_ITS_CAUSE = re.compile(r" \((?:except [^()]*|[^()]*(?:mind blank|stoneskin))\)")
_COMMA = re.compile(r",(?![^()]{0,100}\))| and (?![^()]{0,100}\))")


def read_defences(text: str, stat: str) -> tuple[list[str], list[Data], list[str]]:
    """What holds always, the modifiers for what holds against weapons, and what is left out."""
    words = rf"{TYPE}|{CONDITION}|exhaustion" if stat == "immunity" else TYPE
    always: list[str] = []
    modifiers: list[Data] = []
    missing: list[str] = []
    text = re.sub(r"\w+", lambda found: _ALSO_CALLED.get(found[0], found[0]), text)
    text = re.sub(r" \(see [^()]*\)", "", text)
    for clause in text.split(";"):
        clause = clause.strip()
        for found in _AGAINST_WEAPONS.finditer(clause):
            if found["note"] and not _ITS_CAUSE.fullmatch(found["note"]):
                missing.append(found[0])
                continue
            types = re.findall(_KIND, found[0]) or list(_PHYSICAL)
            passes = [tag for word, tag in _PASSES.items() if word in found[0]]
            modifiers.append({stat: types, "needs": ["weapon"], "unless": passes})
            if not passes:
                del modifiers[-1]["unless"]
            missing += [Message("cold iron does not get past it")] * ("iron" in found[0])
            missing += [found["note"].strip()] if found["note"] else []
        always += _listed(_AGAINST_WEAPONS.sub("", clause), words, missing)
    return list(dict.fromkeys(always)), modifiers, missing


def _listed(clause: str, words: str, missing: list[str]) -> list[str]:
    """A proviso that is not understood costs every word that it may bear on."""
    kept: list[str] = []
    items = [each.strip(" .") for each in _COMMA.split(clause) if not is_blank(each)]
    for at, item in enumerate(items):
        found = re.fullmatch(rf"(?:and )?({words})(?: damage)?( .*)?", item)
        if found and (not found[2] or _ITS_CAUSE.fullmatch(found[2])):
            kept.append(found[1])
            missing += [found[2].strip()] if found[2] else []
        elif found and re.fullmatch(rf"(?: (?:{words}))+", found[2]):  # its commas are lost
            kept += re.findall(words, item)
        elif found or re.match(r"\(|(?:from|while|when|if|unless|except|only|but)\b", item):
            first = len(kept)
            while first and (
                not found or found[1] not in _PHYSICAL or kept[first - 1] in _PHYSICAL
            ):
                first -= 1
            missing.append(", ".join([*kept[first:], item]))
            del kept[first:]
        elif re.search(rf"\b(?:{words})\b", item) and at + 1 < len(items):
            missing.append(", ".join(items[at:]))  # as in "while raging: fire, cold"
            break
        else:
            missing.append(item)
    return kept
