"""The files that a patch includes, fetched beforehand so that applying it needs no disk."""

from __future__ import annotations

import posixpath
import re
import string
from collections.abc import Callable
from dataclasses import dataclass, field

from painchance.diagnostics import InputError
from painchance.formats.archives import Source
from painchance.formats.limits import TextBudget
from painchance.formats.text import decode_text

MAX_INCLUDE_DEPTH = 16
MAX_INCLUDES = 256  # followed in all from one patch, repeats counted

_DIRECTIVE = re.compile(r"^include[ \t]*(notext)?(.*)", re.IGNORECASE | re.MULTILINE)


@dataclass(frozen=True, slots=True, repr=False)
class Patch(Source):
    """A loose patch with what it includes. A plain `Source` is read as a lump, which cannot."""

    # By path from the patch's folder: the file, or why it cannot be had. That is an error only if
    # the engine would take the line for a directive, and not for part of a string.
    includes: dict[str, Source | str] = field(default_factory=dict, hash=False)


def read_directive(line: str, including: str) -> tuple[str, bool]:
    """The path that an INCLUDE line names, from the top patch's folder, and its NOTEXT."""
    found = _DIRECTIVE.match(line)
    assert found is not None
    written = found[2].strip(string.whitespace).replace("\\", "/")
    if not re.match(r"[A-Za-z]:", written):
        written = posixpath.join(posixpath.dirname(including), written)
    return posixpath.normpath(written), found[1] is not None


def gather_includes(source: Source, fetch: Callable[[str], Source]) -> Patch:
    """`fetch` takes a path within the patch's folder, and raises InputError where it has none."""
    includes: dict[str, Source | str] = {}
    budget = TextBudget()
    waiting = [("", source)]
    while waiting:
        including, file = waiting.pop()
        for found in _DIRECTIVE.finditer(decode_text(file.data, file.name).text):
            path, _ = read_directive(found[0], including)
            if path in includes or len(includes) > MAX_INCLUDES:
                continue
            if re.match(r"/|\.\.(/|$)|[A-Za-z]:", path):
                includes[path] = "it is outside the patch's folder"
                continue
            try:
                included = fetch(path)
                decode_text(included.data, included.name)
            except InputError as error:
                includes[path] = error.cause
            else:
                budget.charge(len(included.data), included.name)
                includes[path] = included
                waiting.append((path, included))
    return Patch(source.name, source.data, includes)
