"""A creature from its column of a stat table."""

import re
from functools import partial

from ...language import Message
from ...loading.data.names import fold
from ...loading.errors import BadValue
from ..checking import as_prose
from ..documents import Document
from ..formats import Format
from ..markup import is_html, plain_text
from ..results import Creature, Imported
from .abilities.quirks import is_in_its_attacks
from .armoury import singular
from .attacks import add_attacks, finish_attacks
from .drafts import ALL, OTHER_TEXT, REMARKS, Draft, quoted
from .dragons import dragon
from .echoes import correct_echoes
from .harmless import is_harmless
from .lore import has_a_rule, is_a_rule, part_background, part_lore, unknown_skills
from .paragraphs import Page, Text, runs_of
from .prose.wording import Voice
from .qualities import add_feats
from .rows import add_numbers
from .specials import add_specials
from .tables import Table, find_tables

MAX_CHARACTERS = 8_000_000
MAX_TABLES = 2000

_MARKS = (
    r"hit\s+dice|initiative",
    r"full\s+attack|base\s+attack|flat-?footed",
    r"[\d(]\s*hp|\dd\d",
)
_USUAL = ("Initiative", "Base Attack/Grapple", "Space/Reach", "Special Qualities")
_BACKGROUND = {"Skills", "Environment", "Organization", "Challenge Rating", "Treasure"}
_BACKGROUND |= {"Alignment", "Advancement", "Level Adjustment", "Carrying Capacity"}
_MOST_PARAGRAPHS = 60
_ADVICE = re.compile(r"round\d|priortocombat")


def _recognises(document: Document) -> bool:
    marked = all(re.search(mark, document.text, re.IGNORECASE) for mark in _MARKS)
    return marked and bool(find_tables(plain_text(document.text[:MAX_CHARACTERS])))


def _read(document: Document, ruleset: str) -> Imported:
    lower, has_markup = document.text.lower(), is_html(document.text)
    for tag in ("table", "html"):
        if lower.rfind(f"<{tag}") > lower.rfind(f"</{tag}"):
            raise document.error("the file is cut short: its <{tag}> is never closed", tag=tag)
    tables = find_tables(plain_text(document.text[:MAX_CHARACTERS]))
    if len(document.text) > MAX_CHARACTERS or len(tables) > MAX_TABLES:
        limit = Message(
            "{limit:,} stat tables or {most:,} characters", limit=MAX_TABLES, most=MAX_CHARACTERS
        )
        raise document.error("the file is over the limit of {limit}; split it", limit=limit)
    imported = Imported()
    summoned = re.findall(r"(?i)summon (\w+)", _rows_of(tables))
    page = Page(tables[0].above, _names_of(tables) + summoned)
    for run in runs_of(tables):
        texts = iter(page.texts(_names_of(run), _rows_of(run), run[-1].below))
        for table in run:
            line = 0 if has_markup else table.line
            for index, (name, text) in enumerate(zip(table.names(), texts, strict=False)):
                for age in table.ages:
                    read = partial(_dragon, table, age, text)
                    imported.attempt(f"{age.title()} {name}", read, line)
                if not table.ages:
                    imported.attempt(name, partial(_column, run, table, index, text), line)
    if page.unread:
        imported.warnings.append(
            Message("not read, as no creature's own text: {unread}", unread="; ".join(page.unread))
        )
    return imported


def _names_of(tables: list[Table]) -> list[str]:
    return [name for table in tables for name in table.names()]


def _rows_of(tables: list[Table]) -> str:
    return " ".join(line for table in tables for row in table.rows.values() for line in row)


def _column(run: list[Table], table: Table, index: int, text: Text) -> Creature:
    own = table.columns()
    peers = [rows for each in run for rows in (own if each is table else each.columns())]
    if not table.rows.keys() & {"Saves", "Abilities", "Skills", "Feats", "Challenge Rating"}:
        raise BadValue("its table has no Saves row; is it cut short?")
    voice = Voice([*_names_of(run), text.family.heading])
    draft = Draft(Creature({"name": table.names()[index]}), own[index], text, voice, peers)
    for label in (each for each in _USUAL if each not in draft.rows):
        draft.assumes(
            Message("its table has no {label} row, so the usual value applies", label=label)
        )
    return _creature(draft, table)


def _dragon(table: Table, age: str, text: Text) -> Creature:
    name, rows, own, assumed = dragon(table, age, text)
    creature = Creature({"name": name}, warnings=assumed)
    return _creature(Draft(creature, rows, own, Voice([table.title]), [rows]), table)


