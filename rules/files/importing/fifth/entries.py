"""The sections of a printed stat block, and the named paragraphs in them."""

from __future__ import annotations

import re

from ...names import fold
from ..prose.sentences import MAX_PROSE, count_of
from ..results import Gap
from ..wrapping import is_cut, unwrapped
from .block import ACTION, BONUS_ACTION, LAIR, LEGENDARY, REACTION, TRAIT, Feature, StatBlock
from .header import label_of
from .markup import Line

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
    trigger response cantrips échec réussite touché of wide long ft from away straight before
    le la les l un une si il elle chaque en tant ce cet cette ces sinon tout toute lorsqu lorsque
    quand au sur et ou dégâts""".split()  # noqa: SIM905
)
_LABELLED = re.compile(r"([^\W\d][^.:;()\d]{0,40}(?:\([^()]{1,100}\))?) ?: (?=the |it |if )", re.I)
_IN_BOLD = re.compile(r"([^\W\d][^.:;()\d]{0,40}(?:\([^()]{1,100}\))?) ?:")
_NO_TITLE = re.compile(
    r"(?i)(?:melee|ranged|attaque|corps|à|jet|js|level|niveau|sorts|tours|déclencheur|conséquence"
    r"|réponse)\b|.*sav(?:e|ing throw)\b"
)
_VERBS = re.compile(r"\b(?:is|are|has|can|must|takes?|makes?|est|peut|doit|subit)\b")
_SPELL_LIST = re.compile(
    r"(?i)(?:at will\)?|/day(?: each)?|slots?\)|volonté\)?|/jour[\w ]*|ments?\)) ?:"
)
_ROLL = re.compile(r"(?i)[.: ]*(?:melee|ranged|attaque)\b.{0,40}:")
# A page's number or running head, pasted along with the text.
_MARGIN = re.compile(
    r"(?i)(?:page )?\d{1,3}|(?:\d{1,3} )?(?:(?:chapter|chapitre|part|appendix) \w{1,4} ?"
    r"[|:][^.]{1,60}|system reference document [\d. ]{1,12})"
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
    if not (found or line.bullet or label_of(line.text)):
        found = _LABELLED.match(line.text)
        if not (found or _NO_TITLE.match(line.text.partition(":")[0])):
            found = _IN_BOLD.fullmatch(f"{strong.rstrip(': ')}:") if _has_colon(line) else None
    name = found[1].partition("(")[0].lower() if found else ""
    words = re.findall(r"\w+", name)
    if not found or not words or len(words) > 6 or len(name) > len(line.text):
        return ""
    opener = words[0] in _SENTENCE_WORDS and not re.match(r"damage \w+$", name)
    return (
        "" if opener or words[-1].startswith("failure") or _VERBS.search(name) else found[1].strip()
    )


def _has_colon(line: Line) -> bool:
    return bool(line.strong) and ":" in line.text[len(line.strong) - 1 : len(line.strong) + 2]


def read_entries(block: StatBlock, lines: list[Line], level: int) -> None:
    """`level` is that of the heading that names the creature."""
    for section, title, body in _sections(lines, level):
        features, preface = ([], "") if section == _OTHER else _features(section, body)
        block.features += features
        if section == _OTHER and title and body:
            block.gaps.append(Gap(title, " ".join(line.text for line in body)))
        elif section == LEGENDARY and features and (found := _USES.search(preface)):
            block.legendary_actions = count_of((found[1] or found[2]).lower())
        elif section == LAIR and features:
            if re.search(r"(?i)two rounds in a row|deux rounds", preface):
                block.gaps.append(Gap(title, preface, "the bar on repeating one"))
        elif preface:
            block.gaps.append(Gap(title, preface))


def _sections(lines: list[Line], level: int) -> list[tuple[str, str, list[Line]]]:
    """Each with its kind and its heading. What lies outside the block has neither."""
    sections: list[tuple[str, str, list[Line]]] = [(TRAIT, "Traits", [])]
    depth = 0
    for line in lines:
        if named := section_of(line):
            sections.append((named, line.text, []))
            depth = line.heading
            continue
        if line.heading > depth > 0 and not opens_entry(line):  # a feature under its own heading
            line = line._replace(text=f"{line.text}.", strong=f"{line.text}.")
        elif line.heading and not opens_entry(line):
            sections.append((_OTHER, line.text * (line.heading > level > 0), []))
            continue
        elif line.closes:
            sections.append((_OTHER, "", []))
        sections[-1][2].append(line)
    return sections


def _features(section: str, lines: list[Line]) -> tuple[list[Feature], str]:
    """And what stands before the first. Where titles are in bold, others must stand apart."""
    features: list[Feature] = []
    marked, preface = any(line.strong and opens_entry(line) for line in lines), ""
    for at, line in enumerate(lines):
        following = lines[at + 1].text if at + 1 < len(lines) else ""
        if features and features[-1].text.endswith(".") and _MARGIN.fullmatch(line.text):
            continue
        title = opens_entry(line, following)
        if marked and not (line.strong or line.after_blank or _ROLL.match(line.text, len(title))):
            title = ""
        if section == LAIR and line.bullet and not line.strong:
            title = f"Lair action {1 + len(features)}"
            line = line._replace(text=f"{title}. {line.text}")
        elif title and features:
            title = title if _is_over(features[-1], line, title) else ""
        elif not line.strong and preface and not re.search(r"[.)\d]$", preface[-1]):
            title = ""
        if title:
            features.append(Feature(section, title, line.text))
        elif features and len(features[-1].text) <= 2 * MAX_PROSE:
            features[-1].text = _joined(features[-1].text, line)
        elif not features and len(preface) <= MAX_PROSE:
            preface = _joined(preface, line)
    for each in features:
        each.text = each.text[len(each.title) :].lstrip(" .:!")
    return features, preface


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
    if _ROLL.match(line.text, len(title)):
        return True
    ended = text.endswith((".", "!", ".)")) and len(text) > len(feature.title) + 1
    return ended or (_SPELL_LIST.search(text) is not None and not text.endswith((",", ":")))


def _joined(text: str, line: Line) -> str:
    """A word that a line's end has cut is made whole again."""
    if is_cut(text, line.text):
        return unwrapped(text, line.text)
    if re.search(r"\d-$", text[-2:]):
        return text + line.text
    return f"{text} {'- ' * line.bullet}{line.text}".strip()
