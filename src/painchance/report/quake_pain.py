"""`pain` in the terminal. Everything goes out as Text, so no name is ever read as markup."""

from __future__ import annotations

import textwrap
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TypeVar

from rich.console import Console
from rich.text import Text

from painchance.report.pain_chart import show_chart
from painchance.results.bands import chance_in
from painchance.results.pain import DamageBand, Outcome, PainResult, PainTable
from painchance.results.summary import Spread

GAP = "  "
STATUS = {
    "cannot-be-hurt": "cannot be hurt",
    "removes-itself": "removes itself as it spawns",
}

T = TypeVar("T")
Row = list[str]


def show_pain(result: PainResult, console: Console) -> None:
    skills = result.skills or (result,)
    healths = " / ".join(dict.fromkeys(f"{it.health:g}" for it in skills if it.health))
    console.print(Text.assemble((result.monster, "bold"), f", {healths} health" if healths else ""))
    _paragraph(_question(result), console)

    if any(it.trials for it in skills):
        header = ["Stagger", "Length", "Cooldown", *(it.skill_name for it in skills)]
        rows = _stagger_rows(skills)
        if len(rows) != 1:
            rows.append(["any", "", "", *(_amount(it.expected, it) for it in skills)])
        if result.hits > 1:
            rows += _stream_rows(skills)
        console.print()
        widths = _widths([header, *rows])
        console.print(_line(header, widths, {0}, "bold"))
        for row in rows:
            console.print(_line(row, widths, {0}))
        _explain_brackets(rows, console)

    charts = _grouped(skills, lambda it: [("a first hit", it.first_hit, it.curve)])
    charts |= _grouped(skills, lambda it: [("a hit just after a stagger", it.next_hit, ())])
    for (title, bands, curve), alike in charts.items():
        if bands:
            where = f" ({_skill_names(alike)})" if len(alike) < len(skills) else ""
            console.print()
            console.print(Text(f"Chance against damage, for {title}{where}", style="bold"))
            show_chart(bands, curve, console)

    sections: dict[str, list[str]] = {"Why": []}
    for sentence, alike in _grouped(skills, lambda it: it.because).items():
        title = "Why" if len(alike) == len(skills) else f"On {_skill_names(alike)}"
        sections.setdefault(title, []).append(sentence)
    for title, sentences in sections.items():
        if sentences:
            console.print()
            console.print(Text(title, style="bold"))
            for sentence in sentences:
                _paragraph(sentence, console, start="- ")
    console.print()
    _paragraph(_method(skills), console, "dim")


def show_pain_table(table: PainTable, console: Console) -> None:
    first = table.monsters[0]
    header = ["Monster", "Health", "Stagger", "Length", "Cooldown"]
    header += [it.skill_name for it in first.skills or (first,)]
    blocks = []
    for result in table.monsters:
        skills = result.skills or (result,)
        rows = _stagger_rows(skills)
        if result.hits > 1 and result.trials:
            rows += _stream_rows(skills)
        name = [
            result.monster.removeprefix("monster_"),
            f"{result.health:g}" if result.health else "",
        ]
        blocks.append((name, rows, _remarks(skills)))

    # Where the names leave no room for a column of their own, each gets a line.
    every = [header, *(name + row for name, rows, _ in blocks for row in rows or [[]])]
    widths = _widths(every)
    roomy = sum(widths) + len(GAP) * (len(widths) - 1) <= console.width
    if not roomy:
        header, widths = ["", *header[2:]], [0, *widths[2:]]
    indent = sum(widths[:2]) + 2 * len(GAP) if roomy else len(GAP)
    left = {0, 2} if roomy else {0, 1}

    _paragraph(_question(first), console)
    console.print()
    console.print(_line(header, widths, left, "bold"))
    for name, rows, remarks in blocks:
        if not roomy:
            console.print(
                Text.assemble((name[0], "cyan"), f", {name[1]} health" if name[1] else "")
            )
        elif not rows:
            head = _line(name, widths, left)
            head.stylize("cyan", 0, len(name[0]))
            head.pad_right(indent - len(head))
            if indent + len(remarks[0]) <= console.width:
                head.append(remarks.pop(0))
            console.print(head)
        for number, row in enumerate(rows):
            start = [""] if not roomy else ["", ""] if number else name
            line = _line(start + row, widths, left)
            line.stylize("cyan", 0, len(start[0]))
            console.print(line)
        for remark in remarks:
            _paragraph(remark, console, "dim" if rows else "", " " * indent)
    console.print()
    _explain_brackets((row for _, rows, _ in blocks for row in rows), console)
    if first.by:
        console.print(Text("The weapon's own code is not run: these are plain hits."))
    results = [it for result in table.monsters for it in result.skills or (result,)]
    closing = "Name a monster for all its rules."
    if table.skipped:
        closing += f" {len(table.skipped)} support functions named monster_* are left out."
    _paragraph(f"{_method(results)} {closing}", console, "dim")


