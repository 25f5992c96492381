"""One worker process, as its parent sees it.

It is a fresh interpreter on every platform. `multiprocessing` would run the user's script again
in it, and keep a process of its own to track resources.
"""

from __future__ import annotations

import os
import pickle
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import Any

from painchance.runner.backlog import Backlog

_QUEUED = 2  # batches with a worker, so that it never waits for the parent to be free


class Process:
    def __init__(
        self,
        payload: bytes,
        backlog: Backlog,
        take: Callable[[], range],
        answers: SimpleQueue[tuple[range, float, Any]],
    ) -> None:
        """`parcel` is the pickled work. A thread feeds the process, and passes its answers on."""
        self._popen = subprocess.Popen(
            # -P keeps the current folder, which may be a mod's, off the path of imports.
            [sys.executable, "-P", "-m", "painchance.runner.worker"],
            env=os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            # Ctrl-C is for the parent, which then ends its workers.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        arguments = payload, backlog, take, answers
        self._feeder = threading.Thread(target=self._feed, args=arguments, daemon=True)
        self._feeder.start()

    def kill(self) -> None:
        self._popen.kill()

    def wait(self) -> None:
        self._popen.wait()
        self._feeder.join()

    def _feed(
        self,
        payload: bytes,
        backlog: Backlog,
        take: Callable[[], range],
        answers: SimpleQueue[tuple[range, float, Any]],
    ) -> None:
        orders, replies = self._popen.stdin, self._popen.stdout
        assert orders and replies
        batches: deque[range] = deque()
        # Either the worker is lost, or the parent will meet its error in running its batches.
        with suppress(Exception), orders, replies:
            pickle.dump(payload, orders)
            orders.flush()
            pickle.load(replies)  # it is ready
            while True:
                while len(batches) < _QUEUED and (batch := take()):
                    batches.append(batch)
                    pickle.dump(batch, orders)
                    orders.flush()
                if not batches:
                    break
                seconds, answer = pickle.load(replies)
                answers.put((batches.popleft(), seconds, answer))
        for batch in batches:
            backlog.give_back(batch)
