"""Special qualities and feats, which a stat table gives in a few words."""

from __future__ import annotations

import re

from ...d20.dialect import Lexicon
from ...srd35.reader import Srd35Reader
from ...values import flag
from .drafts import Draft
from .prose import ENERGIES, PHYSICAL, Paragraph

WORDS = Lexicon(Srd35Reader.dialect, Srd35Reader.book)

_MINDLESS = ["paralysed", "asleep", "stunned"]
_TYPE_TRAITS = {
    "undead": ([*_MINDLESS, "sickened", "shaken"], ""),
    "construct": ([*_MINDLESS, "sickened", "shaken"], ""),
    "plant": ([*_MINDLESS, "shaken"], "its immunity to critical hits"),
    "ooze": ([*_MINDLESS, "shaken", "blinded"], "its immunity to critical hits and to flanking"),
    "elemental": (_MINDLESS, "its immunity to critical hits and to flanking"),
}
_IMMUNITIES = {"sleep": "asleep", "paralysis": "paralysed", "stunning": "stunned", "fear": "shaken"}
_NUMBERED = {
    r"(?:spell resistance|sr) (\d{1,2})": "spell_resistance",
    r"\+(\d{1,2}) turn resistance|turn resistance \+?(\d{1,2})": "turn_resistance",
    r"sneak attack \+?(\d{1,2})d6": "sneak_attack",
}
_ENERGY = rf"({'|'.join(ENERGIES)})"
_OPENERS = r"spell resistance|resistance to|immunity to|damage reduction"
_GOES_ON = re.compile(r"(?:and )?(?:[a-z]+ \d{1,2}|[a-z ]+)")
_NOT_IMMUNITIES = re.compile(r"vision|scent|traits|sense|sight|telepathy|vulnerab|regenerat|\bto\b")
# What these give is already in the table's numbers, or has no part in a fight.
_COUNTED_FEATS = re.compile(
    r"alertness|toughness|iron will|great fortitude|lightning reflexes|improved initiative|stealthy"
    r"|weapon (?:focus|finesse|speciali)|multi(?:attack|weapon)|two-weapon fighting|skill focus"
    r"|ability focus|improved (?:natural|critical|multiattack)|track|endurance|athletic|acrobatic"
    r"|persuasive|negotiator|proficiency|agile|self-sufficient|craft |scribe|brew"
)


def regrouped(items: list[str]) -> list[str]:
    """Puts "immunity to fire, poison, and cold" together again, and parts what lacks a comma."""
    items = [part.strip() for item in items for part in re.split(rf"(?<=\d) (?={_OPENERS})", item)]
    grouped: list[str] = []
    for position, item in enumerate(items):
        last = grouped[-1] if grouped else ""
        if re.match(rf"(?:and )?{_ENERGY} \d", item):
            is_part = last.startswith("resistance to")
            item = item if is_part else f"resistance to {item}"
        else:
            ahead = []  # a list of three or more ends with ", and"
            for each in items[position : position + 8]:
                if not _GOES_ON.fullmatch(each) or _NOT_IMMUNITIES.search(each):
                    break
                ahead.append(each)
            is_open = last.startswith("immunity to") and ", and " not in last
            is_part = is_open and (item in ENERGIES or any(a.startswith("and ") for a in ahead))
        if is_part:
            grouped[-1] += f", {item}"
        else:
            grouped.append(item)
    return grouped


def read_quality(draft: Draft, item: str, paragraph: Paragraph) -> str | None:
    """What is left out of it: "" for nothing, None for all of it."""
    for pattern, trait in _NUMBERED.items():
        if found := re.fullmatch(pattern, item):
            draft.trait(trait, int(found[1] or found[2]))
            return ""
    if found := re.fullmatch(r"(?:damage reduction|dr) (\d{1,3}) ?/ ?(.*)", item):
        return _reduction(draft, int(found[1]), found[2])
    if item.startswith("resistance to") and (pairs := re.findall(rf"{_ENERGY} (\d{{1,3}})", item)):
        draft.add("modifiers", *({"damage_taken": -int(n), "types": [kind]} for kind, n in pairs))
        return ""
    if found := re.fullmatch(r"(immun|vulnerab)\w+ to (.*)", item):
        return _defences(draft, found[1] == "immun", re.split(r",? and |, ", found[2]))
    if found := re.fullmatch(r"regeneration (\d{1,2})", item):
        draft.trait("regeneration", int(found[1]))
        usual = re.search("fire and acid|acid and fire", paragraph.lower)
        return "" if usual else "what overcomes it: here, fire and acid do"
    if found := re.fullmatch(r"fast healing (\d{1,2})", item):
        power = {"name": "Fast healing", "use": "automatic", "when": "turn_start"}
        draft.add(
            "powers", power | {"tags": ["extraordinary"], "effects": [{"heal": int(found[1])}]}
        )
        return "what happens at 0 hit points" if "0 hit points" in paragraph.lower else ""
    if (kind := item.removesuffix(" traits")) in _TYPE_TRAITS:
        draft.add("immunities", *_TYPE_TRAITS[kind][0])
        return _TYPE_TRAITS[kind][1]
    if found := re.match(r"(turn|rebuke) undead", item):
        return _turning(draft, found[1])
    if re.fullmatch(r"(?:natural|greater) invisibility", item):
        draft.add("conditions", "invisible")
        return "hiding: its square is known"
    return "" if add_flag(draft, item.removesuffix(" only")) else None


def add_flag(draft: Draft, name: str) -> bool:
    """Whether the ruleset has a trait of that name, which takes no number."""
    if name not in WORDS.traits or WORDS.traits.find(name)[1] is not flag:
        return False
    draft.trait(WORDS.traits.find(name)[0])
    return True


def add_feats(draft: Draft, feats: list[str]) -> None:
    for feat in feats:
        name = re.sub(r" ?\(.*| b$", "", feat)
        # A bonus feat's raised B is often copied onto its name.
        if not (add_flag(draft, name) or add_flag(draft, name.removesuffix("b"))):
            if not _COUNTED_FEATS.search(name):
                draft.lacks(name, f"Feat: {feat}")


def _reduction(draft: Draft, amount: int, overcome_by: str) -> str:
    named = [kind for kind in PHYSICAL if kind in overcome_by]
    others = re.sub(rf"{'|'.join(PHYSICAL)}|\band\b|\bor\b|[—-]", "", overcome_by).strip()
    needs_both = bool(others) and " and " in overcome_by
    types = [kind for kind in PHYSICAL if needs_both or kind not in named]
    if types:
        draft.add("modifiers", {"damage_taken": -amount, "types": types, "needs": "weapon"})
    return others and f"that {overcome_by} overcomes it"


def _defences(draft: Draft, is_immune: bool, subjects: list[str]) -> str | None:
    unknown = []
    for subject in subjects:
        name = _IMMUNITIES.get(subject, subject) if is_immune else subject
        if name in ENERGIES + PHYSICAL or name != subject:
            draft.add("immunities" if is_immune else "vulnerabilities", name)
        elif subject == "magic" and is_immune:
            draft.trait("spell_resistance", 100)
            return "the spells that affect it in their own way"
        else:
            unknown.append(subject)
    return None if len(unknown) == len(subjects) else ", ".join(unknown)


def _turning(draft: Draft, verb: str) -> str:
    cleric = re.search(r"(\d{1,2})\w\w-level cleric", draft.creature.name.lower())
    level = int(cleric[1]) if cleric else draft.data.get("level", 1)
    draft.trait(f"{verb}s_undead", level)
    draft.assumes(f"it {verb}s undead as a cleric of level {level}")
    return ""
