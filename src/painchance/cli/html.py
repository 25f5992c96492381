"""`--html`, for every command that has it."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING

from painchance.cli.options import value
from painchance.diagnostics import InputError

if TYPE_CHECKING:
    from painchance.formats.sprites import Sprites
    from painchance.report.html.document import Document


def _check_target(path: str) -> None:
    if path.startswith("-"):
        raise InputError(f"--html needs a file's name, such as report.html, not {path}")


option = value("--html", "FILE", "Also write the report as a page.", check=_check_target)


def write_page(path: str, document: Document) -> None:
    from painchance.files import write_text
    from painchance.report.html.document import render
    from painchance.shell import command_line

    write_text(path, render(document, command_line(["painchance", *sys.argv[1:]])))


def find_sprites(files: Sequence[str], iwad: str | None, shapes: bool) -> Sprites:
    from painchance import frontend
    from painchance.formats.sprites import Sprites

    return Sprites(()) if shapes else frontend.find_sprites(files, iwad)
