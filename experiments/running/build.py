"""Which build of Estoc is running."""

from importlib import metadata

from ...rules.kernel.decisions import battle


def is_compiled() -> bool:
    """One module tells for all: the engine is compiled whole or not at all."""
    return not battle.__file__.endswith(".py")


def build_name() -> str:
    return "compiled" if is_compiled() else "interpreted"


def version() -> str:
    try:
        return metadata.version("estoc")
    except metadata.PackageNotFoundError:
        return "(not installed)"
