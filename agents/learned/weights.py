"""A trained policy on disk: arrays in NAME.npz, and what they are in NAME.json. Neither is code."""

import io
import json
import zipfile
import zlib
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from ...rules import InputError
from ...rules.language import Message
from ...rules.loading.data.text import decode, write_bytes
from ..encoding.layout import ENCODING_VERSION
from .network import Floats, Network, shapes

FORMAT = 1
_MOST_BYTES = 64 << 20
_WIDTHS_FROM = ("creature", "triggers", "context", "option", "blend")
_DAMAGED = (ValueError, EOFError, MemoryError, RuntimeError, zipfile.BadZipFile, zlib.error)


class Policy(NamedTuple):
    network: Network
    rulesets: tuple[str, ...] = ()  # that it was trained on


def write_policy(path: Path, arrays: Mapping[str, Floats], record: Mapping[str, Any]) -> None:
    packed = io.BytesIO()
    np.savez_compressed(packed, allow_pickle=False, **arrays)
    described = {"format": FORMAT, "encoding": ENCODING_VERSION, **record}
    write_bytes(path.with_suffix(".json"), f"{json.dumps(described, indent=2)}\n".encode())
    write_bytes(path, packed.getvalue())


def read_policy(path: Path) -> Policy:
    """From either of its two files. An agent is made for each fight, so reads are remembered."""
    files = path.with_suffix(".npz"), path.with_suffix(".json")
    try:
        stamps = [(stat.st_ino, stat.st_mtime_ns, stat.st_size) for stat in map(Path.stat, files)]
        return _read(*files, tuple(stamps))
    except OSError as error:
        raise InputError(
            Message(
                "{file} cannot be read ({cause}): a policy is a .npz file and its .json",
                file=error.filename or path,
                cause=Message(error.strerror),
            )
        ) from None


@lru_cache(maxsize=16)
def _read(weights: Path, description: Path, _stamps: object) -> Policy:
    rulesets = _read_description(description).get("rulesets")
    try:
        arrays = _read_arrays(weights)
    except _DAMAGED as error:
        raise InputError(
            Message(
                "{file} holds no weights that Estoc can use: {cause}", file=weights, cause=error
            )
        ) from None
    return Policy(Network(arrays), tuple(rulesets) if isinstance(rulesets, list) else ())


def _read_description(path: Path) -> dict[str, Any]:
    try:
        with path.open("rb") as file:
            described = json.loads(decode(file.read(_MOST_BYTES), str(path)))
    except (ValueError, RecursionError):
        described = None
    check_versions(path, described, FORMAT)
    return dict(described)


def not_from_training(path: Path) -> InputError:
    return InputError(Message("{file} is damaged, or was not written by `estoc train`", file=path))


def check_versions(path: Path, described: Any, latest: int) -> None:
    """Refuse what a later Estoc wrote, and what was trained on other observations."""
    if not isinstance(described, dict) or not all(
        isinstance(described.get(key), int) for key in ("format", "encoding")
    ):
        raise not_from_training(path)
    if described["format"] > latest:
        raise InputError(
            Message(
                "{file} is of format {found}, and this Estoc reads up to {latest}: upgrade Estoc",
                file=path,
                found=described["format"],
                latest=latest,
            )
        )
    if described["encoding"] != ENCODING_VERSION:
        raise InputError(
            Message(
                "{file} was trained on encoding version {found}, and this Estoc has version "
                "{ours}: train it again, or use the Estoc that trained it",
                file=path,
                found=described["encoding"],
                ours=ENCODING_VERSION,
            )
        )


def _read_arrays(path: Path) -> dict[str, Floats]:
    arrays = {}
    with zipfile.ZipFile(path) as archive:
        if sum(member.file_size for member in archive.infolist()) > _MOST_BYTES:
            raise ValueError(Message("it unpacks to over 64 MB"))
        for name in archive.namelist():
            with archive.open(name) as member:
                array = np.lib.format.read_array(member, allow_pickle=False)
            arrays[name.removesuffix(".npy")] = array
    widths = [(0, *arrays[name].shape)[-1] if name in arrays else 0 for name in _WIDTHS_FROM]
    for name, shape in shapes(*widths).items():
        found = arrays.get(name)
        if found is None or found.shape != shape or found.dtype != np.float32:
            raise ValueError(
                Message("the array {name} is missing, or of the wrong shape or type", name=name)
            )
        if not np.isfinite(found).all():
            raise ValueError(Message("the array {name} is not finite", name=name))
    return arrays
