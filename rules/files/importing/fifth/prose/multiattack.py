"""Multiattack, as the routines that it allows."""

from __future__ import annotations

import re
from collections.abc import Callable

from .deeds import SPELL
from .reading import Option
from .wording import COUNT, Sentence, count_of, mean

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


class Multiattack:
    """`find` gives the names in play for an option: none if it is not simulated."""

    def __init__(self, names: dict[str, str], find: Callable[[Option], Swing], heads: int) -> None:
        self._names, self._find, self._heads = names, find, heads
        self.routines: list[Routine] = [[]]
        self.missing: list[str] = []
        self._printed = ""
        known = "|".join(map(re.escape, sorted(names, key=lambda name: (-len(name), name)))) or "@"
        self._spell = re.compile(rf"spellcasting to cast {SPELL}(?=$|,| or )")
        one = (
            rf"(?:\([a-d]\) )?(?:its |an? |the )?(?:spellcasting to cast [^,]{{1,60}}?(?=$|,| "
            rf"or )|(?:{known})\b)"
        )
        some = rf"{one}(?:(?:,? or |, (?=[^,]{{1,40}}, or )){one}){{0,5}}"
        any_of = rf"{one}(?:(?:,? (?:or|and) |, ){one}){{0,5}}"
        manner = r"(?:(?P<manner>melee|ranged) )?(?:weapon |other )?"
        old = (
            rf"(?P<count>{COUNT}|any|the|its(?: two)?)(?: of those| other)? ?(?:melee )?"
            rf"(?P<old>{some})? ?(?:attacks?)?"
        )
        rules: list[tuple[str, Callable[[re.Match[str]], None]]] = [
            (rf"{COUNT} {manner}attacks(?::|,(?= {COUNT} with))", lambda found: None),
            (rf"replace {old} with (?:(?:a|one) use of )?(?P<new>{some})(?: attack)?", self._swap),
            (
                (
                    rf"(?:use |(?:make )?one )(?P<new>{some})(?: attack)? (?:in place|instead) "
                    rf"of {old}"
                ),
                self._swap,
            ),
            (rf"each of which it can replace with one use of (?P<new>{some})", self._swap),
            (rf"only one of which can be (?:with )?(?P<new>{some})(?: attack)?", self._ration),
            (
                (
                    rf"(?P<count>{COUNT}) {manner}attacks?,? using (?P<new>{any_of}) in any "
                    r"combination"
                ),
                self._add,
            ),
            (
                (
                    rf"(?P<count>{COUNT}) {manner}(?:attacks?,? )?(?:either )?(?:with|to) "
                    rf"(?P<new>{some})"
                ),
                self._add,
            ),
            (rf"(?P<count>{COUNT}) (?P<new>{some})(?: attacks?)?", self._add),
            (rf"(?P<dice>\dd\d) (?P<new>{some}) attacks", self._about),
            (rf"as many (?P<new>{some}) attacks as it has heads", self._about),
            (rf"(?P<count>{COUNT}) {manner}attacks?", self._add),
            (rf"uses? (?:either )?(?P<new>{some})(?: (?P<times>once|twice))?", self._add),
            (
                r"casts (?:one|a) spell",
                lambda found: self._extend(1, find(Option("any spell", ""))),
            ),
        ]
        self._known = re.compile(rf"(?:{known})\b")
        self._rules = [(re.compile(rf"(?:{each})(?=$|[ ,:])"), rule) for each, rule in rules]

    def read(self, sentences: list[Sentence]) -> None:
        for self._printed, text in sentences[:10]:
            if not self._consume(text):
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
            for pattern, rule in self._rules:
                if found := pattern.match(text):
                    rule(found)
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
        options = [Option("spell", *_spell(each)) for each in self._spell.finditer(text)]
        words = self._known.findall(self._spell.sub("", text))
        options = [Option("feature", self._names[word]) for word in words] + options
        found = [self._find(option) for option in options]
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
        for routine in list(self.routines) if new else []:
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


def _spell(found: re.Match[str]) -> tuple[str, int]:
    return found[1], int(found[2] or 0)
