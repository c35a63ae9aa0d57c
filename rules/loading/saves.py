"""Saving a battle to a file, and resuming it."""

from __future__ import annotations

import hashlib
import json
import os
import warnings
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from ..kernel.decisions.battle import Battle, restore
from ..kernel.state.saves import write_state
from ..kernel.state.scenario import Scenario
from .building import build
from .data.nodes import from_python
from .data.text import MAX_BYTES, read_text, write_bytes
from .errors import InputError, shown
from .plugins import Plugin, plugin_name, plugin_source
from .systems import RULES, System, adopt, system, system_ids

SAVE_FORMAT = 1
_PARTS = {"fingerprint": str, "plugins": list, "scenario": dict, "state": dict, "checksum": str}


def save_battle(battle: Battle, path: str | os.PathLike[str]) -> None:
    """Write the battle as JSON. An earlier file is replaced only once the new one is whole."""
    write_save(save_of(battle), path)


def save_of(battle: Battle) -> dict[str, Any]:
    scenario = battle.scenario
    save = {
        "format": SAVE_FORMAT,
        "fingerprint": _fingerprint(scenario),
        "plugins": [plugin_name(plugin) for plugin in scenario.plugins],
        "scenario": scenario.document,
        "state": write_state(battle),
    }
    return save | {"checksum": _checksum(save)}


def write_save(save: dict[str, Any], path: str | os.PathLike[str]) -> None:
    data = json.dumps(save, ensure_ascii=False).encode() + b"\n"
    if len(data) > MAX_BYTES:
        raise InputError(
            "the save would be over the limit of {limit} MB", file=path, limit=MAX_BYTES >> 20
        )
    write_bytes(path, data)


def load_battle(path: str | os.PathLike[str], *, plugins: Iterable[Plugin] = ()) -> Battle:
    """Resume a saved battle, given the plug-ins that it was played with.

    If the rules have changed since, it warns and resumes from the start of the action under way.
    """
    battle, same_rules = resumed(read_save(path), path, plugins)
    if not same_rules:
        warnings.warn(
            f"{path} was saved under other rules or plug-ins: "
            "it resumes from the start of the action that was under way",
            stacklevel=2,
        )
    return battle


def resumed(
    save: dict[str, Any], path: str | os.PathLike[str], plugins: Iterable[Plugin] = ()
) -> tuple[Battle, bool]:
    """The battle, and whether the rules are still those that it was saved under."""
    extensions, ruleset = adopt(plugins), save["scenario"].get("ruleset")
    own = system(ruleset).plugins if save["plugins"] and ruleset in system_ids() else ()
    if len({*own, *extensions}) < len(save["plugins"]):
        template = "this battle was played with plug-ins, which must be given again: {plugins}"
        raise InputError(template, file=path, plugins=", ".join(map(str, save["plugins"])))
    scenario = build(from_python(save["scenario"], f"{path}: scenario"), "save", None, extensions)
    state = save["state"]
    same_rules = save["fingerprint"] == _fingerprint(scenario)
    try:
        battle = restore(scenario, state if same_rules else state | {"tape": [], "patches": []})
    except (LookupError, TypeError, ValueError, ArithmeticError, AttributeError) as error:
        template = "the saved state does not fit these rules and plug-ins ({kind}: {error})"
        raise InputError(template, file=path, kind=type(error).__name__, error=error) from error
    return battle, same_rules


def read_save(path: str | os.PathLike[str]) -> dict[str, Any]:
    text = read_text(path)
    try:
        save = json.loads(text)
    except json.JSONDecodeError as error:
        template = "not a saved battle, or a damaged one: {msg}"
        raise InputError(template, file=path, line=error.lineno, msg=error.msg) from None
    except (RecursionError, ValueError):
        raise InputError("not a saved battle: it is past the limits of one", file=path) from None
    if not isinstance(save, dict) or not save.keys() & _PARTS.keys():
        raise InputError("not a saved battle", file=path)
    if save.get("format") != SAVE_FORMAT:
        raise InputError(
            "this save is in format {save}, and this Estoc reads format {save_format}; a "
            "later format needs a later Estoc",
            file=path,
            save=shown(save.get("format")),
            save_format=SAVE_FORMAT,
        )
    for part, kind in _PARTS.items():
        if not isinstance(save.get(part), kind):
            raise InputError("the save is damaged: it has no valid `{part}`", file=path, part=part)
    if save["checksum"] != _checksum(save):
        raise InputError("the save is damaged: it has changed since it was written", file=path)
    return save


def _checksum(save: dict[str, Any]) -> str:
    """The engine trusts its state, so a changed number must not reach it."""
    parts = [save["scenario"], list(save["scenario"].get("sides") or ()), save["state"]]
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()


def _fingerprint(scenario: Scenario) -> str:
    sources = [_rules_digest(system(scenario.ruleset)), *map(plugin_source, scenario.plugins)]
    return hashlib.sha256("\0".join(sources).encode()).hexdigest()


@cache
def _rules_digest(record: System) -> str:
    """Of the rules' sources, which ship beside the compiled modules, their readers and data."""
    digest = hashlib.sha256()
    own = record.folder if (record.folder / "__init__.py").exists() else record.content
    for folder in (*[RULES / name for name in ("kernel", *record.reader_class.built_on)], own):
        for path in sorted(folder.rglob("*"), key=Path.as_posix):
            if path.suffix in (".py", ".yaml"):
                digest.update(path.read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()
