import shutil

import pytest

from tests.support import missing

QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@pytest.fixture(scope="module")
def browser():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if program is None:
        missing("chromium is not on PATH (Debian's package is chromium)")
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        missing("playwright is not installed: it comes with painchance[test]")
    with sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=program, args=QUIET)


@pytest.fixture
def new_tab(browser):
    """The test fails if a page complains, or asks for anything outside its own address."""
    faults, tabs = [], []

    def new_tab(address, **options):
        tab = browser.new_page(**options)
        tabs.append(tab)
        own = address, "data:"
        tab.on("console", lambda it: it.type == "error" and faults.append(it.text))
        tab.on("pageerror", lambda it: faults.append(it))
        tab.on("request", lambda it: it.url.startswith(own) or faults.append(it.url))
        return tab

    yield new_tab
    for tab in tabs:
        tab.evaluate("0")  # so that all that it has said has arrived
        tab.close()
    assert faults == []


@pytest.fixture
def visit(new_tab):
    def visit(path, **options):
        tab = new_tab(path.as_uri(), offline=True, **options)
        tab.goto(path.as_uri())
        return tab

    return visit
