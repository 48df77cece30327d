"""Fixtures for tests in headless Chromium. They are skipped where there is none on PATH."""

import shutil

import pytest

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
ONLY_LOOPBACK = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"


@pytest.fixture(scope="module")  # Playwright keeps an event loop running, which other modules must not inherit
def chromium():
    if not CHROMIUM:
        pytest.skip("there is no chromium on PATH")
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-quic", ONLY_LOOPBACK])


@pytest.fixture
def tab(chromium):
    """A page on which a script error or an alert fails the test."""
    page = chromium.new_page(locale="en-GB")
    troubles = []
    page.on("pageerror", lambda error: troubles.append(error))
    page.on("dialog", lambda dialog: (troubles.append(dialog.message), dialog.dismiss()))
    yield page
    page.close()
    assert not troubles
