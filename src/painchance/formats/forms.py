"""The forms of text that we read as their author meant them, but that a port does not.

dsda-doom 0.25.6 was tried with each form. The other engines' entries are from their sources.
"""

from __future__ import annotations

import re
from typing import NamedTuple

from painchance.diagnostics import Notice, Position
from painchance.formats.text import Text

_ALWAYS = ""
_NEVER = "(?!)"


class _Port(NamedTuple):
    """No port reads UTF-16. Each pattern says when another form trips this one."""

    name: str
    mark: str  # matches the start of a text whose byte-order mark does harm
    end_mark: str  # matches the last character of a text whose Ctrl-Z does harm
    reads_bare_returns: bool = False


_PORTS = {
    "DeHackEd": _Port("dsda-doom", r"(?!patch |doom version)[a-z\[]", r"[^\s\d]"),
    "UMAPINFO": _Port("dsda-doom", _ALWAYS, _ALWAYS, reads_bare_returns=True),
    "OPTIONS": _Port("dsda-doom", r"[ \t]*\w", _NEVER),
    "EDF": _Port("Eternity", _ALWAYS, _ALWAYS),
    "EMAPINFO": _Port("Eternity", r"\[", r"\S"),
    "DECORATE": _Port("ZDoom", _NEVER, _ALWAYS),
    "ZScript": _Port("GZDoom", _NEVER, _ALWAYS),
    **dict.fromkeys(("MAPINFO", "CVARINFO", "KEYCONF"), _Port("ZDoom", _NEVER, _NEVER)),
}


def form_notices(language: str, text: Text, name: str) -> list[Notice]:
    port, line = _PORTS[language], 1
    if text.is_wide:
        message = f"{port.name} cannot read UTF-{text.encoding[4:6]}: save the file as UTF-8"
    elif text.has_bare_returns and not port.reads_bare_returns:
        message = f"{port.name} cannot read lines that end in a bare return"
    elif text.has_byte_order_mark and re.match(port.mark, text.text, re.IGNORECASE):
        message = f"{port.name} takes the byte-order mark for part of the first line"
    elif text.has_end_mark and re.match(port.end_mark, text.text[-1:]):
        message = f"{port.name} takes the DOS end mark (Ctrl-Z) for part of the text"
        line += text.text.removesuffix("\n").count("\n")
    else:
        return []
    return [Notice("text-form", message, Position(name, line))]
