"""The `painchance` command. Each subcommand's module imports what it needs only when it runs."""

from __future__ import annotations

import gc
import os
import sys

import click

from painchance.cli.arguments import arguments
from painchance.cli.commands.check import check
from painchance.cli.commands.diff import diff
from painchance.cli.commands.duel import duel
from painchance.cli.commands.encounter import encounter
from painchance.cli.commands.map import maps
from painchance.cli.commands.pain import pain
from painchance.cli.commands.play import play
from painchance.cli.commands.run import run
from painchance.cli.commands.serve import serve
from painchance.cli.commands.show import show
from painchance.cli.commands.table import table
from painchance.cli.commands.test import test
from painchance.cli.commands.threat import threat
from painchance.cli.commands.tune import tune
from painchance.cli.streams import guarded_streams
from painchance.cli.terminal import say
from painchance.diagnostics import InputError
from painchance.runner.garbage import collect_seldom

_BAD_INPUT = 2
_OUR_FAULT = 70
_INTERRUPTED = 130


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)  # by importance, not by alphabet


def _show_version(context: click.Context, parameter: click.Parameter, wanted: bool) -> None:
    if wanted:
        from importlib import metadata

        try:
            print("painchance", metadata.version("painchance"))
        except metadata.PackageNotFoundError:
            print("painchance (not installed, so of no version)")
        context.exit()


@click.group(
    cls=_Commands,
    commands=[
        serve,
        duel,
        threat,
        maps,
        encounter,
        pain,
        play,
        show,
        check,
        test,
        table,
        diff,
        tune,
        run,
    ],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.option(
    "--version",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_show_version,
    help="Show the version.",
)
def app() -> None:
    """A test bench for Doom-engine and Quake monsters."""


def main() -> None:
    collect_seldom()
    with guarded_streams():
        status = _run()
    gc.freeze()  # or Python searches all that was loaded for garbage, only to exit
    sys.exit(status)


def _run() -> int | str | None:
    try:
        try:
            with app.make_context("painchance", arguments()) as context:
                app.invoke(context)
        except click.exceptions.Exit as done:
            return done.exit_code
        except click.ClickException as error:
            error.show()
            return error.exit_code
        finally:
            sys.stdout.flush()
    except SystemExit as done:
        return done.code
    except (InputError, OSError) as error:
        say("error", error)
        return _BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except Exception as error:
        if os.environ.get("PAINCHANCE_DEBUG"):
            raise
        say("error", f"a bug in painchance: {error!r} (PAINCHANCE_DEBUG=1 shows where)")
        return _OUR_FAULT
    return 0
