"""A creature from its column of a stat table."""

from __future__ import annotations

import re
from functools import partial

from ...names import fold
from ..documents import Document
from ..formats import Format
from ..markup import is_html, plain_text
from ..results import Creature, Imported
from .attacks import add_attacks, finish_attacks
from .drafts import Draft, items_of
from .prose import Prose
from .qualities import WORDS, add_feats, read_quality, regrouped
from .specials import read_special
from .spells import add_spells
from .tables import HIT_POINTS, SIZES, Table, find_tables

MAX_LEVEL = 40
MAX_CHARACTERS = 8_000_000
MAX_TABLES = 2000

_SIGNED = r"([+-]? ?\d{1,3})"
_REQUIRED = ("Armor Class", "Saves", "Abilities")
_ABSENT_SCORES = {"str": 10, "dex": 10, "con": 10, "int": 0, "wis": 10, "cha": 10}
_MARKS = (r"hit\s+dice", r"full\s+attack|base\s+attack|flat-?footed", r"\d\s*hp\s*\)")
_STRAY_LABEL = re.compile(r"special qualit\w{0,4}:")
_MOST_ITEMS = 60


def _recognises(document: Document) -> bool:
    marked = all(re.search(mark, document.text, re.IGNORECASE) for mark in _MARKS)
    return marked and bool(find_tables(plain_text(document.text[:MAX_CHARACTERS])))


def _read(document: Document, ruleset: str) -> Imported:
    lower, has_markup = document.text.lower(), is_html(document.text)
    for tag in ("table", "html"):
        if lower.rfind(f"<{tag}") > lower.rfind(f"</{tag}"):
            raise document.error(f"the file is cut short: its <{tag}> is never closed")
    tables = find_tables(plain_text(document.text[:MAX_CHARACTERS]))
    if len(document.text) > MAX_CHARACTERS or len(tables) > MAX_TABLES:
        limit = f"{MAX_TABLES:,} stat tables or {MAX_CHARACTERS:,} characters"
        raise document.error(f"the file is over the limit of {limit}; split it")
    imported = Imported()
    for table in tables:
        prose = Prose(table.below)
        for index, name in enumerate(table.names()):
            read = partial(_creature, name, table, index, prose)
            imported.attempt(name, read, 0 if has_markup else table.line)
    return imported


def _creature(name: str, table: Table, index: int, prose: Prose) -> Creature:
    draft = Draft(Creature({"name": name}), table.column(index), prose)
    for label in _REQUIRED:
        if not draft.row(label):
            raise ValueError(f"its table has no {label} row; is it cut short?")
    if not draft.rows.keys() & {"Attack", "Full Attack"}:
        raise ValueError("its table has no Attack row")
    for label in ("Initiative", "Base Attack/Grapple", "Space/Reach", "Special Qualities"):
        if label not in draft.rows:
            draft.assumes(f"its table has no {label} row, so the usual value applies")
    for add in (_add_kind, _add_hit_dice, _add_armour, _add_speeds, _add_scores, add_attacks):
        add(draft)
    _add_unlisted(draft, table, _add_specials(draft))
    add_feats(draft, items_of(draft.row("Feats"))[:_MOST_ITEMS])
    finish_attacks(draft)
    if index and "'dc':" in str(draft.data) and not _has_own_section(draft):
        draft.assumes("its save DCs are those of the text that its table's creatures share")
    return draft.creature


def _has_own_section(draft: Draft) -> bool:
    own = fold(draft.creature.name.split(",")[0])
    return any(fold(each.heading) == own and "dc " in each.lower for each in draft.prose.paragraphs)


def _number(draft: Draft, label: str, pattern: str = _SIGNED) -> int | None:
    found = re.search(pattern, draft.row(label))
    return int(found[1].replace(" ", "")) if found else None


def _add_kind(draft: Draft) -> None:
    size, _, kind = draft.row("Type").partition(" ")
    size, kind = size.removesuffix("-size"), kind.partition("(")[0].strip()
    if size not in SIZES:
        draft.assumes("no line gives its size and type, so it is Medium")
        return
    rating = draft.row("Challenge Rating")
    draft.data["description"] = draft.row("Type").capitalize() + f", CR {rating}" * bool(rating)
    if kind in WORDS.traits:
        draft.data["type"] = WORDS.traits.find(kind)[0]
    if size in SIZES[:2]:
        draft.assumes(f"it is {size}, and counts as tiny")
    if size != "medium":
        draft.data["size"] = "tiny" if size in SIZES[:2] else size


def _add_hit_dice(draft: Draft) -> None:
    text = draft.row("Hit Dice")
    points = HIT_POINTS.search(text)
    if points is None:
        raise ValueError(f"its Hit Dice row gives no hit points, as in 2d8+2 (11 hp): {text!r}")
    dice = sum(int(count) for count in re.findall(r"(?<![/\d])(\d{1,3}) ?d\d", text)) or 1
    if dice > MAX_LEVEL:
        draft.assumes(f"its {dice} Hit Dice count as level {MAX_LEVEL}")
    draft.data |= {"level": min(dice, MAX_LEVEL), "hp": int(points[1].replace(",", ""))}


