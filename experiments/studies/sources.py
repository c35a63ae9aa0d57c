"""Where a study's text, scenarios and weights come from: its own folder, or a manifest."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ...agents import make_agent
from ...rules import InputError, Scenario, load_scenario
from ...rules.loading.data.names import Names
from ...rules.loading.data.text import read_text
from ...rules.loading.data.values import MAX_NAME
from ...rules.loading.errors import shown

SHIPPED = Path(__file__).with_name("shipped")
MANIFEST = "manifest.json"
WEIGHTS = (".npz", ".json")


@dataclass
class Sources:
    """Whatever it finds, it remembers under the name that the study gives it.

    `code` is what the command line calls each agent of the user's own.
    """

    file: str
    text: str
    folder: Path
    plugins: Sequence[Any] = ()
    code: Mapping[str, str] = field(default_factory=dict)
    documents: dict[str, Any] = field(default_factory=dict)
    weights: dict[str, Path] = field(default_factory=dict)
    _used_code: set[str] = field(default_factory=set, init=False)

    @property
    def name(self) -> str:
        return Path(self.file.rpartition(": ")[2]).stem

    def scenario(self, name: str) -> Scenario:
        source: Any = self.documents.get(name)
        if source is None:
            path = self.folder / name
            source = path if Path(name).stem != name or path.is_file() else name
        scenario = load_scenario(source, plugins=self.plugins)
        self.documents[name] = scenario.document
        return scenario

    def agent(self, name: str) -> str:
        """As `make_agent` takes it, once it is known to work."""
        if name in self.code:
            self._used_code.add(name)
            name = self.code[name]
        elif name.endswith(WEIGHTS):
            name = str(self.weights.setdefault(name, self.folder / name))
        elif ":" in name:
            raise InputError(
                "a study file cannot run code: write a name here, such as `mine`, and give "
                "--agent mine={name}",
                name=name,
            )
        make_agent(name)
        return name

    def refuse_unused_code(self) -> None:
        for name in sorted(self.code.keys() - self._used_code):
            template = "--agent: the study calls no agent {name}; write that name under `agents`"
            raise InputError(template, name=shown(name))


def shipped_studies() -> dict[str, Path]:
    return {path.stem: path for path in sorted(SHIPPED.glob("*.yaml"))}


def find_study(name: str) -> tuple[Path, str]:
    """Its path and its text. A file of that name comes before a shipped study, a folder after."""
    path = Path(name)
    if name not in shipped_studies() and os.path.lexists(path / MANIFEST):
        path /= MANIFEST
    elif len(name) <= MAX_NAME and path.stem == name and not path.is_file():
        shipped = Names.of("study", shipped_studies())
        if name not in shipped:
            template = "{name} is neither a file nor a shipped study{hint}"
            raise InputError(template, name=shown(name), hint=shipped.hint(name))
        path = shipped.find(name)
    return path, read_text(path)
