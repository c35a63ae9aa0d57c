"""A mistake in an outside rule system is reported with its file and line."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from inspect import isfunction
from typing import Any

from ..kernel.decisions.options import Verb
from ..kernel.features import BaseFeature
from ..kernel.outcomes import BaseOutcome
from ..kernel.predicates import Predicate
from ..kernel.ruleset import Ruleset
from .errors import BadValue, InputError
from .plugins import failure


@contextmanager
def blamed(plugin: str = "") -> Iterator[None]:
    """A failure within is the plug-in's, if there is one."""
    try:
        yield
    except (Exception, SystemExit) as error:
        if not plugin or isinstance(error, InputError):
            raise
        raise failure(plugin, error) from error


def guard_classes(package: str) -> None:
    """Wrap the methods by which play enters a package, so that the engine needs no `try`."""
    classes: list[type] = [Ruleset, Verb, BaseFeature, BaseOutcome, Predicate]
    while classes:
        kind = classes.pop()
        classes += kind.__subclasses__()
        if kind.__module__.partition(".")[0] == package != "estoc":
            for name, method in [*vars(kind).items()]:
                if isfunction(method) and not hasattr(method, "__wrapped__"):
                    setattr(kind, name, _guarded(method))


def _guarded(method: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(method)
    def guarded(*arguments: Any, **named: Any) -> Any:
        try:
            return method(*arguments, **named)
        except (InputError, BadValue):
            raise
        except Exception as error:
            raise failure(method, error) from error

    return guarded
