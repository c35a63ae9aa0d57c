"""A race's list of traits, such as a dwarf's. Its table's numbers already count most of them."""

import re

from ..drafts import Draft, quoted
from ..paragraphs import Paragraph

_KINDS = {"orcs": "orc", "goblinoids": "goblinoid", "kobolds": "kobold"}
_PERILS = {
    "poison": "poison",
    "fear": "fear",
    "illusions": "illusion",
    "enchantment": "enchantment",
}
_COUNTED = re.compile(
    r"(?:[+-] ?\d (?:str|dex|con|int|wis|cha)\w+,? ?)+\.?$|(?:small|medium|large) size\b"
    r"|[\w' ]+ base (?:land )?speed|darkvision|low-light vision|stonecunning"
    r"|weapon (?:familiarity|proficiency)|(?:automatic |bonus )?languages|favored class"
    r"|level adjustment|racial (?:hit dice|skills|feats)"
    r"|\+ ?\d (?:racial )?bonus on (?!.*\b(?:attack|sav|grapple|initiative))[\w,() ]+ checks"
    r"|\+ ?\d racial bonus on all saving throws\.|\+ ?\d natural armor"
    r"|\+ ?\d racial bonus on attack rolls with thrown"
)
_SAMPLE = re.compile(r"the [\w ]{1,30} presented here had the following ability scores.*")


def read_race(draft: Draft, paragraph: Paragraph) -> str | None:
    """What is left out of it; None if it is no such list."""
    head, *items = paragraph.body.split("—")
    if "racial traits" not in head.lower() or not items:
        return None
    texts = {item.strip(): item.strip().lower().replace("’", "'") for item in items}
    return quoted(
        *(item for item, text in texts.items() if not _read(draft, _SAMPLE.sub("", text)))
    )


def _read(draft: Draft, text: str) -> bool:
    if _COUNTED.match(text):
        return True
    if text.startswith("stability"):
        return draft.trait("stable")
    if sleeps := re.match(
        r"immunity to (?:magic )?sleep (?:spells and )?effects(?:, "
        r"and an? )?",
        text,
    ):
        draft.add("immunities", "asleep")
        return len(text) < sleeps.end() + 3 or _read(draft, text[sleeps.end() :])
    found = re.match(r"\+ ?(\d) (?:racial|dodge|morale) bonus (?:on|to) (.*?) against (.*)", text)
    if not found:
        return False
    bonus, roll, against = int(found[1]), found[2], found[3]
    if roll.startswith("sav") and against.startswith("spells and spell-like"):
        draft.add("modifiers", {"save": bonus, "needs": "magical"})
    elif roll.startswith("sav") and (peril := _PERILS.get(re.split(r"\W", against)[0])):
        draft.trait(f"save_against_{peril}", bonus)
    elif roll == "attack rolls" and (kinds := [k for word, k in _KINDS.items() if word in against]):
        draft.add("modifiers", {"attack": bonus, "if": {"target_is": kinds}})
    elif roll == "armor class" and "giant" in against:
        draft.trait("dodges_giants", bonus)
    else:
        return False
    return True
