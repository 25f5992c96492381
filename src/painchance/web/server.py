"""Running the workbench, from its socket to Ctrl-C."""

from __future__ import annotations

import asyncio
import secrets
import signal
import socket
import threading
from collections.abc import Callable
from contextlib import suppress
from types import FrameType
from typing import Any

import uvicorn

from painchance.diagnostics import InputError, check_whole
from painchance.project.settings import Settings
from painchance.project.watch import Watcher
from painchance.runner.runner import choose_runner, usable_cores
from painchance.web.app import make_app
from painchance.web.bench import Bench
from painchance.web.guard import LOOPBACK, Guard


class _Server(uvicorn.Server):
    def __init__(
        self, config: uvicorn.Config, on_start: Callable[[], object], on_exit: Callable[[], object]
    ) -> None:
        super().__init__(config)
        self._on_start, self._on_exit = on_start, on_exit

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        """From here on, Ctrl-C comes to `handle_exit`."""
        self._on_start()
        await super().startup(sockets)

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """Ctrl-C is how it is meant to end, so the signal is not raised again."""
        self.force_exit, self.should_exit = self.should_exit, True
        self._on_exit()


def serve(given: Settings, port: int, jobs: int | None, on_ready: Callable[[str], None]) -> None:
    """`on_ready` is given the address, once a browser could connect."""
    check_whole("the port", port, 0, 65535)
    # One core is left for the editor, the browser and the check.
    jobs = choose_runner(max(usable_cores() - 1, 1) if jobs is None else jobs, None, False).jobs
    try:
        listener = socket.create_server((LOOPBACK, port))
    except OSError as error:
        cause = str(error.strerror or error).partition(" (")[0]
        raise InputError(f"cannot use port {port}: {cause} (--port 0 picks a free one)") from None
    with listener:
        asyncio.run(_run(given, listener, jobs, on_ready))


def _complain(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """Windows' event loop takes it for an error that a browser has dropped its connection."""
    if not isinstance(context.get("exception"), ConnectionError):
        loop.default_exception_handler(context)


async def _run(
    given: Settings, listener: socket.socket, jobs: int, on_ready: Callable[[str], None]
) -> None:
    loop, bench, watcher = asyncio.get_running_loop(), Bench(given, jobs), Watcher(given)
    loop.set_exception_handler(_complain)
    # uvicorn's own timer wakes the loop after Ctrl-C. Under Wine, asyncio's way can print an error.
    signal.set_wakeup_fd(-1)
    port, token = listener.getsockname()[1], secrets.token_hex(16)
    config = uvicorn.Config(
        Guard(make_app(bench, token), port, token),
        lifespan="off",
        ws="none",
        log_level="error",
        access_log=False,
        proxy_headers=False,
        server_header=False,
        timeout_graceful_shutdown=2,
    )
    server = _Server(
        config,
        on_start=lambda: on_ready(f"http://{LOOPBACK}:{port}/{token}/"),
        on_exit=lambda: loop.call_soon_threadsafe(bench.close),
    )
    stop = threading.Event()

    def watch() -> None:
        while changed := watcher.wait(stop):
            with suppress(RuntimeError):  # the loop has just closed
                loop.call_soon_threadsafe(bench.reload, changed)

    try:
        async with asyncio.TaskGroup() as group:
            working = group.create_task(bench.run())
            group.create_task(asyncio.to_thread(watch))
            await server.serve([listener])
            stop.set()
            working.cancel()
    except ExceptionGroup as errors:
        raise errors.exceptions[0] from None
    finally:
        stop.set()
