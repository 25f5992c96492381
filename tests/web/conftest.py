import pytest

from tests.report.conftest import browser as browser
from tests.report.conftest import new_tab as new_tab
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
def open_page(serve, new_tab):
    """In that order, so that the tabs are closed before their server."""
    from playwright.sync_api import expect

    expect.set_options(timeout=PATIENCE * 1000)

    def open_page(workbench, view="", **options):
        tab = new_tab(workbench.address, base_url=workbench.address, **options)
        tab.set_default_timeout(PATIENCE * 1000)
        tab.goto(view or "./")
        return tab

    return open_page
