"""Refuses to test anything but a compiled build of this very checkout, unless ESTOC_PURE=1."""

import gc
import os
from importlib.machinery import EXTENSION_SUFFIXES
from importlib.util import find_spec
from pathlib import Path

import pytest

pytest.register_assert_rewrite("support")
os.environ["ESTOC_LANG"] = "en"  # whatever the developer's locale
os.environ.setdefault("OMP_NUM_THREADS", "1")  # every core has its worker: more threads only spin
# With PyTorch and every test loaded, one full search for cycles takes about a second.
gc.set_threshold(50_000, 20, 20)

CHECKOUT = Path(__file__).parent.parent
FOLDERS = ("rules", "agents", "envs", "experiments", "app")
SHIPPED = ("py", "yaml", "html", "css", "js")
COMPILED = EXTENSION_SUFFIXES[0]


def sources(folder):
    paths = [path for kind in SHIPPED for path in folder.rglob(f"*.{kind}")]
    return {path.relative_to(folder): path.read_bytes() for path in paths}


def build_fault():
    if find_spec("estoc") is None:
        return "Estoc is not installed"
    installed = {
        name: Path(*find_spec(f"estoc.{name}").submodule_search_locations) for name in FOLDERS
    }
    if not (installed["rules"] / "kernel" / "decisions" / f"battle{COMPILED}").exists():
        return "The installed Estoc is not compiled"
    for name, folder in installed.items():
        ours, theirs = sources(CHECKOUT / name), sources(folder)
        stale = [path for path in ours | theirs if ours.get(path) != theirs.get(path)]
        if folder.samefile(CHECKOUT / name):  # an editable install, compiled in place
            stale = [path for path in ours if edited_since_compiled(folder / path)]
        if stale:
            return f"The installed Estoc is stale: {name / stale[0]} has changed"
    return None


def edited_since_compiled(source):
    module = source.with_suffix(COMPILED)
    return module.exists() and module.stat().st_mtime < source.stat().st_mtime


@pytest.fixture(scope="session", autouse=True)
def _own_state_folder(tmp_path_factory):
    """Commands save their progress there, instead of in the developer's."""
    os.environ["XDG_STATE_HOME"] = str(tmp_path_factory.mktemp("state"))


@pytest.fixture
def forgets_systems(monkeypatch):
    """A rule system that a test loads would otherwise stay known to the tests after it."""
    from estoc.rules.loading import systems

    monkeypatch.setattr(systems, "_OUTSIDE", {})
    yield
    systems._installed.cache_clear()


def pytest_collection_finish():
    gc.freeze()


def pytest_sessionstart():
    fault = None if os.environ.get("ESTOC_PURE") == "1" else build_fault()
    if fault:
        raise pytest.UsageError(
            f"{fault}. Run `make test`, or set ESTOC_PURE=1 to test an interpreted install."
        )
