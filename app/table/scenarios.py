"""The scenario that a request names or carries. No text of a request is ever used as a path."""

from __future__ import annotations

import re
from pathlib import Path

from ...rules import InputError, Scenario, load_scenario
from ...rules.files.content import scenario_paths
from ...rules.files.errors import shown
from ...rules.files.importing.archives import document, is_archive
from ...rules.files.importing.opening import load_upload
from ...rules.files.library import RULESETS
from ...rules.files.names import Names
from ...rules.language import tr
from .requests import File, ScenarioSource

_SIDES = re.compile(
    r"""(?:^|[{,])[ \t]*["']?(?:sides|camps)["']? ?:""", re.IGNORECASE | re.MULTILINE
)


def scenario_of(source: ScenarioSource) -> Scenario:
    if (source.scenario is not None) + (source.document is not None) + bool(source.files) != 1:
        raise InputError(
            tr(
                "give exactly one of `scenario`, `document` and `files`",
                "donnez exactement un champ parmi `scenario`, `document` et `files`",
            )
        )
    if source.scenario is not None:
        return load_scenario(_bundled(source.scenario), rulings=source.rulings)
    if source.document is not None:
        return load_scenario(source.document, rulings=source.rulings)
    main = _scenario_among(source.files)
    attachments = {file.name: file.base64 for file in source.files if file is not main}
    return load_upload(main.base64, main.name, attachments=attachments, rulings=source.rulings)


def _scenario_among(files: list[File]) -> File:
    """A file picker gives its files in any order, and a bestiary may be YAML too."""
    if len(files) == 1:
        return files[0]
    texts = [
        (file, document(file.base64, file.name).text)
        for file in files
        if not is_archive(file.base64)
    ]
    scenarios = [file for file, text in texts if _SIDES.search(text)]
    if not scenarios:
        raise InputError(
            tr(
                "none of these files is a scenario: open one alone, or add a scenario that "
                "names them",
                "aucun de ces fichiers n'est un scénario : ouvrez-en un seul, ou ajoutez un "
                "scénario qui les cite",
            )
        )
    # One scenario may borrow another's creatures.
    unnamed = (
        file
        for file in scenarios
        if not any(file.name in text for other, text in texts if other is not file)
    )
    return next(unnamed, scenarios[0])


def _bundled(name: str) -> Path:
    paths = {id: path for ruleset in RULESETS for id, path in scenario_paths(ruleset).items()}
    bundled = Names.of("scenario", paths)
    if name not in bundled:
        raise InputError(
            tr(
                "{name} is not a bundled scenario{hint}",
                "{name} n'est pas un scénario fourni{hint}",
                name=shown(name),
                hint=bundled.hint(name),
            )
        )
    return bundled.find(name)
