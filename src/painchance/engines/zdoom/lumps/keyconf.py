"""KEYCONF's player classes and weapon slots. The engine passes over a line that it cannot use."""

from __future__ import annotations

import re

from painchance.diagnostics import Position
from painchance.engines.zdoom.lumps.settings import ClassName, KeyConf, SlotCommand

_WORD = re.compile(r'"((?:\\.|[^"])*)"?|(//.*|;|(?:[^\s";/]|/(?!/))+)')
_SLOTS = {str(it) for it in range(10)}


def read_keyconf(text: str, file: str, found: KeyConf) -> None:
    """D_LoadWadSettings."""
    for number, line in enumerate(text.split("\n"), 1):
        commands: list[list[str]] = [[]]
        for quoted, bare in _WORD.findall(line):
            if bare == ";":
                commands.append([])
            elif not bare.startswith("//"):
                commands[-1].append(bare or quoted)
        for name, *rest in filter(None, commands):
            _command(name.lower(), rest, Position(file, number), found)


def _command(name: str, rest: list[str], position: Position, found: KeyConf) -> None:
    if name == "clearplayerclasses":
        found.cleared_at = position
        found.player_classes.clear()
    elif name == "addplayerclass" and rest:
        found.player_classes.append(ClassName(rest[0], position))
    elif rest and rest[0] in _SLOTS:
        if name == "setslot" or (name in ("addslot", "addslotdefault") and len(rest) == 2):
            found.slot_commands.append(SlotCommand(name, int(rest[0]), tuple(rest[1:])))
