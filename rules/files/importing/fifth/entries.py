"""The sections of a printed stat block, and the named paragraphs in them."""

from __future__ import annotations

import re

from ...names import fold
from ..results import Gap
from .block import ACTION, BONUS_ACTION, LAIR, LEGENDARY, REACTION, TRAIT, Feature, StatBlock
from .markup import Line
from .prose.wording import count_of

_OTHER = "other"
_SECTIONS = {
    fold(name): section
    for section, names in {
        TRAIT: "traits, special traits, special abilities, capacités, aptitudes",
        ACTION: "actions",
        BONUS_ACTION: "bonus actions, actions bonus",
        REACTION: "reactions",
        LEGENDARY: "legendary actions, actions légendaires",
        LAIR: "lair actions, actions de repaire, actions d'antre",
        _OTHER: "regional effects, effets régionaux, mythic actions, villain actions, description",
    }.items()
    for name in names.split(", ")
}
_TITLE = re.compile(r"([^\W\d][^.:;()@\d]{0,60}(?:\([^()]{1,100}\) ?){0,2})[.!](?: |$)")
_LABELLED_ATTACK = re.compile(r"([^\W\d][^.:;()\d]{0,40}) ?: (?=(?:melee|ranged|attaque) )", re.I)
_SENTENCE_WORDS = set(
    """the a an if it its each on while when this that these any at until in otherwise only she he
    they whenever after as once for to being and or half success failure hit one every damage
    of wide long ft from away straight before
    le la les l un une si il elle chaque en tant ce cet cette ces sinon tout toute lorsqu lorsque
    quand au sur et ou dégâts""".split()  # noqa: SIM905
)
_VERBS = re.compile(r"\b(?:is|are|has|can|must|takes?|makes?|est|peut|doit|subit)\b")
_SPELL_LIST = re.compile(
    r"(?i)(?:at will\)?|/day(?: each)?|slots?\)|volonté\)?|/jour[\w ]*|ments?\)) ?:"
)
_USES = re.compile(
    r"(?i)(?:uses ?:|utilisations[^:]{0,30}:) ?(\d)|(\d|one|two|three|four|five) (?:legendary "
    r"actions|actions légendaires)"
)


def section_of(line: Line) -> str | None:
    return None if line.text.endswith(".") else _SECTIONS.get(fold(line.text))


def opens_entry(line: Line, following: str = "") -> str:
    """The title that the line seems to start with, whatever comes before it."""
    strong = line.strong
    if strong and (strong.endswith(".") or line.text[len(strong) :].startswith((".", " ("))):
        found = _TITLE.match(line.text)
        return found[1].strip() if found else strong.rstrip(".")
    found = _LABELLED_ATTACK.match(line.text) or _TITLE.match(f"{line.text} {following}".strip())
    name = found[1].partition("(")[0].lower() if found else ""
    words = re.findall(r"\w+", name)
    if not found or not words or len(words) > 6 or len(name) > len(line.text):
        return ""
    opener = words[0] in _SENTENCE_WORDS and not re.match(r"damage \w+$", name)
    return "" if opener or _VERBS.search(name) else found[1].strip()


def read_entries(block: StatBlock, lines: list[Line], level: int) -> None:
    """`level` is that of the heading that names the creature."""
    section, feature, preface = TRAIT, None, dict[str, str]()
    marked = sum(bool(line.strong and opens_entry(line)) for line in lines) > 0
    for at, line in enumerate(lines):
        named = section_of(line)
        if named or (line.heading and not opens_entry(line)):
            is_its_own = named == _OTHER or (not named and line.heading > level > 0)
            section, feature = f"{_OTHER} {line.text}" if is_its_own else named or _OTHER, None
            continue
        if line.closes:
            section, feature = _OTHER, None
        following = lines[at + 1].text if at + 1 < len(lines) else ""
        title = opens_entry(line, following) if line.strong or not marked else ""
        if section.startswith(_OTHER):
            title = ""
        elif section == LAIR and line.bullet and not line.strong:
            title = f"Lair action {1 + sum(each.section == LAIR for each in block.features)}"
            line = line._replace(text=f"{title}. {line.text}")
        elif title and feature and not _is_over(feature, line, title):
            title = ""
        elif title and not (
            feature or line.strong or preface.get(section, ".").endswith((".", ")", *"0123456789"))
        ):
            title = ""
        if title:
            feature = Feature(section, title, line.text)
            block.features.append(feature)
        elif feature:
            feature.text = _joined(feature.text, line)
        else:
            preface[section] = _joined(preface.get(section, ""), line)
    for each in block.features:
        each.text = each.text[len(each.title) :].lstrip(" .:!")
    _read_prefaces(block, preface)


def _is_over(feature: Feature, line: Line, title: str) -> bool:
    """Whether the line starts another feature, rather than going on with this one."""
    text = feature.text
    if re.search(r"(?i)one of the following (?!spells)|detailed below|l'un des \w+ suivants", text):
        kin = {word.removesuffix("s") for word in feature.name.lower().split()}
        if kin & set(title.lower().split()) and "(" not in title:
            return False
    if title[0].islower() and not text.islower():
        return False
    if line.strong or _LABELLED_ATTACK.match(line.text):
        return True
    if re.match(r"(?i)[. ]*(?:melee|ranged|attaque)\b.{0,40}:", line.text[len(title) :]):
        return True
    ended = text.endswith((".", "!", ".)")) and len(text) > len(feature.title) + 1
    return ended or (_SPELL_LIST.search(text) is not None and not text.endswith((",", ":")))


def _joined(text: str, line: Line) -> str:
    """A word that a line's end has cut is made whole again."""
    if re.search(r"[^\W\d]-$", text[-2:]) and line.text[:1].isalpha():
        compound = re.search(r"(?i)\b(?:foot|non|half|shape|strength|\d\w\w)-$", text[-12:])
        return (text if compound else text[:-1]) + line.text
    if re.search(r"\d-$", text[-2:]):
        return text + line.text
    return f"{text} {'- ' * line.bullet}{line.text}".strip()


def _read_prefaces(block: StatBlock, prefaces: dict[str, str]) -> None:
    """What stands under a heading before its first feature."""
    for section, text in prefaces.items():
        if section == LEGENDARY and (found := _USES.search(text)):
            block.legendary_actions = count_of((found[1] or found[2]).lower())
        elif section == LAIR and any(each.section == LAIR for each in block.features):
            if re.search(r"(?i)two rounds in a row|deux rounds", text):
                block.gaps.append(Gap("Lair actions", text, "the bar on repeating one"))
        elif section != _OTHER:
            name = section.removeprefix(_OTHER).replace("_", " ").strip().capitalize()
            block.gaps.append(Gap(name, text))
