"""A worker process: it reads its work and then batches from stdin, and answers on stdout."""

from __future__ import annotations

import os
import pickle
import sys
import threading
from queue import SimpleQueue
from time import perf_counter
from typing import Any

from painchance.runner.garbage import collect_seldom


def _listen(orders: SimpleQueue[Any]) -> None:
    """However the parent ends, the pipe closes, and this process ends in mid-batch."""
    try:
        while True:
            orders.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)


def _reply(message: object) -> None:
    pickle.dump(message, sys.stdout.buffer)
    sys.stdout.buffer.flush()


def _serve() -> None:
    collect_seldom()
    orders: SimpleQueue[Any] = SimpleQueue()
    threading.Thread(target=_listen, args=(orders,), daemon=True).start()
    work = pickle.loads(orders.get())
    _reply(None)
    while True:
        batch = orders.get()
        started = perf_counter()
        answer = work(batch)
        _reply((perf_counter() - started, answer))


if __name__ == "__main__":
    try:
        _serve()
    finally:
        os._exit(1)  # an orderly exit would wait for the thread that holds stdin
