"""A worker process: it answers the server's questions, and ends when the server does."""

from __future__ import annotations

import gc
import os
import pickle
import signal
import sys
import threading
import time
import traceback
from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from queue import SimpleQueue
from typing import Any, BinaryIO

import psutil

from painchance.diagnostics import InputError
from painchance.runner.garbage import collect_seldom
from painchance.runner.stopping import Stopped, stop_if_asked, stopping_when
from painchance.runner.windows import end_children_with_us
from painchance.web.messages import HEADER_BYTES, End, News, Progress, Stop, pack
from painchance.web.question import Desk, Question, Saved, Shelf

TO_END = 2.0  # seconds that a worker is given to end by itself
_BETWEEN_REPORTS = 0.1


@dataclass(frozen=True, slots=True)
class Job:
    ticket: int
    question: Question[Any]
    saved: Saved | None  # None until the mod has loaded once
    games: dict[str, bytes | None]  # pickled, by digest: all that the worker is to keep
    jobs: int

    def without(self, held: Collection[str]) -> Job:
        games = {key: None if key in held else it for key, it in self.games.items()}
        return replace(self, games=games)


class _Worker:
    def __init__(self, incoming: BinaryIO, outgoing: BinaryIO) -> None:
        self._incoming, self._outgoing = incoming, outgoing
        self._jobs: SimpleQueue[Job | None] = SimpleQueue()
        self._stopped: int | None = None
        self._is_ending = False
        self._reported = 0.0
        self._shelf = Shelf()

    def listen(self) -> None:
        try:
            while header := self._incoming.read(HEADER_BYTES):
                message = pickle.loads(self._incoming.read(int.from_bytes(header)))
                if isinstance(message, Stop):
                    self._stopped = message.ticket
                else:
                    self._jobs.put(message)
        finally:
            # The server has gone, perhaps killed, and then nobody else would end this work.
            self._is_ending = True
            self._jobs.put(None)
            time.sleep(TO_END)
            kill(psutil.Process().children(recursive=True))
            os._exit(0)

    def work(self) -> None:
        while job := self._jobs.get():
            self._send(self._answer(job))

    def _answer(self, job: Job) -> End:
        self._shelf.keep(job.games)
        desk = Desk(self._shelf, job.saved, job.jobs, self._progress, self._news)
        try:
            with stopping_when(lambda: self._is_ending or self._stopped == job.ticket):
                return End(job.question.answer(desk))
        except Stopped:
            return End(is_stopped=True)
        except (InputError, OSError) as error:
            return End(error=str(error))
        except Exception as error:
            if os.environ.get("PAINCHANCE_DEBUG"):
                traceback.print_exc()
            return End(error=f"a bug in painchance: {error!r} (PAINCHANCE_DEBUG=1 shows where)")

    def _progress(self, done: int, total: int) -> None:
        stop_if_asked()
        if time.monotonic() - self._reported > _BETWEEN_REPORTS:
            self._reported = time.monotonic()
            self._send(Progress(done, total))

    def _news(self, value: object) -> None:
        self._send(News(value))

    def _send(self, message: object) -> None:
        with suppress(OSError):  # `listen` finds that the server has gone
            self._outgoing.write(pack(message))
            self._outgoing.flush()


def kill(processes: Iterable[psutil.Process]) -> None:
    for process in processes:
        with suppress(psutil.Error):
            process.kill()


def main() -> None:
    collect_seldom()
    end_children_with_us()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # on Windows it shares the server's console
    # The pipes move aside, so that nothing that prints, and no process of ours, can disturb them.
    worker = _Worker(os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb"))
    with open(os.devnull, "r+b") as nothing:
        os.dup2(nothing.fileno(), 0)
        os.dup2(nothing.fileno(), 1)
    sys.stdout = sys.stderr
    threading.Thread(target=worker.listen, daemon=True).start()
    worker.work()
    gc.freeze()  # or Python searches all that was loaded for garbage, only to exit
