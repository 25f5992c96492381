"""What `table` and `diff` share: the choice of cells, and the files that a sheet is written to."""

from __future__ import annotations

import os
from collections.abc import Callable

from painchance.cli import html, options
from painchance.cli.options import flag, together, value
from painchance.cli.streams import print_data
from painchance.cli.terminal import say
from painchance.diagnostics import InputError, Position

STDOUT = "-"
_MOD_SUFFIXES = {"deh", "bex", "edf", "dec", "zs", "wad", "pk3", "pke", "pak", "dat", "zip"}


def _spare_mods(output: str) -> None:
    """`--csv mod.deh`, with the sheet's name forgotten, must not cost the mod."""
    if os.path.splitext(output)[1][1:].lower() in _MOD_SUFFIXES and os.path.isfile(output):
        raise InputError("this looks like a mod, and would be overwritten", Position(output))


cells = together(
    value("--weapons", "A,B", "Only these weapons."),
    value("--monsters", "A,B", "Only these monsters."),
    value("--error", "PERCENT", "Of each cell's mean shots and time, at 95%: 3% unless given."),
    value("--trials", "N", "Fights in each cell, in place of --error.", int),
    options.fight,
    flag("--no-cache", "Play every cell, and keep none for later runs."),
)
outputs = together(
    value("--csv", "FILE", "Write CSV; - is stdout.", check=_spare_mods),
    value("--markdown", "FILE", "Write Markdown; - is stdout.", check=_spare_mods),
    html.option,
    options.as_json,
)


def say_cached(count: int) -> None:
    if count:
        cells = "1 cell is" if count == 1 else f"{count:,} cells are"
        say("note", f"{cells} from an earlier run of these files (--no-cache plays all)")


def takes_stdout(csv: str | None, markdown: str | None, as_json: bool) -> bool:
    if (count := [csv, markdown].count(STDOUT)) + as_json > 1:
        raise InputError("only one of --json, --csv and --markdown can go to stdout")
    if csv is not None and csv == markdown:
        raise InputError("--csv and --markdown need a file each")
    return count > 0


def writer(path: str | None) -> Callable[[str], object]:
    """Gives a function that writes the file. A bad path is refused before the long run."""
    from painchance.files import check_writable, write_text

    if path is None:
        return lambda text: None
    if path == STDOUT:
        return print_data
    if path.startswith("--"):
        raise InputError(f"a file's name is missing before {path}: give one, or - for stdout")
    check_writable(path)
    return lambda text: write_text(path, text)
