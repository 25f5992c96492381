"""What GZDoom says of a mod as it starts: the choice of a library, and the compiler's findings."""

from __future__ import annotations

import os
from collections.abc import Iterator

from painchance.engines.zdoom import library as libraries
from painchance.engines.zdoom.load import Loaded, check_bodies, load_game
from painchance.engines.zdoom.lumps.cvars import set_cvars
from painchance.engines.zdoom.lumps.read import choose_player
from painchance.engines.zdoom.syntax.log import Message
from painchance.model.engine import LoadOptions
from painchance.mods.mod import Mod
from painchance.results.check import Finding
from painchance.results.codes import found
from painchance.spelling import some


def compile_mod(mod: Mod, options: LoadOptions, chosen: libraries.Library | None = None) -> Loaded:
    """With its bodies checked, on the library that was asked for, or else the one that it needs."""
    path = options.engine_pk3 or os.environ.get(libraries.ENVIRONMENT_VARIABLE)
    loaded = load_game(mod, chosen or libraries.read_library(path or "none"))
    installed = None if path or chosen else libraries.find_installed()
    if not (installed and loaded.program.log.unjudged):
        check_bodies(loaded)
    if installed and loaded.program.log.unjudged:
        loaded = load_game(mod, libraries.read_library(installed))
        check_bodies(loaded)
    if not loaded.is_cut_short and all(it.is_gap for it in loaded.program.log.errors):
        set_cvars(loaded.lumps.cvars, options.cvars)
        if options.player_class is not None:
            choose_player(loaded.program, loaded.lumps, options.player_class)
    return loaded


def errors(loaded: Loaded) -> list[Finding]:
    return [_finding(it, "error") for it in loaded.program.log.errors]


def warnings(loaded: Loaded) -> list[Finding]:
    return [_finding(it, "warning") for it in loaded.program.log.warnings]


def _finding(message: Message, severity: str) -> Finding:
    cause, fix = as_text(message.cause), as_text(message.fix)
    return found(message.code, message.position, cause, help=fix, severity=severity)


def as_text(text: str) -> str:
    """A script's text has a character for each byte of UTF-8. A file's name in it may not."""
    try:
        return text.encode("latin-1").decode("utf-8")
    except UnicodeError:
        return text


def unjudged(loaded: Loaded) -> Iterator[str]:
    if loaded.is_cut_short:
        yield (
            "A syntax error or a missing file hides a part of the scripts, so their names and "
            "types were not checked."
        )
    if names := loaded.program.log.unjudged:
        yield (
            f"The built-in library lacks {some(names)}, so the code that uses "
            f"{'them' if len(names) > 1 else 'it'} was not judged: name gzdoom.pk3 with "
            "--engine-pk3."
        )
