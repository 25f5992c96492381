"""`pain` in the terminal, for a monster of Doom, Eternity or ZDoom."""

from __future__ import annotations

import textwrap

from rich.console import Console
from rich.table import Table
from rich.text import Text

from painchance.report.text import printable
from painchance.results.pain import FlinchResult, Outcome, PainTable


def show_flinch(result: FlinchResult, console: Console) -> None:
    title = f" ({printable(result.title)})" if result.title else ""
    console.print(Text.assemble((result.monster + title, "bold"), f", {result.health:g} health"))
    _paragraph(f"{_question(result)} It takes {round(result.damage_taken, 2):g}.", console)
    console.print()
    if result.outcomes:
        table = _table("State", "Length", "Cooldown", _heading(result))
        for outcome in result.outcomes:
            table.add_row(*map(Text, _cells(outcome, result)))
        console.print(table)
        if _is_several(result):
            console.print(Text(f"At least one flinch: {result.chance:.2%}"))
    else:
        console.print(
            Text("No flinch" + (f": it enters {result.instead}." if result.instead else "."))
        )
    console.print()
    console.print(Text("Why", style="bold"))
    for sentence in result.because:
        _paragraph(sentence, console, start="- ")
    console.print()
    _paragraph(_method([result]), console, "dim")


def show_flinch_table(table: PainTable, console: Console) -> None:
    results = [it for it in table.monsters if isinstance(it, FlinchResult)]
    several = next(filter(_is_several, results), results[0])
    _paragraph(_question(results[0], with_amount=results[0].by is None), console)
    console.print()
    grid = _table("Monster", "Health", "Takes", "State", "Length", "Cooldown", _heading(several))
    for result in results:
        name = printable(result.title or result.monster) + " *" * bool(result.unsupported)
        start = [name, f"{result.health:g}", f"{result.damage_taken:.4g}"]
        rows = [_cells(it, several) for it in result.outcomes] or [[result.instead or "none"]]
        for number, row in enumerate(rows):
            grid.add_row(*map(Text, ([""] * 3 if number else start) + row))
    console.print(grid)
    console.print()
    if any(it.unsupported for it in results):
        _paragraph("* Something that is not simulated could change this.", console)
    for reason in table.skipped:
        _paragraph(f"Left out, {reason}", console)
    _paragraph(f"{_method(results)} Name a monster for its reasons.", console, "dim")


def _table(*headings: str) -> Table:
    table = Table(box=None, pad_edge=False)
    for heading in headings:
        is_text = heading in ("Monster", "State")
        table.add_column(heading, justify="left" if is_text else "right", overflow="fold")
    return table


def _is_several(result: FlinchResult) -> bool:
    return result.hits > 1 or result.contacts > 1


def _heading(result: FlinchResult) -> str:
    return "Entries" if _is_several(result) else "Chance"


def _cells(outcome: Outcome, result: FlinchResult) -> list[str]:
    def seconds(mean: float | None, span: tuple[float, float] | None) -> str:
        if mean is None:
            return "no end"
        return f"{mean:.2f} s" if span is None else f"{span[0]:.2f} to {span[1]:.2f} s"

    form = ".3f" if _is_several(result) else ".2%"
    amount = format(outcome.expected, form)
    if outcome.ci95:
        amount += f" +/- {format((outcome.ci95[1] - outcome.ci95[0]) / 2, form)}"
    cooldown = seconds(outcome.cooldown, outcome.cooldown_range) if outcome.cooldown else "none"
    return [outcome.state, seconds(outcome.seconds, outcome.seconds_range), cooldown, amount]


def _question(result: FlinchResult, with_amount: bool = True) -> str:
    count = "One hit" if result.hits == 1 else f"{result.hits} hits"
    source = f" by {result.by}" if result.by else ""
    mean = " on average" * result.damage_varies
    amount = f" of {round(result.damage, 2):g} damage{mean}" if with_amount else ""
    apart = f", {result.interval:.3g} s apart" if result.interval else ""
    return f"{count}{source}{amount}{apart}, on the {result.skill_name} skill."


def _method(results: list[FlinchResult]) -> str:
    first = results[0]
    setting = f"Rules {first.rules}, generator {first.generator}, seed {first.seed}"
    sampled = [it for it in results if any(outcome.ci95 for outcome in it.outcomes)]
    if sampled:
        return f"{setting}, {sampled[0].trials:,} trials; margins are for 95% confidence."
    if not all(it.exact for it in results):
        return f"{setting}, {first.trials:,} trials."
    trials = sum(it.trials for it in results)
    how = "all 256 starting points" if first.generator == "table" else f"{trials:,} trials"
    return f"{setting}. Exact, from {how}."


def _paragraph(text: str, console: Console, style: str = "", start: str = "") -> None:
    width = max(console.width, len(start) + 20)
    for line in textwrap.wrap(
        text, width, initial_indent=start, subsequent_indent=" " * len(start)
    ):
        console.print(Text(line, style=style))
