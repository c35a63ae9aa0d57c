"""Agents by name."""

from __future__ import annotations

import importlib
import inspect
import operator
from collections.abc import Callable
from typing import Any, Protocol, SupportsIndex, cast

from ..rules import Battle, InputError
from ..rules.files.names import Names
from .scripted import Brute, RandomAgent


class Agent(Protocol):
    def choose(self, battle: Battle) -> SupportsIndex:
        """An index into `battle.decision.options`."""


AGENTS = {
    "random": "Takes any legal option, each as likely as the next",
    "brute": "Closes in, hits the nearest enemy as hard as it can and always parries",
}
_SCRIPTS: Names[Callable[[int], Agent]] = Names.of("agent", {"random": RandomAgent, "brute": Brute})


def make_agent(name: str, seed: SupportsIndex = 0) -> Agent:
    """A built-in agent, or `module:attribute`: an agent, or a class or function that makes one.

    A class or function with a `seed` parameter is given the seed.
    """
    if ":" in name:
        return _from_module(name, operator.index(seed))
    if name not in _SCRIPTS:
        raise InputError(f"unknown agent {name!r}{_SCRIPTS.hint(name)}")
    return _SCRIPTS.find(name)(operator.index(seed))


def _from_module(name: str, seed: int) -> Agent:
    found = _look_up(name)
    if callable(found) and (inspect.isclass(found) or not _is_agent(found)):
        found = found(**_arguments(name, found, seed))
    if not _is_agent(found):
        raise InputError(f"{name} is no agent and makes none: an agent has a choose(battle) method")
    return cast(Agent, found)


def _is_agent(candidate: object) -> bool:
    return callable(getattr(candidate, "choose", None))


def _look_up(name: str) -> Any:
    module, _, path = name.partition(":")
    if not all(part.isidentifier() for part in [*module.split("."), *path.split(".")]):
        raise InputError(f"the agent {name!r} is not of the form module:attribute")
    try:
        found: Any = importlib.import_module(module)
    except (ImportError, SyntaxError) as error:
        raise InputError(f"the agent {name} cannot be imported: {error}") from error
    for attribute in path.split("."):
        if not hasattr(found, attribute):
            public = {known: known for known in dir(found) if not known.startswith("_")}
            hint = Names.of("attribute", public).hint(attribute)
            raise InputError(f"{module} has no attribute {path!r}{hint}")
        found = getattr(found, attribute)
    return found


def _arguments(name: str, factory: Callable[..., Any], seed: int) -> dict[str, int]:
    try:
        signature = inspect.signature(factory)
    except ValueError:  # compiled code may have none
        return {}
    arguments = {"seed": seed} if "seed" in signature.parameters else {}
    try:
        signature.bind(**arguments)
    except TypeError as error:
        raise InputError(f"{name} must need no argument but `seed`: {error}") from error
    return arguments
