"""Plug-ins: Python that the caller names, never a data file."""

from __future__ import annotations

import hashlib
import importlib
import importlib.machinery
import inspect
import os
import sys
import traceback
from collections.abc import Callable, Iterable
from pathlib import Path
from types import ModuleType
from typing import Any

from .errors import BadValue, InputError, shown

Plugin = str | os.PathLike[str] | ModuleType | Callable[[Any], object]


def portable(plugins: Iterable[Plugin]) -> tuple[Any, ...]:
    """Each plug-in in a form that another process can load: a full path, a name or a callable."""
    alone = isinstance(plugins, str) or not isinstance(plugins, Iterable)
    several: Any = [plugins] if alone else plugins
    return tuple(dict.fromkeys(_portable(plugin) for plugin in several))


def _portable(plugin: Plugin) -> Any:
    if isinstance(plugin, ModuleType):
        if plugin.__name__ != "__main__" and _is_importable(plugin):
            return plugin.__name__
        file = getattr(plugin, "__file__", None)
        return file if file and plugin.__name__ != "__main__" else _register_of(plugin)
    if isinstance(plugin, os.PathLike) or (isinstance(plugin, str) and plugin.endswith(".py")):
        if not Path(plugin).is_file():
            raise InputError("{plugin}: there is no such plug-in file", plugin=plugin)
        return str(Path(plugin).resolve())
    if isinstance(plugin, str) or callable(plugin):
        return plugin
    raise InputError(
        "a plug-in is a .py file, a module or a function, not {plugin}", plugin=shown(plugin)
    )


def _is_importable(module: ModuleType) -> bool:
    name = module.__name__
    if sys.modules.get(name) is not module:
        return False
    return "." in name or importlib.machinery.PathFinder.find_spec(name) is not None


def apply_plugins(plugins: tuple[Any, ...], extension: object) -> None:
    for plugin in plugins:
        try:
            if isinstance(plugin, str):
                plugin = _register_of(_module(plugin))
            plugin(extension)
        except InputError:
            raise
        except (Exception, SystemExit) as error:
            raise failure(plugin, error) from error


def plugin_name(plugin: Any) -> str:
    if isinstance(plugin, str):
        return Path(plugin).name
    return str(getattr(plugin, "__qualname__", type(plugin).__qualname__))


def plugin_source(plugin: Any) -> str:
    """Its code, or just its name when the code cannot be had."""
    try:
        module = _module(plugin) if isinstance(plugin, str) else inspect.getmodule(plugin)
        return Path(inspect.getfile(module or plugin)).read_text("utf-8", errors="replace")
    except (OSError, TypeError):
        return plugin_name(plugin)


def _module(plugin: str) -> ModuleType:
    if not Path(plugin).is_absolute():
        try:
            return importlib.import_module(plugin)
        except ModuleNotFoundError as error:
            if not f"{plugin}.".startswith(f"{error.name}."):
                raise
            raise InputError(
                "{plugin}: no such plug-in; give a .py file or a module", plugin=plugin
            ) from None
    # Named after its contents, so that a file runs once, and again when it has been edited.
    source = Path(plugin).read_bytes()
    name = "estoc_plugin_" + hashlib.sha256(os.fsencode(plugin) + source).hexdigest()[:16]
    if name not in sys.modules:
        module = sys.modules[name] = ModuleType(name)
        module.__file__ = plugin
        try:
            exec(compile(source, plugin, "exec", dont_inherit=True), vars(module))
        except BaseException:
            del sys.modules[name]
            raise
    return sys.modules[name]


def system_module(plugin: str) -> ModuleType | None:
    """Its module, if that exposes a rule system."""
    module = _module(plugin)
    return module if hasattr(module, "SYSTEM") else None


def _register_of(module: ModuleType) -> Any:
    register = getattr(module, "register", None)
    if register is None and hasattr(module, "SYSTEM") and module.__name__ != "__main__":
        return lambda extension: None
    if not callable(register):
        where = getattr(module, "__file__", module.__name__)
        raise InputError("{where}: a plug-in needs a function `register(extension)`", where=where)
    return register


def failure(culprit: Any, error: BaseException) -> InputError:
    """`culprit` is the plug-in, or the function of it, that raised or gave a wrong answer."""
    file, line = _blame(culprit, error)
    if isinstance(error, BadValue):
        return InputError("the plug-in failed: {error}", file=file, line=line, error=error)
    return InputError(
        "the plug-in failed: {kind}: {error}",
        file=file,
        line=line,
        kind=type(error).__name__,
        error=error.msg if isinstance(error, SyntaxError) else error,
    )


def _blame(culprit: Any, error: BaseException) -> tuple[str, int]:
    """The last line that the plug-in's own file ran on the way to the error."""
    lines = [
        (frame.f_code.co_filename, line)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if not frame.f_globals.get("__name__", "").startswith(("estoc.", "importlib"))
    ]
    lines = [each for each in lines if each[0] == lines[0][0]]
    if not lines and isinstance(error, SyntaxError) and error.filename:
        lines = [(error.filename, error.lineno or 1)]
    elif not lines and (code := getattr(getattr(culprit, "func", culprit), "__code__", None)):
        lines = [(code.co_filename, code.co_firstlineno)]
    name = culprit if isinstance(culprit, str) else plugin_name(culprit)
    return lines[-1] if lines else (name, 0)
