"""Spell-like abilities and lists of spells. The bundled ones are cast, the rest listed."""

import re
from functools import cache

from ...language import Message, joined
from ...loading.content import bundled_definitions
from ...loading.data.names import Names
from ...loading.data.nodes import Node
from ..prose.doubts import sets_a_limit
from ..prose.limits import OFTEN, uses_in
from ..prose.reading import Clauses, Match, Reading, Surroundings
from ..results import Data
from .drafts import Draft, items_of, quoted
from .harmless import HARMLESS_SPELLS
from .paragraphs import Paragraph
from .prose.timing import ASIDES
from .prose.wording import agree

_CASTING = Clauses(ASIDES)
_GROUP = re.compile(
    r"(?:^|(?<=[;,.)] ))(at will|\d{1,2} ?/ ?(?:day|week|hour)|\d(?:st|nd|rd|th)?)"
    r" ?(?:—|--?|:) ?(?=[a-z])"
)
_END = re.compile(r"(?<!\bft)\.(?: |$|(?=[A-Z]))")
_OF_THEM_ALL = re.compile(r"\d|[^(]*\b(?:caster level|dcs?|charges|uses|shared|in all|total)\b")
_LIST = re.compile(r"spells (prepared|known)", re.IGNORECASE)
_NOTE = re.compile(
    r"(?:(?:dc (?P<dc>\d\d?)|(?P<times>\d)|(?P<self>self(?: plus \d+ pounds of "
    r"objects)? "
    r"only))(?:[,;] |\)$))*"
)
_HEAD = re.compile(
    r"\((\d\d?(?:[+/]\d\d?){0,19})(?:[;,] (?:base )?(?:save )?dc (\d\d?) ?\+ spell level)?\)"
)
_OWN = ("summon_worg", "limited_wish")  # bundled in a form that is not the book's
_ALSO = {"mage_armour": "mage armor", "blindness": "blindness/deafness"}
_ALSO |= {"acid_arrow": "melf's acid arrow"}
_ABILITIES = {"sorcerer": "cha", "bard": "cha", "wizard": "int"}


@_CASTING(r"caster level (\d\d?)(?:st|nd|rd|th)?")
def _level(reading: Reading, found: Match, around: Surroundings) -> bool:
    return agree(reading, level=int(found[1]))


@_CASTING(
    r"@s? (?:can )?casts? (?:arcane |divine )?spells as (?:an? )?(\d\d?)\w\w[- ]?level "
    r"(sorcerer|bard|wizard|cleric|druid|ranger|adept|paladin)s?(?:,(?: or)? \w+s\b){0,2}"
    r"(?: from the \w+ spell list)?(?: and from the [\w, ]{1,60} domains)?"
)
def _as_a_class(reading: Reading, found: Match, around: Surroundings) -> bool:
    return found[2] not in ("ranger", "paladin") and agree(reading, level=int(found[1]))


@_CASTING(
    r"(?:all @s have one or more spell-like abilities, )?(?:save )?dc (\d\d?) ?\+ ?spell level"
)
def _base_dc(reading: Reading, found: Match, around: Surroundings) -> bool:
    return found[0].startswith("all") or agree(reading, base_dc=int(found[1]))


@_CASTING(
    r"caster level equals @'s hd",
    # Its list already shows what it chose.
    r"the typical spells \w+ shown here are for @ \w+",
    r"(?:it|@s?|\w+ clerics) can choose (?:its spells known )?from [\w,: ]{1,150}$",
    r"(?:it prefers [\w ]{1,40} and avoids|never use) \w+ spells",
    r"the cleric spells and domain spells are considered arcane spells for @, meaning that the "
    r"creature does not need a divine focus to cast them",
)
def _in_general(reading: Reading, found: Match, around: Surroundings) -> None:
    pass


@_CASTING(
    rf"{OFTEN},? (?:@|it) can (?!use (?:its|these|them|any|one)\b)[^.]{{1,300}}$",
    r"(?:@ has access to|can also cast|domains?:|domain spell)[^.]{0,300}$",
    r"(?:@s?|one \w+ in \w+) can use (?!its|these|them|any|one|th[ei])[a-z ]{1,30}"
    r"(?:at will|, caster level)[^.]{0,200}$",
    r"the following abilities are always active [^.]{1,300}$",
    r"they can be dispelled, but @ can reactivate them as a free action",
    r"(?:in addition, )?@s of [\w ]{1,20} alignment can use the following additional [^.]{1,400}$",
)
def _another(reading: Reading, found: Match, around: Surroundings) -> None:
    """One more ability, which takes nothing from those in the list."""
    reading.fall_short()


@_CASTING(r"th(?:is|e) ability (?:otherwise works as|is the equivalent of) [^.]{1,60}$")
def _more_of_another(reading: Reading, found: Match, around: Surroundings) -> bool:
    if reading.missing:
        reading.fall_short()
    return bool(reading.missing)


def add_spell_like(draft: Draft, paragraph: Paragraph, note: str) -> str | None:
    """What is left out of them: "" for nothing, None for all."""
    own = re.escape(draft.creature.name)
    groups, rest = _groups(re.sub(rf"(?i)^\({own}s only\) ?", "", paragraph.body))
    reading = draft.read(paragraph._replace(body=rest), _CASTING, note)
    spells: dict[str, Data | None] = {}
    for group, item in _in_a_fight(draft, groups):
        often = re.fullmatch(OFTEN, group)
        spell = spell_named(item) if often or group == "at will" else None
        if spell is not None:
            is_repeated = "uses" in spell
            spell |= {"uses": uses_in(often)} if often else {"slotted": False}
            if "base_dc" in reading.power:
                level = bundled_definitions("srd35", "spells")[spell["from"]].value["level"].value
                spell.setdefault("dc", reading.power["base_dc"] + int(level))
            spell = None if is_repeated else spell | {"tags": ["spell_like"]}
        spells[item] = spell
    return _cast(draft, spells, reading, reading.power.get("based", "cha"))


