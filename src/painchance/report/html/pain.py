"""`pain` as a page."""

from __future__ import annotations

from collections.abc import Sequence

from painchance.report.html.charts import Point, curve
from painchance.report.html.document import Cell, Charts, Document, Grid, Notes, Tile
from painchance.report.pain import words
from painchance.results.bands import chance_in
from painchance.results.pain import DamageBand, FlinchResult, PainResult, PainTable


def pain_page(answer: PainResult | PainTable) -> Document:
    return _all_monsters(answer) if isinstance(answer, PainTable) else _one_monster(answer)


def _start(title: str, monsters: Sequence[PainResult]) -> Document:
    first = monsters[0]
    question = words.question(first, is_alone=len(monsters) == 1)
    question = f"{question} {words.how_fired(*monsters)}".rstrip()
    flinches = [it for it in monsters if isinstance(it, FlinchResult)]
    doubts = [f"{words.name_of(r)}: not simulated: {it}" for r in flinches for it in r.unsupported]
    doubts += words.warnings(*monsters)
    return Document(title, words.method(*monsters), first.seed, question, doubts)


def _amount(expected: float, result: PainResult, most: float, detail: str = "") -> Cell:
    """A chance, or a number of flinches where `most`, the hottest, is not 0."""
    if not result.trials:
        return Cell("-")
    if most:
        return Cell(f"{expected:.2f}", expected, expected / most, detail)
    return Cell(words.amount(expected, result), expected, expected, detail)


def _most(results: Sequence[PainResult]) -> float:
    return max(1, *(it.expected for it in results)) if any(map(words.is_several, results)) else 0


def _reactions(monsters: Sequence[PainResult]) -> Grid:
    """A row for each reaction. A column that could only repeat itself is left out."""
    results = words.each_skill(*monsters)
    most = _most(results)
    names = ["Monster"] * (len(monsters) > 1) + ["Skill"] * bool(monsters[0].skills)
    rows = []
    for result in results:
        cells = {"Monster": words.name_of(result), "Skill": result.skill_name}
        start = [Cell(cells[it]) for it in names]
        for outcome in words.shown_outcomes(result):
            margin = words.margin(outcome)
            detail = f"\u00b1{margin:{'.2f' if most else '.1%'}}" if margin else ""
            amount = _amount(outcome.expected, result, most, detail)
            if outcome.damage is not None:
                amount = _amount(0, result, most, f"seen at {outcome.damage:g} damage")
            timing = map(Cell, words.timing(outcome), (outcome.seconds, outcome.cooldown or 0))
            rows.append([*start, Cell(outcome.state), amount, *timing])
    headings = [*names, "State", "Flinches" if most else "Chance", "Length", "Cooldown"]
    return Grid(headings, rows, frozenset(range(len(names) + 1)))


def _one_monster(result: PainResult) -> Document:
    page = _start(f"Pain: {words.name_of(result)}", [result])
    skills = words.each_skill(result)
    most = _most(skills)
    what = "Flinches" if most else "Chance of pain"
    for it in skills:
        page.tiles.append(Tile(what, _amount(it.expected, it, most).text, it.skill_name))
    if result.health:
        page.tiles.append(Tile("Health", f"{result.health:,g}", result.skill_name))
    if result.pain_share:
        page.tiles.append(Tile("Time in pain", f"{result.pain_share.mean:.1%}", result.skill_name))
    if result.hits_to_kill:
        page.tiles.append(
            Tile("Hits to kill", f"{result.hits_to_kill.mean:.1f}", result.skill_name)
        )
    if (reactions := _reactions([result])).rows:
        page.add("Reactions", reactions)
    curves = [
        curve(
            f"A first hit, on {words.skill_names(alike)}",
            "damage",
            [Point(damage, 100 * chance) for damage, chance in points],
            "%",
        )
        for points, alike in words.grouped(skills, lambda it: [it.curve]).items()
        if len(points) > 1
    ]
    page.add("Chance against damage", Charts(curves))
    bands = words.grouped(skills, lambda it: [("first", it.first_hit), ("next", it.next_hit)])
    rows = [
        [Cell("a first hit" if hit == "first" else "just after a stagger"), *_band(band, alike)]
        for (hit, found), alike in bands.items()
        for band in found
    ]
    if rows:
        headings = ["Hit", "Skill", "Damage", "Staggers"]
        page.add("Thresholds", Grid(headings, rows, frozenset(range(4)), sortable=False))
    reasons = [
        sentence if len(alike) == len(skills) else f"On {words.skill_names(alike)}: {sentence}"
        for sentence, alike in words.grouped(skills, lambda it: it.because).items()
    ]
    page.add("Why", Notes(reasons))
    return page


def _band(band: DamageBand, skills: Sequence[PainResult]) -> list[Cell]:
    span = f"{band.low} and more" if band.high is None else f"{band.low} to {band.high}"
    verdict: str = "can kill it" if band.verdict == "kills" else band.verdict
    if band.verdict == "sometimes":
        verdict = f"damage/{band.divisor}" if band.divisor else chance_in(band)
    cells = words.skill_names(skills), str(band.low) if band.high == band.low else span
    return [*map(Cell, cells), Cell(verdict, detail=", ".join(band.states))]


def _all_monsters(table: PainTable) -> Document:
    page = _start("Pain: every monster", table.monsters)
    most = _most(words.each_skill(*table.monsters))
    rows = []
    for result in words.own_first(table.monsters):
        if isinstance(result, FlinchResult):
            remarks = [f"enters {result.instead}"] * bool(result.instead)
            remarks += ["not all simulated"] * bool(result.unsupported)
        else:
            remarks = [words.remarks(words.each_skill(result))]
        health = Cell(f"{result.health:,g}", result.health) if result.health else Cell("-")
        amounts = (_amount(it.expected, it, most) for it in words.each_skill(result))
        name = Cell(
            words.name_of(result), detail="; ".join(remarks), about=("actor", result.monster)
        )
        rows.append([name, health, *amounts])
    skills = [it.skill_name.capitalize() for it in table.monsters[0].skills]
    skills = skills or ["Flinches" if most else "Chance"]
    page.add("Flinches" if most else "Chance of pain", Grid(["Monster", "Health", *skills], rows))
    if (reactions := _reactions(words.own_first(table.monsters))).rows:
        page.add("Reactions", reactions)
    page.add("Left out", Notes(list(table.skipped)))
    return page
