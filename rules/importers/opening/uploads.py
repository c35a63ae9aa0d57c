"""Files that came together, as an upload or in a zip: which is the scenario, and what it names."""

from __future__ import annotations

import json
import posixpath
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from ...language import Message
from ...loading.data.text import MAX_BYTES
from ...loading.errors import InputError, shown
from ..archives import MAX_MEMBERS, contents, document, is_archive
from ..documents import Document
from ..formats import formats

DATA_SUFFIXES = (".yaml", ".yml", ".json")

_KEY = re.compile(
    r"""(?:^|[{,])[ \t]{0,12}["']?"""
    r"(?:(?P<sides>sides|camps)|(?P<map>map|carte)|(?P<side>party|foes)"
    r"""|(?P<other>ruleset|r[eè]gles|creatures))["']? ?:""",
    re.IGNORECASE | re.MULTILINE,
)
_DRAWN_MAP = re.compile(r"^(?:map|carte) ?: *[|>]", re.IGNORECASE | re.MULTILINE)
_COMMENT = re.compile(r"(?:^|\s)#.*")
_WORD = re.compile(r"[\w.-]+")
_MOST_SCENARIOS = 100
_MOST_COMPARED = 1 << 20  # characters of scenarios, the longest apart, that are read to pick one
_MOST_NAMED = 8


class UploadError(InputError):
    """With what a page needs to let the user complete the upload."""

    def __init__(
        self, message: str, scenarios: Iterable[str] = (), missing: str | None = None
    ) -> None:
        super().__init__(message)
        self.scenarios, self.missing = list(scenarios), missing


@dataclass(eq=False)
class Upload:
    """`path` is never opened. A zip's member has the zip's path before its own."""

    path: str
    data: bytes
    archive: Upload | None = None
    taken_for: str | None = None  # the path under which a scenario has read it


def is_own(source: Document) -> bool:
    """Whether it is one of Estoc's own files, even with the keys that tell so misspelt."""
    if source.is_native() or _DRAWN_MAP.search(source.text):
        return True
    return bool(_KEY.search(source.text)) and not any(f.recognises(source) for f in formats())


def few(names: list[str]) -> str:
    more = len(names) - _MOST_NAMED
    return ", ".join(names[:_MOST_NAMED]) + (f"… (+{more})" if more > 0 else "")


class Bundle:
    """Two files may have one name: a browser tells nothing of their folders.

    With `mending`, a file that comes after a zip replaces the one member that it may be.
    """

    def __init__(self, files: Iterable[tuple[str, bytes]], mending: bool = False) -> None:
        self.given = [Upload(_clean(name), data) for name, data in files]
        self.missing: str | None = None  # the last path that no one file answered to
        self._all = self.given.copy()
        size = 0
        for file in filter(lambda each: is_archive(each.data), self.given):
            inside = contents(file.data, file.path)
            self._all += [Upload(_clean(f"{file.path}/{n}"), data, file) for n, data in inside]
            size += sum(len(data) for _, data in inside)
            if size > MAX_BYTES or len(self._all) - len(self.given) > MAX_MEMBERS:
                raise InputError(
                    "unpacked, these archives are over the limit of {limit} MB or {most:,} files",
                    limit=MAX_BYTES >> 20,
                    most=MAX_MEMBERS,
                )
        self._replaced: list[Upload] = []
        if mending:
            self._mend()

    def has_mended_wrongly(self) -> bool:
        """Whether a file that replaced a member may rather be the one that is now missing."""
        return any(_base(file.path) == _base(self.missing or "") for file in self._replaced)

    def scenario(self, wanted: str = "") -> Upload | None:
        """The file to open, however faulty. None if they are all files to import."""
        fitting = [file for file in self._all if wanted and _ends_with(file.path, _clean(wanted))]
        own = self._own(fitting) or self._own(self._all)
        if not own:
            return None
        if len(own) > _MOST_SCENARIOS:
            raise InputError(
                "this is over the limit of {limit} scenarios at once", limit=_MOST_SCENARIOS
            )
        if wanted:
            found = [file for file in fitting if file in own]
            found = [file for file in found if file.path == wanted] or found
            if not found:
                names = few([file.path for file in own])
                template = "{wanted} is not among these scenarios: {names}"
                raise InputError(template, wanted=shown(wanted), names=names)
        else:
            found = _likeliest(own) if len(own) > 1 else [*own]
        if len({file.data for file in found}) > 1:
            raise _several(found)
        found[0].taken_for = found[0].path
        return found[0]

    def find(self, path: str, written: str, home: str) -> Upload:
        """The file at `path`, or else the only one that may have lost or gained folders."""
        name = _base(path)
        namesakes = [file for file in self._all if _base(file.path) == name]
        fitting = (
            [file for file in namesakes if file.path == path]
            or [file for file in namesakes if file.path.casefold() == path.casefold()]
            or [file for file in namesakes if _unzipped(file).casefold() == path.casefold()]
            or [file for file in namesakes if _may_be(file, path, home)]
        )
        taken = [f for f in fitting if (f.taken_for or "").casefold() == path.casefold()]
        free = taken or [file for file in fitting if file.taken_for is None]
        if len({file.data for file in free}) == 1:
            free[0].taken_for = path
            return free[0]
        self.missing = path
        if len({file.path for file in free}) == 1:
            raise InputError(
                "{written} could be any of {count} files of that name; add it again alone, "
                "or give their folder or a zip",
                written=shown(written),
                count=len(free),
            )
        if free:
            raise InputError(
                "{written} could be any of these: {few}; keep each in its folder, and name "
                "it by its path",
                written=shown(written),
                few=few([file.path for file in free]),
            )
        if fitting:
            other = str(fitting[0].taken_for).removeprefix(f"{home}/")
            raise InputError(
                "{other} and {written} are two files, and only one of that name came with "
                "this scenario",
                other=shown(other),
                written=shown(written),
            )
        raise InputError("{written} was not uploaded with this scenario", written=shown(written))

    def unused(self) -> list[str]:
        """A zip stands for its members, unless some of them were read."""
        opened = {file.archive for file in self._all if file.taken_for}
        return [file.path for file in self._replaced] + [
            _inner(file)
            for file in self._all
            if not file.taken_for
            and (file.archive in opened if file.archive else file not in opened)
        ]

    def _mend(self) -> None:
        members: dict[str, list[Upload]] = {}
        for member in self._all[len(self.given) :]:
            members.setdefault(_base(member.path), []).append(member)
        for place, file in enumerate(self.given):
            fitting = [
                m for m in members.get(_base(file.path), ()) if _ends_with(m.path, file.path)
            ]
            if len(fitting) == 1 and fitting[0].archive in self.given[:place]:
                self._replaced.append(replace(fitting[0]))
                fitting[0].data = file.data
                self._all.remove(file)

    def _own(self, files: list[Upload]) -> dict[Upload, str]:
        """Estoc's own files and their texts. Notes may well have a line such as "Map: the cave"."""
        own: dict[Upload, str] = {}
        for place, file in enumerate(files):
            if is_archive(file.data):
                continue
            is_data = file.path.lower().endswith(DATA_SUFFIXES)
            try:
                source = document(file.data, file.path)
            except InputError:
                if not is_data:
                    continue
                # A damaged scenario is still the scenario, and opening it will tell its fault.
                source = Document(file.path, file.data.decode(errors="replace"))
            if (is_data or len(_keys(source.text)) > 1) and is_own(source):
                own[file] = source.text
                sizes = [*map(len, own.values())]
                if sum(sizes) - max(sizes) > _MOST_COMPARED:
                    unread = [
                        f for f in files[place + 1 :] if f.path.lower().endswith(DATA_SUFFIXES)
                    ]
                    raise _several([*own, *unread])
        return own


