"""Opening whatever a user gives as a scenario: one that refers to files, or a foreign file."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from pathlib import Path

from ...kernel.scenario import Scenario
from ...language import tr
from ..definitions import FILE_NAME
from ..errors import InputError
from ..nodes import Node, from_python
from ..parsing import parse
from ..plugins import Plugin, portable
from ..scenarios import build
from ..text import read_bytes
from .archives import document, is_archive
from .checking import as_name, as_prose
from .formats import formats
from .importer import checked, pick, read_unchecked
from .links import Folder, Shelf, Uploads, with_links
from .results import caveats
from .staging import MOST_SHOWN, stage


def open_file(path: str | os.PathLike[str]) -> Node:
    """`bestiary.md#Ogre` picks one creature of a foreign file."""
    name, wanted = os.fspath(path), ""
    if (named := FILE_NAME.fullmatch(name)) and not os.path.lexists(name):
        name, wanted = named["file"], named["creature"] or ""
    return _open(read_bytes(name), name, Folder(Path(name).parent), None, wanted)


def load_upload(
    data: bytes,
    name: str = "upload",
    *,
    attachments: Mapping[str, bytes] | None = None,
    ruleset: str | None = None,
    rulings: Mapping[str, object] | None = None,
    plugins: Iterable[Plugin] = (),
) -> Scenario:
    """`load_scenario` for a file's bytes, from someone who must not make this machine read a path.

    A scenario can refer only to `attachments`, by name. `ruleset` is for a foreign file.
    """
    root = _open(data, name, Uploads(attachments or {}), ruleset, "")
    return build(root, as_name(Path(name).stem or "upload"), rulings, portable(plugins))


def _open(data: bytes, name: str, shelf: Shelf, ruleset: str | None, wanted: str) -> Node:
    if not is_archive(data):
        source = document(data, name)
        if source.is_native() or not any(each.recognises(source) for each in formats()):
            if wanted:
                raise InputError(f"{name}: `#{wanted}` picks from a file to import, unlike this")
            return with_links(parse(source.text, name), shelf)
    imported = read_unchecked(data, name, ruleset)
    total = len(imported.creatures)
    if wanted:
        imported.creatures, total = [pick(imported, wanted, name)], 1
    else:
        imported = checked(imported, imported.creatures[:MOST_SHOWN], name)
    fight = stage(imported)
    lacking = tr(
        "{file} holds no fight.", "{file} ne contient pas de combat.", file=Path(name).name
    )
    remarks = [f"{lacking} {fight.pop('description')}", *imported.warnings]
    if len(fight["creatures"]) < total:
        remarks.append(
            tr(
                "It holds {n} creatures: pick one by writing FILE#NAME.",
                "Il contient {n} créatures : choisissez-en une en écrivant FICHIER#NOM.",
                n=total,
            )
        )
    if not wanted:
        remarks += [f"{each.name} is left out: {each.cause}" for each in imported.failures[:5]]
    fight |= caveats([], [*map(as_prose, remarks), *fight.get("assumed", ())])
    return from_python(fight, name)
