import httpx
import pytest

from support.browser import chromium, page  # noqa: F401

pytest.importorskip("fastapi", reason="the `web` extra is not installed")

from estoc.app.table.store import Store
from support.served import Server, client_of


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    """A module's tests share one search process."""
    with client_of(tmp_path_factory.mktemp("unused")) as client:
        yield client


@pytest.fixture
def client(running, tmp_path):
    running.app.state.store = Store(tmp_path)
    return running


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("saves"))
    yield server
    server.kill()


@pytest.fixture
def api(server):
    with httpx.Client(base_url=server.url, trust_env=False, timeout=60) as client:
        yield client
