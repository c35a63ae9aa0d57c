"""Multiattack, as the routines that it allows."""

from __future__ import annotations

import re
from collections.abc import Callable
from copy import deepcopy

from ...prose.doubts import sets_a_limit
from ...prose.reading import Option
from ...prose.sentences import COUNT, Sentence, count_of, mean
from .deeds import SPELL

Swing = tuple[str, ...]  # any one of these attacks and powers
Routine = list[Swing]
MAX_SWINGS = 12
MAX_ROUTINES = 6

_FILLER = re.compile(
    r"(?:[,:]|@|it|can|also|then|and|either|makes?|if it can|if available"
    r"|when its [\w ]{1,30} is available|if it has a \w+ drawn"
    r"|if @ is grappling a creature(?=, (?:@|it) can also use))(?: |$|(?=,))"
)
_ANOTHER = re.compile(r"(?:or|alternatively),? ")
# Provisos that are not kept to.
_UNKEPT = re.compile(
    r"(?:all |both |each )?against (?:the same|a single|one|(?:a |two |three )?different) "
    r"(?:target|creature)s?|can't make both attacks against the same target"
    r"|while flying(?=, (?:@|it) can use)"
)
_FORM = re.compile(
    r"in (?:its )?(?P<forms>\w+(?: or \w+)?) form,? ?|\((?P<only>\w+) form(?: only)?\) ?"
)
# What only offers more can be left out alone.
_OPTIONAL = re.compile(
    r"(?:@|it) (?:can|may) (?:also |then |instead )?(?:use|make|replace|cast|substitute"
    r"|forgo|take)\b"
    r"|in place of|instead of|alternatively|or\b|(?:and|then) (?:then )?(?:it |@ )?(?:can |uses "
    r"|casts |one |two )"
    r"|if (?:both|all|two|that|this|the|either|any|it hits|@ hits)\b(?:[^,]{0,60}\bhits?\b"
    r"|(?<=hits))"
    r"|(?:if|when|while) [^,]{1,100}, (?:@|it) can (?:also |instead )?(?:use|make|replace)\b"
)
# After other attacks, nothing says whether these come as well or instead.
_UNJOINED = re.compile(
    rf"(?:@|it) (?:can make|makes) {COUNT} (?:(?!in place|instead|also| form).){{1,80}}"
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
    ("total", rf"{_MANY} {_MANNER}attacks(?::|(?:,| -)(?= {COUNT} (?:with|_\d)))"),
    ("total", rf"attacks (?:twice|{_MANY} times)[:,](?= once| twice)"),
    ("swap", rf"replace {_OLD} with (?:(?:a|one) use of )?{_NEW}(?: attack)?"),
    ("swap", rf"(?:use |(?:make )?one ){_NEW}(?: attack)? (?:in place|instead) of {_OLD}"),
    ("swap", rf"(?:in place|instead) of {_OLD},? (?:it|@) can use {_NEW}"),
    ("swap", rf"each of which it can replace with one use of {_NEW}"),
    ("ration", rf"only one of which can be (?:with )?{_NEW}(?: attack)?"),
    ("add", rf"{_MANY} {_MANNER}attacks?,? using {_LISTED} in any combination"),
    ("add", rf"{_MANY} {_MANNER}(?:attacks?,? )?(?:either )?(?:with|to) {_NEW}"),
    ("add", rf"{_MANY} {_NEW}(?: attacks?)?"),
    ("about", rf"(?P<dice>\dd\d) {_NEW} attacks"),
    ("about", rf"as many {_NEW} attacks as it has heads"),
    ("add", rf"{_MANY} {_MANNER}attacks?"),
    ("add", rf"uses? (?:either )?{_NEW}(?: (?P<times>once|twice))?"),
    ("add", rf"attacks (?:(?P<times>once|twice)|(?P<count>{COUNT}) times) with {_NEW}"),
    ("add", rf"(?:attacks )?(?:(?P<times>once|twice) )?with {_NEW}"),
    ("add", rf"(?<=and ){_NEW}"),
    ("add", rf"attacks (?:(?P<times>twice)|(?P<count>{COUNT}) times)"),
    ("cast", r"casts (?:one|a) spell"),
)
_RULES = [(meaning, re.compile(rf"(?:{each})(?=$|[ ,:])")) for meaning, each in _GRAMMAR]


