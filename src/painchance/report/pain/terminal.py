"""`pain` in the terminal."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from painchance.report.pain import words
from painchance.report.pain.quake import show_stagger_table, show_staggers
from painchance.results.pain import FlinchResult, Outcome, PainResult, PainTable

if TYPE_CHECKING:
    from painchance.report.terminal import Terminal


def show_pain(answer: PainResult | PainTable, out: Terminal) -> None:
    if isinstance(answer, PainTable):
        _show_table(answer, out)
    else:
        _show_monster(answer, out)


def warnings_of(answer: PainResult | PainTable) -> Sequence[str]:
    """A table of flinches has none, since it marks the rows that are in doubt."""
    if isinstance(answer, PainTable):
        return words.warnings(*(it for it in answer.monsters if not isinstance(it, FlinchResult)))
    return answer.warnings if isinstance(answer, FlinchResult) else words.warnings(answer)


def _show_monster(result: PainResult, out: Terminal) -> None:
    skills = words.each_skill(result)
    healths = " / ".join(dict.fromkeys(f"{it.health:g}" for it in skills if it.health))
    out.row((words.name_of(result), "bold"), healths and f", {healths} health")
    question = words.question(result, is_alone=True)
    if isinstance(result, FlinchResult):
        taken = f" It takes {round(result.damage_taken, 2):g}."
        out.paragraph(question + taken * (result.damage_taken != result.damage))
        _show_flinches(result, out)
    else:
        out.paragraph(question)
        show_staggers(result, out)

    sections: dict[str, list[str]] = {"Why": []}
    for sentence, alike in words.grouped(skills, lambda it: it.because).items():
        title = "Why" if len(alike) == len(skills) else f"On {words.skill_names(alike)}"
        sections.setdefault(title, []).append(sentence)
    for title, sentences in sections.items():
        if sentences:
            out.section(title)
        for sentence in sentences:
            out.paragraph(f"- {sentence}", indent=2)
    out.section(words.closing(result), "dim")


def _show_table(table: PainTable, out: Terminal) -> None:
    out.paragraph(words.question(table.monsters[0], is_alone=False))
    out.line()
    results = [it for it in words.own_first(table.monsters) if isinstance(it, FlinchResult)]
    if not results:
        show_stagger_table(table, out)
        return
    several = any(map(words.is_several, results))
    grid = [["Monster", "Health", "Damage", *_headings(several)]]
    for result in results:
        name = words.name_of(result) + " *" * bool(result.unsupported)
        rows = [_cells(it, several) for it in result.outcomes] or [_no_flinch(result, several)]
        grid.append([name, f"{result.health:g}", f"{result.damage_taken:.4g}", *rows[0]])
        grid += [["", "", "", *row] for row in rows[1:]]
    dull = {
        "Cooldown": {"none", ""},
        "Damage": {"" if results[0].by else f"{results[0].damage:.4g}", ""},
    }
    columns = [it for it in zip(*grid, strict=True) if not set(it[1:]) <= dull.get(it[0], set())]
    left = {at for at, it in enumerate(columns) if it[0] in ("Monster", "State")}
    out.headed(out.align(zip(*columns, strict=True), left, out.table_width), "bold")
    out.line()
    if any(it.unsupported for it in results):
        out.paragraph("* Something that is not simulated could change this.")
    for reason in table.skipped:
        out.paragraph(f"Left out, {reason}")
    out.paragraph(f"{words.closing(*results)} Name a monster for its reasons.", "dim")


def _show_flinches(result: FlinchResult, out: Terminal) -> None:
    out.line()
    if not result.outcomes:
        out.paragraph("No flinch" + (f": it enters {result.instead}." if result.instead else "."))
        return
    several = words.is_several(result)
    grid = [_headings(several), *(_cells(it, several) for it in result.outcomes)]
    out.headed(out.align(grid, {0}, out.table_width), "bold")
    if several:
        out.paragraph(f"At least one flinch: {result.chance:.2%}")


def _no_flinch(result: FlinchResult, several: bool) -> list[str]:
    return [result.instead or "-", "", "", "0" if several else "0%"]


def _headings(several: bool) -> list[str]:
    return ["State", "Length", "Cooldown", "Flinches" if several else "Chance"]


def _cells(outcome: Outcome, several: bool) -> list[str]:
    form = ".3f" if several else ".2%"
    margin = f" +/- {words.margin(outcome):{form}}" if outcome.ci95 else ""
    return [outcome.state, *words.timing(outcome), f"{outcome.expected:{form}}{margin}"]
