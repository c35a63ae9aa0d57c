"""Multiattack, as the routines that it allows."""

from __future__ import annotations

import re
from collections.abc import Callable

from ...prose.reading import Option
from ...prose.sentences import COUNT, Sentence, count_of, mean
from .deeds import SPELL

Swing = tuple[str, ...]  # any one of these attacks and powers
Routine = list[Swing]
MAX_SWINGS = 12
MAX_ROUTINES = 6

_FILLER = re.compile(
    r"(?:[,:]|@|it|can|also|then|and|either|makes?|if it can|if available"
    r"|when its [\w ]{1,30} is available|if it has a \w+ drawn|while flying"
    r"|if @ is grappling a creature)(?: |$|(?=,))"
)
_ANOTHER = re.compile(r"(?:or|alternatively),? ")
# Provisos that are not kept to.
_FORM = re.compile(
    r"in \w+ form, |\(\w+ form(?: only)?\) ?|if that attack hits|against the same target"
)
_CAST = re.compile(rf"spellcasting to cast {SPELL}(?=$|,| or )")

# Each name is first replaced by a number, as in `_3_`, so that one grammar serves every creature.
_ONE = r"(?:\([a-d]\) )?(?:its |an? |the )?_\d+_"
_SOME = rf"{_ONE}(?:(?:,? or |, (?=[^,]{{1,40}}, or )){_ONE}){{0,5}}"
_NEW = rf"(?P<new>{_SOME})"
_LISTED = rf"(?P<new>{_ONE}(?:(?:,? (?:or|and) |, ){_ONE}){{0,5}})"
_MANY = rf"(?P<count>{COUNT})"
_MANNER = r"(?:(?P<manner>melee|ranged) )?(?:weapon |other )?"
_OLD = (
    rf"(?P<count>{COUNT}|any|the|its(?: two)?)(?: of those| other)? ?(?:melee )?"
    rf"(?P<old>{_SOME})? ?(?:attacks?)?"
)
_GRAMMAR = (
    ("total", rf"{COUNT} {_MANNER}attacks(?::|,(?= {COUNT} with))"),
    ("swap", rf"replace {_OLD} with (?:(?:a|one) use of )?{_NEW}(?: attack)?"),
    ("swap", rf"(?:use |(?:make )?one ){_NEW}(?: attack)? (?:in place|instead) of {_OLD}"),
    ("swap", rf"each of which it can replace with one use of {_NEW}"),
    ("ration", rf"only one of which can be (?:with )?{_NEW}(?: attack)?"),
    ("add", rf"{_MANY} {_MANNER}attacks?,? using {_LISTED} in any combination"),
    ("add", rf"{_MANY} {_MANNER}(?:attacks?,? )?(?:either )?(?:with|to) {_NEW}"),
    ("add", rf"{_MANY} {_NEW}(?: attacks?)?"),
    ("about", rf"(?P<dice>\dd\d) {_NEW} attacks"),
    ("about", rf"as many {_NEW} attacks as it has heads"),
    ("add", rf"{_MANY} {_MANNER}attacks?"),
    ("add", rf"uses? (?:either )?{_NEW}(?: (?P<times>once|twice))?"),
    ("cast", r"casts (?:one|a) spell"),
)
_RULES = [(meaning, re.compile(rf"(?:{each})(?=$|[ ,:])")) for meaning, each in _GRAMMAR]


