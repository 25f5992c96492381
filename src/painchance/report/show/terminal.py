"""`show` in the terminal."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence as Several
from dataclasses import replace
from itertools import groupby
from typing import TYPE_CHECKING

from painchance.diagnostics import Position
from painchance.report.show.animations import show_animations
from painchance.results.show import Attack, Hit, Line, Property, Sequence, ShowList, ShowResult

if TYPE_CHECKING:
    from painchance.report.terminal import Terminal
_ENDS = {"stay": "(stays)", "stop": "stop", "loop": "loop"}
_NOUNS = {"melee": "blow", "direct": "direct hit", "unknown": ""}
_MOST_OTHERS = 150  # more would push the weapons and monsters out of the terminal's memory
_MOST_FILES = 12
_LONGEST_RUN = 8  # of letters, past which they no longer keep to their column


def show_actor(result: ShowResult, out: Terminal) -> None:
    writer = _Writer(result, out)
    writer.heading()
    if result.properties:
        out.line()
    for each in result.properties:
        writer.property(each)
    if result.attacks:
        out.line()
        out.row(("Attacks", "bold"), ("  if every hit lands, before armour", "dim"))
    for attack in result.attacks:
        writer.attack(attack)
    if any(it.branches for it in result.attacks):
        out.paragraph("  * by one way through its frames: a jump may take another", "dim", 4)
    if result.states:
        out.section("States")
    for sequence, following in zip(result.states, [*result.states[1:], None], strict=False):
        writer.sequence(sequence, following)
    show_animations(result, out)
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
    """With a mod, only what it touches. Names are never cut, since they are there to be typed."""
    touched = [it for it in result.actors if it.status != "stock"]
    for kind, heading in (("weapon", "Weapons"), ("monster", "Monsters"), ("thing", "Others")):
        chosen = [it for it in touched or result.actors if it.kind == kind]
        if not chosen:
            continue
        out.paragraph(heading, "bold")
        if kind == "thing" and not touched:
            out.paragraph("  " + ", ".join(it.name for it in chosen), indent=2)
            chosen = []
        elif kind == "thing" and len(chosen) > _MOST_OTHERS:
            out.paragraph(f"  {len(chosen):,} missiles, items and the like: --json lists them.")
            chosen = []
        for it in chosen:
            width = min(max(len(each.name) for each in chosen), 30)
            number = "" if it.number is None or kind == "weapon" else it.number
            health = " " * 13 if it.health is None else f"{it.health:>6} health"
            health = health if kind == "monster" else ""
            parts = [f"{number:>5}", f"{it.name:<{width}}", health]
            parts += [f"{it.status:<7}" if touched else "", it.title]
            text = "  ".join(filter(None, parts)).rstrip()
            out.row(out.shorten(text, out.width))
        out.line()
    rest = len(result.actors) - len(touched)
    more = f"{rest} more are as in the stock game. " if touched and rest else ""
    out.paragraph(f"{more}`show NAME` shows any one ({result.rules} rules).", "dim")
    _show_files(result, out)


def _show_files(result: ShowResult | ShowList, out: Terminal) -> None:
    if result.files or result.left_out:
        out.line()
    for heading, names in (("Loaded", result.files), ("Left out", result.left_out)):
        rest = len(names) - _MOST_FILES
        more = f", and {rest:,} more (--json lists them)" if rest > 0 else ""
        text = f"{heading}: {', '.join(names[:_MOST_FILES])}{more}"
        for line in out.wrap(text, out.width, 2, whole_words=True) if names else ():
            out.row((line, "dim"))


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
        self._run_width = min(max((len(_letters(it)) for it in lines), default=1), _LONGEST_RUN)
        self._tics_width = min(max((len(str(it.tics)) for it in lines), default=1), 4)
        self._attacks: dict[Attack, str] = {}
        self._told: set[tuple[str | None, tuple[Hit, ...]]] = set()

    def heading(self) -> None:
        result, out = self._result, self._out
        out.paragraph(result.name + (f" ({result.title})" if result.title else ""), "bold")
        parts = [f"{result.status} {result.kind}"]
        if result.number is not None:
            parts.append(f"{'weapon' if result.kind == 'weapon' else 'thing'} {result.number}")
        if result.parent:
            parts.append(f"inherits from {result.parent}")
        out.paragraph(", ".join([*parts, f"{result.rules} rules"]), "dim")
        if self._file:
            out.row((str(result.position or self._file), "dim"))

    def property(self, it: Property) -> None:
        was = "" if it.stock is None else f"was {it.stock}"
        if it.stock is not None and it.name == "flags":
            now, before = it.value.split(), it.stock.split()
            changes = [f"+{flag}" for flag in now if flag not in [*before, "none"]]
            changes += [f"-{flag}" for flag in before if flag not in [*now, "none"]]
            was = " ".join(it.replace("+-", "-").replace("--", "+") for it in changes)
        self._row(f"  {it.name:<{self._name_width}}  ", it.value, was, it.position)

    def attack(self, attack: Attack) -> None:
        name = attack.label + (f", {attack.case}" if attack.case else "")
        twin = self._attacks.setdefault(replace(attack, label="", case=""), name)
        if twin != name:
            self._out.paragraph(f"  {name}: the same as {twin}", "", 6)
            return
        self._out.paragraph(f"  {name}: {_summary(attack)}", "bold", 6)
        self._hits(attack.hits, 4)

    def sequence(self, sequence: Sequence, following: Sequence | None) -> None:
        labels = " ".join(f"{it}:" for it in sequence.labels)
        self._out.paragraph(f"  {labels}", "bold" if sequence.entry else "", 2)
        for line in sequence.lines:
            number = f"{line.frames[0] if line.frames else '':>{self._number_width}}"
            picture = f"{line.sprite} {_letters(line):<{self._run_width}}"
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
            text = _describe(hit, indent > 4) + (", then as above" if is_told else "")
            self._out.paragraph(" " * indent + text, "", min(indent + 4, self._out.width // 2))
            self._hits(() if is_told else hit.then, indent + 2)

    def _row(self, start: str, text: str, was: str, position: Position | None) -> None:
        """The line number goes at the right edge, with its file wherever that changes."""
        out = self._out
        room = out.width - self._margin
        if position and position.file != self._file:
            self._file = position.file
            place = f"in {self._file}"
            out.row(" " * (out.width - out.cells(place)), (place, "dim"))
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
            out.row(row, (mark, "yellow"), (number.rjust(out.width - out.cells(row + mark)), "dim"))
            number = ""


def _letters(line: Line) -> str:
    """A long run of one letter is counted."""
    runs = [(letter, len(list(run))) for letter, run in groupby(line.letters)]
    return "".join(f"{it}x{count}" if count > 4 else it * count for it, count in runs)


def _range(low: int | None, high: int | None) -> str:
    return "unknown" if high is None else str(high) if low == high else f"{low}-{high}"


def _number(value: float) -> str:
    return f"{value:.1f}".removesuffix(".0")


def _summary(attack: Attack) -> str:
    text = "damage unknown" if attack.max is None else _range(attack.min, attack.max)
    if attack.max is None and attack.known[1]:
        text = f"{_range(*attack.known)} plus an unknown amount"
    elif attack.max == 0:
        text = "damage unknown" if attack.most is None else f"up to {attack.most}"
    elif attack.mean is not None and attack.min != attack.max:
        text += f" (mean {_number(attack.mean)})"
    if attack.tics is not None:
        text += f" {'every' if attack.repeats else 'in'} {attack.tics} tic{'s' * (attack.tics > 1)}"
    elif attack.repeats:
        text += ", repeated"
    if attack.direct_per_second is not None:
        text += f", {_number(attack.direct_per_second)} a second"
        text += " from direct hits" if attack.most != attack.max else ""
    if attack.per_second is not None and attack.per_second != attack.direct_per_second:
        text += f", up to {_number(attack.per_second)} a second in all"
    if attack.max and attack.most != attack.max:
        text += (
            "; more, with no known limit"
            if attack.most is None
            else f"; at most {attack.most} in all"
        )
    return text + (" *" if attack.branches else "")


def _describe(hit: Hit, is_bound: bool) -> str:
    name = hit.thing or _NOUNS.get(hit.kind, hit.kind)
    if not name:
        return f"{hit.when + ', ' if hit.when else ''}unknown: {hit.note}"
    if hit.count is None:
        name += " (any number)"
    elif hit.count != 1:
        name = f"{'up to ' if is_bound else ''}{hit.count} x {name}"
    name = f"spawns {name}" if hit.kind in ("spawn", "monster") else name
    text = f"{hit.when}, {name}" if hit.when else name
    if hit.kind == "blast" and hit.max is not None:
        text += f": up to {hit.max}" + ("" if hit.radius is None else f", radius {hit.radius}")
    elif hit.kind not in ("spawn", "monster"):
        text += f": {_range(hit.min, hit.max)}" + (" each" if hit.count != 1 and hit.max else "")
    return text + (f" ({hit.note})" if hit.note else "")
