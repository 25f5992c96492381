import pytest

from tests.report.conftest import browser as browser
from tests.web.running import PATIENCE, Workbench


@pytest.fixture
def serve(tmp_path):
    """Starts `painchance serve` in the test's folder. It must end cleanly, with no orphan."""
    started = []

    def serve(*words):
        started.append(Workbench(tmp_path, words))
        return started[-1]

    yield serve
    for it in started:
        it.close()


@pytest.fixture
def open_page(browser, serve):
    """The test fails if the page complains, or asks for anything but the workbench's own."""
    from playwright.sync_api import expect

    expect.set_options(timeout=PATIENCE * 1000)
    faults, tabs = [], []

    def open_page(workbench, view="", **options):
        tab = browser.new_page(base_url=workbench.address, **options)
        tabs.append(tab)
        tab.set_default_timeout(PATIENCE * 1000)
        own = workbench.address, "data:"
        tab.on("console", lambda it: it.type == "error" and faults.append(it.text))
        tab.on("pageerror", lambda it: faults.append(it))
        tab.on("request", lambda it: it.url.startswith(own) or faults.append(it.url))
        tab.goto(view or "./")
        return tab

    yield open_page
    for tab in tabs:
        tab.evaluate("0")  # so that all that it has said has arrived
        tab.close()
    assert faults == []
