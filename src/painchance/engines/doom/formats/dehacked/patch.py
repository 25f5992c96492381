"""Applying patches: finding each block, and following includes."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable

from painchance.diagnostics import InputError, Notice, Position, recoverable
from painchance.engines.doom.defs import Definitions
from painchance.engines.doom.formats.dehacked import bex, blocks, id24
from painchance.engines.doom.formats.dehacked.blocks import Target
from painchance.engines.doom.formats.dehacked.reader import HEADER, Reader, is_comment, shorten
from painchance.formats.archives import Source
from painchance.formats.forms import form_notices
from painchance.formats.limits import MAX_FRAMES, MAX_THINGS, check_count
from painchance.formats.text import decode_text, is_wide
from painchance.mods.includes import MAX_INCLUDE_DEPTH, MAX_INCLUDES, Patch, read_directive

Handler = Callable[[Reader, str, Target], None]

HANDLERS: dict[str, Handler] = {
    "thing": blocks.read_thing,
    "frame": blocks.read_frame,
    "pointer": blocks.read_pointer,
    "sound": blocks.skip_block,
    "ammo": blocks.read_ammo,
    "weapon": blocks.read_weapon,
    "sprite": blocks.skip_block,
    "cheat": blocks.skip_block,
    "misc": blocks.read_misc,
    "text": blocks.read_text,
    "[strings]": bex.read_strings,
    "[pars]": blocks.skip_block,
    "[codeptr]": bex.read_codepointers,
    "[helper]": bex.read_helper,
    "[sprites]": bex.read_sprites,
    "[sounds]": bex.read_sounds,
    "[music]": blocks.skip_block,
}
# The engine looks only at how a line begins, so "Sounds by me" opens a Sound block.
_OPENING = re.compile("|".join(map(re.escape, ["include", *HANDLERS])), re.ASCII | re.IGNORECASE)
_PREAMBLE = re.compile(r"patch file for dehacked|doom version *=|patch format *=", re.IGNORECASE)


def apply_patches(base: Definitions, patches: Iterable[Source]) -> Definitions:
    """A copy of `base` with the patches applied in order, and their notices added."""
    target = Target(base.copy())
    for patch in patches:
        run(patch, target, HANDLERS)
    with recoverable():
        _check_bfg(target.definitions)
    return target.definitions


def run(
    patch: Source,
    target: Target,
    handlers: dict[str, Handler],
    other_line: Callable[[str], None] | None = None,
) -> None:
    """`other_line` takes each line that opens no block, for a port with no open-ended sections."""
    source = patch if isinstance(patch, Patch) else _as_lump(patch, target)
    target.is_id24 = False
    _Run(patch, target, handlers, other_line).read(source)


def _as_lump(source: Source, target: Target) -> Source:
    """A lump ends at its first zero byte."""
    text, _, rest = source.data.partition(b"\0")
    if not rest.strip(b"\0\x1a \t\r\n") or is_wide(source.data):
        return source
    here = Position(source.name, text.count(b"\n") + 1)
    notice = Notice("text-after-end", "a zero byte ends the lump here: the rest is ignored", here)
    target.definitions.notices.append(notice)
    return Source(source.name, text)


def _check_bfg(definitions: Definitions) -> None:
    misc = definitions.misc
    bfg = next(weapon for weapon in definitions.weapons if weapon.name == "bfg")
    if "bfg_cells" in misc.origins and bfg.ammo_per_shot != misc.bfg_cells:
        raise InputError(
            f"the BFG's Ammo per shot is {bfg.ammo_per_shot}, but BFG Cells/Shot is "
            f"{misc.bfg_cells} ({misc.origins['bfg_cells']}): dsda-doom refuses to start",
            bfg.origins["ammo_per_shot"],
        )


class _Run:
    """One patch, with the files that it includes."""

    def __init__(
        self,
        patch: Source,
        target: Target,
        handlers: dict[str, Handler],
        other_line: Callable[[str], None] | None,
    ) -> None:
        self._handlers = handlers
        self._other_line = other_line
        self._includes = patch.includes if isinstance(patch, Patch) else None
        self._target = target
        self._open: list[str] = []  # the included files that are being read, outermost first
        self._followed = 0

    def read(self, source: Source, no_text: bool = False) -> None:
        game = self._target.definitions
        self._target.budget.charge(len(source.data), source.name)
        text = decode_text(source.data, source.name)
        game.notices += form_notices("DeHackEd", text, source.name)
        reader = Reader(source.name, text, game.notices)
        section = ""  # the last block, if it was one of Boom's
        section_end = 0
        while (line := reader.next_line()) is not None:
            if not line or line[0] == "#":
                continue
            if id24.VERSION.match(line):
                self._target.is_id24 = True
                reader.notice("id24", id24.WRITTEN_FOR_IT)
            found = _OPENING.match(line)
            if found is None:
                if self._other_line is not None:
                    self._other_line(line)
                    _report_stray(reader, line)
                elif section and line[0] != " ":
                    self._reopen(reader, line, section, section_end)
                    section_end = reader.index
                else:
                    _report_stray(reader, line)
                continue
            opening = found[0].lower()
            reader.lost_block_reported = False
            if opening == "include":
                with recoverable():
                    if self._include(reader, line, no_text):
                        section = ""
                continue
            if opening == "text" and no_text:
                _skip_text(reader)
            else:
                with recoverable(lambda: list(reader.block())):
                    self._handlers[opening](reader, line, self._target)
            while reader.left_out:
                game.leave_out(reader.left_out.pop(0))
            if len(game.things) > MAX_THINGS or len(game.frames) > MAX_FRAMES:
                check_count(len(game.things), MAX_THINGS, "things", reader.here)
                check_count(len(game.frames), MAX_FRAMES, "frames", reader.here)
            section = opening if opening[0] == "[" else ""
            section_end = reader.index

    def _reopen(self, reader: Reader, line: str, section: str, section_end: int) -> None:
        """After one of Boom's sections, a line that opens no block goes back into that section."""
        here, after_line = reader.here, reader.index
        notices = self._target.definitions.notices
        known = len(notices)
        reader.index = section_end
        # The section resumes where it stopped, so it first meets any empty lines that lie between.
        while reader.index < after_line:
            self._handlers[section](reader, section, self._target)
        lost = [notice for notice in notices[known:] if notice.code == "block-lost"]
        if lost and lost[0].position is not None:
            notices[known:] = [notice for notice in notices[known:] if notice.code != "block-lost"]
            reader.notice(
                "block-lost",
                f"{shorten(line)} is no comment to dsda-doom, which goes on reading "
                f"{section.upper()} and so loses the block at line {lost[0].position.line}: "
                "begin comments with '#'",
                here,
            )
        if _PREAMBLE.match(line):
            notices[known:] = [notice for notice in notices[known:] if notice.code == "block-lost"]

    def _include(self, reader: Reader, line: str, no_text: bool) -> bool:
        if self._includes is None:
            reader.notice("include-ignored", "a patch inside a WAD cannot include files: ignored")
            return False
        path, asks_no_text = read_directive(reader.readable(line), (self._open or [""])[-1])
        self._followed += 1
        included = self._includes.get(path, "no such file")
        if path in self._open:
            included = "it includes itself"
        elif len(self._open) == MAX_INCLUDE_DEPTH:
            included = f"includes are nested more than {MAX_INCLUDE_DEPTH} deep"
        elif self._followed > MAX_INCLUDES:
            included = f"the limit is {MAX_INCLUDES} includes"
        if isinstance(included, str):
            raise InputError(f"cannot include {path!r}: {included}", reader.here)
        self._open.append(path)
        self.read(included, no_text or asks_no_text)
        self._open.pop()
        return True


def _skip_text(reader: Reader) -> None:
    """Under NOTEXT the engine skips to the next indented line, past any empty ones."""
    here = reader.here
    lost = 0
    while (line := reader.next_line()) is not None and not line.startswith(" "):
        lost += HEADER.match(line) is not None and not line.lower().startswith("text")
    if lost:
        message = f"skipping this Text block for NOTEXT also loses the {lost} block(s) after it"
        reader.notice("block-lost", message, here)


def _report_stray(reader: Reader, line: str) -> None:
    if is_comment(line) or _PREAMBLE.match(line) or reader.lost_block_reported:
        return
    if reader.cut_short and any(opening.startswith(line.lower()) for opening in HANDLERS):
        raise reader.truncated(line)
    if HEADER.match(line.lstrip()):
        reader.notice("block-lost", f"{shorten(line)} is indented, so the block is ignored")
        reader.lost_block_reported = True
    elif "=" in line:
        reader.notice(
            "line-ignored",
            f"{shorten(line)} is in no block: an empty or indented line ends the one above",
        )
    else:
        reader.notice("line-ignored", f"{shorten(line)} is neither a block nor a '#' comment")
