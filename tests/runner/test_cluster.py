"""A real Dask scheduler and workers, each a process of its own on the loopback address."""

import json
import shutil
import socket
import subprocess
import sys
import time

import pytest

import painchance
from painchance.runner import cluster, fingerprint
from tests.cli.running import COMMAND
from tests.duel.duels import EXAMPLE, stock
from tests.runner import engines
from tests.support import PITFALLS, compiled_only, is_compiled

_LOCAL = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


class Cluster:
    def __init__(self, folder):
        self._folder, self._processes = folder, []
        card = folder / "scheduler.json"
        self.scheduler = self._start("scheduler", "--port", "0", "--scheduler-file", card)
        until(lambda: card.exists() and card.read_bytes().rstrip().endswith(b"}"))
        self.address = json.loads(card.read_bytes())["address"]

    def add_workers(self, count, threads=1):
        from distributed import Client

        options = self.address, "--no-nanny", "--nthreads", str(threads)
        with Client(self.address, set_as_default=False) as client:
            wanted = len(client.nthreads()) + count
            workers = [self._start("worker", *options) for _ in range(count)]
            until(lambda: len(client.nthreads()) == wanted)
        return workers

    def close(self):
        for it in self._processes:
            it.kill()
            it.wait()

    def _start(self, role, *options):
        line = [sys.executable, "-m", f"distributed.cli.dask_{role}", *_LOCAL, *options]
        self._processes.append(subprocess.Popen(line, cwd=self._folder, stderr=subprocess.DEVNULL))
        return self._processes[-1]


def until(holds):
    deadline = time.monotonic() + 120
    while not holds():
        assert time.monotonic() < deadline, "the cluster did not start"
        time.sleep(0.05)


@pytest.fixture
def dask(tmp_path_factory):
    pytest.importorskip("distributed", reason="Dask is not installed")
    made = Cluster(tmp_path_factory.mktemp("cluster"))
    yield made
    made.close()


def test_a_cluster_gives_the_local_result_though_workers_are_killed(dask, tmp_path):
    path = shutil.copy(EXAMPLE, tmp_path / "mod.deh")
    game = painchance.load(path)
    path.unlink()  # so that no worker could read it
    cells = {"weapons": "ssg,rocket,plasma", "monsters": "cinder-knight,imp,demon", "cache": False}
    trials = 6000 if is_compiled() else 60
    questions = [
        lambda **how: game.duel("ssg", "cinder-knight", trials=trials, **how),
        lambda **how: game.table(**cells, trials=30, **how),
        lambda **how: stock().diff(game, **cells, trials=30, **how),
    ]
    workers = dask.add_workers(1)
    for ask in questions:
        workers += dask.add_workers(1)
        oldest = workers.pop(0)

        def kill_one(done, total, oldest=oldest):
            if total / 4 <= done < total:
                oldest.kill()

        assert ask(scheduler=dask.address, progress=kill_one) == ask(jobs=1)
        assert oldest.wait(30) != 0


@compiled_only
def test_each_engines_sheets_are_the_same_on_a_cluster(dask):
    dask.add_workers(1, threads=2)
    for rules in engines.RULES:
        there = engines.sheets(rules, scheduler=dask.address, cache=False)
        assert there == engines.sheets(rules, jobs=1, cache=False)


def test_the_commands_and_their_errors_on_a_worker_with_threads(dask, monkeypatch):
    dask.add_workers(1, threads=3)
    for words in ("duel 2xImp demon --rules vanilla", "table --monsters imp --no-cache"):
        line = [*COMMAND, *words.split(), "--trials", "40", "--json"]
        here, there = (
            subprocess.run([*line, *more], capture_output=True, check=True)
            for more in ([], ["--scheduler", dask.address])
        )
        assert (there.stdout, there.stderr) == (here.stdout, here.stderr)

    game, errors = painchance.load(PITFALLS / "damage-dice-zero.deh"), []
    for scheduler in (None, dask.address):
        with pytest.raises(painchance.InputError) as caught:
            game.duel("ssg", "zombieman", trials=10**6, distance=700, scheduler=scheduler)
        errors.append(str(caught.value))
    assert errors[0] == errors[1]

    with monkeypatch.context() as patch:
        patch.setattr(fingerprint, "of_painchance", lambda: "the next release")
        with pytest.raises(painchance.InputError, match="a worker has another version"):
            stock().duel("ssg", "imp", scheduler=dask.address)

    with pytest.raises(painchance.InputError, match="was lost"):
        kill = dask.scheduler.kill
        stock().duel("ssg", "imp", trials=10**9, scheduler=dask.address, progress=lambda *_: kill())


def test_a_scheduler_with_no_worker_is_not_waited_for_forever(dask, monkeypatch):
    monkeypatch.setattr(cluster, "NO_WORKER_SECONDS", 0.1)
    with pytest.raises(painchance.InputError, match="has had no worker"):
        stock().duel("ssg", "imp", scheduler=dask.address)


def test_an_address_where_nothing_answers_is_refused(monkeypatch):
    pytest.importorskip("distributed", reason="Dask is not installed")
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.3)
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{ours.getsockname()[1]}"
        with pytest.raises(painchance.InputError, match=r"cannot reach .* nothing answers"):
            stock().duel("ssg", "imp", scheduler=address)
    with pytest.raises(painchance.InputError, match="cannot reach"):
        stock().duel("ssg", "imp", scheduler="carrier-pigeon://127.0.0.1")


def test_without_dask_the_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(painchance.InputError, match=r"painchance\[dask\]"):
        stock().duel("ssg", "imp", scheduler="tcp://127.0.0.1:1")