class Uploads(NamedTuple):
    """The files that an uploaded scenario can name: those that came with it."""

    bundle: Bundle
    home: str  # the folder of the scenario that is opened
    folder: str  # of the file that names another

    def fetch(self, name: str) -> tuple[bytes, str, Uploads]:
        path = _clean(posixpath.join(self.folder, name.replace("\\", "/")))
        file = self.bundle.find(path, name, self.home)
        return file.data, file.path, self._replace(folder=posixpath.dirname(path))


def _several(files: list[Upload]) -> UploadError:
    paths = [file.path for file in files]
    message = Message(
        "there are several scenarios here ({some}); open one at a time", some=few(paths)
    )
    if files[0].archive:
        example = f"{files[0].archive.path}#{_inner(files[0])}"
        message = Message("{advice}, as in `{example}`", advice=message, example=example)
    return UploadError(message, paths)


def _likeliest(own: dict[Upload, str]) -> list[Upload]:
    """One scenario may borrow another's creatures or map, so those that are named come last."""
    texts = {file: _plain(_COMMENT.sub("", text)) for file, text in own.items()}
    words = {file: set(_WORD.findall(text)) for file, text in texts.items()}

    def rank(file: Upload) -> tuple[bool, bool, bool]:
        name, keys = _base(file.path), _keys(own[file])
        is_named = any(
            last in words[other] and spelling in texts[other]
            for spelling in (name, json.dumps(name)[1:-1])
            for last in _WORD.findall(spelling)[-1:]
            for other in own
            if other is not file
        )
        return not is_named, "sides" in keys, bool(keys - {"other"})

    ranks = {file: rank(file) for file in own}
    best = max(ranks.values())
    # A faulty new version must not be passed over for the old one.
    paths = {file.path for file in own if ranks[file] == best}
    found = [file for file in own if file.path in paths]
    if len(found) > 1 and not best[-1]:
        raise InputError("none of these files is a scenario: add one that names them")
    return found


def _keys(text: str) -> set[str | None]:
    return {key.lastgroup for key in _KEY.finditer(text)}


def _may_be(file: Upload, path: str, home: str) -> bool:
    """`fiche.json` may be `alice/fiche.json`, but `bob/fiche.json` may not."""
    wanted = path.removeprefix(f"{home}/")
    return any(
        _ends_with(given, wanted) or _ends_with(wanted, given)
        for given in (_inner(file), file.path.removeprefix(f"{home}/"))
    )


def _ends_with(path: str, end: str) -> bool:
    return f"/{path}".casefold().endswith("/" + re.sub(r"^(?:\.\./)+", "", end).casefold())


def _inner(file: Upload) -> str:
    return file.path.removeprefix(f"{file.archive.path}/") if file.archive else file.path


def _unzipped(file: Upload) -> str:
    """Where a member lands once its zip is unpacked into a folder of that name."""
    folder = posixpath.splitext(file.archive.path)[0] if file.archive else ""
    return posixpath.join(folder, _inner(file))


def _base(path: str) -> str:
    return posixpath.basename(path).casefold()


def _plain(text: str) -> str:
    return unicodedata.normalize("NFC", text).casefold()


def _clean(path: str) -> str:
    """Windows writes backslashes, and macOS each accent apart from its letter."""
    return posixpath.normpath(unicodedata.normalize("NFC", path).replace("\\", "/"))