def _add_armour(draft: Draft) -> None:
    ac = _number(draft, "Armor Class", r"^(\d{1,3})")
    if ac is None:
        raise ValueError(f"its Armor Class is not a number: {draft.rows['Armor Class']!r}")
    draft.data["ac"] = ac
    if re.search(r"\bor \d", draft.row("Armor Class")):
        draft.lacks("armor class", draft.rows["Armor Class"], "all but the first")
    if (initiative := _number(draft, "Initiative")) is not None:
        draft.data["initiative"] = initiative
    for trait, label, pattern in (
        ("base_attack", "Base Attack/Grapple", r"^\+?(\d{1,3})"),
        ("grapple", "Base Attack/Grapple", rf"/ ?{_SIGNED}"),
        ("touch_ac", "Armor Class", r"touch (\d{1,3})"),
        ("flat_footed_ac", "Armor Class", r"flat-? ?footed (\d{1,3})"),
        ("shield", "Armor Class", r"[(,] ?\+(\d) [^,()]*(?:shield|buckler)"),
    ):
        if (value := _number(draft, label, pattern)) is not None:
            draft.trait(trait, value)


def _add_speeds(draft: Draft) -> None:
    """What follows a semicolon is its speed without armour."""
    text = re.sub(r"\([^()]*\)", "", draft.row("Speed"))
    found = re.findall(r"(fly|swim|climb|burrow)? ?(\d{1,3}) ?(?:ft|feet)", text.split("base")[0])
    speeds = {mode or "speed": f"{feet} ft" for mode, feet in reversed(found)}
    if not speeds:
        draft.assumes("its speed, not given, is 30 ft")
        return
    if speeds.pop("burrow", None):
        draft.lacks("burrowing", draft.rows["Speed"])
    if re.search("can.?t run", draft.row("Speed")):
        draft.lacks("speed", draft.rows["Speed"], "that it cannot run")
    draft.data |= {"speed": "0 ft"} | speeds


def _add_scores(draft: Draft) -> None:
    scores = []
    for name, absent in _ABSENT_SCORES.items():
        found = re.search(rf"\b{name}\w* ?(\d{{1,2}}|[—ø-])", draft.row("Abilities"))
        if found is None:
            draft.assumes(f"its {name.capitalize()}, not given, is 10")
        scores.append(10 if found is None else int(found[1]) if found[1].isdigit() else absent)
    draft.data["stats"] = scores
    draft.data["saves"] = {}
    for save in ("fortitude", "reflex", "will"):
        if (bonus := _number(draft, "Saves", rf"{save[:3]}\w* ?{_SIGNED}")) is not None:
            draft.data["saves"][save] = bonus
        else:
            draft.assumes(f"its {save} save, not given, is its ability's modifier")
    if "(" in draft.row("Saves"):
        draft.lacks("saves", draft.rows["Saves"], "what is in brackets")
    skills = re.findall(r"([a-z][a-z ]{2,20}) ([+-]\d{1,3})", draft.row("Skills"))
    if known := {WORDS.skills.find(name): int(n) for name, n in skills if name in WORDS.skills}:
        draft.data["skills"] = known


def _add_specials(draft: Draft) -> set[str]:
    """Returns their names."""
    items = [
        item
        for label in ("Special Attacks", "Special Qualities")
        for item in regrouped(items_of(_STRAY_LABEL.sub(",", draft.row(label)))[:_MOST_ITEMS])
    ]
    seen = set()
    for item in dict.fromkeys(items):
        name = re.sub(r" ?[(+\d].*", "", item) or item
        paragraph = draft.paragraph(name)
        name = paragraph.name.lower()  # the table's own spelling may be a slip
        seen.add(name)
        text = paragraph.text
        if name in ("spells", "spell-like abilities"):
            text, missing = add_spells(draft, name != "spells")
        elif (missing := read_quality(draft, item, paragraph)) is None:
            missing = read_special(draft, name, paragraph)
        if missing != "":
            title = item if item.startswith(("damage reduction", "dr ")) else name
            draft.lacks(title, text or item, missing or "all of it")
    for rider in [each for each in draft.riders if each not in seen]:
        paragraph = draft.paragraph(rider)
        if (missing := read_special(draft, rider, paragraph)) != "":
            if not any(rider in name for name in seen):
                draft.lacks(
                    rider, paragraph.text or draft.row("Full Attack"), missing or "all of it"
                )
    return seen | set(draft.riders)


def _add_unlisted(draft: Draft, table: Table, seen: set[str]) -> None:
    """Abilities that have a paragraph straight under the table, and that no row names."""
    listed = _letters(" ".join(line for lines in table.rows.values() for line in lines))
    for each in draft.prose.paragraphs[:_MOST_ITEMS]:
        is_named = each.name.lower() in seen or _letters(each.name) in listed
        if each.kind and not each.heading and not is_named:
            draft.lacks(each.name, each.text, "all of it: its table does not list it")


def _letters(text: str) -> str:
    return re.sub(r"\W", "", text.lower())


FORMAT = Format("srd35", "SRD 3.5 stat blocks", ("srd35",), _recognises, _read)
