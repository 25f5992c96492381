"""`painchance serve`."""

from __future__ import annotations

import os
import threading

import click

from painchance.cli import options
from painchance.cli.options import flag, value, values
from painchance.cli.terminal import say
from painchance.diagnostics import InputError, Position


@click.command(short_help="A page that follows the mod while you edit it.")
@click.argument("paths", metavar="[FILE]...", nargs=-1)
@options.files
@options.rules
@value("--iwad", "PATH", "The game's IWAD, for sprites and maps.")
@values("--ignore", "CODE", "Leave out findings with these codes, comma-separated.")
@options.as_given
@value("--port", "N", "0 picks a free one.", int, 0)
@flag("--no-browser", "Only print the address.")
@value("--jobs", "N", "Processes for long runs. By default, all cores but one.", int)
def serve(
    mod: options.Mod,
    iwad: str | None,
    ignore: tuple[str, ...],
    port: int,
    no_browser: bool,
    jobs: int | None,
) -> None:
    """Open the workbench: the mod's actors, findings, balance and maps, redone at each save.

    Give the mod's files in load order, or none in a folder with a painchance.toml. The first line
    printed is the address, which works on this machine only. Ctrl-C ends it.
    """
    import webbrowser

    from painchance.web import server

    # A broken mod is shown on the page, but a mistyped path would leave nothing to watch.
    for path in (it for it in mod.files if not os.path.lexists(it)):
        raise InputError("no such file", Position(path))

    def on_ready(address: str) -> None:
        print(address, flush=True)
        say("note", "the workbench is at that address, until Ctrl-C")
        if not no_browser:  # some browsers do not return until they are closed
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    server.serve(mod, port, jobs, on_ready)
