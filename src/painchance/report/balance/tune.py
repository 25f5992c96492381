"""`tune` in the terminal."""

from __future__ import annotations

from typing import TYPE_CHECKING

from painchance.report.duel.words import conditions, foot, name_rules, title_of
from painchance.results.balance import TuneResult

if TYPE_CHECKING:
    from painchance.report.terminal import Terminal


def show_tuning(result: TuneResult, out: Terminal) -> None:
    duel = result.duel
    out.paragraph(
        f"{result.label or result.property} = {result.value} (it is now {result.old})", "bold"
    )
    if duel.doubt:
        out.paragraph(f"This rests on incomplete fights: {duel.doubt}.", "red")
    if result.chance is None:
        goal, got = "on average", f"the mean was {result.achieved:.4g}"
    else:
        goal, got = f"in {result.chance * 100:g}% of fights", f"{result.achieved:.1%} met it"
    out.paragraph(
        f"That is the {result.limit} value found at which {title_of(duel)} safely has "
        f"{result.target} {goal}."
    )
    fights = (
        f"all {duel.trials} possible fights" if duel.exhaustive else f"{duel.trials:,} fresh fights"
    )
    terms = f"{name_rules(duel.rules)}, {conditions(duel.terms)}"
    out.paragraph(f"Checked on {fights} ({terms}): {got}. {foot(duel.seed, duel.generator)}", "dim")
    if not result.met:
        out.paragraph("The check fell short of the target: try more --trials.", "red")
    out.remarks(duel.notes)
    out.line()
    lines = (result.is_decohack and result.decohack) or result.patch.split("\n\n", 1)[-1]
    for line in lines.expandtabs(4).splitlines():
        out.row(line)
