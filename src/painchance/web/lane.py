"""The server's end of a worker process, which does one job at a time and can be killed."""

from __future__ import annotations

import asyncio
import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress

import psutil

from painchance.runner.windows import real_python
from painchance.web.messages import HEADER_BYTES, End, News, Progress, Stop, pack
from painchance.web.worker import TO_END, Job, kill

# The worker gets our import path. With -P it does not add the current folder, which is a mod's.
_MAIN = "import sys; sys.path[:] = sys.argv[1:]; from painchance.web.worker import main; main()"


class Lane:
    def __init__(self) -> None:
        self._process: asyncio.subprocess.Process | None = None
        self._held: set[str] = set()  # the games that the process has
        self._ticket: int | None = None
        self._deadline: asyncio.TimerHandle | None = None

    async def start(self) -> asyncio.subprocess.Process:
        if self._process is None or self._process.returncode is not None:
            self._held = set()
            python, environment = real_python(os.environ)
            # In a group of its own, so that Ctrl-C reaches only the server.
            self._process = await asyncio.create_subprocess_exec(
                *(python, "-P", "-c", _MAIN, *sys.path),
                env=environment,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
            )
        return self._process

    async def run(self, job: Job, hear: Callable[[Progress | News], None]) -> End:
        """The process must have been started."""
        process = self._process
        assert process and process.stdin and process.stdout
        self._ticket = job.ticket
        try:
            process.stdin.write(pack(job.without(self._held)))
            self._held = set(job.games)
            while True:
                size = int.from_bytes(await process.stdout.readexactly(HEADER_BYTES))
                message = pickle.loads(await process.stdout.readexactly(size))
                if isinstance(message, End):
                    return message
                hear(message)
        except (asyncio.IncompleteReadError, OSError):
            await self.close()
            if self._deadline:
                return End(is_stopped=True)
            return End(error="The process that ran this ended. It may have run out of memory.")
        finally:
            if self._deadline:
                self._deadline.cancel()
            self._ticket = self._deadline = None

    def stop(self, patience: float) -> None:
        """Asks the job to stop, and kills the process if it has not within so many seconds."""
        if self._ticket is None or not (self._process and self._process.stdin):
            return
        loop = asyncio.get_running_loop()
        when = loop.time() + patience
        if self._deadline is None:
            self._process.stdin.write(pack(Stop(self._ticket)))
        else:
            when = min(when, self._deadline.when())
            self._deadline.cancel()
        self._deadline = loop.call_at(when, lambda: kill(self._family()))

    async def close(self) -> None:
        """The end of its input tells the worker to end. If it does so itself, it tidies up."""
        if (process := self._process) is None:
            return
        assert process.stdin
        family = self._family()
        process.stdin.close()
        try:
            with suppress(TimeoutError):
                await asyncio.wait_for(process.communicate(), TO_END)
        finally:
            kill(family + self._family())
        await process.communicate()

    def _family(self) -> list[psutil.Process]:
        """The worker, and the processes that it has started."""
        with suppress(psutil.Error):
            if self._process and self._process.returncode is None:
                worker = psutil.Process(self._process.pid)
                return [worker, *worker.children(recursive=True)]
        return []
