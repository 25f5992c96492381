"""`duel` in the terminal."""

from __future__ import annotations

from collections import Counter

from painchance.report.duel_words import figures_of, terms_of, verdict_of
from painchance.report.page import BOLD, DIM, RED, YELLOW, Page
from painchance.report.text import printable
from painchance.results.duel import TICS_PER_SECOND, DuelResult
from painchance.results.summary import Summary
from painchance.shell import command_line

_MOST_BARS = 10


def show_duel(result: DuelResult, page: Page) -> None:
    sides = (result.a, result.a_title), (result.b, result.b_title)
    names = (f"{name} ({title})" if title else name for name, title in sides)
    page.paragraph(" against ".join(names), BOLD)
    page.paragraph(terms_of(result), DIM)
    page.blank()
    page.paragraph(verdict_of(result))
    page.blank()
    page.table(figures_of(result))
    if result.trials > 1:
        _chart(result, page)
        _landmarks(result, page)
    remarks = [(f"Unsupported: {it}.", RED) for it in result.unsupported]
    remarks += [(note, YELLOW) for note in result.notes]
    if remarks:
        page.blank()
    for remark, style in remarks:
        page.paragraph(f"* {remark}", style, indent="  ")
    if result.export is not None:
        page.blank()
        page.paragraph("To watch it, with any Doom II IWAD:")
        page.lines.append("  " + printable(command_line(result.export.command)))


def _chart(result: DuelResult, page: Page) -> None:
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
    room = page.width - label_width - 12
    page.blank()
    page.paragraph("Shots to kill" if by_shots else "Length of fight, from", DIM)
    for first, label in labels.items():
        bar = page.paint(page.bar(room * bins[first] / max(bins.values())), RED)
        share = bins[first] / result.trials
        percent = "<0.1%" if 0 < share < 0.0005 else f"{share:.1%}"
        page.lines.append(f"  {label:>{label_width}} {percent:>6} {bar}".rstrip())


def _bins(summary: Summary) -> tuple[int, Counter[int]]:
    least = int(summary.min)
    step = int(summary.max - least) // _MOST_BARS + 1
    bins: Counter[int] = Counter()
    for value, count in summary.histogram.items():
        bins[least + (int(value) - least) // step * step] += count
    return step, bins


def _landmarks(result: DuelResult, page: Page) -> None:
    fights = result.fights
    page.blank()
    page.paragraph(
        f"Shortest fight: trial {fights.shortest}. Median: {fights.median}. "
        f"Longest: {fights.longest}."
    )
    if "zdoom" not in result.rules:
        page.paragraph(f"To watch one in a port, add --trial {fights.median} --export DIR", DIM)