def _creature(draft: Draft, table: Table) -> Creature:
    for add in (add_numbers, add_attacks, add_specials, add_feats, finish_attacks):
        add(draft)
    background = _list_rows(draft)
    _list_paragraphs(draft, background)
    correct_echoes(draft)
    for line in table.strays:
        draft.lacks(
            line.partition(":")[0].strip()[:40], line.strip(), Message("all of it: it is no row")
        )
    lore, others = part_lore(draft.loose)
    rules = [each for each in others if is_a_rule(each) and not _is_beside_it(draft, each)]
    if rules:
        draft.lacks(OTHER_TEXT, " ".join(rules))
    if remarks := [*(each for each in others if each not in rules), *draft.remarks]:
        draft.lacks(REMARKS, " ".join(remarks), Message("whatever they imply: they state no rule"))
    background += draft.idle
    if lore or background:
        kind = [f"{draft.data['description']}."] if "description" in draft.data else []
        draft.data["description"] = as_prose(" ".join([*kind, *lore, *background]))
    return draft.creature


def _is_beside_it(draft: Draft, sentence: str) -> bool:
    """It is about a variant, such as an aquatic kind, or restates what every swarm does."""
    if any(sentence in line for section in draft.text for line in section.asides):
        return True
    if is_in_its_attacks(draft.weapons(), sentence):
        return True
    is_general = any(sentence in line for line in draft.text.family.loose)
    is_swarm = "swarm" in draft.data.get("traits", ())
    return is_swarm and (is_general or "occupies at the end of its move" in sentence)


def _list_rows(draft: Draft) -> list[str]:
    """What no reader took of them. Returns those that have no part in a fight."""
    background = []
    for label, unread in draft.unread.items():
        left = re.sub(r"[,;(][,;() ]*[,;)]", ",", unread).strip(",;. ")
        left = left.strip("()") if left.count("(") != left.count(")") else left
        if not re.search(r"\w", left):
            continue
        if label == "Skills" and (unknown := unknown_skills(left)):
            draft.loose.append(f"Skills: {', '.join(unknown)}")
        if label == "Feats" or (label in _BACKGROUND and not has_a_rule(left)):
            text = left if label in ("Skills", "Feats") else draft.rows[label]
            background.append(f"{label}: {text}.")
        else:
            draft.lacks(
                label, draft.rows[label], ALL if unread == draft.row(label) else quoted(left)
            )
    return background


def _list_paragraphs(draft: Draft, background: list[str]) -> None:
    """Those that no row names, unless they are about another creature of its table."""
    own = _letters(draft.rows)
    others = "".join(_letters(rows) for rows in draft.peers if rows is not draft.rows)
    listed = 0
    for key, paragraph in draft.paragraphs.items():
        is_anothers = key in others and key not in own and key not in draft.text.own.paragraphs
        if key in draft.taken or (is_anothers and paragraph.kind):
            continue
        is_listed = draft.lists(paragraph.name)
        if is_harmless(paragraph.name.lower(), paragraph) and not is_listed:
            draft.idle.append(paragraph.text)
            continue
        unclear = [] if is_anothers else part_lore([paragraph.body])[1]
        has_rules = paragraph.kind or any(map(is_a_rule, unclear))
        if not is_listed and (not _is_surely_its_own(draft, key) or _ADVICE.match(key)):
            draft.remarks.append(paragraph.text)
            continue
        if singular(paragraph.name.title()) in map(singular, _BACKGROUND) and not paragraph.kind:
            about, after = part_background(paragraph.text)
            background.append(about)
            draft.loose += after
        elif (has_rules or is_listed) and listed < _MOST_PARAGRAPHS:
            draft.lacks(paragraph.name, paragraph.text, "" if is_listed else ALL)
            listed += 1
        else:
            draft.loose.append(paragraph.text)


def _is_surely_its_own(draft: Draft, key: str) -> bool:
    """Not so a subrace's traits, or an ability of its family's that its rows do not name."""
    paragraph, family = draft.paragraphs[key], draft.text.family
    if key.endswith("traits"):
        named = fold(f"{draft.creature.name} {draft.row('Special Qualities')} {family.heading}")
        return key.removesuffix("traits") in named
    return not (paragraph.kind and paragraph is family.paragraphs.get(key))


def _letters(rows: dict[str, str]) -> str:
    return re.sub(r"\W", "", " ".join(rows.values()).lower())


FORMAT = Format("srd35", Message("SRD 3.5 stat blocks"), ("srd35",), _recognises, _read)
