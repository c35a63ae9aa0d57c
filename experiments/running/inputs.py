"""What a run's results depend on: a journal checks it, and a cluster is sent its files."""

import ast
import json
import site
import sys
import sysconfig
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

from ...rules import Scenario
from ...rules.loading.data.text import read_bytes
from ...rules.loading.plugins import plugin_name, plugin_source, portable
from .build import version
from .fingerprints import digest, digest_of_files, estoc_digests, files_under

_WEIGHTS = (".npz", ".json")


class Parcel(NamedTuple):
    """What a worker with no shared disk needs. Paths are from the folder that it unpacks into."""

    files: dict[str, bytes]
    places: dict[str, str]  # by the name of a plug-in or weights file here
    version: str
    digests: dict[str, str]  # of what it must have installed: Estoc's parts, and other modules


@dataclass(frozen=True)
class Inputs:
    """`settings` are JSON data. `plugins` are those that none of the `scenarios` carries."""

    command: str
    settings: Mapping[str, object] = field(default_factory=dict)
    scenarios: Sequence[Scenario] = ()
    agents: Sequence[str] = ()
    plugins: Sequence[Any] = ()

    @property
    def runs_own_code(self) -> bool:
        """Whose results may depend on anything, and so on more than the description holds."""
        return bool(self._plugins or self._module_agents)

    def digests(self) -> dict[str, str]:
        """Of all but Estoc itself."""
        digests = {
            f"scenario {place} ({each.name})": digest(json.dumps(each.document).encode())
            for place, each in enumerate(self.scenarios, 1)
        }
        for place, plugin in enumerate(self._plugins, 1):
            source = plugin_source(plugin).encode(errors="replace")
            digests[f"plug-in {place} ({plugin_name(plugin)})"] = digest(source)
        for name, files in self._weights.items():
            digests[f"weights {name}"] = digest_of_files(files)
        for name, files in self._modules.items():
            digests[f"module {name}"] = digest_of_files(files)
        return digests

    def description(self) -> dict[str, Any]:
        settings = {**self.settings, "agents": list(self.agents)}
        for place, each in enumerate(self.scenarios, 1):
            given = each.document["rulings"].items()
            settings |= {f"ruling {name} of scenario {place}": value for name, value in given}
            if each.plugins:
                settings[f"plug-ins of scenario {place}"] = [*map(plugin_name, each.plugins)]
        return {
            "command": self.command,
            "version": version(),
            "settings": json.loads(json.dumps(settings)),
            "digests": estoc_digests() | self.digests(),
        }

    def parcel(self) -> Parcel:
        parcel = Parcel({}, {}, version(), dict(estoc_digests()))
        loose = {path: {Path(path).name: read_bytes(path)} for path in self._plugin_files}
        for place, (name, files) in enumerate((loose | self._weights).items()):
            parcel.places[name] = f"files/{place}/{Path(name).name}"
            parcel.files.update({f"files/{place}/{each}": data for each, data in files.items()})
        for name, files in self._modules.items():
            if _is_installed(name):
                parcel.digests[name] = digest_of_files(files)
            else:
                parcel.files.update({f"modules/{each}": data for each, data in files.items()})
        return parcel

    @cached_property
    def _plugins(self) -> tuple[Any, ...]:
        carried = [plugin for scenario in self.scenarios for plugin in scenario.plugins]
        return portable([*carried, *self.plugins])

    @property
    def _plugin_files(self) -> list[str]:
        return [each for each in self._plugins if isinstance(each, str) and each.endswith(".py")]

    @property
    def _module_agents(self) -> list[str]:
        return [name for name in self.agents if ":" in name and not name.endswith(_WEIGHTS)]

    @cached_property
    def _weights(self) -> dict[str, dict[str, bytes]]:
        return {
            name: {path.name: read_bytes(path) for path in map(Path(name).with_suffix, _WEIGHTS)}
            for name in self.agents
            if name.endswith(_WEIGHTS)
        }

    @cached_property
    def _modules(self) -> dict[str, dict[str, bytes]]:
        """Those that agents and plug-ins name, and the user's own that these import."""
        named = self._module_agents + [
            plugin if isinstance(plugin, str) else getattr(plugin, "__module__", "")
            for plugin in self._plugins
            if plugin not in self._plugin_files
        ]
        waiting = [name.partition(":")[0].partition(".")[0] for name in named]
        waiting += _own_imports(map(read_bytes, self._plugin_files))
        modules: dict[str, dict[str, bytes]] = {}
        while waiting:
            name = waiting.pop()
            if name not in modules and (files := module_sources(name)):
                modules[name] = files
                waiting += () if _is_installed(name) else _own_imports(files.values())
        return modules


def module_sources(name: str) -> dict[str, bytes]:
    """The Python files of a top-level module or package."""
    sources: dict[str, bytes] = {}
    for place in _places(name):
        sources |= (
            files_under(place, [".py"]) if place.is_dir() else {place.name: read_bytes(place)}
        )
    return sources


def _places(name: str) -> list[Path]:
    if name in ("", "estoc", "__main__", *sys.stdlib_module_names):
        return []
    try:
        spec = find_spec(name)
    except ValueError:  # made in memory
        return []
    if spec is None:
        return []
    places = spec.submodule_search_locations or [spec.origin or ""]
    return [Path(place) for place in places if place and Path(place).exists()]


def _is_installed(name: str) -> bool:
    libraries = [*site.getsitepackages(), site.getusersitepackages(), sysconfig.get_path("purelib")]
    return all(any(map(place.is_relative_to, libraries)) for place in _places(name))


def _own_imports(sources: Iterable[bytes]) -> list[str]:
    names = {name.partition(".")[0] for source in sources for name in _imports(source)}
    return [name for name in sorted(names) if not _is_installed(name)]


def _imports(source: bytes) -> Iterator[str]:
    try:
        tree = ast.parse(source)
    except (SyntaxError, ValueError):  # a file of the package that nothing imports
        return
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module
