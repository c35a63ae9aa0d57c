"""Why a member of a cluster cannot serve a run, or None if it can."""

from __future__ import annotations

import sys
from collections.abc import Callable, Mapping
from typing import Any

from ...rules.language import listed, tr
from .inputs import Parcel


def python_fault(versions: Mapping[str, Any]) -> str | None:
    """From Dask's report. Pickled functions are bytecode, which changes with the minor version."""
    theirs = ".".join(versions["host"]["python"].split(".")[:2])
    ours = f"{sys.version_info.major}.{sys.version_info.minor}"
    return None if theirs == ours else _other_version("Python", theirs, ours)


def build_probe() -> Callable[[], Any]:
    """The first thing that a worker is sent, once its Python is known to be ours."""

    def probe() -> Any:
        """Nested, so that it is sent whole."""
        try:
            from .build import version
            from .fingerprints import estoc_digests
        except ImportError:
            return None
        return version(), estoc_digests()

    return probe


def build_fault(parcel: Parcel, probed: Any) -> str | None:
    if probed is None:
        return tr("Estoc is not installed there, or is too old")
    return estoc_fault(parcel, *probed)


def estoc_fault(parcel: Parcel, version: str, digests: Mapping[str, str]) -> str | None:
    """Only the modules that `digests` name are compared."""
    if parcel.version != version:
        return _other_version("Estoc", version, parcel.version)
    different = [name for name, ours in parcel.digests.items() if digests.get(name, ours) != ours]
    if not different:
        return None
    return tr(
        "its {names} is missing or not the same as here; install the same on every worker",
        names=listed(different),
    )


def _other_version(name: str, theirs: str, ours: str) -> str:
    return tr(
        "it has {name} {theirs}, and this run needs {ours}", name=name, theirs=theirs, ours=ours
    )
