"""A study's record of itself: versions, settings and inputs, and a digest of each cell's rows."""

from __future__ import annotations

import json
import platform
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from importlib import metadata
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationError

from ...rules import InputError
from ...rules.language import Message, listed
from ...rules.loading.data.text import read_bytes
from ...rules.loading.errors import shown
from ...rules.loading.plugins import plugin_name
from ...rules.loading.schema_errors import schema_error
from ..running.build import build_name, version
from ..running.fingerprints import digest
from ..running.inputs import Inputs
from .plan import Study
from .sources import WEIGHTS, Sources

FORMAT = 1
KIND = "estoc study manifest"
POLICIES = "policies"  # a folder beside the manifest

_OF_TRAINING = ("gymnasium", "sb3-contrib", "stable-baselines3", "torch")
_IS_A_MANIFEST = re.compile(rf'"kind"\s*:\s*"{KIND}"')


class Manifest(BaseModel):
    model_config = ConfigDict(strict=True)

    kind: str = KIND
    format: int = FORMAT
    versions: dict[str, str]
    digests: dict[str, str]  # of code, and of the study and scenarios held here
    file: str
    study: str  # the file's text
    quick: bool
    plugins: list[str]
    agents: dict[str, str]  # those given on the command line
    policies: dict[str, str]  # the name of each one's copy
    rows: list[str]  # a digest for each cell
    scenarios: dict[str, dict[str, Any]]

    def text(self) -> str:
        return json.dumps(self.model_dump(), indent=1, ensure_ascii=False) + "\n"

    def sources(self, path: Path, plugins: Sequence[Any], code: Mapping[str, str]) -> Sources:
        """Code is never run because a manifest names it."""
        missing = [
            f"--agent {name}={each}" for name, each in self.agents.items() if name not in code
        ]
        missing += [f"--plugin {name}" for name in self.plugins[len(plugins) :]]
        if missing:
            template = "{path}: this study ran code of its own; to repeat it, give {options}"
            raise InputError(template, path=path, options=listed(missing))
        folder = path.parent
        weights = {
            name: folder / POLICIES / Path(copy).name for name, copy in self.policies.items()
        }
        origin = f"{path}: {self.file}"
        return Sources(origin, self.study, folder, plugins, code, dict(self.scenarios), weights)

    def compared_with(self, earlier: Manifest, study: Study) -> dict[str, Any]:
        cells = zip(study.cells, self.rows, earlier.rows, strict=False)
        now, then = self.versions | self.digests, earlier.versions | earlier.digests
        return {
            "same": self.rows == earlier.rows,
            "different_cells": [study.names(cell) for cell, new, old in cells if new != old],
            "changed": [name for name in now | then if now.get(name) != then.get(name)],
        }


def is_manifest(text: str) -> bool:
    return text.lstrip().startswith("{") and bool(_IS_A_MANIFEST.search(text))


def read_manifest(text: str, path: Path) -> Manifest:
    try:
        data = json.loads(text)
        if isinstance(data["format"], int) and data["format"] > FORMAT:
            template = (
                "this file is in format {format}, and this Estoc reads format {known}; upgrade "
                "Estoc"
            )
            raise InputError(template, file=path, format=shown(data["format"]), known=FORMAT)
        return Manifest.model_validate(data)
    except InputError:
        raise
    except ValidationError as error:
        problem = error.errors()[0]
        cause: object = Message(
            "`{key}`: {cause}", key=problem["loc"][0], cause=schema_error(problem)
        )
    except KeyError as error:
        cause = Message("no {key}", key=error)
    except (ValueError, RecursionError) as error:
        cause = error
    raise InputError("{path}: the manifest is damaged: {cause}", path=path, cause=cause)


def inputs_of(study: Study, sources: Sources, quick: bool) -> Inputs:
    settings = {"study": digest(sources.text.encode()), "quick": quick, "own": dict(sources.code)}
    scenarios = [ground.fixed for ground in study.scenarios if ground.fixed]
    return Inputs("study", settings, scenarios, study.agent_names, study.plugins)


def begin_manifest(
    study: Study, sources: Sources, file: str, quick: bool
) -> tuple[Manifest, dict[str, bytes]]:
    """With no rows yet, and the files that go beside it, by their paths from there."""
    copies, policies = {}, {}
    for name, path in sources.weights.items():
        contents = [read_bytes(path.with_suffix(suffix)) for suffix in WEIGHTS]
        stem = digest(*contents)[:16]
        policies[name] = stem + WEIGHTS[0]
        for suffix, content in zip(WEIGHTS, contents, strict=True):
            copies[f"{POLICIES}/{stem}{suffix}"] = content
    code = Inputs("study", agents=[*sources.code.values()], plugins=study.plugins)
    # With the order of their keys, which gives that of the sides.
    held = {f"scenario {name}": json.dumps(each) for name, each in sources.documents.items()}
    held["study"] = sources.text
    manifest = Manifest(
        versions=_versions(study),
        digests=code.description()["digests"]
        | {name: digest(text.encode()) for name, text in held.items()},
        file=file,
        study=sources.text,
        quick=quick,
        plugins=[*map(plugin_name, study.plugins)],
        agents=dict(sources.code),
        policies=policies,
        rows=[],
        scenarios=sources.documents,
    )
    return manifest, copies


def _versions(study: Study) -> dict[str, str]:
    versions = {
        "estoc": version(),
        "build": build_name(),
        "python": platform.python_version(),
        "platform": f"{platform.system()} {platform.machine()}",
    }
    for package in ("numpy", *(_OF_TRAINING if study.trains else ())):
        with suppress(metadata.PackageNotFoundError):
            versions[package] = metadata.version(package)
    return versions
