"""Worker processes change no result, and none outlives its run."""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from queue import SimpleQueue

import psutil
import pytest

import painchance
from painchance.runner import local, worker
from painchance.runner.backlog import Backlog
from tests.cli.running import COMMAND
from tests.duel.duels import EXAMPLE, stock
from tests.runner import engines
from tests.support import PITFALLS, compiled_only
from tests.web.running import is_alive


class Watch:
    """Holds the main thread in its progress call until a worker has answered."""

    def __init__(self):
        self.workers, self.answered = [], 0

    def __call__(self, done, total):
        deadline = time.monotonic() + 120
        while not self.answered:
            assert time.monotonic() < deadline, "no worker answered"
            time.sleep(0.01)

    def all_are_gone(self):
        return not _workers_of(psutil.Process())


@pytest.fixture
def watch(monkeypatch):
    watch = Watch()

    class Counted(SimpleQueue):
        def put(self, item):
            super().put(item)
            watch.answered += 1

    class Listed(worker.Worker):
        def __init__(self, *arguments):
            watch.workers.append(self)
            super().__init__(*arguments)

    monkeypatch.setattr(local, "WORTH_A_WORKER", 1e-9)
    monkeypatch.setattr(local, "SimpleQueue", Counted)
    monkeypatch.setattr(worker, "Worker", Listed)
    return watch


@pytest.mark.parametrize(
    ("rules", "b"),
    [("mbf21", "imp"), ("vanilla", "imp"), ("eternity", "gargoyle"), ("gzdoom", "imp")],
)
def test_the_number_of_jobs_changes_no_duel(watch, rules, b):
    game = stock(rules)
    game.duel("rocket", "demon", trials=1)  # ZDoom's classes are numbered as they are first used
    alone = game.duel("ssg", b, trials=60, jobs=1)
    assert not watch.workers
    assert game.duel("ssg", b, trials=60, jobs=2, progress=watch) == alone
    assert watch.answered and watch.all_are_gone()


@pytest.mark.parametrize("ask", ["table", "diff", "sweep"])
def test_the_number_of_jobs_changes_no_sheet(watch, ask):
    game, cells = painchance.load(EXAMPLE), {"weapons": "ssg,rocket", "monsters": "imp,demon"}

    def result(**options):
        if ask == "sweep":
            return game.sweep("ssg", "imp", "health", "10:90:20", trials=5, **options)
        mods = [game] if ask == "table" else [stock(), game]
        return getattr(painchance.Game, ask)(*mods, trials=30, cache=False, **cells, **options)

    assert result(jobs=3, progress=watch) == result(jobs=1)
    assert watch.answered and watch.all_are_gone()


@compiled_only
@pytest.mark.parametrize("rules", engines.RULES)
def test_a_sheet_played_to_its_error_is_the_same_with_workers_and_from_the_cache(watch, rules):
    alone = engines.sheets(rules, jobs=1, cache=False)
    assert engines.sheets(rules, jobs=2, progress=watch) == alone
    again = engines.sheets(rules, jobs=1)
    assert again == alone and [it.cached for it in again] == [len(alone[0].cells)] * 2


def test_a_lost_worker_costs_no_trial(watch):
    def kill_it(done, total):
        watch(done, total)
        for it in _workers_of(psutil.Process()):
            it.kill()

    result = stock().duel("ssg", "imp", trials=300, jobs=2, progress=kill_it)
    assert result == stock().duel("ssg", "imp", trials=300, jobs=1)


def test_the_first_fault_is_the_same_with_workers(watch):
    game, errors = painchance.load(PITFALLS / "damage-dice-zero.deh"), []
    for options in ({"jobs": 1}, {"jobs": 3}):
        with pytest.raises(painchance.InputError) as caught:
            game.duel("ssg", "zombieman", trials=10**6, distance=700, **options)
        errors.append(str(caught.value))
    assert errors[0] == errors[1] and watch.all_are_gone()


def test_with_no_process_to_be_had_the_run_goes_on(watch, monkeypatch):
    monkeypatch.setattr(sys, "executable", "no such program")
    result = stock().duel("ssg", "imp", trials=9, jobs=2, progress=lambda *_: time.sleep(0.1))
    assert watch.workers and result == stock().duel("ssg", "imp", trials=9, jobs=1)


def test_a_short_run_starts_no_worker():
    scaler = local._Scaler(len, backlog := Backlog(range(2000), 100), most=7)
    while backlog.left > 1000:
        backlog.finish(backlog.take(0.1, 1), 0.001)
    scaler._began = time.perf_counter() - 0.2
    assert scaler._wanted() == 0
    scaler._began -= 60
    assert scaler._wanted() == 7


def test_batches_cover_every_number_once():
    backlog, taken = Backlog(range(5, 10_005), None), []
    backlog.give_back(backlog.take(0.1, 3))
    while batch := backlog.take(0.1, 3):
        taken += batch
        backlog.finish(batch, len(batch) / 1000)
        assert len(batch) <= 101
    assert taken == list(range(5, 10_005)) and backlog.is_done


@pytest.mark.parametrize("method", ["", "spawn"])
def test_a_script_is_not_run_again_nor_its_folder_imported(tmp_path, method):
    (tmp_path / "mod").mkdir()
    (tmp_path / "mod" / "pickle.py").write_text("open('ran', 'w')", encoding="utf-8")
    (tmp_path / "script.py").write_text(
        "import multiprocessing, time, painchance.runner.local\n"
        f"multiprocessing.set_start_method({method!r} or None)\n"
        "print('started', flush=True)\n"
        "painchance.runner.local.WORTH_A_WORKER = 1e-9\n"
        "wait = lambda done, total: time.sleep(2 * (done == 1))\n"
        "print(painchance.load().duel('ssg', 'imp', trials=50, jobs=2, progress=wait).trials)\n",
        encoding="utf-8",
    )
    line = [sys.executable, tmp_path / "script.py"]
    run = subprocess.run(line, cwd=tmp_path / "mod", capture_output=True, encoding="utf-8")
    assert (run.stdout.split(), run.stderr) == (["started", "50"], "")
    assert not (tmp_path / "mod" / "ran").exists()


@pytest.mark.skipif(os.name != "posix", reason="it sends Unix signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGKILL"])
@pytest.mark.parametrize("words", ["duel ssg imp", "table --monsters imp"])
def test_no_process_outlives_the_command(name, words):
    line = [*COMMAND, *words.split(), "--trials", "999999999", "--jobs=2"]
    with psutil.Popen(line, stderr=subprocess.PIPE, start_new_session=True) as command:
        try:
            deadline = time.monotonic() + 120
            while not any(sum(it.cpu_times()[:2]) > 0.5 for it in _workers_of(command)):
                assert time.monotonic() < deadline, "no worker started"
                time.sleep(0.05)
            [process] = _workers_of(command)
            children = command.children()
            os.killpg(command.pid, getattr(signal, name))  # as a terminal sends Ctrl-C
            status = command.wait(60)
        finally:
            if command.poll() is None:
                command.kill()
        said = command.stderr.read()
        assert b"Traceback" not in said and b"Warning" not in said
    assert name != "SIGINT" or (status == 130 and not process.is_running())
    while any(map(is_alive, children)):
        assert time.monotonic() < deadline + 60, "the worker lives on"
        time.sleep(0.05)


def _workers_of(parent):
    """loky's other children keep track of semaphores."""
    found = []
    for child in parent.children():
        with suppress(psutil.NoSuchProcess):
            if {"--process-name", "--multiprocessing-fork"} & set(child.cmdline()):
                found.append(child)
    return found
