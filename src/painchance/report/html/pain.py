"""`pain` as a page, for monsters of any family."""

from __future__ import annotations

from collections.abc import Sequence

from painchance.report import pain as doom
from painchance.report import quake_pain as quake
from painchance.report.html.charts import Point, curve
from painchance.report.html.document import Cell, Charts, Document, Grid, Notes, Tile
from painchance.results.bands import chance_in
from painchance.results.pain import DamageBand, FlinchResult, Outcome, PainResult, PainTable


def pain_page(answer: PainResult | PainTable) -> Document:
    return _all_monsters(answer) if isinstance(answer, PainTable) else _one_monster(answer)


def _start(title: str, monsters: Sequence[PainResult]) -> Document:
    first = monsters[0]
    flinches = [it for it in monsters if isinstance(it, FlinchResult)]
    if flinches:
        question = doom._question(flinches[0], len(monsters) == 1 or first.by is None)
        method = doom._method(flinches)
        doubts = [f"{r.monster}: not simulated: {it}" for r in flinches for it in r.unsupported]
    else:
        question, doubts = quake._question(first), []
        method = quake._method([it for result in monsters for it in _skills(result)])
        if first.by:
            question += " The weapon's own code is not run: these are plain hits."
    return Document(title, method, first.seed, question, doubts + quake.warnings_of(monsters))


def _name(result: PainResult) -> str:
    return (isinstance(result, FlinchResult) and result.title) or result.monster


def _skills(result: PainResult) -> tuple[PainResult, ...]:
    return result.skills or (result,)


def _is_several(result: PainResult) -> bool:
    return result.hits > 1 or (isinstance(result, FlinchResult) and result.contacts > 1)


def _amount(expected: float, result: PainResult, most: float, detail: str = "") -> Cell:
    """A chance, or a number of flinches where `most`, the hottest, is not 0."""
    if not result.trials:
        return Cell("-")
    if most:
        return Cell(f"{expected:.2f}", expected, expected / most, detail)
    return Cell(quake._amount(expected, result), expected, expected, detail)


def _most(results: Sequence[PainResult]) -> float:
    return max(1, *(it.expected for it in results)) if any(map(_is_several, results)) else 0


def _timing(outcome: Outcome) -> list[Cell]:
    def seconds(mean: float | None, span: tuple[float, float] | None) -> Cell:
        if mean is None:
            return Cell("no end")
        return Cell(f"{span[0]:.2f} to {span[1]:.2f} s" if span else f"{mean:.2f} s", mean)

    cooldown = seconds(outcome.cooldown, outcome.cooldown_range)
    length = seconds(outcome.seconds, outcome.seconds_range)
    return [length, cooldown if outcome.cooldown else Cell("none", 0)]


def _reactions(monsters: Sequence[PainResult]) -> Grid:
    """A row for each reaction. A column that could only repeat itself is left out."""
    results = [it for monster in monsters for it in _skills(monster)]
    most = _most(results)
    names = ["Monster"] * (len(monsters) > 1) + ["Skill"] * bool(monsters[0].skills)
    rows = []
    for result in results:
        start = [Cell(_name(result) if it == "Monster" else result.skill_name) for it in names]
        for outcome in quake.shown_outcomes(result):
            margin = (outcome.ci95[1] - outcome.ci95[0]) / 2 if outcome.ci95 else 0
            detail = f"\u00b1{margin:{'.2f' if most else '.1%'}}" if margin else ""
            amount = _amount(outcome.expected, result, most, detail)
            if outcome.damage is not None:
                amount = _amount(0, result, most, f"seen at {outcome.damage:g} damage")
            rows.append([*start, Cell(outcome.state), amount, *_timing(outcome)])
    headings = [*names, "State", "Entries" if most else "Chance", "Length", "Cooldown"]
    return Grid(headings, rows, frozenset(range(len(names) + 1)))


def _one_monster(result: PainResult) -> Document:
    page = _start(f"Pain: {_name(result)}", [result])
    skills = _skills(result)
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
            f"A first hit, on {quake._skill_names(alike)}",
            "damage",
            [Point(damage, 100 * chance) for damage, chance in points],
            "%",
        )
        for points, alike in quake._grouped(skills, lambda it: [it.curve]).items()
        if len(points) > 1
    ]
    page.add("Chance against damage", Charts(curves))
    bands = quake._grouped(skills, lambda it: [("first", it.first_hit), ("next", it.next_hit)])
    rows = [
        [Cell("a first hit" if hit == "first" else "just after a stagger"), *_band(band, alike)]
        for (hit, found), alike in bands.items()
        for band in found
    ]
    if rows:
        headings = ["Hit", "Skill", "Damage", "Staggers"]
        page.add("Thresholds", Grid(headings, rows, frozenset(range(4)), sortable=False))
    reasons = [
        sentence if len(alike) == len(skills) else f"On {quake._skill_names(alike)}: {sentence}"
        for sentence, alike in quake._grouped(skills, lambda it: it.because).items()
    ]
    page.add("Why", Notes(reasons))
    return page


def _band(band: DamageBand, skills: Sequence[PainResult]) -> list[Cell]:
    span = f"{band.low} and more" if band.high is None else f"{band.low} to {band.high}"
    verdict: str = "can kill it" if band.verdict == "kills" else band.verdict
    if band.verdict == "sometimes":
        verdict = f"damage/{band.divisor}" if band.divisor else chance_in(band)
    cells = quake._skill_names(skills), str(band.low) if band.high == band.low else span
    return [*map(Cell, cells), Cell(verdict, detail=", ".join(band.states))]


def _all_monsters(table: PainTable) -> Document:
    page = _start("Pain: every monster", table.monsters)
    most = _most([it for result in table.monsters for it in _skills(result)])
    rows = []
    for result in table.monsters:
        if isinstance(result, FlinchResult):
            remarks = [f"enters {result.instead}"] * bool(result.instead)
            remarks += ["not all simulated"] * bool(result.unsupported)
        else:
            remarks = quake._remarks(_skills(result))
        health = Cell(f"{result.health:,g}", result.health) if result.health else Cell("-")
        amounts = (_amount(it.expected, it, most) for it in _skills(result))
        rows.append([Cell(_name(result), detail="; ".join(remarks)), health, *amounts])
    skills = (it.skill_name for it in _skills(table.monsters[0]))
    page.add("Flinches" if most else "Chance of pain", Grid(["Monster", "Health", *skills], rows))
    if (reactions := _reactions(table.monsters)).rows:
        page.add("Reactions", reactions)
    page.add("Left out", Notes(list(table.skipped)))
    return page
