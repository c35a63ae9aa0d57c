"""Prose cut into sentences, and the numbers in them."""

import re
import unicodedata
from collections.abc import Callable
from typing import NamedTuple

MAX_PROSE = 8000
MAX_SENTENCE = 700

NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
N = r"\d{1,4}"
COUNT = rf"(?:{'|'.join(NUMBERS)}|an?|\d{{1,2}})"
AMOUNT = rf"(?:{N}d{N}(?:[+-]{N}(?:d{N})?){{0,3}}|{N})"

_PLAIN = str.maketrans(
    dict.fromkeys("−–‐‑‒", "-")
    | dict.fromkeys("’‘ʼ`", "'")
    | dict.fromkeys("\u00ad\u200b*")
    | {"\u202f": " ", "@": " "}
)
_LINK = re.compile(r"\w{1,30}(?: Rest)?(?: \[[\w ]{1,30}\])?\|X?(?:PHB|DMG|MM)\|", re.IGNORECASE)
_EMPHASIS = re.compile(r"(?<![^\W_])_+|_+(?![^\W_])")
_STOP = re.compile(
    r"(?<!\b(?i:ft))\. |(?<=\b(?i:ft))\. "
    r"(?=(?:(?i:each|hit|failure)|The|It|This|If|An?|On|Until|While)\b)"
)
_DIE = re.compile(rf"([+-]?)({N})(?:d({N}))?")


class Sentence(NamedTuple):
    """`text` is in the one spelling that clauses match: lower case, and the creature is `@`."""

    printed: str
    text: str


def plain(text: str) -> str:
    """Without typographic signs, emphasis or the remains of links."""
    text = unicodedata.normalize("NFKC", text[:MAX_PROSE]).translate(_PLAIN)
    return " ".join(_EMPHASIS.sub("", _LINK.sub("", text)).split())


def sentences_of(prose: str, spelt: Callable[[str], str]) -> list[Sentence]:
    printed = [each.strip(" .") for each in _STOP.split(plain(prose))]
    return [Sentence(f"{each}.", spelt(each)) for each in printed if each]


def count_of(word: str) -> int:
    return int(word) if word.isdigit() else NUMBERS.index(word) + 1 if word in NUMBERS else 1


def timed(count: str, unit: str) -> str:
    return f"{count} {unit}" + "s" * (count != "1")


def mean(amount: str) -> float:
    terms = _DIE.findall(amount)
    return sum(int(sign + n) * ((int(sides) + 1) / 2 if sides else 1) for sign, n, sides in terms)