class Multiattack:
    """`find` gives the names in play for an option: none if it is not simulated."""

    def __init__(self, names: dict[str, str], find: Callable[[Option], Swing], heads: int) -> None:
        self._names, self._find, self._heads = names, find, heads
        self.routines: list[Routine] = [[]]
        self.missing: list[str] = []
        self._printed = ""
        self._options: list[Option] = []
        self._meanings: dict[str, Callable[[re.Match[str]], None]] = {
            "total": lambda found: None,
            "swap": self._swap,
            "ration": self._ration,
            "add": self._add,
            "about": self._about,
            "cast": lambda found: self._extend(1, find(Option("any spell", ""))),
        }

    def _numbered(self, text: str) -> str:
        def number(option: Option) -> str:
            self._options.append(option)
            return f"_{len(self._options) - 1}_"

        text = _CAST.sub(
            lambda found: number(Option("spell", found[1], int(found[2] or 0))),
            text.replace("_", ""),
        )
        ways = sorted((way for way in self._names if way in text), key=len, reverse=True)
        known = rf"(?<![\w-])(?:{'|'.join(map(re.escape, ways))})\b" if ways else "(?!)"
        return re.sub(known, lambda found: number(Option("feature", self._names[found[0]])), text)

    def read(self, sentences: list[Sentence]) -> None:
        for self._printed, text in sentences[:10]:
            if not self._consume(self._numbered(text)):
                self._fall_short()
        self.missing += [each.printed for each in sentences[10:]]
        distinct = dict.fromkeys(tuple(each[:MAX_SWINGS]) for each in self.routines if each)
        if len(distinct) > MAX_ROUTINES or any(len(each) > MAX_SWINGS for each in self.routines):
            self._fall_short()
        self.routines = [list(each) for each in distinct][:MAX_ROUTINES]

    def _fall_short(self) -> None:
        if self._printed not in self.missing:
            self.missing.append(self._printed)

    def _consume(self, text: str) -> bool:
        ways = len(self.routines)
        while text := text.lstrip():
            for meaning, pattern in _RULES:
                if found := pattern.match(text):
                    self._meanings[meaning](found)
                    break
            else:
                found = _FILLER.match(text) or _ANOTHER.match(text) or _FORM.match(text)
                if found is None:
                    if len(self.routines) > ways:
                        self.routines.pop()  # a way whose proviso is unknown
                    return False
                if found.re is _FORM:
                    self._fall_short()
                if found.re is _ANOTHER or found[0].startswith("in "):
                    self.routines.append([])
            text = text[found.end() :]
        return True

    def _swing(self, text: str) -> Swing:
        found = [self._find(self._options[int(at)]) for at in re.findall(r"_(\d+)_", text)]
        if not all(found):
            self._fall_short()
        return tuple(dict.fromkeys(name for names in found for name in names))

    def _add(self, found: re.Match[str]) -> None:
        parts = found.groupdict()
        count = 2 if parts.get("times") == "twice" else count_of(parts.get("count") or "one")
        if parts.get("new"):
            self._extend(count, self._swing(parts["new"]))
        else:
            self._extend(count, self._find(Option("attacks", parts.get("manner") or "")))

    def _about(self, found: re.Match[str]) -> None:
        """A number that varies is taken at its mean, or as the fight starts."""
        dice = found.groupdict().get("dice")
        self._extend(int(mean(dice)) if dice else self._heads, self._swing(found["new"]))
        self._fall_short()

    def _extend(self, count: int, swing: Swing) -> None:
        if swing:
            self.routines[-1] += [swing] * min(count, MAX_SWINGS + 1)
        else:
            self._fall_short()

    def _swap(self, found: re.Match[str]) -> None:
        parts, new = found.groupdict(), self._swing(found["new"])
        old = set(self._swing(parts["old"]) if parts.get("old") else ())
        old = old or set(self._find(Option("attacks", "")))
        word = (parts.get("count") or "any").split()[-1]
        for routine in self.routines[: 2 * MAX_ROUTINES] if new else []:
            places = [at for at, swing in enumerate(routine) if old & set(swing)]
            if word != "any" and count_of(word) > 1:
                gone = places[: count_of(word)]
                self.routines.append([s for at, s in enumerate(routine) if at not in gone] + [new])
            elif word == "any" or len({routine[at] for at in places}) == 1:
                for at in places if word == "any" else places[-1:]:
                    routine[at] = tuple(dict.fromkeys(routine[at] + new))
            else:
                for at in {routine[at]: at for at in places}.values():
                    self.routines.append([*routine[:at], new, *routine[at + 1 :]])

    def _ration(self, found: re.Match[str]) -> None:
        scarce, routine = self._swing(found["new"]), self.routines[-1]
        others = [tuple(name for name in swing if name not in scarce) for swing in routine[1:]]
        routine[1:] = [swing for swing in others if swing]
