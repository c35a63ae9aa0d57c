"""The scenario that a request names or carries. No text of a request is ever used as a path."""

from pathlib import Path

from ...rules import InputError, Scenario, load_scenario
from ...rules.importers.opening.opening import load_upload
from ...rules.loading.errors import shown
from ...rules.loading.systems import system_ids
from ...rules.scenarios import bundled_names
from .requests import ScenarioSource


def scenario_of(source: ScenarioSource, plugins: tuple[str, ...]) -> Scenario:
    if (source.scenario is not None) + (source.document is not None) + bool(source.files) != 1:
        raise InputError("give exactly one of `scenario`, `document` and `files`")
    if source.scenario is not None:
        return load_scenario(_bundled(source.scenario), rulings=source.rulings, plugins=plugins)
    if source.document is not None:
        return load_scenario(source.document, rulings=source.rulings, plugins=plugins)
    (name, data), *others = [(file.name, file.base64) for file in source.files]
    return load_upload(
        data, name, attachments=others, main=source.main, rulings=source.rulings, plugins=plugins
    )


def _bundled(name: str) -> Path:
    bundled = bundled_names(system_ids())
    if name not in bundled:
        raise InputError(
            "{name} is not a bundled scenario{hint}", name=shown(name), hint=bundled.hint(name)
        )
    return bundled.find(name)
