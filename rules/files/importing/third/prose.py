"""The paragraphs under a stat table, and the saves, areas and conditions that they describe."""

from __future__ import annotations

import difflib
import re
from typing import Any, NamedTuple

from ...names import fold
from .tables import is_heading

DICE = r"\d{1,3}d\d{1,3}(?: ?[+-] ?\d{1,3}\b)?"
ENERGIES = ("acid", "cold", "electricity", "fire", "sonic", "force", "negative")
PHYSICAL = ("bludgeoning", "piercing", "slashing")
LIFELESS = ["undead", "construct"]

_OPENING = re.compile(
    r"([a-z][\w'’ /-]{1,50}?) ?(?:\((ex|su|sp)\) ?[:.]?|(?:\([^:]{0,80}\))?:)", re.IGNORECASE
)
_SAVE = r"(fortitude|fort|reflex|will)"
_FEET = r"(\d{1,4})[- ]?(?:foot|feet|ft\.?)"
_SAVES = {"fort": "fortitude"}
# Each condition's words, and the one that stands for it where the engine has none.
_CONDITIONS = (
    (r"paraly[sz]", "paralysed", ""),
    (r"\bstun", "stunned", ""),
    (r"sickened", "sickened", ""),
    (r"nauseated", "sickened", "nauseated"),
    (r"\bblind(?:ed|ness)", "blinded", ""),
    (r"\bdeaf(?:ened|ness)", "deafened", ""),
    (r"\ba?sleep\b", "asleep", ""),
    (r"\bcower", "cowering", ""),
    (r"\bshaken", "shaken", ""),
    (r"panicked", "shaken", "panicked"),
    (r"frightened\b(?!,)|fear spell", "shaken", "frightened"),
    (r"(?:turn(?:ed|s)? to stone|petrified)", "paralysed", "petrified"),
    (r"knocked (?:prone|down)", "prone", ""),
)
_LONGEST = 3000


class Paragraph(NamedTuple):
    name: str
    kind: str  # "ex", "su", "sp" or ""
    text: str
    heading: str

    @property
    def lower(self) -> str:
        return self.text.lower()


class Prose:
    """Shared by the creatures of one table, who may each have a paragraph of the same name."""

    def __init__(self, lines: list[str]) -> None:
        self.paragraphs: list[Paragraph] = []
        heading, is_open, ended = "", False, True
        for line in (" ".join(each.split()) for each in lines[:2000]):
            opening = _OPENING.match(line)
            if opening and (ended or opening[2]):
                self.paragraphs.append(
                    Paragraph(opening[1], (opening[2] or "").lower(), line, heading)
                )
                is_open = True
            elif is_heading(line) and (ended or line.startswith("#")):
                heading, is_open = heading if fold(line) == "combat" else line, False
            elif is_open and len(self.paragraphs[-1].text) < _LONGEST:
                last = self.paragraphs[-1]
                self.paragraphs[-1] = last._replace(text=f"{last.text} {line}")
            ended = not is_open or line.endswith((".", ".)", "!"))

    def about(self, ability: str, creature: str) -> Paragraph | None:
        """Of several, the one under the creature's own heading, or else the first."""
        names = {fold(each.name) for each in self.paragraphs}
        wanted = difflib.get_close_matches(fold(ability), names, 1, 0.85)
        found = [each for each in self.paragraphs if [fold(each.name)] == wanted]
        own = fold(creature.split(",")[0])
        return max(found, key=lambda each: fold(each.heading) == own, default=None)


def save_in(text: str) -> dict[str, Any]:
    found = re.search(rf"dc (\d{{1,3}}) {_SAVE}\b|{_SAVE}(?: save)? \(?dc (\d{{1,3}})", text)
    if not found:
        return {}
    save = found[2] or found[3]
    return {"save": _SAVES.get(save, save), "dc": int(found[1] or found[4])}


def area_in(text: str) -> str:
    if found := re.search(rf"{_FEET}[- ](?:long )?(cone|line)", text):
        return f"{found[2]} {found[1]} ft"
    if found := re.search(
        rf"\b(cone|line)\b[^.\d]{{0,30}}(?:5 feet (?:high|wide),? (?:and )?)*{_FEET}", text
    ):
        return f"{found[1]} {found[2]} ft"
    around = (
        rf"with(?:in)? (?:a )?{_FEET}|{_FEET}[- ](?:radius|spread)|(?:range(?: of)?|,) {_FEET}[,.]"
    )
    if found := re.search(around, text):
        return f"emanation {min(300, int(found[1] or found[2] or found[3]))} ft"
    return ""


def damage_in(text: str) -> str:
    kinds = "|".join(ENERGIES + PHYSICAL)
    found = re.search(rf"({DICE})(?: points? of)? ({kinds})\b", text)
    return f"{found[1].replace(' ', '')} {found[2]}" if found else ""


def condition_in(text: str) -> tuple[dict[str, Any], str]:
    """The effect that inflicts the first condition named, and what that leaves out."""
    body = text.partition(":")[2] or text
    found = [
        (match.start(), condition, real)
        for words, condition, real in _CONDITIONS
        for match in re.finditer(words, body)
        if not re.search(r"(?:immun\w+ to|\ban?|\bis angry or) $", body[: match.start()])
    ]
    if not found:
        return {}, ""
    start, condition, real = min(found)
    effect: dict[str, Any] = {"inflict": condition}
    sentence = body[start:].split(". ")[0]
    if lasting := re.search(rf"for ({DICE}|\d{{1,3}}) (round|minute)", sentence):
        if lasting[2] == "round":
            effect["rounds"] = int(lasting[1]) if lasting[1].isdigit() else lasting[1]
        elif lasting[1].isdigit():
            effect["rounds"] = 10 * int(lasting[1])
    if condition not in ("blinded", "deafened", "prone"):
        effect["unless"] = list(LIFELESS)
    return effect, real and f"its victims are {condition} instead of {real}"


def feet_in(text: str) -> int:
    """The range of an attack."""
    found = re.search(rf"(?:range increment|range of|up to|within)\D{{0,30}}{_FEET}", text)
    return int(found[1]) if found else 0
