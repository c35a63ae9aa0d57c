"""A plug-in's rule, between the engine's hooks and the user's functions."""

from __future__ import annotations

import operator
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, SupportsIndex

from ..kernel.decisions.sandbox import Sandbox
from ..kernel.state.catalog import EffectKind, Rule
from ..kernel.state.effects import has
from ..kernel.state.fight import Fight
from ..kernel.state.scenario import Creature
from ..loading.errors import BadValue, InputError, shown
from ..loading.plugins import failure

if TYPE_CHECKING:
    from .engine import Engine
    from .extension import Extension
    from .views import View

MOST = 10**9
_MOST_IDLE_CHANGES = 1000


@dataclass(frozen=True)
class Holders:
    """Those who have a condition, or a trait; with neither, everyone."""

    engine: Engine
    condition: EffectKind | None = None
    trait: str = ""

    def may_include(self, creature: Creature) -> bool:
        return not self.trait or self.engine.trait(creature, self.trait) != 0

    def include(self, fight: Fight, creature: Creature) -> bool:
        condition = self.condition
        return self.may_include(creature) and (condition is None or has(fight, creature, condition))


@dataclass(eq=False)
class Handler:
    """`parts` holds its amounts and its functions, by the names of their arguments."""

    extension: Extension
    kind: str  # attack, damage, save, move, turn, cost, action or outcome
    rule: Rule
    only_for: Holders
    against: Holders
    parts: dict[str, Any]
    style: int = 0  # with one, it applies only to the attacks that choose it
    running: int = -1  # a field of the fight, set while a rule that could set itself off acts
    settings: dict[str, Any] = field(default_factory=dict)

    def admits(self, call: Call, *views: object) -> bool:
        fight, applies = call.fight, self.parts.get("applies")
        if isinstance(fight, Sandbox) and fight.muted:
            return False
        if not self.only_for.include(fight, call.source):
            return False
        if not self.against.include(fight, call.target):
            return False
        return applies is None or call.run(applies, bool, *views) is True

    def is_in_force(self, view: View) -> bool:
        return view._styles & self.style != 0 if self.style else self.admits(view._call, view)

    def offered_style(self, view: View) -> int:
        return self.style if self.style and self.admits(view._call, view) else 0

    def amount(self, what: str, view: View, value: int = 0) -> int:
        """What it adds to a total that stands at `value`."""
        amount = self.parts.get(what, 0)
        view.value = value
        if amount == 0 or not self.is_in_force(view):
            return 0
        return int(view._call.run(amount, whole, view) if callable(amount) else amount)

    def act(self, what: str, view: View) -> None:
        if what in self.parts and self.is_in_force(view):
            self.carry_out(what, view._call, view)

    def carry_out(self, what: str, call: Call, *views: object) -> None:
        numbers, running = call.fight.numbers, self.running
        if running >= 0:
            if numbers[running]:
                return
            numbers[running] = 1
        call.may_change = True
        with suppress(_Stuck):
            call.run(self.parts[what], None, *views)
        call.may_change = False
        if running >= 0:
            numbers[running] = 0


class Call:
    """One occasion on which a rule is consulted, about what `source` does to `target`."""

    def __init__(self, handler: Handler, fight: Fight, source: Creature, target: Creature) -> None:
        self.handler = handler
        self.extension = handler.extension
        self.engine = handler.extension.engine
        self.rule = handler.rule
        self.fight = fight
        self.source = source
        self.target = target
        self.may_change = False
        self._ignored = 0

    def run(
        self, function: Callable[..., Any], read: Callable[[Any], Any] | None, *views: object
    ) -> Any:
        try:
            answer = function(*views)
            return answer if read is None else read(answer)
        except (Exception, SystemExit) as error:
            if isinstance(error, InputError) and error.line:  # of another rule that this set off
                raise
            raise failure(function, error) from error

    def allow(self, deed: str) -> None:
        if not self.may_change:
            raise BadValue("`applies` and amounts may only read: they cannot `{deed}`", deed=deed)

    def lets(self, deed: str) -> bool:
        """Whether a change is to be made: a muted rule only rolls its dice."""
        self.allow(deed)
        if self.rule.id not in self.extension.muted:
            return True
        self._ignored += 1
        if self._ignored > _MOST_IDLE_CHANGES:
            raise _Stuck
        return False

    def survey(self) -> Fight:
        """The fight, for reading a position: the tactician then asks where best to stand."""
        if isinstance(self.fight, Sandbox):
            self.fight.surveyed = True
        return self.fight


class _Stuck(BaseException):
    """A muted rule that repeats until something changes would wait for ever."""


def whole(value: object) -> int:
    if not isinstance(value, SupportsIndex) or abs(operator.index(value)) > MOST:
        raise BadValue(
            "expected a whole number of at most {most:,}, not {value}",
            most=MOST,
            value=shown(value),
        )
    return operator.index(value)
