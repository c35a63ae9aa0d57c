"""The flaws that a player's low scores owe, and the code that a race or a flaw names."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache
from zlib import crc32

from ...kernel.state.catalog import Rule
from ...language import Phrase, speaking
from ...loading.content import bundled_definitions
from ...loading.data.entries import listed
from ...loading.data.names import Names, fold, spellings
from ...loading.data.nodes import Node
from ...loading.glossary import glossary
from ..characters.stats import FORCE, STATS
from ..races import names
from ..races.innate import INNATE
from .schema import StatsEntry
from .vocabulary import STAT

LOWEST_SOUND_SCORE = 6
_SURPLUS = Phrase("{score} does not call for the flaw {name}; it is played as written.")
_DRAWN = Phrase("{score} gives a flaw, and {name} was drawn; name its own under `flaws`.")
_NONE = ("no", "non", "false", "none", "aucun", "aucune")


@cache
def _innate_names() -> Names[Rule]:
    return Names("innate gift", [(rule, spellings(rule)) for rule in INNATE])


def innate_rules(nodes: Sequence[Node]) -> list[Rule]:
    return [node.read(_innate_names().find) for node in nodes]


def flaws_owed(score: int, stat: int, is_gnome: bool) -> int:
    if is_gnome and stat == FORCE and score == LOWEST_SOUND_SCORE - 1:
        return 0
    return max(0, LOWEST_SOUND_SCORE + 1 - score) // 2


@cache
def flaw_table() -> list[list[str]]:
    """For each characteristic, the keys of its six flaws."""
    table: list[list[str]] = [[] for _ in STATS]
    for key, node in bundled_definitions("cardenveil", "flaws").items():
        table[STAT.find(node.value["stat"].value)].append(key)
    return table


def says_none(node: Node) -> bool:
    return node.value is False or (isinstance(node.value, str) and fold(node.value) in _NONE)


def waives_flaws(sheet: dict[str, Node]) -> bool:
    return "flaws" in sheet and says_none(sheet["flaws"])


def _scores(sheet: dict[str, Node]) -> list[int]:
    written = sheet.get("stats")
    stats = None if written is None or written.value is None else StatsEntry.read(written)
    return [getattr(stats, stat.id, 10) for stat in STATS]


def owes_flaws(sheet: dict[str, Node]) -> bool:
    """Whether there is anything to check, if it is a player's."""
    if waives_flaws(sheet):
        return False
    return (
        bool("flaws" in sheet and sheet["flaws"].value) or min(_scores(sheet)) < LOWEST_SOUND_SCORE
    )


def settle_flaws(node: Node, define: Callable[[Node], Node]) -> None:
    """Draw those that a player lacks, by its name so that every load agrees, and say so."""
    sheet = node.value
    flaws = list(listed(sheet["flaws"])) if "flaws" in sheet else []
    race = (sheet["race"].value if "race" in sheet else None) or {}
    is_gnome = "innate" in race and names.GNOME in innate_rules(listed(race["innate"]))
    who = sheet["name"].value if "name" in sheet else ""
    taken = {fold(_name(flaw)) for flaw in flaws}
    for stat, score in enumerate(_scores(sheet)):
        given = [flaw for flaw in flaws if _stat(flaw) == stat]
        owed, low = flaws_owed(score, stat, is_gnome), f"{STATS[stat].french} {score}"
        for flaw in given[owed:]:  # a score that has since risen keeps its flaws
            _remark(node, _SURPLUS, low, flaw)
        left = [key for key in flaw_table()[stat] if fold(key) not in taken]
        for _ in range(min(owed - len(given), len(left))):
            face = crc32(f"{who} {stat} {len(left)}".encode()) % len(left)
            flaws.append(define(node.holding(left.pop(face))))
            _remark(node, _DRAWN, low, flaws[-1])
    sheet["flaws"] = node.holding(flaws)


def _name(flaw: Node) -> str:
    return str(flaw.value["name"].value)


def _stat(flaw: Node) -> int:
    written = flaw.value.get("stat")
    return -1 if written is None or written.value is None else written.read(STAT.find, "stat")


def _remark(node: Node, remark: Phrase, score: str, flaw: Node) -> None:
    sheet, name = node.value, _name(flaw)
    english = remark.english.format(score=score, name=name)
    with speaking("fr"):
        name = glossary("cardenveil").things.get(name, name)
        french = remark(score=score, name=name)
    remarks = sheet["assumed"].several() if "assumed" in sheet else []
    if all(each.value != english for each in remarks):
        pairs = sheet["in_french"].several() if "in_french" in sheet else []
        pair = node.holding([node.holding(english), node.holding(french)])
        sheet["assumed"] = node.holding([*remarks, node.holding(english)])
        sheet["in_french"] = node.holding([*pairs, pair])