def add_spells(draft: Draft, paragraph: Paragraph, note: str) -> tuple[Paragraph, str | None]:
    """With the paragraph that lists them."""
    lists = [each.name for each in draft.paragraphs.values() if _LIST.search(each.name)]
    if len(lists) != 1:
        return paragraph, None
    listed = draft.take_paragraph(lists[0])
    groups, rest = _groups(listed.body)
    reading = draft.read(paragraph._replace(body=f"{paragraph.body} {rest}"), _CASTING, note)
    whole = paragraph._replace(text=f"{paragraph.text} {listed.text}".strip())
    head, is_known = _HEAD.fullmatch(listed.note.lower()), "known" in listed.name.lower()
    if not head and (listed.note or is_known):
        return whole, None
    spells: dict[str, Data | None] = {}
    for group, item in _in_a_fight(draft, groups):
        spell = spells[item] = None if "/" in group or group == "at will" else spell_named(item)
        if spell is not None:
            spell |= {"level": int(group[0])} | ({} if is_known else {"uses": spell.get("uses", 1)})
            if head and head[2]:
                spell.setdefault("dc", int(head[2]) + int(group[0]))
    caster = re.search(r"sorcerer|bard|wizard", whole.text.lower())
    missing = _cast(draft, spells, reading, _ABILITIES[caster[0]] if caster else "wis")
    if head and is_known and missing is not None:
        slots = [sum(map(int, each.split("+"))) for each in head[1].split("/")[1:]]
        draft.data["spellcasting"]["slots"] = slots
    return whole, missing


def quicken(draft: Draft, feat: str) -> bool:
    """Quicken Spell-Like Ability, on one that it has at will."""
    found = re.fullmatch(r"quicken spell-? ?like ability ?b? \(([a-z' ]{1,40})\)", feat)
    spell = spell_named(found[1]) if found else None
    for own in draft.data.get("spells", []):
        if found and spell and own["from"] == spell["from"] and own.get("slotted") is False:
            draft.add("spells", own | {"name": f"Quickened {found[1]}", "use": "swift", "uses": 3})
            return True
    return False


def _in_a_fight(draft: Draft, groups: list[tuple[str, str]]) -> list[tuple[str, str]]:
    idle = [item for _, item in groups if HARMLESS_SPELLS.fullmatch(item.partition(" (")[0])]
    draft.idle += [f"Spells: {', '.join(idle)}."] * bool(idle)
    return [each for each in groups if each[1] not in idle]


def _groups(body: str) -> tuple[list[tuple[str, str]], str]:
    """Each spell with the heading of its group, and the sentences that are no list."""
    groups, rest = [], []
    for sentence in _END.split(body):
        before, *pieces = _GROUP.split(sentence.strip().lower())
        if before or not pieces:
            rest.append(sentence)
            continue
        for group, listed in zip(pieces[::2], pieces[1::2], strict=True):
            for item in items_of(listed):
                if _OF_THEM_ALL.match(item) or sets_a_limit(re.sub(r"\(.*\)", "", item)):
                    rest.append(item)
                else:
                    groups.append((group, item))
    return groups, ". ".join(each for each in rest if each.strip())


def spell_named(item: str) -> Data | None:
    name, _, note = (part.strip() for part in item.partition("("))
    notes = _NOTE.fullmatch(note)
    if name not in _bundled() or not notes:
        return None
    spell: Data = {"from": _bundled().find(name)}
    spell |= {"uses": int(notes["times"])} if notes["times"] else {}
    spell |= {"dc": int(notes["dc"])} if notes["dc"] else {}
    return spell | ({"target": "self"} if notes["self"] and "teleport" not in name else {})


def _cast(
    draft: Draft, spells: dict[str, Data | None], reading: Reading, ability: str
) -> str | None:
    """A creature has one caster level, so a second list must agree with the first."""
    level = max(1, min(40, int(reading.power.get("level") or draft.caster_level())))
    casting = draft.data.get("spellcasting", {"ability": ability, "level": level})
    left = []
    for item, spell in spells.items():
        had = {each["from"] for each in draft.data.get("spells", [])}
        if reading.doubts or not spell or spell["from"] in had:
            left.append(item)
        elif casting["level"] != level and _grows_with_level(spell["from"]):
            left.append(item)
        else:
            draft.add("spells", spell)
    if not spells and draft.idle and not reading.doubts:
        return quoted(*reading.missing)
    if len(left) == len(spells):
        return None
    if "level" not in reading.power:
        draft.assumes(Message("its caster level, not given, is {level}", level=level))
    draft.data["spellcasting"] = casting
    return joined("; ", filter(None, (", ".join(left), quoted(*reading.missing))))


def _grows_with_level(key: str) -> bool:
    definition = bundled_definitions("srd35", "spells")[key]
    return any(map(_names_the_level, (definition.value.get(each) for each in ("effects", "count"))))


def _names_the_level(node: Node | None) -> bool:
    """A duration of minutes outlasts a fight at any level."""
    value = node.value if node else ""
    if isinstance(value, dict | list):
        return any(map(_names_the_level, value.values() if isinstance(value, dict) else value))
    return re.search(r"level(?!\) minutes)", str(value)) is not None


@cache
def _bundled() -> Names[str]:
    keys = [key for key in bundled_definitions("srd35", "spells") if key not in _OWN]
    return Names("spell", [(key, [key, _ALSO.get(key, key)]) for key in keys])
