"""Importing a file, whatever its format."""

import os
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from ..language import Message
from ..loading.data.names import Names, fold
from ..loading.data.text import read_bytes
from ..loading.data.values import MAX_NAME
from ..loading.errors import InputError, shown
from ..loading.library import ruleset_id
from ..loading.scenario.definitions import MAX_DEFINITIONS
from ..loading.systems import default_ruleset
from .archives import document, is_archive, members
from .checking import as_name, vet
from .documents import Document
from .formats import recognise
from .results import Creature, Failure, Imported


def import_file(
    path: str | os.PathLike[str], ruleset: str | None = None, only: Sequence[str] = ()
) -> Imported:
    return import_bytes(read_bytes(path), str(path), ruleset, only)


def import_bytes(
    data: bytes, name: str, ruleset: str | None = None, only: Sequence[str] = ()
) -> Imported:
    """Each creature given loads in a scenario. `name` is for messages, and is never opened."""
    imported = read_unchecked(data, name, ruleset)
    if only:
        picked = [pick(imported, each, name) for each in only]
        return replace(imported, creatures=list({c.name: c for c in picked}.values()), failures=[])
    if len(imported.creatures) > MAX_DEFINITIONS:
        template = (
            "{name}: its {count:,} creatures are over the limit of {limit:,} in one file; pick "
            "some with --only NAME, or `from: FILE#NAME`"
        )
        raise InputError(template, name=name, count=len(imported.creatures), limit=MAX_DEFINITIONS)
    return checked(imported, imported.creatures, name)


def checked(imported: Imported, unchecked: list[Creature], name: str) -> Imported:
    """With only those of its creatures. The ones that cannot be loaded become failures."""
    imported = replace(imported, creatures=[], failures=list(imported.failures))
    for creature in unchecked:
        imported.attempt(creature.name, partial(vet, creature, imported.ruleset), creature.line)
    require_something(imported, name)
    return imported


def pick(imported: Imported, wanted: str, name: str) -> Creature:
    """The creature of that name, checked."""
    names = Names("creature", [(each, [each.name]) for each in imported.creatures])
    if wanted not in names:
        failed = [each for each in imported.failures if fold(each.name) == fold(wanted)]
        if failed:
            require_something(Imported(failures=failed), name)
        template = "{name} holds no creature named {wanted}{hint}"
        raise InputError(template, name=name, wanted=shown(wanted), hint=names.hint(wanted))
    return checked(Imported(ruleset=imported.ruleset), [names.find(wanted)], name).creatures[0]


def read_unchecked(data: bytes, name: str, ruleset: str | None) -> Imported:
    """Without a `ruleset`, it is the format's own."""
    ruleset = ruleset and ruleset_id(ruleset)
    if is_archive(data):
        imported = _read_archive(data, name, ruleset)
    else:
        imported = _read(document(data, name), ruleset)
    tell_namesakes_apart(imported)
    require_something(imported, name)
    return imported


def require_something(imported: Imported, name: str) -> None:
    if imported.creatures or imported.maps:
        return
    if not imported.failures:
        raise InputError("{name}: there is no creature and no map in it", name=name)
    first, *others = imported.failures
    more = Message(" (nor can {n} more)", n=len(others)) if others else ""
    values = {"name": as_name(first.name), "cause": first.cause, "more": more}
    raise InputError("{name} cannot be imported: {cause}{more}", name, first.line, **values)


def _read(source: Document, ruleset: str | None) -> Imported:
    found = recognise(source)
    if ruleset and found.rulesets and ruleset not in found.rulesets:
        suited = " or ".join(found.rulesets)
        template = "{title} can be imported for {suited}, not for {ruleset}"
        raise source.error(template, title=found.title, suited=suited, ruleset=ruleset)
    ruleset = ruleset or next(iter(found.rulesets), default_ruleset())
    imported = found.read(source, ruleset)
    imported.ruleset, imported.format = ruleset, found.id
    return imported


def _read_archive(data: bytes, name: str, ruleset: str | None) -> Imported:
    whole = Imported(ruleset=ruleset or "")
    for member, content in members(data, name):
        try:
            part = _read(document(content, member), whole.ruleset)
        except InputError as error:
            cause = error.within()
            whole.failures.append(Failure(member.removeprefix(f"{name}/"), cause))
            continue
        whole.ruleset, whole.format = part.ruleset, whole.format or part.format
        whole.creatures += part.creatures
        whole.maps += part.maps
        whole.failures += part.failures
        whole.warnings += part.warnings
    return whole


def tell_namesakes_apart(imported: Imported) -> None:
    copies: dict[str, int] = {}
    for creature in imported.creatures:
        name = first = as_name(creature.name)
        while fold(name) in copies:
            copies[fold(first)] += 1
            name = f"{first[: MAX_NAME - 10]} ({copies[fold(first)]})"
        copies[fold(name)] = 1
        creature.data["name"] = name
        if name != first:
            creature.warnings.append(
                Message("renamed, since another creature is called {first}", first=first)
            )
