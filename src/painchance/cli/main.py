"""The `painchance` command. Each subcommand's module imports what it needs only when it runs."""

from __future__ import annotations

import os
import sys
from typing import Annotated

import typer

from painchance.cli.check import check
from painchance.cli.diff import diff
from painchance.cli.duel import duel
from painchance.cli.pain import pain
from painchance.cli.play import play
from painchance.cli.show import show
from painchance.cli.streams import guarded_streams
from painchance.cli.table import table
from painchance.cli.terminal import say
from painchance.cli.tune import tune
from painchance.diagnostics import InputError

_BAD_INPUT = 2
_OUR_FAULT = 70
_INTERRUPTED = 130

app = typer.Typer(
    name="painchance",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib import metadata

        try:
            print("painchance", metadata.version("painchance"))
        except metadata.PackageNotFoundError:
            print("painchance (not installed, so of no version)")
        raise typer.Exit


@app.callback()
def _root(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """A test bench for Doom-engine and Quake monsters."""


app.command()(duel)
app.command()(pain)
app.command()(play)
app.command()(show)
app.command()(check)
app.command()(table)
app.command()(diff)
app.command()(tune)


def main() -> None:
    with guarded_streams():
        sys.exit(_run())


def _run() -> int | str | None:
    try:
        try:
            app(prog_name="painchance")
        except SystemExit as done:
            return done.code
        finally:
            sys.stdout.flush()
    except InputError as error:
        say("error", error)
        return _BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        say("error", error)
        return _BAD_INPUT
    except Exception as error:
        if os.environ.get("PAINCHANCE_DEBUG"):
            raise
        say("error", f"a bug in painchance: {error!r} (PAINCHANCE_DEBUG=1 shows where)")
        return _OUR_FAULT
    return 0
