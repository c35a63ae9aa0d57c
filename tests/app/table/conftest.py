import pytest

from support.browser import chromium, page  # noqa: F401

pytest.importorskip("fastapi", reason="the `web` extra is not installed")

from support.served import client_of


@pytest.fixture
def client(tmp_path):
    with client_of(tmp_path) as client:
        yield client
