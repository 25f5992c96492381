"""Running inputs in another process, whose crash, hang or hunger for memory is one more result."""

from __future__ import annotations

import faulthandler
import gc
import multiprocessing
import signal
import sys
import tempfile
import time
import traceback
from collections.abc import Iterator, Sequence
from multiprocessing.connection import Connection
from pathlib import Path
from typing import NamedTuple

from painchance.runner.garbage import collect_seldom
from tools.fuzz import targets

FAILED = "failed"
MEMORY = 2 << 30
_WARM_UP = 300  # inputs, by which the stock content is loaded


class Job(NamedTuple):
    target: str
    seed: int
    number: int


class Result(NamedTuple):
    job: Job
    stage: str
    seconds: float  # of CPU time
    detail: str = ""  # a message or, for a failure, a traceback


def run(jobs: Sequence[Job], seconds: float) -> Iterator[Result]:
    """In order. An input that takes more than `seconds` of CPU time has hung."""
    done = 0
    context = multiprocessing.get_context("spawn")
    while done < len(jobs):
        with tempfile.TemporaryDirectory(prefix="painchance-fuzz-") as scratch:
            ours, theirs = context.Pipe(duplex=False)
            child = context.Process(target=_work, args=(jobs[done:], seconds, scratch, theirs))
            child.start()
            theirs.close()
            try:
                while done < len(jobs) and ours.poll(60 + 20 * seconds):
                    yield ours.recv()
                    done += 1
            except EOFError:
                child.join()
            finally:
                child.kill()
                child.join()
            if done < len(jobs):
                stack = Path(scratch, "stack")
                where = stack.read_text("utf-8", "replace") if stack.exists() else ""
                yield Result(jobs[done], FAILED, 0.0, f"{where}{_cause(child.exitcode)}")
                done += 1


def _cause(status: int | None) -> str:
    if status is None or status >= 0:
        return f"the process ended with status {status}"
    name = signal.Signals(-status).name
    return "hang" if name in ("SIGPROF", "SIGKILL") else name


def _work(jobs: Sequence[Job], seconds: float, scratch: str, results: Connection) -> None:
    folder = Path(scratch, "input")
    folder.mkdir()
    collect_seldom()
    with Path(scratch, "stack").open("w", encoding="utf-8") as stack:
        faulthandler.enable(stack)
        if sys.platform != "win32":
            import resource

            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            if sys.platform == "linux":
                resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
            # A handler written in Python would never run inside the compiled core.
            faulthandler.register(signal.SIGPROF, stack, chain=True)
        for count, job in enumerate(jobs):
            if count == _WARM_UP:
                gc.collect()
                gc.freeze()  # or each collection would walk all the stock content
            if sys.platform != "win32":
                signal.setitimer(signal.ITIMER_PROF, seconds)
            results.send(_attempt(job, folder))
            for file in folder.iterdir():
                file.unlink()


def _attempt(job: Job, folder: Path) -> Result:
    started = time.process_time()
    try:
        stage, error = targets.attempt(*job, folder)
        detail = error.cause if error else ""
    except Exception:
        stage, detail = FAILED, traceback.format_exc(-6).strip()
    return Result(job, stage, time.process_time() - started, detail)
