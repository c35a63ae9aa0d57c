"""Features: rules that hold their own handlers, bound once to each creature that has them."""

from __future__ import annotations

from functools import lru_cache
from typing import TypeVar

from mypy_extensions import i64, mypyc_attr

from .state.catalog import EffectKind, Rule
from .state.scenario import Creature


@mypyc_attr(allow_interpreted_subclasses=True)
class BaseFeature:
    """A condition, a trait, a class feature or a plug-in's rule. Each engine adds its hooks.

    With a `condition`, its handlers run only for a creature that has that effect now.
    """

    def __init__(self, rule: Rule, condition: EffectKind | None = None) -> None:
        self.rule = rule
        self.condition = condition

    def belongs_to(self, creature: Creature) -> bool:
        """Asked once, as a scenario is prepared."""
        return True

    def rank(self, hook: str) -> int:
        """A hook's handlers run by rising rank, then in the order of registration."""
        return 0


AnyFeature = TypeVar("AnyFeature", bound=BaseFeature)


def by_hook(features: list[AnyFeature], base: type) -> dict[str, list[AnyFeature]]:
    """For each hook of `base`, the features whose class overrides it, in running order."""
    handlers: dict[str, list[AnyFeature]] = {}
    for feature in features:
        kind: type = type(feature)
        for hook in _hooks_of(kind, base):
            handlers.setdefault(hook, []).append(feature)
    for hook, listed in handlers.items():
        order = sorted([(listed[at].rank(hook), at) for at in range(len(listed))])
        handlers[hook] = [listed[at] for _, at in order]
    return handlers


@lru_cache(maxsize=1024)
def _hooks_of(kind: type, base: type) -> list[str]:
    own = {name for each in kind.__mro__[: kind.__mro__.index(base)] for name in vars(each)}
    hooks = vars(base)
    return [name for name in own if name in hooks and not name.startswith("_")]


def hints_of(features: list[AnyFeature]) -> i64:
    """A creature with none of these bits in its `EFFECT_HINTS` has none of their conditions."""
    hints: i64 = 0
    for feature in features:
        condition = feature.condition
        hints |= i64(0) if condition is None else condition.hint
    return hints
