"""What has been understood of one feature so far, and the loop that reads it clause by clause."""

from __future__ import annotations

import re
from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from ..results import Data

Match = re.Match[str]


class Option(NamedTuple):
    """Another feature, or a spell, that this one makes use of."""

    kind: str  # "feature", "own attack", "attacks", "special", "spell" or "any spell"
    name: str
    level: int = 0


class Surroundings(NamedTuple):
    """What a feature needs to know of the rest of its stat block."""

    speeds: dict[str, int]  # in feet
    names: dict[str, str]  # each way to call a feature, and its name


@dataclass
class Reading:
    power: Data = field(default_factory=dict)  # its aim, trigger and tags
    attack: Data | None = None
    effects: list[Data] = field(default_factory=list)
    options: list[Option] = field(default_factory=list)
    options_at: int = 0  # their place among the effects
    beside: list[Data] = field(default_factory=list)  # automatic powers that come with it
    rides_on: str = ""  # the attack to which a trait adds its effects
    traits: list[str] = field(default_factory=list)  # that it gives its creature
    gifts: list[Data] = field(default_factory=list)  # what its creature always has, by sheet key
    missing: list[str] = field(default_factory=list)  # sentences left out, whole or in part
    doubts: list[str] = field(default_factory=list)  # those of them that cost the whole feature
    gave_up: bool = False  # effects that were understood went with them
    attack_in_doubt: bool = False  # otherwise a doubt costs an attack only what follows a hit
    unread: list[str] = field(default_factory=list)  # the words that no clause understood
    postponed: bool = False  # all that follows acts only after a fight
    later: list[str] = field(default_factory=list)  # rules that act only after a fight
    # Where the next effect goes.
    sink: list[Data] = field(default_factory=list)
    saves: list[Data] = field(default_factory=list)
    lasting: list[Data] = field(default_factory=list)
    permanent: list[Data] = field(default_factory=list)  # those that are said to have no end
    whom: Data = field(default_factory=dict)  # limits on the targets of the whole feature
    carried: Data = field(default_factory=dict)  # limits that the next sentence starts with
    standing: Data = field(default_factory=dict)  # likewise, until another outcome of the save
    # These hold for one sentence.
    printed: str = ""
    branched: bool = False  # it has turned to one outcome of a save
    limits: Data = field(default_factory=dict)
    span: Data = field(default_factory=dict)
    added: list[Data] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.sink = self.effects

    def begin(self, printed: str) -> None:
        self.printed, self.span, self.added = printed, {}, []
        self.branched = False
        self.limits, self.carried = self.carried or deepcopy(self.standing), {}

    def has_effects(self) -> bool:
        return bool(self.effects or self.attack or self.options or self.gifts)

    def is_unconditional(self) -> bool:
        """Whether what comes next depends on no hit, no save and no "if"."""
        return not (self.attack or self.rides_on or self.limits or self.branched)

    def is_in_success(self) -> bool:
        return bool(self.saves) and self.sink is self.saves[-1]["success"]

    def add(self, effect: Data) -> Data:
        merge(effect, self.limits)
        if self.sink is self.effects and not effect.get("on_self") and not is_a_move(effect):
            merge(effect, self.whom)
        self.sink.append(effect)
        self.added.append(effect)
        return effect

    def add_lasting(self, effect: Data) -> Data:
        merge(effect, self.span)
        self.lasting.append(effect)
        return self.add(effect)

    def fall_short(self) -> None:
        """Something that the present sentence adds is left out; the rest is played as written."""
        if self.printed not in self.missing:
            self.missing.append(self.printed)

    def doubt(self, attack_too: bool = False) -> None:
        """The present sentence leaves the limit, the targets, the save or the duration unknown."""
        self.fall_short()
        self.attack_in_doubt |= attack_too
        if self.printed not in self.doubts:
            self.doubts.append(self.printed)


def is_a_move(effect: Data) -> bool:
    return "move" in effect or "teleport" in effect


def merge(into: Data, more: Data) -> None:
    for key, value in more.items():
        into[key] = into.get(key, {}) | value if key == "tags" else deepcopy(value)


def tag(into: Data, name: str, value: object = True) -> None:
    merge(into, {"tags": {name: value}})


def is_timed(effect: Data) -> bool:
    bound = any(name.startswith("while_") for name in effect.get("tags", ()))
    return bound or "rounds" in effect or "until" in effect


# A handler returns False if, all things considered, it does not understand.
Handler = Callable[[Reading, Match, Surroundings], bool | None]
_JOINT = re.compile(
    r"(?:(?P<firm>[,;]? (?:and|but)\b|;|,(?= @ ))|,|)(?: |$)(?:(?:then|in addition,) )?"
)


class Clauses:
    """Patterns, each with what it means. The first that matches and is understood counts."""

    def __init__(self, *others: Clauses) -> None:
        self._known: list[tuple[str, Handler]] = []
        for other in others:
            self._known += other._known

    def __call__(self, *patterns: str) -> Callable[[Handler], Handler]:
        def register(handler: Handler) -> Handler:
            self._known += [(each, handler) for each in patterns]
            return handler

        return register

    @cached_property
    def _compiled(self) -> list[tuple[re.Pattern[str], Handler]]:
        """Not before it is needed, since this loads whenever a file's format is looked for."""
        return [(re.compile(rf"(?:{each})(?=$|[ ,;])"), handler) for each, handler in self._known]

    def read(self, reading: Reading, text: str, around: Surroundings) -> str:
        """Returns what is not understood: from the last "and" or ";" before the first such word."""
        before = deepcopy(reading.__dict__)
        done, firm = self.consume(reading, text, around)
        if done:
            return ""
        reading.__dict__ = before
        self.consume(reading, text[:firm], around)
        joint = _JOINT.match(text, firm) if firm else None
        return text[joint.end() if joint else 0 :]

    def consume(self, reading: Reading, text: str, around: Surroundings) -> tuple[bool, int]:
        at = firm = 0
        while at < len(text):
            for pattern, handler in self._compiled:
                found = pattern.match(text, at)
                if found and found.end() > at and handler(reading, found, around) is not False:
                    break
            else:
                return False, firm
            joint = _JOINT.match(text, found.end())
            if joint is None:
                return False, firm
            firm, at = found.end() if joint["firm"] else firm, joint.end()
        return True, at
