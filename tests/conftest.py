"""Which of the long tests run.

Interpreted, the simulator is some forty times slower, so only the conformance cases marked `sample`
run, unless --all-cases is given. `-m sample` picks those out of a compiled run too.
"""

import os
import uuid

import pytest

from painchance.runner.garbage import collect_seldom
from tests.support import is_compiled


def pytest_addoption(parser):
    parser.addoption("--all-cases", action="store_true", help="play every case, even interpreted")


def pytest_configure(config):
    collect_seldom()  # or two thirds of a ZDoom test's time go to the collector
    if paths := os.environ.get("PYTHONPATH"):  # a command that runs in another folder needs it too
        os.environ["PYTHONPATH"] = os.pathsep.join(map(os.path.abspath, paths.split(os.pathsep)))
    config.addinivalue_line("markers", "conformance: plays a case against the real engine's result")
    config.addinivalue_line("markers", "sample: a conformance case that runs interpreted too")


def pytest_report_header():
    return f"painchance's core: {'compiled' if is_compiled() else 'interpreted'}"


def pytest_collection_modifyitems(config, items):
    if is_compiled() or config.getoption("--all-cases"):
        return
    skip = pytest.mark.skip(reason="slow when interpreted; --all-cases runs it")
    for item in items:
        if item.get_closest_marker("conformance") and not item.get_closest_marker("sample"):
            item.add_marker(skip)


@pytest.fixture(autouse=True, scope="session")
def _spare_the_users_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PAINCHANCE_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(autouse=True)
def cache_folder(tmp_path_factory, monkeypatch):
    """No test is answered by another's cells."""
    folder = tmp_path_factory.getbasetemp() / "caches" / uuid.uuid4().hex
    monkeypatch.setenv("PAINCHANCE_CACHE", str(folder))
    return folder
