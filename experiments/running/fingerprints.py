"""Digests of the code and files that results depend on."""

import hashlib
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

_SUFFIXES = (".py", ".yaml", ".json", ".npz")


def digest(*parts: bytes) -> str:
    """A checkout with Windows' line ends has the same."""
    return hashlib.sha256(b"\0".join(parts).replace(b"\r\n", b"\n")).hexdigest()[:32]


def digest_of_files(files: Mapping[str, bytes]) -> str:
    return digest(*(part for name in sorted(files) for part in (name.encode(), files[name])))


def files_under(folder: Path, suffixes: Iterable[str]) -> dict[str, bytes]:
    """By their paths from the folder's parent."""
    return {
        path.relative_to(folder.parent).as_posix(): path.read_bytes()
        for path in folder.rglob("*")
        if path.suffix in suffixes and not path.name.startswith(".")
    }


@cache
def estoc_digests() -> dict[str, str]:
    """Sources ship beside the compiled modules, and both builds play the same fights."""
    root = Path(__file__).parents[2]
    return {
        f"estoc.{name}": digest_of_files(files_under(root / name, _SUFFIXES))
        for name in ("rules", "agents", "envs", "experiments")
    }
