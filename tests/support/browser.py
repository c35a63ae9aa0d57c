"""Headless Chromium, driven by Playwright. A test module imports both fixtures:

from support.browser import chromium, page  # noqa: F401
"""

import shutil
from urllib.parse import urlsplit

import pytest

LAPTOP = {"width": 1366, "height": 768}
TABLET = {"width": 820, "height": 1180}
# Without these, Chromium calls its maker's servers as it starts.
QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


def launch(playwright):
    return playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)


@pytest.fixture(scope="module")
def chromium():
    """One for each module: Playwright runs an event loop, which must not outlive its tests."""
    if shutil.which("chromium") is None:
        pytest.skip("there is no `chromium` on PATH: install Debian's package of that name")
    api = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed")
    with api.sync_playwright() as playwright:
        browser = launch(playwright)
        yield browser
        browser.close()


@pytest.fixture
def page(chromium):
    """A new English tab. A script error, a dialog or a request to another host fails the test."""
    context = chromium.new_context(viewport=LAPTOP, locale="en-GB", reduced_motion="reduce")
    context.set_default_timeout(30_000)
    faults = []

    def refuse(route):
        faults.append(f"a request to {route.request.url}")
        route.abort()

    def dismiss(dialog):
        faults.append(f"a dialog: {dialog.message}")
        dialog.dismiss()

    context.route(lambda url: urlsplit(url).hostname not in (None, "127.0.0.1"), refuse)
    tab = context.new_page()
    tab.on("pageerror", lambda error: faults.append(f"a script error: {error}"))
    tab.on("dialog", dismiss)
    yield tab
    context.close()
    assert not faults
