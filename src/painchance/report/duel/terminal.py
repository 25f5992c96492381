"""`duel` in the terminal."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

from painchance.report.duel.words import figures_of, terms_of, verdict_of
from painchance.results.duel import TICS_PER_SECOND, DuelResult
from painchance.results.summary import Summary
from painchance.shell import command_line

if TYPE_CHECKING:
    from painchance.report.terminal import Terminal
_MOST_BARS = 10


def show_duel(result: DuelResult, out: Terminal, can_export: bool = False) -> None:
    sides = (result.a, result.a_title), (result.b, result.b_title)
    names = (f"{name} ({title})" if title else name for name, title in sides)
    out.paragraph(" against ".join(names), "bold")
    out.paragraph(terms_of(result), "dim")
    out.section(verdict_of(result), "")
    out.line()
    out.table(figures_of(result))
    if result.trials > 1:
        _chart(result, out)
        _landmarks(result, out, can_export)
    out.remarks(result.notes, result.unsupported)
    if result.export is not None:
        out.section("To watch it, with any Doom II IWAD:", "")
        out.row("  ", command_line(result.export.command))


def _chart(result: DuelResult, out: Terminal) -> None:
    """Shots, unless they never vary or the fights did not all end one way."""
    by_shots = result.wins.a == result.trials and len(result.shots.histogram) > 1
    summary = result.shots if by_shots else result.tics_to_kill
    if len(summary.histogram) < 2:
        return
    step, bins = _bins(summary)
    labels = {}
    for first in range(min(bins), max(bins) + 1, step):
        if not by_shots:
            labels[first] = f"{first / TICS_PER_SECOND:.{2 if step < 4 else 1}f} s"
        else:
            labels[first] = f"{first}" if step == 1 else f"{first}-{first + step - 1}"
    label_width = max(map(len, labels.values()))
    room = out.width - label_width - 11
    out.section("Shots to kill" if by_shots else "Length of fight, from", "dim")
    for first, label in labels.items():
        bar = out.bar(room * bins[first] / max(bins.values()))
        share = bins[first] / result.trials
        percent = "<0.1%" if 0 < share < 0.0005 else f"{share:.1%}"
        out.row(f"  {label:>{label_width}} {percent:>6} ", (bar, "red"))


def _bins(summary: Summary) -> tuple[int, Counter[int]]:
    least = int(summary.min)
    step = int(summary.max - least) // _MOST_BARS + 1
    bins: Counter[int] = Counter()
    for value, count in summary.histogram.items():
        bins[least + (int(value) - least) // step * step] += count
    return step, bins


def _landmarks(result: DuelResult, out: Terminal, can_export: bool) -> None:
    fights = result.fights
    shortest = f"Shortest fight: trial {fights.shortest}."
    out.section(f"{shortest} Median: {fights.median}. Longest: {fights.longest}.", "")
    if can_export:
        out.paragraph(f"To watch one in a port, add --trial {fights.median} --export DIR", "dim")
    else:
        out.paragraph("To watch them, add --html FILE", "dim")