def warnings_of(results: Iterable[PainResult]) -> list[str]:
    lines = (
        f"{it.monster}: {warning}"
        for result in results
        for it in result.skills or (result,)
        for warning in it.warnings
    )
    return list(dict.fromkeys(lines))


def shown_outcomes(result: PainResult) -> Iterator[Outcome]:
    """Where a mod keeps the cooldown elsewhere than in pain_finished, the measured wait."""
    for outcome in (*result.outcomes, *result.other_outcomes):
        animation = outcome.state.partition(" (")[0]
        rules = (it for it in result.time_rules if it.kind == "recovery")
        waits = [it.seconds for it in rules if it.state == animation]
        if not outcome.cooldown and len(waits) == 1 and waits[0]:
            yield replace(outcome, cooldown=waits[0])
        else:
            yield outcome


def _paragraph(text: str, console: Console, style: str = "", start: str = "") -> None:
    width = max(console.width, len(start) + 20)
    for line in textwrap.wrap(
        text, width, initial_indent=start, subsequent_indent=" " * len(start)
    ):
        console.print(Text(line, style=style))


def _question(result: PainResult) -> str:
    source = f" ({result.by})" if result.by else ""
    damage = f"{result.damage:g} damage{source}"
    if result.hits == 1:
        return f"The chance of each stagger for one hit of {damage}, at level time {result.at:g} s."
    return (
        f"Staggers in {result.hits} hits of {damage}, {result.interval:g} s apart, from level "
        f"time {result.at:g} s. Its health is put back after each hit, except for the hits to kill."
    )


def _method(results: Sequence[PainResult]) -> str:
    first = results[0]
    setting = f"Rules {first.rules}, generator {first.generator}, seed {first.seed}"
    sampled = [it for it in results if it.trials and not it.exact]
    if not sampled:
        trials = max(it.trials for it in results)
        return f"{setting}. " + (
            f"Exact: {trials:,} trials agreed, and no hit rolled." * (trials > 0)
        )
    counts = " to ".join(f"{n:,}" for n in _ends([it.trials for it in sampled]))
    margins = [(it.ci95[1] - it.ci95[0]) / 2 for r in sampled for it in r.outcomes if it.ci95]
    if not margins:
        return f"{setting}, {counts} trials."
    margin = f"{max(margins) * 100:.1f} points" if first.hits == 1 else f"{max(margins):.2f}"
    return f"{setting}, {counts} trials: within {margin}, with 95% confidence."


def _ends(values: Sequence[int]) -> list[int]:
    return sorted({min(values), max(values)})


def _stagger_rows(skills: Sequence[PainResult]) -> list[Row]:
    """A row for each stagger. Nightmare's own timing is in brackets; others get a row each."""
    staggers: dict[str, dict[tuple[str, str], dict[int, str]]] = {}
    for column, result in enumerate(skills):
        for outcome in shown_outcomes(result):
            cells = staggers.setdefault(outcome.state, {}).setdefault(_timing(outcome), {})
            cells[column] = _amount(outcome.expected if outcome.damage is None else 0, result)
    rows = []
    for state, timings in staggers.items():
        variants = list(timings.items())
        if len(variants) == 2 and list(variants[1][1]) == [len(skills) - 1]:
            (usual, cells), (nightmare, last) = variants
            length, cooldown = (
                a if a == b else f"{a} ({b})" for a, b in zip(usual, nightmare, strict=True)
            )
            variants = [((length, cooldown), cells | last)]
        for timing, cells in variants:
            rows.append([state, *timing, *(cells.get(n, "-") for n in range(len(skills)))])
    return rows


def _stream_rows(skills: Sequence[PainResult]) -> list[Row]:
    return [
        ["time staggered", "", "", *(_share(it.pain_share) for it in skills)],
        ["hits to kill", "", "", *(_count(it.hits_to_kill) for it in skills)],
    ]


