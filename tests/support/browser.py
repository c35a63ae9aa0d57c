"""Headless Chromium, driven by Playwright. A test module imports both fixtures:

from support.browser import chromium, page  # noqa: F401
"""

import shutil
from urllib.parse import urlsplit

import pytest

LAPTOP = {"width": 1366, "height": 768}
TABLET = {"width": 820, "height": 1180}
# A tab's toolbar is itself a set of web pages, and each process takes time to start.
UNUSED = [
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    "WebUIOmniboxFullPopup",
    "InitialWebUI",
    "WebUIReloadButton",
    "PreloadTopChromeWebUI",
    "SpareRendererForSitePerProcess",
    "RenderDocument",
    "BackForwardCache",
    "PaintHolding",
    "Translate",
    "OptimizationHints",
    "MediaRouter",
]
QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    f"--disable-features={','.join(UNUSED)}",
    "--in-process-gpu",
    # Nothing else can be reached, be it by a page or by Chromium as it starts.
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
# Pages are laid out and can be clicked, but painting them is the dearest part of a test.
UNPAINTED = "addEventListener('DOMContentLoaded', () => (document.body.style.opacity = 0))"


def launch(playwright):
    return playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)


@pytest.fixture(scope="module")
def chromium():
    """An English tab and its faults. A new tab costs a second, so a module's tests share one.

    Playwright runs an event loop, which must not outlive that module.
    """
    if shutil.which("chromium") is None:
        pytest.skip("there is no `chromium` on PATH: install Debian's package of that name")
    api = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed")
    faults = []

    def watch(request):
        if urlsplit(request.url).hostname not in (None, "127.0.0.1"):
            faults.append(f"a request to {request.url}")

    def dismiss(dialog):
        faults.append(f"a dialog: {dialog.message}")
        dialog.dismiss()

    with api.sync_playwright() as playwright:
        browser = launch(playwright)
        tab = browser.new_page(viewport=LAPTOP, locale="en-GB", reduced_motion="reduce")
        tab.set_default_timeout(30_000)
        tab.add_init_script(UNPAINTED)
        tab.on("request", watch)
        tab.on("pageerror", lambda error: faults.append(f"a script error: {error}"))
        tab.on("dialog", dismiss)
        yield tab, faults
        browser.close()


@pytest.fixture
def page(chromium):
    """A script error, a dialog or a request to another host fails the test."""
    tab, faults = chromium
    faults.clear()
    tab.set_viewport_size(LAPTOP)
    yield tab
    assert not faults
