"""`tune` in the terminal."""

from __future__ import annotations

from painchance.report.duel_words import name_rules
from painchance.report.page import BOLD, DIM, RED, Page
from painchance.report.table import show_remarks
from painchance.results.balance import TuneResult


def show_tuning(result: TuneResult, page: Page) -> None:
    duel = result.duel
    page.paragraph(f"{result.property} = {result.value} (it is now {result.old})", BOLD)
    if result.chance is None:
        goal, got = "on average", f"the mean was {result.achieved:.4g}"
    else:
        goal, got = f"in {result.chance * 100:g}% of fights", f"{result.achieved:.1%} met it"
    page.paragraph(
        f"That is the {result.limit} value found at which {duel.a} against {duel.b} safely has "
        f"{result.target} {goal}."
    )
    run = f"{name_rules(duel.rules)}, {duel.generator} generator, seed {duel.seed}"
    fights = (
        f"all {duel.trials} starting points" if duel.exhaustive else f"{duel.trials:,} fresh fights"
    )
    page.paragraph(f"Checked on {fights} ({run}): {got}.", DIM)
    if not result.met:
        page.paragraph("The check fell short of the target: try more --trials.", RED)
    show_remarks([*(f"Unsupported: {it}." for it in duel.unsupported), *duel.notes], page)
    page.blank()
    page.lines += result.patch.rpartition("\n\n")[2].splitlines()
