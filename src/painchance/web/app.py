"""The routes. An open page is sent its own HTML again, as events, whenever that changes."""

from __future__ import annotations

import asyncio
import json
import time
from collections.abc import AsyncIterator, Mapping
from contextlib import suppress
from importlib import resources

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response, StreamingResponse
from starlette.routing import Mount, Route

from painchance.report.html.document import all_kinds, assets
from painchance.report.text import printable
from painchance.web.bench import Bench
from painchance.web.findings import Findings
from painchance.web.markup import fill
from painchance.web.views import TABS, VIEWS
from painchance.web.visit import Visit, mod_name

_PATIENCE = 0.5  # seconds for which a new page waits, rather than flash up empty
_BETWEEN_UPDATES = 0.1


class _Page:
    """A view at one address."""

    def __init__(self, bench: Bench, request: Request) -> None:
        self._name: str = request.path_params.get("view", "")
        if self._name not in VIEWS:
            raise HTTPException(404)
        self._bench = bench
        self._query: Mapping[str, str] = dict(request.query_params)
        self._draw()

    def _draw(self) -> None:
        bench, view = self._bench, VIEWS[self._name]
        self.visit = Visit(bench, self._query)
        context = view.context(self.visit) if bench.saved else {"title": TABS[view.tab]}
        self._title = printable(f"{context['title']} - {mod_name(bench)} - painchance")
        template = view.template if bench.saved else "view.html"
        self._main = fill(template, bench=bench, visit=self.visit, view=self._name, **context)

    def parts(self) -> dict[str, str]:
        """As they now are. It also tells the bench what this page is waiting for."""
        bench = self._bench
        if not self.visit.is_current():
            self._draw()
        bench.watch(self, self.visit.asked)
        found = bench.saved and Findings.of(bench.saved.profile, bench.answer)
        tab, name = VIEWS[self._name].tab, mod_name(bench)
        top = fill("top.html", bench=bench, name=name, tabs=TABS, tab=tab, found=found)
        return {"title": self._title, "top": top, "main": self._main}

    def close(self) -> None:
        self._bench.watch(self, ())


def _asset(name: str) -> str:
    return resources.files(__package__).joinpath("static", name).read_text(encoding="utf-8")


def make_app(bench: Bench, token: str) -> Starlette:
    # All that is ever served from the disk, read once: no address is turned into a path.
    files = {
        "style.css": (assets(all_kinds(), "css") + _asset("workbench.css"), "text/css"),
        "script.js": (assets(all_kinds(), "js") + _asset("workbench.js"), "text/javascript"),
        "icon.svg": (_asset("icon.svg"), "image/svg+xml"),
    }

    async def file(request: Request) -> Response:
        text, kind = files[request.url.path.rpartition("/")[2]]
        return Response(text, media_type=kind)

    async def view(request: Request) -> Response:
        page = _Page(bench, request)
        try:
            parts = page.parts()
            with suppress(TimeoutError):
                async with asyncio.timeout(_PATIENCE):
                    while page.visit.is_waiting() or (bench.is_loading and not bench.saved):
                        await bench.change.wait()
                        parts = page.parts()
        finally:
            page.close()
        return HTMLResponse(fill("shell.html", **parts))

    async def events(request: Request) -> Response:
        return StreamingResponse(updates(_Page(bench, request)), media_type="text/event-stream")

    async def updates(page: _Page) -> AsyncIterator[str]:
        sent: dict[str, str] = {}
        try:
            while not bench.is_closing:
                started = time.monotonic()
                parts, change = page.parts(), bench.change
                cost = time.monotonic() - started
                if news := {name: it for name, it in parts.items() if it != sent.get(name)}:
                    yield f"data: {json.dumps(news)}\n\n"
                sent = parts
                # A large sheet is drawn less often, so that drawing never takes most of the time.
                await asyncio.sleep(max(_BETWEEN_UPDATES, 4 * cost))
                await change.wait()
            yield "event: closed\ndata:\n\n"
        finally:
            page.close()

    async def cancel(request: Request) -> Response:
        bench.cancel(request.path_params["ticket"])
        return Response(status_code=204)

    async def resume(request: Request) -> Response:
        bench.resume()
        return Response(status_code=204)

    async def home(request: Request) -> Response:
        return RedirectResponse(f"/{token}/")

    routes = [
        *(Route(f"/{name}", file) for name in files),
        Route("/cancel/{ticket:int}", cancel, methods=["POST"]),
        Route("/resume", resume, methods=["POST"]),
        *(Route(path, events) for path in ("/events/", "/events/{view}")),
        *(Route(path, view) for path in ("/", "/{view}")),
    ]
    return Starlette(routes=[Route(f"/{token}", home), Mount(f"/{token}", routes=routes)])
