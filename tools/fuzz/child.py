"""Running inputs in another process, whose crash, hang or hunger for memory is one more result."""

from __future__ import annotations

import faulthandler
import gc
import multiprocessing
import os
import shutil
import signal
import sys
import tempfile
import time
import traceback
from collections import Counter
from collections.abc import Iterator, Sequence
from multiprocessing.connection import Connection
from pathlib import Path
from typing import NamedTuple

from painchance.runner.garbage import collect_seldom
from tools.fuzz import library, targets

FAILED = "failed"
MEMORY = 2 << 30
_FREEZES = (100, 1000)  # inputs, by which most and then all of the stock content is loaded
# So many of each target are not forked, which imports what the forks need. A few later ones
# also load the library as the commands do.
_WARM_UP, _ORDINARY_EVERY = 8, 50
_MOST_DETAIL = 3000  # characters, which fit in a pipe that nothing reads yet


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
    os.environ["PAINCHANCE_CACHE"] = str(Path(scratch, "cache"))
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
        seen = Counter[str]()
        for count, job in enumerate(jobs):
            if count in _FREEZES:
                gc.collect()
                gc.freeze()  # or each collection would walk all the stock content
            seen[job.target] += 1
            target = targets.TARGETS.get(job.target)
            is_warm = seen[job.target] > _WARM_UP and seen[job.target] % _ORDINARY_EVERY
            if target and target.uses_zdoom and is_warm and library.CAN_BE_SHARED:
                results.send(_attempt_in_fork(job, folder, seconds))
            else:
                results.send(_attempt(job, folder, seconds))
            shutil.rmtree(folder)
            folder.mkdir()


def _attempt_in_fork(job: Job, folder: Path, seconds: float) -> Result:
    """If the fork dies, so does this process, and in the same way."""
    assert sys.platform != "win32"
    library.declared()
    ours, theirs = multiprocessing.Pipe(duplex=False)
    if not (fork := os.fork()):
        gc.freeze()  # a collection would copy every page
        with library.shared():
            theirs.send(_attempt(job, folder, seconds))
        os._exit(0)
    _, status, usage = os.wait4(fork, 0)
    if os.WIFSIGNALED(status):
        signal.signal(os.WTERMSIG(status), signal.SIG_DFL)
        signal.raise_signal(os.WTERMSIG(status))
    result: Result = ours.recv()
    return result._replace(seconds=usage.ru_utime + usage.ru_stime)


def _attempt(job: Job, folder: Path, seconds: float) -> Result:
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_PROF, seconds)
    started = time.process_time()
    try:
        stage, error = targets.attempt(*job, folder)
        detail = error.cause[:_MOST_DETAIL] if error else ""
    except Exception:
        stage, detail = FAILED, traceback.format_exc(-6).strip()[:_MOST_DETAIL]
    return Result(job, stage, time.process_time() - started, detail)
