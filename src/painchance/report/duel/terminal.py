"""`duel` in the terminal."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

from painchance.report.duel import words
from painchance.results.duel import TICS_PER_SECOND, DuelResult
from painchance.results.summary import Summary
from painchance.shell import command_line

if TYPE_CHECKING:
    from painchance.report.terminal import Terminal
_MOST_BARS = 10
_LONGEST_BAR = 90


def show_duel(result: DuelResult, out: Terminal, can_export: bool = False) -> None:
    out.paragraph(words.title_of(result), "bold")
    out.paragraph(words.terms_of(result), "dim")
    out.section(words.verdict_of(result), "")
    out.line()
    out.table(words.figures_of(result))
    if result.trials > 1:
        _chart(result, out)
    out.remarks(result.notes, result.unsupported)
    out.section(f"{words.foot(result.seed, result.generator)} {words.legend(result)}", "dim")
    if result.trials > 1:
        out.paragraph(_landmarks(result, can_export), "dim")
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
            digits = 2 if step < 4 else 1
            start, end = (f"{it / TICS_PER_SECOND:.{digits}f}" for it in (first, first + step))
            labels[first] = f"{start}-{end} s"
        else:
            labels[first] = f"{first}" if step == 1 else f"{first}-{first + step - 1}"
    label_width = max(map(len, labels.values()))
    room = min(out.width - label_width - 11, _LONGEST_BAR)
    out.section(words.figures(result)["shots" if by_shots else "seconds_to_kill"].title, "dim")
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


def _landmarks(result: DuelResult, can_export: bool) -> str:
    fights = result.fights
    watch = "To watch them, add --html FILE"
    if can_export:
        watch = f"To watch one in a port, add --trial {fights.median} --export DIR"
    if fights.shortest == fights.longest:
        return watch
    return (
        f"The shortest fight is trial {fights.shortest}, the median {fights.median} and the "
        f"longest {fights.longest}. {watch}"
    )
