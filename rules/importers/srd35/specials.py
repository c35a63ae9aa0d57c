"""The Special Attacks and Special Qualities rows, and the abilities that the book defines."""

import re
from collections.abc import Callable

from ...language import Message, joined
from ...loading.data.names import fold
from ..prose.doubts import may_limit_an_attack
from ..prose.limits import OFTEN
from ..prose.reading import Clauses, Reading
from ..results import Data
from .abilities import afflictions, blows, magic, quirks  # noqa: F401
from .abilities.elements import add_heads
from .abilities.facts import READERS, Facts, is_reserved
from .abilities.races import read_race
from .drafts import ALL, Draft, names_of, quoted
from .harmless import is_harmless
from .paragraphs import Paragraph
from .powers import add_power
from .prose import named
from .provisos import SUPPLY
from .qualities import read_quality, regrouped
from .spells import add_spell_like, add_spells
from .tables import SIZES

MOST_ITEMS = 60
_AFTER_A_HOLD = ("swallow whole", "blood drain")  # each adds to an ability read before it
_ITEM = re.compile(r"(.{1,80}?)(?<!\d)(?: ?(?=[(+\d])(.*))?")
_SO_OFTEN = re.compile(rf"(?:^(?=.* [a-z]+$)| (?=[a-z])){OFTEN}(?: (?=\w)|$)")

# Plays one that was understood. Returns what is left out: "" for nothing, None for all of it.
Player = Callable[[Draft, Data], str | None]


def add_specials(draft: Draft) -> None:
    add_heads(draft)
    rows = map(draft.take_row, ("Special Attacks", "Special Qualities"))
    items = list(dict.fromkeys(item for row in rows for item in regrouped(row)))
    for item in sorted(items[:MOST_ITEMS], key=lambda each: each.startswith(_AFTER_A_HOLD)):
        _add_item(draft, item)
    if items[MOST_ITEMS:]:
        draft.lacks("special qualities", ", ".join(items[MOST_ITEMS:]))
    for weapon in draft.weapons()[:MOST_ITEMS]:
        name = weapon["name"].lower()
        if {"rock", "boulder"} & names_of(weapon):
            is_huge = SIZES.index(draft.data.get("size", "medium")) > SIZES.index("large")
            weapon["tags"] = [*weapon.get("tags", ()), {"rock": 20 if is_huge else 15}]
        if draft.paragraph(name).text and fold(draft.paragraph(name).name) not in draft.taken:
            _add_item(draft, name)
    for rider in list(draft.riders)[:MOST_ITEMS]:
        if draft.paragraph(rider).text and fold(draft.paragraph(rider).name) not in draft.taken:
            _add_item(draft, rider)


def _add_item(draft: Draft, item: str) -> None:
    if _is_idle(draft, item):
        return
    quality = None if item == "vulnerability to sunlight" else read_quality(draft, item)
    if quality is not None:
        paragraph, missing = quality
        name = item
    else:
        often = _SO_OFTEN.search(item)
        found = _ITEM.fullmatch(
            f"{_SO_OFTEN.sub('', item)} ({often[0].strip()})" if often else item
        )
        name, note = (found[1], found[2] or "") if found else (item, "")
        if fold(draft.paragraph(name).name) in draft.taken:  # in both rows, or with two notes
            if note:
                draft.lacks(name, item, quoted(note))
            return
        paragraph = draft.take_paragraph(name)
        if fold(paragraph.name) != fold(name):
            draft.assumes(
                Message(
                    "its table's « {name} » is the text's {other}", name=name, other=paragraph.name
                )
            )
        name = paragraph.name.lower()
        paragraph, missing = _read_special(draft, paragraph, note)
        item = item if note or not paragraph.text else ""
    if missing != "":
        text = f"{item.capitalize()}. {paragraph.text}" if item and paragraph.text else ""
        draft.lacks(name, text or paragraph.text or item, missing or ALL)


def _is_idle(draft: Draft, item: str) -> bool:
    name = re.sub(r" ?(?:\(?\d+ ?(?:ft|feet|miles?)\.?\)?)$", "", item)
    paragraph = draft.paragraph(name)
    if not is_harmless(name, paragraph):
        return False
    draft.idle.append(draft.take_paragraph(name).text or f"{item.capitalize().rstrip('.')}.")
    draft.riders.pop(name, None)
    if name.endswith("fever"):
        draft.riders.pop("disease", None)
    return True


def _read_facts(draft: Draft, paragraph: Paragraph, note: str) -> str | None:
    name = paragraph.name.lower()
    if name.endswith(" traits"):
        return read_race(draft, paragraph)
    for pattern, read, words in READERS:
        if pattern.fullmatch(name) and not draft.is_limited_elsewhere(paragraph, Reading()):
            facts = Facts(draft, paragraph, note, words)
            if read(facts):
                return facts.missing()
    return None