def _explain_brackets(rows: Iterable[Row], console: Console) -> None:
    if any("(" in row[1] + row[2] for row in rows):
        console.print(Text("Times in brackets are nightmare's.", style="dim"))


def _timing(outcome: Outcome) -> tuple[str, str]:
    def seconds(value: float, span: tuple[float, float] | None) -> str:
        return f"{span[0]:.2g}-{span[1]:.2g} s" if span else f"{value:g} s"

    length = (
        "no end" if outcome.seconds is None else seconds(outcome.seconds, outcome.seconds_range)
    )
    return length, seconds(outcome.cooldown, outcome.cooldown_range) if outcome.cooldown else "none"


def _amount(expected: float, result: PainResult) -> str:
    if not result.trials:
        return "-"
    if result.hits > 1:
        return f"{expected:.2f}"
    if expected in (0, 1):
        return f"{expected:.0%}"
    return "<0.1%" if expected < 0.0005 else ">99.9%" if expected > 0.9995 else f"{expected:.1%}"


def _share(share: Spread | None) -> str:
    return "-" if share is None else f"{share.mean:.1%}"


def _count(count: Spread | None) -> str:
    if count is None:
        return "-"
    return f"{count.mean:g}" if count.min == count.max else f"{count.mean:.1f}"


def _remarks(skills: Sequence[PainResult]) -> list[str]:
    """What a table's row cannot show, in few words."""

    def remarks(result: PainResult) -> list[str]:
        if result.status == "failed":
            return [f"fails: {result.because[0]}"]
        if result.status in STATUS:
            return [STATUS[result.status]]
        found = ["stagger does not end"] if result.status == "stagger-does-not-end" else []
        if not (result.outcomes or result.other_outcomes):
            found.append("never staggers at a first hit" if result.hits == 1 else "no staggers")
        if rule := _brief(result.first_hit):
            found.append(rule)
        if rule := _brief(result.next_hit):
            found.append(f"after a stagger, {rule}")
        for time in result.time_rules:
            if time.kind == "rested" and time.chance == 1 and time.damage == 1:
                found.append(f"any hit after {time.seconds:g} s")
        recoveries = [time for time in result.time_rules if time.kind == "recovery"]
        if recoveries and all(time.seconds == 0 for time in recoveries):
            found.append("a new hit restarts it")
        return found + (["rules incomplete"] if result.warnings else [])

    parts = [
        remark if len(alike) == len(skills) else f"{remark} ({_skill_names(alike)})"
        for remark, alike in _grouped(skills, remarks).items()
    ]
    return ["; ".join(parts)] if parts else []


def _brief(bands: Sequence[DamageBand]) -> str:
    living = [band for band in bands if band.verdict != "kills"]
    parts = []
    for band in living:
        if band.divisor:
            parts.append(f"chance damage/{band.divisor}")
        elif band.verdict == "sometimes" and (len(living) > 1 or len(set(band.chance)) > 1):
            parts.append(chance_in(band) + (f" from {band.low}" if band.low > 1 else ""))
        elif band.low > 1 and not any(it.divisor == band.low for it in living):
            named = len(band.states) == 1 and any(
                it.verdict == "always" and it.low < band.low for it in living
            )
            parts.append(f"{band.states[0] if named else band.verdict} from {band.low} damage")
    return ", ".join(parts)


def _grouped(
    skills: Sequence[PainResult], items: Callable[[PainResult], Iterable[T]]
) -> dict[T, list[PainResult]]:
    groups: dict[T, list[PainResult]] = {}
    for result in skills:
        for item in dict.fromkeys(items(result)):
            groups.setdefault(item, []).append(result)
    return groups


def _skill_names(results: Sequence[PainResult]) -> str:
    if len(results) > 2 and results[-1].skill - results[0].skill == len(results) - 1:
        return f"{results[0].skill_name} to {results[-1].skill_name}"
    return ", ".join(it.skill_name for it in results)


def _widths(rows: Sequence[Row]) -> list[int]:
    columns = range(max(map(len, rows)))
    return [max(len(row[n]) for row in rows if n < len(row)) for n in columns]


def _line(row: Row, widths: Sequence[int], left: set[int], style: str = "") -> Text:
    """Padded by hand, since a Rich table that is short of room cuts names and figures."""
    cells = [
        cell.ljust(width) if column in left else cell.rjust(width)
        for column, (cell, width) in enumerate(zip(row, widths, strict=False))
    ]
    return Text(GAP.join(cells).rstrip(), style=style, overflow="fold")
