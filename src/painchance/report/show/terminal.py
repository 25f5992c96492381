"""`show` in the terminal."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence as Several
from dataclasses import replace
from typing import TYPE_CHECKING

from painchance.diagnostics import Position
from painchance.report.show import words
from painchance.results.actors import own_first
from painchance.results.show import Attack, Entry, Hit, Property, Sequence, ShowList, ShowResult

if TYPE_CHECKING:
    from painchance.report.terminal import Terminal
_ENDS = {"stay": "(stays)", "stop": "stop", "loop": "loop"}
_WIDEST = 120  # or a line's number would stand far from it
_MOST_OTHERS = 150  # more would push the weapons and monsters out of the terminal's memory
_FEW_FILES = 3
_MOST_FILES = 12
_LONGEST_RUN = 8  # of letters, past which they no longer keep to their column


def show_actor(result: ShowResult, out: Terminal) -> None:
    result = words.with_labels(result)
    writer = _Writer(result, out)
    writer.heading()
    if result.properties:
        out.line()
    for each in result.properties:
        writer.property(each)
    if result.attacks:
        out.line()
        out.row(("Attacks", "bold"), ("  if every hit lands, before armor", "dim"))
    for attack in result.attacks:
        writer.attack(attack)
    if any(it.branches for it in result.attacks):
        out.paragraph("  * by one way through its frames: a jump may take another", "dim", 4)
    if result.states:
        out.section("States")
    for sequence, following in zip(result.states, [*result.states[1:], None], strict=False):
        writer.sequence(sequence, following)
    if result.animations:
        out.line()
        out.table(words.animation_rows(result), left=(0, 1, 5))
    if result.staggers:
        out.line()
        out.table(words.stagger_rows(result))
    if result.overrides:
        out.section("Overrides")
    for override in result.overrides:
        out.row((f"{override.owner}.{override.name}", "bold"), (f"  {override.position}", "dim"))
        for line in override.source.split("\n"):
            out.row(f"  {line}".rstrip())
    if result.notes:
        out.line()
    for note in result.notes:
        out.paragraph(note, "yellow", indent=2)
    _show_files(result, out)


def show_list(result: ShowList, out: Terminal) -> None:
    """With a mod, only what it touches."""
    touched = own_first(it for it in result.actors if it.status != "stock")
    touched.sort(key=lambda it: it.has_stock_name)
    for kind, heading in (("monster", "Monsters"), ("weapon", "Weapons"), ("thing", "Others")):
        chosen = [it for it in touched or result.actors if it.kind == kind]
        if not chosen:
            continue
        out.paragraph(heading, "bold")
        if kind == "thing" and (len(chosen) > _MOST_OTHERS or not touched):
            _show_placed(chosen, out)
        else:
            _show_entries(chosen, out)
        out.line()
    rest = len(result.actors) - len(touched)
    more = f"{rest:,} more are as in the stock game. " if touched and rest else ""
    out.paragraph(f"{more}`show NAME` shows any one ({result.rules} rules).", "dim")
    _show_files(result, out)


def _show_placed(things: Several[Entry], out: Terminal) -> None:
    """Of many things, those that a map can place: the new ones, if all would be too many."""
    placed = [it for it in things if it.editor_number]
    placed = [it for it in placed if it.status == "new" or len(placed) <= _MOST_OTHERS]
    cells = [f"{it.editor_number:>5} {out.shorten(it.label)}" for it in placed[:_MOST_OTHERS]]
    across = max(1, out.width // (max(map(out.cells, cells), default=0) + 2))
    down = -(-len(cells) // across)
    if cells:
        out.paragraph("  by editor number", "dim")
    for line in out.align((cells[row::down] for row in range(down)), range(across)):
        out.row(" ", line)
    if rest := len(things) - len(cells):
        more = " more" * bool(cells)
        out.paragraph(f"  {rest:,}{more} missiles, items and the like: --json lists them.", "dim")


def _show_entries(actors: Several[Entry], out: Terminal) -> None:
    columns: dict[str, Several[object]] = {
        "name": [it.label for it in actors],
        "class": [
            it.name * (it.name.startswith("monster_") and it.name != it.label) for it in actors
        ],
        "thing": [str(it.number or "") if it.kind != "weapon" else "" for it in actors],
        "editor number": [str(it.editor_number or "") for it in actors],
        "health": [it.health if it.kind == "monster" and it.health else "" for it in actors],
        "": [words.replaces(it) or _status(it) for it in actors],
    }
    kept = {head: it for head, it in columns.items() if any(it)}
    rows = [["", *row] for row in zip(*kept.values(), strict=True)]
    left = [at for at, head in enumerate(kept, 1) if head in ("name", "class", "")]
    out.table([["", *kept], *rows], left)


def _status(actor: Entry) -> str:
    return "" if actor.status == "stock" or actor.has_stock_name else actor.status


def _show_files(result: ShowResult | ShowList, out: Terminal) -> None:
    if result.files or result.left_out:
        out.line()
    for heading, names in (("Loaded", result.files), ("Left out", result.left_out)):
        rest = len(names) - _MOST_FILES
        more = f", and {rest:,} more (--json lists them)" if rest > 0 else ""
        folder = _shared_folder(names) if len(names) > _FEW_FILES else ""
        listed = ", ".join(it.removeprefix(folder) for it in names[:_MOST_FILES])
        text = f"{heading}{f', in {folder}' * bool(folder)}: {listed}{more}"
        for line in out.wrap(text, out.width, 2, whole_words=True) if names else ():
            out.row((line, "dim"))


def _shared_folder(names: Several[str]) -> str:
    folders = [names[0][: it.end()] for it in re.finditer(r"[/\\]", names[0])]
    return next((it for it in reversed(folders) if all(n.startswith(it) for n in names)), "")


class _Writer:
    def __init__(self, result: ShowResult, out: Terminal) -> None:
        self._result = result
        self._out = out
        lines = [line for each in result.states for line in each.lines]
        places = [result.position, *(it.position for it in result.properties)]
        places += [it.position for it in lines]
        files = Counter(it.file for it in places if it)
        self._file = result.position.file if result.position else next(iter(files), "")
        self._margin = max((len(f":{it.line}") + 1 for it in places if it), default=0)
        self._name_width = min(max((len(it.name) for it in result.properties), default=0), 24)
        self._number_width = max((len(str(it.frames[0])) for it in lines if it.frames), default=0)
        self._run_width = min(
            max((len(words.letters(it)) for it in lines), default=1), _LONGEST_RUN
        )
        self._tics_width = min(max((len(str(it.tics)) for it in lines), default=1), 4)
        self._attacks: dict[Attack, str] = {}
        self._told: set[tuple[str | None, tuple[Hit, ...]]] = set()

    def heading(self) -> None:
        result, out = self._result, self._out
        out.paragraph(result.label or result.name, "bold")
        out.paragraph(f"{words.identity(result)}. {result.rules} rules.", "dim")
        if self._file:
            out.row((str(result.position or self._file), "dim"))

    def property(self, it: Property) -> None:
        self._row(f"  {it.name:<{self._name_width}}  ", it.value, words.was(it), it.position)

    def attack(self, attack: Attack) -> None:
        name = attack.label + (f", {attack.case}" if attack.case else "")
        twin = self._attacks.setdefault(replace(attack, label="", case=""), name)
        if twin != name:
            self._out.paragraph(f"  {name}: the same as {twin}", "", 6)
            return
        self._out.paragraph(f"  {name}: {words.attack_summary(attack)}", "bold", 6)
        self._hits(attack.hits, 4)

    def sequence(self, sequence: Sequence, following: Sequence | None) -> None:
        labels = " ".join(f"{it}:" for it in sequence.labels)
        self._out.paragraph(f"  {labels}", "bold" if sequence.entry else "", 2)
        for line in sequence.lines:
            number = f"{line.frames[0] if line.frames else '':>{self._number_width}}"
            picture = f"{line.sprite} {words.letters(line):<{self._run_width}}"
            start = (
                f"    {number}{'  ' if number else ''}{picture} {line.tics:>{self._tics_width}} "
            )
            text = " ".join(filter(None, (*line.keywords, line.call)))
            self._row(start, text, f"was {line.stock}" if line.stock else "", line.position)
        if sequence.end != "goto" or following is None or sequence.next not in following.labels:
            indent = 4 + (self._number_width and self._number_width + 2)
            self._out.paragraph(
                " " * indent + _ENDS.get(sequence.end, f"goto {sequence.next}"), "dim", indent
            )

    def _hits(self, hits: Several[Hit], indent: int) -> None:
        for hit in hits:
            is_told = bool(hit.then) and (hit.thing, hit.then) in self._told
            self._told.add((hit.thing, hit.then))
            text = words.describe_hit(hit, indent > 4, self._result.labels)
            text += ", then as above" if is_told else ""
            self._out.paragraph(" " * indent + text, "", min(indent + 4, self._out.width // 2))
            self._hits(() if is_told else hit.then, indent + 2)

    def _row(self, start: str, text: str, was: str, position: Position | None) -> None:
        """The line number goes at the right edge, with its file wherever that changes."""
        out = self._out
        width = min(out.width, _WIDEST)
        room = width - self._margin
        if position and position.file != self._file:
            self._file = position.file
            place = f"in {self._file}"
            out.row(" " * (width - out.cells(place)), (place, "dim"))
        hang = min(len(start) + 2, room // 2)
        if hang + max(map(out.cells, text.split()), default=0) > room:
            hang = 8
        rows = [(it, "") for it in out.wrap(start + text, room, hang) or [""]]
        if was and out.cells(f"{rows[-1][0]}  {was}") <= room:
            rows[-1] = rows[-1][0], f"  {was}"
        else:
            rows += [("", it) for it in out.wrap(" " * hang + was, room, hang)]
        number = f":{position.line}" if position and position.line else ""
        for row, mark in rows:
            out.row(row, (mark, "yellow"), (number.rjust(width - out.cells(row + mark)), "dim"))
            number = ""
