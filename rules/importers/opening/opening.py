"""Opening whatever a user gives as a scenario: one that refers to files, or a foreign file."""

import os
import posixpath
from collections.abc import Iterable, Mapping
from pathlib import Path

from ...kernel.state.scenario import Scenario
from ...language import Message, rendered, tr
from ...loading.building import build
from ...loading.data.nodes import Node, from_python
from ...loading.data.parsing import parse
from ...loading.data.text import read_bytes
from ...loading.errors import InputError
from ...loading.plugins import Plugin, portable
from ...loading.scenario.definitions import FILE_NAME
from ..archives import document, is_archive
from ..checking import as_name, as_prose
from ..formats import formats
from ..importer import checked, pick, read_unchecked, tell_namesakes_apart
from ..results import Creature, Failure, Imported
from .links import Folder, with_links
from .staging import MOST_SHOWN, is_hero, stage
from .uploads import DATA_SUFFIXES, Bundle, Upload, UploadError, Uploads, few, is_own

_MOST_EXPLAINED = 5


def open_file(path: str | os.PathLike[str]) -> Node:
    """`bestiary.md#Ogre` picks one creature of a foreign file, `all.zip#cave.yaml` one scenario."""
    name, wanted = os.fspath(path), ""
    if (named := FILE_NAME.fullmatch(name)) and not os.path.lexists(name):
        name, wanted = named["file"], named["creature"] or ""
    data = read_bytes(name)
    if is_archive(data):
        bundle = Bundle([(name, data)])
        is_creature = wanted and not FILE_NAME.fullmatch(wanted)
        if not is_creature and (main := bundle.scenario(wanted)):
            return _linked(bundle, main)
    elif not _is_foreign(data, name):
        if wanted:
            template = "{name}: `#{wanted}` picks from a file to import, unlike this"
            raise InputError(template, name=name, wanted=wanted)
        return with_links(parse(document(data, name).text, name), Folder(Path(name).parent))
    return _around_one(data, name, None, wanted)


def load_upload(
    data: bytes,
    name: str = "upload",
    *,
    attachments: Mapping[str, bytes] | Iterable[tuple[str, bytes]] = (),
    main: str = "",
    ruleset: str | None = None,
    rulings: Mapping[str, object] | None = None,
    plugins: Iterable[Plugin] = (),
) -> Scenario:
    """`load_scenario` for files' bytes, from someone who must not make this machine read a path.

    The scenario is any of them, or is in a zip, and can refer only to the others. `main` picks one
    of several. If there is none, a fight is built around them all, for `ruleset`.
    """
    others = attachments.items() if isinstance(attachments, Mapping) else attachments
    files, extensions = [(name, data), *others], portable(plugins)
    bundle = Bundle(files, mending=True)
    scenario, is_alone = bundle.scenario(main), len(bundle.given) == 1
    if not scenario and is_alone and not is_archive(data) and not _is_foreign(data, name):
        scenario = bundle.given[0]
    while scenario:
        try:
            return build(_linked(bundle, scenario), _title(scenario.path), rulings, extensions)
        except InputError as error:
            if not bundle.has_mended_wrongly():
                raise UploadError(Message(error), [scenario.path], bundle.missing) from None
        bundle = Bundle(files)
        scenario = bundle.scenario(main)
    root = _around_one(data, name, ruleset, "") if is_alone else _around_all(bundle.given, ruleset)
    return build(root, _title(name), rulings, extensions)


def _title(path: str) -> str:
    return as_name(Path(path).stem or "upload")


def _is_foreign(data: bytes, name: str) -> bool:
    source = document(data, name)
    return not is_own(source) and any(each.recognises(source) for each in formats())


def _linked(bundle: Bundle, main: Upload) -> Node:
    home, main.taken_for = posixpath.dirname(main.path), main.path
    root = parse(document(main.data, main.path).text, main.path)
    table = dict(with_links(root, Uploads(bundle, home, home)).value)
    if "name" not in table or not table["name"].value:
        table["name"] = root.holding(_title(main.path))
    if unused := bundle.unused():
        remark = tr("Not used, since the scenario does not name them: {files}", files=few(unused))
        said = table["assumed"].several() if "assumed" in table else []
        table["assumed"] = root.holding([root.holding(as_prose(remark)), *said])
    return root.holding(table)


def _around_one(data: bytes, name: str, ruleset: str | None, wanted: str) -> Node:
    imported = read_unchecked(data, name, ruleset)
    if wanted:
        imported.creatures, imported.failures = [pick(imported, wanted, name)], []
        return _staged(imported, imported.creatures, name)
    first = sorted(imported.creatures, key=lambda each: not is_hero(each, imported.ruleset))
    return _staged(checked(imported, first[:MOST_SHOWN], name), imported.creatures, name)


def _around_all(files: list[Upload], ruleset: str | None) -> Node:
    """Every hero, against the first monster of each file, on the first map."""
    whole, parts = Imported(), dict[Upload, Imported]()
    for file in files:
        try:
            parts[file] = read_unchecked(file.data, file.path, ruleset)
        except InputError as error:
            # It may be the scenario, or somebody's sheet. Notes and pictures are only listed.
            if file.path.lower().endswith((*DATA_SUFFIXES, ".zip")):
                raise
            cause = error.within()
            whole.failures.append(Failure(file.path, cause))
    if not parts:
        raise InputError(whole.failures[0].cause, whole.failures[0].name)
    whole.ruleset = max(parts.values(), key=lambda part: bool(part.creatures)).ruleset
    chosen = []
    for file, read in parts.items():
        is_same = read.ruleset == whole.ruleset
        part = read if is_same else read_unchecked(file.data, file.path, whole.ruleset)
        chosen += [one for one in part.creatures if is_hero(one, part.ruleset)] or part.creatures[
            :1
        ]
        whole.creatures += part.creatures
        whole.maps += part.maps
        whole.failures += part.failures
        whole.warnings += part.warnings
    tell_namesakes_apart(whole)
    name = files[0].path
    return _staged(checked(whole, chosen[: 2 * MOST_SHOWN], name), whole.creatures, name, True)


def _staged(imported: Imported, held: list[Creature], name: str, together: bool = False) -> Node:
    """`held` are all the creatures that were read, of which any that does not fight is named."""
    fight = stage(imported, together)
    lacking = tr("{file} holds no fight.", file=Path(name).name)
    if together:
        lacking = tr("These files hold no fight.")
    remarks = [f"{lacking} {fight.pop('description')}", *map(rendered, imported.warnings)]
    if len(fight["creatures"]) < len(held) and not together:
        remarks.append(tr("It holds {n} creatures: pick one by writing FILE#NAME.", n=len(held)))
    explained, others = imported.failures[:_MOST_EXPLAINED], imported.failures[_MOST_EXPLAINED:]
    remarks += [
        tr("{name} is left out: {cause}", name=each.name, cause=each.cause) for each in explained
    ]
    told = {*fight["creatures"], *(each.name for each in imported.failures)}
    idle = [each.name for each in held if each.name not in told]
    idle += [each.name for each in imported.maps[1:]] + [each.name for each in others]
    if idle:
        remarks.append(tr("Not in this fight: {names}", names=few(idle)))
    fight["assumed"] = [*(str(as_prose(each)) for each in remarks), *fight.get("assumed", ())]
    return from_python(fight, name)
