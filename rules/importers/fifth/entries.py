"""The sections of a printed stat block, and the named paragraphs in them."""

import re

from ..prose.doubts import is_plain_description
from ..prose.sentences import MAX_PROSE
from ..results import Gap
from ..wrapping import is_cut, unwrapped
from .block import LAIR, TRAIT, Feature, StatBlock
from .header import label_of
from .markup import Line
from .sections import BESIDE, OTHER, add_features, read_preface, section_named

_TITLE = re.compile(
    r"((?:\+\d )?[^\W\d][^.:;()@\d]{0,60}(?:(?<=\+)\d ?)?(?:\([^()]{1,100}\) ?){0,2})[.!](?: |$)"
)
_LABELLED_ATTACK = re.compile(r"([^\W\d][^.:;()\d]{0,40}) ?: (?=(?:melee|ranged|attaque) )", re.I)
_SENTENCE_WORDS = set(
    """the a an if it its each on while when this that these any at until in otherwise only she he
    they whenever after as once for to being and or half success failure hit one every damage
    trigger response cantrips échec réussite touché of wide long ft from away straight before
    le la les l un une si il elle chaque en tant ce cet cette ces sinon tout toute lorsqu lorsque
    quand au sur et ou dégâts""".split()  # noqa: SIM905
)
_LINKS = {"avec", "les", "et", "des", "aux"}
_LABELLED = re.compile(
    r"(?i)([^\W\d][^.:;()\d]{0,40}(?:\([^()]{1,100}\))?) ?: (?=(?:the|it|if|each|one|when) )"
)
_LIMITED = re.compile(r"(?i)([^\W\d][^.:;()\d]{0,40}\((?:recharge |\d/)[^()]{1,50}\)) ?: ")
_IN_BOLD = re.compile(r"([^\W\d][^.:;()\d]{0,40}(?:\([^()]{1,100}\))?) ?:")
_NO_TITLE = re.compile(
    r"(?i)(?:melee|ranged|attaque|corps|à|jet|js|level|niveau|sorts|tours|déclencheur|conséquence"
    r"|réponse|constant$|en permanence)\b|.*sav(?:e|ing throw)\b"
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
_CATALOGUED = re.compile(r"(?i)(?:habitat|treasure|source|environment|monster tags) ?:[^:]{1,100}")
_VARIANT = re.compile(r"(?i)variante?s?(?: ?[:-] ?[^.]{1,80})?\.?")
_BARE_TITLE = re.compile(r"[^\W\d]+(?:[ '-]{1,3}[^\W\d]+){0,3}(?: \([^()]{1,40}\))?")


def section_of(line: Line, above: str) -> str | None:
    """A misspelt title must stand apart from the line above, or it might be the end of it."""
    stands_apart = bool(line.heading or line.strong) or above.endswith((".", ")"))
    is_title = line.heading or line.text.isupper() or line.strong == line.text
    return section_named(line.text.removesuffix(".") if is_title else line.text, stands_apart)


def opens_entry(line: Line, following: str = "") -> str:
    """The title that the line seems to start with, whatever comes before it."""
    strong = line.strong
    if strong and (strong.endswith(".") or line.text[len(strong) :].startswith((".", " ("))):
        found = _TITLE.match(line.text)
        return found[1].strip() if found else strong.rstrip(".")
    found = _LABELLED_ATTACK.match(line.text) or _TITLE.match(f"{line.text} {following}".strip())
    if not (found or line.bullet or label_of(line.text)):
        found = _LABELLED.match(line.text) or _LIMITED.match(line.text)
        if not (found or _NO_TITLE.match(line.text.partition(":")[0].strip())):
            found = _IN_BOLD.fullmatch(f"{strong.rstrip(': ')}:") if _has_colon(line) else None
    name = found[1].partition("(")[0].lower() if found else ""
    words = re.findall(r"\w+", name)
    if (
        not found
        or not words
        or sum(word not in _LINKS for word in words) > 6
        or len(name) > len(line.text)
    ):
        return ""
    opener = words[0] in _SENTENCE_WORDS and not re.match(r"damage \w+$", name)
    return (
        "" if opener or words[-1].startswith("failure") or _VERBS.search(name) else found[1].strip()
    )


def _has_colon(line: Line) -> bool:
    return bool(line.strong) and ":" in line.text[len(line.strong) - 1 : len(line.strong) + 2]


def read_entries(block: StatBlock, lines: list[Line], level: int) -> None:
    """Each line goes to a feature, to a preface, or to the list of what is left out.

    `level` is that of the heading that names the creature.
    """
    lines = [line for line in lines if not _CATALOGUED.fullmatch(line.text)]
    for section, title, body in _sections(lines):
        if section != OTHER:
            end = _end_of_prose(body)
            features, preface = _features(section, body[:end])
            variants = [each for each in features if _VARIANT.fullmatch(each.title)]
            add_features(block, [each for each in features if not _VARIANT.fullmatch(each.title)])
            block.gaps += [Gap(each.title, each.text) for each in variants]
            block.gaps += [Gap(BESIDE, line.text) for line in body[end:]]
            read_preface(block, section, title.text if title else "Traits", preface)
        elif body or (title and not 0 < title.heading <= level):  # not the next chapter's title
            text = " ".join(line.text for line in body)
            block.gaps.append(Gap(title.text if title else BESIDE, text))


def _end_of_prose(lines: list[Line]) -> int:
    """A page's links and credits, pasted under the last sentence, are no part of its feature."""
    end = len(lines)
    while end and not lines[end - 1].text.endswith((".", ".)")):
        text = lines[end - 1].text
        if ":" in text or not (text[0].isupper() and is_plain_description(text.lower())):
            return len(lines)
        end -= 1
    return end or len(lines)


def _sections(lines: list[Line]) -> list[tuple[str, Line | None, list[Line]]]:
    """Each with its kind and its title. What lies outside the block has no title."""
    sections: list[tuple[str, Line | None, list[Line]]] = [(TRAIT, None, [])]
    depth, above = 0, "."
    closed: set[str] = set()  # after a variant, a second "Actions" is the variant's
    for line, following in zip(lines, [*lines[1:], None], strict=False):
        named, has_ended, above = section_of(line, above), above.endswith("."), line.text
        if _VARIANT.fullmatch(line.text):
            closed = {section for section, _, _ in sections}
            sections.append((OTHER, line, []))
            continue
        if named:
            sections.append((OTHER if named in closed else named, line, []))
            depth = line.heading
            continue
        if line.heading > depth > 0 and not opens_entry(line):  # a feature under its own heading
            line = line._replace(text=f"{line.text}.", strong=f"{line.text}.")
        elif (line.heading and not opens_entry(line)) or (has_ended and _heads(line, following)):
            sections.append((OTHER, line, []))
            continue
        elif line.closes:
            sections.append((OTHER, None, []))
        sections[-1][2].append(line)
    return sections


def _heads(line: Line, following: Line | None) -> bool:
    """Whether a few bare words are the title of a section, whose features are then not actions."""
    if not (following and _BARE_TITLE.fullmatch(line.text)) or opens_entry(line):
        return False
    is_named = re.search(r"(?i)\b(?:re)?actions$", line.text) and not line.text.islower()
    return bool(is_named or (opens_entry(following) and following.text[0].isupper()))


def _features(section: str, lines: list[Line]) -> tuple[list[Feature], str]:
    """And what stands before the first. Where titles are in bold, others must stand apart."""
    features: list[Feature] = []
    marked, preface = any(line.strong and opens_entry(line) for line in lines), ""
    for at, line in enumerate(lines):
        following = lines[at + 1].text if at + 1 < len(lines) else ""
        if features and features[-1].text.endswith(".") and _MARGIN.fullmatch(line.text):
            continue
        title = opens_entry(line, following)
        is_plainly_one = _ROLL.match(line.text, len(title)) or _LIMITED.match(f"{title}: ")
        if marked and not (line.strong or line.after_blank or is_plainly_one):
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
