"""Agents by name."""

from __future__ import annotations

import importlib
import inspect
import operator
from collections.abc import Callable
from pathlib import Path
from typing import Any, Protocol, SupportsIndex, cast

from ..rules import Battle, InputError
from ..rules.loading.data.names import Names
from ..rules.loading.data.nodes import from_python
from ..rules.loading.errors import BadValue
from ..rules.loading.scenario.personalities import (
    SKILL_NAMES,
    SKILLS,
    personalities,
    personality,
    skill,
)
from .scripted.simple import Brute, RandomAgent
from .search.agent import make_search
from .tactician.agent import Tactician


class Agent(Protocol):
    def choose(self, battle: Battle) -> SupportsIndex:
        """An index into `battle.decision.options`."""


AGENTS = {
    "random": "Takes any legal option, each as likely as the next",
    "brute": "Closes in, hits the nearest enemy as hard as it can and always parries",
    "tactician": "Weighs every option: focuses fire, places areas, raises allies, saves resources",
    "search": "Tries the tactician's best ideas in rollouts, and keeps the one that does best",
    "learned": "Plays a neural network that imitated the tactician, then trained against it",
}


def _plain(script: Callable[[int], Agent]) -> Callable[[list[str], int], Agent]:
    def make(words: list[str], seed: int) -> Agent:
        if words:
            raise BadValue("it has no settings, such as {value}", value=repr(words[0]))
        return script(seed)

    return make


def _tactician(words: list[str], seed: int) -> Agent:
    tactician = Tactician(seed)
    for word in words:
        if word in personalities():
            tactician.temperament = personality(from_python(word, "agent"))
        elif word in SKILL_NAMES or word[:1].isdigit():
            tactician.skill = skill(word)
        else:
            known = ", ".join([*SKILLS, *personalities().listed()])
            template = "unknown setting {word}; give a skill from 0 to 1, or one of {known}"
            raise BadValue(template, word=repr(word), known=known)
    tempers = sum(word in personalities() for word in words)
    if tempers > 1 or len(words) - tempers > 1:
        raise BadValue("it takes one skill and one personality at most")
    return tactician


def _trained(seed: int, file: str | None = None) -> Agent:
    from .learned.agent import Learned, shipped_policies  # the scripts do without NumPy
    from .learned.weights import read_policy

    return Learned(shipped_policies() if file is None else [read_policy(Path(file))], seed)


_MAKERS: Names[Callable[[list[str], int], Agent]] = Names.of(
    "agent",
    {
        "random": _plain(RandomAgent),
        "brute": _plain(Brute),
        "tactician": _tactician,
        "search": make_search,
        "learned": _plain(_trained),
    },
)


def make_agent(name: str, seed: SupportsIndex = 0) -> Agent:
    """A built-in agent, a weights file, or `module:attribute`: an agent, or what makes one.

    Settings follow a built-in name, as in `tactician+novice+reckless`. A class or function with a
    `seed` parameter is given the seed.
    """
    if name.endswith((".npz", ".json")):
        return _trained(operator.index(seed), name)
    if ":" in name:
        return _from_module(name, operator.index(seed))
    kind, *words = name.split("+")
    if kind not in _MAKERS:
        raise InputError("unknown agent {kind}{hint}", kind=repr(kind), hint=_MAKERS.hint(kind))
    try:
        return _MAKERS.find(kind)(words, operator.index(seed))
    except InputError:
        raise
    except ValueError as error:
        raise InputError("the agent {name}: {error}", name=repr(name), error=error) from None


def _from_module(name: str, seed: int) -> Agent:
    found = _look_up(name)
    if callable(found) and (inspect.isclass(found) or not _is_agent(found)):
        found = found(**_arguments(name, found, seed))
    if not _is_agent(found):
        raise InputError(
            "{name} is no agent and makes none: an agent has a choose(battle) method", name=name
        )
    return cast(Agent, found)


def _is_agent(candidate: object) -> bool:
    return callable(getattr(candidate, "choose", None))


def _look_up(name: str) -> Any:
    module, _, path = name.partition(":")
    if not all(part.isidentifier() for part in [*module.split("."), *path.split(".")]):
        raise InputError("the agent {name} is not of the form module:attribute", name=repr(name))
    try:
        found: Any = importlib.import_module(module)
    except (ImportError, SyntaxError) as error:
        raise InputError(
            "the agent {name} cannot be imported: {error}", name=name, error=error
        ) from error
    for attribute in path.split("."):
        if not hasattr(found, attribute):
            public = {known: known for known in dir(found) if not known.startswith("_")}
            hint = Names.of("attribute", public).hint(attribute)
            raise InputError(
                "{module} has no attribute {path}{hint}", module=module, path=repr(path), hint=hint
            )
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
        raise InputError(
            "{name} must need no argument but `seed`: {error}", name=name, error=error
        ) from error
    return arguments
