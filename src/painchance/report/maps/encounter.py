"""`encounter` in the terminal, and the words that its page shares."""

from __future__ import annotations

import math
from collections import Counter
from pathlib import PureWindowsPath
from typing import TYPE_CHECKING

from painchance.report.duel.words import foot, name_rules
from painchance.report.text import counted
from painchance.results.encounter import ENDS, Death, EncounterResult
from painchance.results.summary import Summary
from painchance.shell import command_line

if TYPE_CHECKING:
    from painchance.report.terminal import Terminal

_ONE_PLACE = 192  # deaths so near each other are told as one
_MOST_PLACES = 5


def show_encounter(result: EncounterResult, out: Terminal, can_export: bool = False) -> None:
    out.paragraph(title_of(result), "bold")
    out.paragraph(terms_of(result), "dim")
    out.section(verdict_of(result), "")
    for table, left in ((figures_of(result), 0), (culprits_of(result), 0), (places_of(result), 3)):
        if len(table) > 1:
            out.line()
            out.table(table, (0, left))
    out.remarks(result.notes, result.unsupported)
    margins = " Margins are for 95% confidence." * (result.trials > 1)
    out.section(foot(result.seed, result.generator) + margins, "dim")
    if result.trials > 1:
        trial = result.fights.get("died", next(iter(result.fights.values())))
        in_port = f", or for a demo --trial {trial} --export DIR" * can_export
        out.paragraph(f"To watch a fight, add --html FILE{in_port}", "dim")
    if result.export is not None:
        out.section("To watch it:", "")
        out.row("  ", command_line(result.export.command))


def title_of(result: EncounterResult) -> str:
    start = result.start
    return f"{result.map} of {PureWindowsPath(result.file).name}, from {start.x},{start.y}"


def terms_of(result: EncounterResult) -> str:
    start = result.start
    fast = ", fast monsters" * result.fast
    runs = counted(result.trials, "fight") if result.trial is None else f"Trial {result.trial}"
    points = [f"{start.health} health", *[f"{start.armor} armor"] * bool(start.armor)]
    guns = [result.labels[it] for it in start.weapons if it != "fist"]
    rounds = [f"{amount} {name}" for name, amount in start.ammo.items()]
    kit = "; ".join(", ".join(it) for it in (points, guns, rounds, start.items) if it)
    lines = ", ".join(map(str, result.triggers))
    set_off = f" Set off: line{'s' * (len(result.triggers) > 1)} {lines}." * bool(lines)
    return (
        f"{name_rules(result.rules)}, skill {result.skill}{fast}. {runs}. "
        f"The {result.player} player has {kit}.{set_off}"
    )


def verdict_of(result: EncounterResult) -> str:
    doubt = " The figures leave out what is unsupported." if result.unsupported else ""
    if set(result.ends) == {"no-fight"}:
        return "There was no fight."
    if result.trials == 1:
        end = ENDS[next(iter(result.ends))]
        if end.verdict == "died":
            return f"He died, to {_label(result, result.deaths[0])}.{doubt}"
        return f"{'He survived' if result.survived else 'It timed out'}: {end.title}.{doubt}"
    low, high = result.survival_ci95
    said = (
        f"He survived {result.survived:,} of {result.trials:,} fights: a chance of "
        f"{math.floor(low * 100)}% to {math.ceil(round(high * 100, 6))}%."
    )
    late = [f"{ENDS[it].title} in {n:,}" for it, n in result.ends.items() if _is_late(it)]
    if late:
        said += f" {result.timeouts:,} timed out: {', '.join(late)}."
    return said + doubt


def _is_late(end: str) -> bool:
    return ENDS[end].verdict == "timeout"


def _label(result: EncounterResult, death: Death) -> str:
    return result.labels[death.by]


def figures_of(result: EncounterResult) -> list[list[str]]:
    figures: list[tuple[str, Summary, str]] = [
        ("Damage taken", result.damage_taken, ""),
        ("Length of fight", result.seconds, " s"),
        ("Monsters woken", result.woken, ""),
        ("Kills", result.kills, ""),
        ("Left alive", result.left, ""),
        *((f"{name.capitalize()} used", it, "") for name, it in result.ammo_used.items()),
    ]
    figures = [it for it in figures if it[1].max or it[1] is result.damage_taken]
    if result.trials == 1:
        return [["", "this fight"], *([title, f"{it.min:,.0f}{u}"] for title, it, u in figures)]
    table = [["", "mean", "+/-", "min", "median", "p95", "max"]]
    for title, it, unit in figures:
        spread = (f"{each:,.0f}{unit}" for each in (it.min, it.median, it.p95, it.max))
        margin = f"{it.ci95[1] - it.mean:.1f}" if it.min != it.max else ""
        table.append([title, f"{it.mean:,.1f}{unit}", margin, *spread])
    return table


def culprits_of(result: EncounterResult) -> list[list[str]]:
    total = result.damage_taken.mean
    return [["Hurt by", "damage a fight", "share", "last blows"]] + [
        [it.label, f"{it.damage:,.1f}", f"{it.damage / total:.0%}", f"{it.deaths or ''}"]
        for it in result.damage_by
        if it.damage
    ]


def places_of(result: EncounterResult) -> list[list[str]]:
    """Each is a real place of death, with those around it."""
    groups: dict[tuple[int, int], list[Death]] = {}
    for death in result.deaths:
        near = (it for it in groups if math.dist(it, (death.x, death.y)) <= _ONE_PLACE)
        groups.setdefault(next(near, (death.x, death.y)), []).append(death)
    table = [["Died near", "times", "after", "mostly to"]]
    for (x, y), deaths in sorted(groups.items(), key=lambda it: -len(it[1]))[:_MOST_PLACES]:
        seconds = sum(it.seconds for it in deaths) / len(deaths)
        ((killer, _),) = Counter(_label(result, it) for it in deaths).most_common(1)
        table.append([f"{x},{y}", f"{len(deaths):,}", f"{seconds:,.0f} s", killer])
    return table