def _alternatives_apart(text: str) -> str:
    """In "two claw attacks, two axe attacks, or two bow attacks", the commas mean "or"."""
    text = re.sub(r"( and one [\w ]{1,30}) attack or one ([\w ]{1,30} attack)$", r"\1 or \2", text)
    if re.search(rf"attacks?,? or {COUNT} ", text) and not re.search(r":| and ", text):
        return re.sub(rf"(?<=attack)(s?),? (?={COUNT} (?!with))", r"\1 or ", text)
    return text


def _limits_the_rest(text: str) -> bool:
    """As "it can use this action once a day" does."""
    return bool(
        re.search(r"\b(?:this action|multiattack|do so|these attacks)\b", text)
    ) and sets_a_limit(text)


class Multiattack:
    """`find` gives the names in play for an option: none if it is not simulated."""

    def __init__(
        self, names: dict[str, str], find: Callable[[Option], Swing], heads: int, form: str
    ) -> None:
        self._form = form
        self._other_forms: list[Routine] = []
        self.doubts: list[str] = []
        self._announced = 0
        self._has_attacks = False
        self._owed: int | None = None  # of "three attacks:", those that are not yet named
        self._names, self._find, self._heads = names, find, heads
        self.routines: list[Routine] = [[]]
        self.missing: list[str] = []
        self._printed = ""
        self._options: list[Option] = []
        self._meanings: dict[str, Callable[[re.Match[str]], None]] = {
            "total": self._total,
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
            self._owed = None
            if self._has_attacks and _UNJOINED.fullmatch(text):
                self._fall_short()
                continue
            self._has_attacks |= "attack" in text
            rest = self._consume(self._numbered(_alternatives_apart(text)))
            self._settle_total()
            if rest and _OPTIONAL.match(rest) and not _limits_the_rest(rest):
                self._fall_short()
            elif rest:
                self.doubts.append(self._printed)
        self.doubts += [each.printed for each in sentences[10:]]
        mine = [each for each in self.routines if not any(each is one for one in self._other_forms)]
        distinct = dict.fromkeys(tuple(each[:MAX_SWINGS]) for each in mine if each)
        if len(distinct) > MAX_ROUTINES or any(len(each) > MAX_SWINGS for each in mine):
            self._fall_short()
        self.routines = [list(each) for each in distinct][:MAX_ROUTINES]

    def _total(self, found: re.Match[str]) -> None:
        self._settle_total()
        self._owed = self._announced = count_of(found["count"] or "two")

    def _settle_total(self) -> None:
        """The attacks that are named must add up to the number announced."""
        if self._owed and self._owed < 0:
            self.doubts.append(self._printed)
        elif self._owed:
            self._fall_short()
        self._owed = None

    def _fall_short(self) -> None:
        if self._printed not in self.missing:
            self.missing.append(self._printed)

    def _consume(self, text: str) -> str:
        """Returns what is not understood, from the "and" or "or" before it, and undoes that."""
        at = firm = 0
        kept = self._state()
        while at < len(text):
            if text[at] == " ":
                at += 1
                continue
            if text.startswith(("or ", "and ", "then ", "alternatively"), at):
                firm, kept = at, self._state()
            if not (found := self._next(text, at)):
                self.routines, self._other_forms = kept
                return text[firm:]
            at = found.end()
        return ""

    def _state(self) -> tuple[list[Routine], list[Routine]]:
        return deepcopy((self.routines, self._other_forms))

    def _next(self, text: str, at: int) -> re.Match[str] | None:
        for meaning, pattern in _RULES:
            if found := pattern.match(text, at):
                self._meanings[meaning](found)
                return found
        if found := _UNKEPT.match(text, at):
            self._fall_short()
        elif found := _ANOTHER.match(text, at):
            some = re.match(rf"({COUNT}) with", text[found.end() :])
            if self._owed is not None and some and count_of(some[1]) != self._announced:
                return None  # one of several attacks, which this grammar cannot say
            self._settle_total()
            self.routines.append([])
        elif found := _FORM.match(text, at):
            self.routines += [[]] * bool(found["forms"] and at == 0)
            if not self._form:
                self._fall_short()
            elif self._form not in (found["forms"] or found["only"]).split():
                self._other_forms.append(self.routines[-1])
        return found or _FILLER.match(text, at)

    def _swing(self, text: str) -> Swing:
        found = [self._find(self._options[int(at)]) for at in re.findall(r"_(\d+)_", text)]
        if not all(found):
            self._fall_short()
        return tuple(dict.fromkeys(name for names in found for name in names))

    def _add(self, found: re.Match[str]) -> None:
        parts = found.groupdict()
        count = 2 if parts.get("times") == "twice" else count_of(parts.get("count") or "one")
        if self._owed is not None and not found[0].startswith("use"):
            self._owed -= count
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
