"""A process whose parent dies while making it stays suspended, so it cannot end by itself."""

import asyncio
import os
import subprocess
import sys
from contextlib import suppress
from dataclasses import dataclass

import psutil
import pytest

from painchance.web.lane import Lane
from painchance.web.question import Question
from painchance.web.worker import Job, kill
from tests.windows.ctrl_c import PATIENCE

pytestmark = pytest.mark.skipif(os.name != "nt", reason="only Windows makes processes so")

_SUSPENDED = 4


@dataclass(frozen=True)
class HalfMade(Question):
    doing = "Making a process"

    def answer(self, desk):
        nowhere = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        child = subprocess.Popen([sys.executable, "-V"], creationflags=_SUSPENDED, **nowhere)
        return os.getpid(), child.pid, sys.prefix


def test_a_worker_has_no_launcher_and_takes_a_half_made_child_with_it():
    async def run():
        lane, children = Lane(), []
        try:
            process = await lane.start()
            end = await lane.run(Job(1, HalfMade(), None, {}, 1), lambda _: None)
            worker, child, prefix = end.value
            children.append(psutil.Process(child))
            assert (worker, prefix) == (process.pid, sys.prefix)
            process.kill()
            with suppress(psutil.NoSuchProcess):
                children[0].wait(PATIENCE)
        finally:
            kill(children)
            await lane.close()

    asyncio.run(asyncio.wait_for(run(), 2 * PATIENCE))
