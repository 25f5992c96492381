"""Working on a Dask cluster. All that a worker needs travels with the work."""

from __future__ import annotations

import logging
import pickle
import threading
import warnings
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from queue import Empty, SimpleQueue
from time import monotonic, perf_counter
from typing import Any
from uuid import uuid4

from painchance.diagnostics import InputError
from painchance.runner import fingerprint
from painchance.runner.backlog import Backlog
from painchance.runner.stopping import stop_if_asked

CONNECT_SECONDS = 10.0
NO_WORKER_SECONDS = 60.0

_BATCH_SECONDS = 0.25
_QUEUED = 2  # batches for each of the cluster's threads
_GLANCE = 0.5  # seconds between looks at the cluster's size
_INSTALL = "the scheduler and every worker need the same painchance as this one"

# On a worker. Trials are not shared between threads, so each keeps its own copy of the work.
_unpacked = threading.local()


def run(
    work: Callable[[range], Any],
    backlog: Backlog,
    finish: Callable[[range, float, Any], None],
    address: str,
) -> None:
    """Dask itself runs a lost worker's batches again."""
    with _connected(address) as client:
        # As a task, the payload can be made again. Scattered data would be lost with its worker.
        name = f"painchance-{uuid4().hex}"
        payload = client.submit(bytes, pickle.dumps(work), key=name)
        head = fingerprint.of_painchance(), name, payload
        batches: dict[Any, range] = {}
        done: SimpleQueue[Any] = SimpleQueue()
        threads, counted, last_staffed = 0, -_GLANCE, monotonic()
        while not backlog.is_done:
            stop_if_asked()
            if (now := monotonic()) - counted >= _GLANCE:
                with _explained(address):
                    threads, counted = _count_threads(client), now
                last_staffed = now if threads else last_staffed
                if now - last_staffed > NO_WORKER_SECONDS:
                    waited = f"for {NO_WORKER_SECONDS:g} seconds"
                    raise InputError(f"the scheduler at {address} has had no worker {waited}")
            while len(batches) < _QUEUED * threads and (
                batch := backlog.take(_BATCH_SECONDS, threads)
            ):
                with _explained(address):
                    future = client.submit(_do, *head, batch.start, batch.stop, pure=False)
                batches[future] = batch
                future.add_done_callback(done.put)
            with suppress(Empty):
                future = done.get(timeout=_GLANCE)
                with _explained(address):
                    seconds, answer = future.result()
                finish(batches.pop(future), seconds, answer)


def _count_threads(client: Any) -> int:
    if client.status != "running":
        raise CancelledError
    return int(sum(client.nthreads().values()))


@contextmanager
def _connected(address: str) -> Iterator[Any]:
    try:
        from distributed import Client
    except ImportError:
        raise InputError('a scheduler needs Dask: pip install "painchance[dask]"') from None
    with _quiet():
        try:
            client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except Exception as error:
            reason = "nothing answers" if isinstance(error, OSError) else error
            raise InputError(f"cannot reach a Dask scheduler at {address}: {reason}") from None
        try:
            yield client
        finally:
            with suppress(Exception):
                client.close(timeout=2)  # which cancels what is left


@contextmanager
def _quiet() -> Iterator[None]:
    """Dask logs tracebacks for what we go on to explain, and warns of a mod over 10 MB."""
    logger = logging.getLogger("distributed")
    loggers = [logger, logger.getChild("client")]
    levels = [it.level for it in loggers]
    for it in loggers:
        it.setLevel(logging.CRITICAL + 1)
    try:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Sending large graph")
            yield
    finally:
        for it, level in zip(loggers, levels, strict=True):
            it.setLevel(level)


@contextmanager
def _explained(address: str) -> Iterator[None]:
    from distributed import KilledWorker

    try:
        yield
    except InputError:
        raise
    except KilledWorker:
        raise InputError(f"the workers at {address} keep dying: see their logs") from None
    except (CancelledError, OSError):
        raise InputError(f"the scheduler at {address} was lost") from None
    except Exception as error:
        first_line = str(error).strip().partition("\n")[0]
        raise InputError(f"the cluster at {address} failed ({first_line}): {_INSTALL}") from None


def _do(version: str, name: str, payload: bytes, start: int, stop: int) -> tuple[float, Any]:
    if version != fingerprint.of_painchance():
        raise InputError(f"a worker has another version: {_INSTALL}")
    if getattr(_unpacked, "name", None) != name:
        _unpacked.work = pickle.loads(payload)
        _unpacked.name = name
    started = perf_counter()
    answer = _unpacked.work(range(start, stop))
    return perf_counter() - started, answer
