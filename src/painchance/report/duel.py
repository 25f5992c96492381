"""`duel` in the terminal."""

from __future__ import annotations

from collections import Counter

from painchance.lab.duel_result import DuelResult
from painchance.lab.setting import TICS_PER_SECOND
from painchance.lab.shell import command_line
from painchance.lab.tally import Summary
from painchance.report.page import BOLD, DIM, RED, YELLOW, Page
from painchance.report.text import printable

_MOST_BARS = 10
_GENERATORS = {"table": "vanilla's table of random numbers", "congruential": "Boom's generator"}


def show_duel(result: DuelResult, page: Page) -> None:
    sides = (result.a, result.a_title), (result.b, result.b_title)
    names = (f"{name} ({title})" if title else name for name, title in sides)
    page.paragraph(" against ".join(names), BOLD)
    page.paragraph(_terms(result), DIM)
    page.blank()
    page.paragraph(_verdict(result))
    page.blank()
    page.table(_figures(result))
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


def _terms(result: DuelResult) -> str:
    terms = [f"{result.rules} rules", f"skill {result.skill}{' (fast)' if result.fast else ''}"]
    terms += [f"{result.distance} units apart", result.stance]
    terms += [f"{result.health} health"] if result.health else []
    terms += [f"{result.armor} armor"] if result.armor else []
    generator = _GENERATORS.get(result.generator, result.generator)
    if result.exhaustive:
        runs = f"All {result.trials} starting points of {generator}, so the means are exact"
    elif result.trial is not None:
        runs = f"Trial {result.trial} of seed {result.seed}, with {generator}"
    else:
        runs = f"{result.trials:,} fights from seed {result.seed}, with {generator}"
    return f"{', '.join(terms)}. {runs}."


def _verdict(result: DuelResult) -> str:
    if result.trials == 1:
        if result.timeouts:
            return "The fight timed out."
        when = "" if result.kill_tic is None else f", in tic {result.kill_tic} of the demo"
        return f"{result.a if result.wins.a else result.b} won{when}."
    a, b = (f"{result.a} (A)", f"{result.b} (B)") if result.a == result.b else (result.a, result.b)
    counts = {
        f"{a} won": result.wins.a,
        f"{b} won": result.wins.b,
        "time ran out in": result.timeouts,
    }
    parts = [
        f"{words} every fight" if n == result.trials else f"{words} {n:,} ({n / result.trials:.1%})"
        for words, n in counts.items()
        if n
    ]
    return "; ".join(parts) + "."


def _figures(result: DuelResult) -> list[list[str]]:
    second = 1 / TICS_PER_SECOND
    is_armed = result.ammo.max != 0 or result.ammo.min != 0
    all_won = result.wins.a == result.trials
    rows = [
        ("A's shots", result.shots, 1, ""),
        ("Time to kill" if all_won else "Length of fight", result.tics_to_kill, second, " s"),
        ("B's flinches", result.pains, 1, ""),
        ("B's time in pain", result.pain_share, 100, "%"),
        ("B's attacks", result.attacks, 1, ""),
        ("Damage to A", result.damage_taken, 1, ""),
        *([("Ammunition", result.ammo, 1, "")] if is_armed else []),
    ]
    if result.when_a_wins is not None and not all_won:
        rows.append(("A's wins: shots", result.when_a_wins.shots, 1, ""))
        rows.append(("A's wins: time", result.when_a_wins.tics_to_kill, second, " s"))
    if result.trials == 1:
        return [
            ["", "this fight"],
            *([name, _value(it.min, k, unit)] for name, it, k, unit in rows),
        ]
    table = [["", "mean", "+/- (95%)", "min", "median", "p95", "max"]]
    for name, it, scale, unit in rows:
        digits = 2 if it.mean * scale < 100 and unit != "%" else 1
        margin = (it.ci95[1] - it.mean) * scale
        spread = (_value(value, scale, unit) for value in (it.min, it.median, it.p95, it.max))
        table.append(
            [name, f"{it.mean * scale:,.{digits}f}{unit}", f"{margin:.{digits}f}", *spread]
        )
    return [row[:2] + row[3:] for row in table] if result.exhaustive else table


def _value(value: float, scale: float, unit: str) -> str:
    return f"{value * scale:,.{2 if unit == ' s' else 0}f}{unit}"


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
