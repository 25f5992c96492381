"""`map` in the terminal."""

from __future__ import annotations

from typing import TYPE_CHECKING

from painchance.report.maps import words
from painchance.results.maps import MapBudget, MapsResult

if TYPE_CHECKING:
    from painchance.report.terminal import Terminal

_MOST_NEED = 2  # of the ammunition that there is: a longer bar would crush the rest


def show_maps(result: MapsResult, out: Terminal) -> None:
    out.paragraph(words.heading(result), "bold")
    out.paragraph(words.terms(result), "dim")
    if verdict := words.verdict(result):
        out.section(verdict, "red")
    if len(result.maps) == 1:
        _show_one(result, result.maps[0], out)
    elif result.maps:
        _show_many(result, out)
    if result.trials:
        has_melee = any(words.has_melee(it.skill(words.shown_skill(result))) for it in result.maps)
        out.section(f"{words.RATIO} {words.MELEE * has_melee}", "dim")
    out.remarks([*map(words.unread_line, result.unread), *words.doubts(result)])


def _show_one(result: MapsResult, one: MapBudget, out: Terminal) -> None:
    out.line()
    out.wide_table(words.by_skill(result, one))
    budget = one.skill(words.shown_skill(result))
    if not budget.foes:
        return
    out.section(f"What each monster costs on skill {budget.skill}; the budget spends what has a *")
    out.wide_table(words.foes(result, budget))
    out.line()
    out.paragraph(words.weapons(result, budget))
    if budget.ammo_ratio_with_melee:
        out.paragraph(f"With melee the ratio is {words.ratio(budget, with_melee=True)}.")


def _show_many(result: MapsResult, out: Terminal) -> None:
    skill = words.shown_skill(result)
    out.section(f"Skill {skill}")
    out.wide_table(words.by_map(result, skill))
    out.section("The ratio of ammunition to need")
    out.wide_table(words.ratios(result))
    out.section(f"Difficulty on skill {skill}")
    budgets = [it.skill(skill) for it in result.maps]
    needs = [1 / it.ammo_ratio if it.ammo_ratio else 0 for it in budgets]
    room = (out.width - 28) // 2
    most_points = max(1, *(it.hit_points for it in budgets))
    most_need = min(max(1, *needs), _MOST_NEED)
    rows = [["Map", "", "Hit points", "", "Ammunition needed"[: room + 4]]]
    for each, budget, need in zip(result.maps, budgets, needs, strict=True):
        points = f"{budget.hit_points:,}", out.bar(room * budget.hit_points / most_points)
        share = f"{need:.0%}" if need else "-", out.bar(room * min(need / most_need, 1))
        rows.append([each.name, *points, *share])
    out.headed(out.align(rows, left=(0, 2, 4)), "dim")