def _read_special(draft: Draft, paragraph: Paragraph, note: str) -> tuple[Paragraph, str | None]:
    name = paragraph.name.lower()
    if (missing := _read_facts(draft, paragraph, note)) is not None:
        return paragraph, missing
    if name == "spells":
        return add_spells(draft, paragraph, note)
    if name in ("spell-like abilities", "psionics"):
        return paragraph, add_spell_like(draft, paragraph, note)
    if name in _NAMED:
        clauses, play = _NAMED[name]
        reading = draft.read(paragraph, clauses, note)
        missing = None if reading.doubts else play(draft, reading.power)
        return paragraph, _with_shortfall(missing, reading)
    if (missing := add_power(draft, paragraph, note)) is not None:
        return paragraph, missing
    return paragraph, _about_an_attack(draft, paragraph, note)


def _with_shortfall(missing: str | None, reading: Reading) -> str | None:
    return (
        None if missing is None else joined("; ", filter(None, (missing, quoted(*reading.missing))))
    )


def _about_an_attack(draft: Draft, paragraph: Paragraph, note: str) -> str | None:
    """A paragraph that explains dice, or a whole attack, which the Attack row already has."""
    name, weapons = paragraph.name.lower(), draft.weapons()
    own = [each for each in weapons if fold(each["name"]) in (fold(name), fold(name[:-1]))]
    if own and "damage" in own[0]:
        sentences = [each.text for each in draft.voice.sentences(f"{note}. {paragraph.body}")]
        blows = [
            blow for routine in draft.routines for blow in routine if blow[0] == own[0]["name"]
        ]
        if len(blows) < 2 and "range" in own[0]:
            sentences = [each.replace("once per round", "") for each in sentences]
        if any(may_limit_an_attack(s) or re.search(f" only |{SUPPLY}", s) for s in sentences):
            draft.data["attacks"] = [each for each in weapons if each not in own]
            return None
        return Message("all but what its Attack row gives") if sentences else ""
    reading = draft.read(paragraph, named.EXTRA, note)
    dice = reading.power.get("damage", "")
    ending = f" {dice or name.replace('heat', 'fire')}"
    if any(" + " in each.get("damage", "") and each["damage"].endswith(ending) for each in weapons):
        if dice:
            return quoted(*reading.missing)
        return Message("all but the damage that its hits add") if paragraph.text or note else ""
    return None


def _follow_hits(draft: Draft, known: Data, usual: str, *effects: Data) -> bool:
    """Without a paragraph, it is known only where one attack could bring it."""
    weapons = draft.weapons(known.get("arms") or [])
    if "arms" not in known:
        melee = [w for w in draft.weapons(["melee"]) if w.get("natural") and not is_reserved(w)]
        weapons = draft.riders.get(usual) or (melee if len(melee) == 1 else [])
    for weapon in weapons:
        weapon.setdefault("on_hit", []).extend(dict(each) for each in effects)
    if weapons and all(each in weapons for each in draft.riders.get(usual, [])):
        draft.riders.pop(usual, None)
    return bool(weapons)


def _improved_grab(draft: Draft, known: Data) -> str | None:
    own, largest = SIZES.index(draft.data.get("size", "medium")), known.get("largest", -1)
    most = SIZES.index(largest) if isinstance(largest, str) else min(len(SIZES) - 1, own + largest)
    if most < SIZES.index("tiny"):
        return Message("all of it: nothing here is smaller than it")
    effect: Data = {"special": "improved_grab", "largest": SIZES[most]}
    tags = ["any_size"] * (most >= own) + ["both_hit"] * ("both" in known)
    effect |= {"tags": dict.fromkeys(tags, True)} if tags else {}
    return "" if _follow_hits(draft, known, "improved grab", effect) else None


def _trip(draft: Draft, known: Data) -> str | None:
    if not _follow_hits(draft, known, "trip", {"special": "trip"}):
        return None
    steps = SIZES.index(draft.data.get("size", "medium")) - SIZES.index("medium")
    usual = draft.data["stats"][0] // 2 - 5 + 4 * steps
    is_usual = known.get("modifier", usual) == usual
    return (
        ""
        if is_usual
        else Message(
            "its check modifier, which is {usual:+d} by its Strength and size", usual=usual
        )
    )


def _rage(draft: Draft, known: Data) -> str | None:
    lasts = draft.data["stats"][2] // 2  # 3 rounds, and its modifier once raised by 2
    if known.get("rounds", 0) not in (0, lasts) or "once_per_round" in known:
        return None
    draft.add("powers", "rage")  # once in an encounter, however often in a day
    return Message("the fatigue that follows; its extra hit points are temporary ones")


def _energy_drain(draft: Draft, known: Data) -> str | None:
    if "levels" not in known:
        return None
    effect = {"negative_levels": known["levels"], "gain": known.get("gain", 5)}
    return "" if _follow_hits(draft, known, "energy drain", effect) else None


def _rock_throwing(draft: Draft, known: Data) -> str | None:
    return "" if any({"rock", "boulder"} & names_of(each) for each in draft.weapons()) else None


_NAMED: dict[str, tuple[Clauses, Player]] = {
    "improved grab": (named.GRAB, _improved_grab),
    "trip": (named.TRIP, _trip),
    "rage": (named.RAGE, _rage),
    "energy drain": (named.DRAIN, _energy_drain),
    "rock throwing": (named.ROCKS, _rock_throwing),
}
