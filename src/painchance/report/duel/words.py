"""What a duel's report says, in the terminal and on a page alike."""

from __future__ import annotations

import re
from typing import NamedTuple

from painchance import frontend
from painchance.report.text import counted
from painchance.results.duel import CAUSES, DuelOptions, DuelResult
from painchance.results.summary import Summary

_GROUP = re.compile(r"^[0-9]+x|\+")
_GENERATORS = {
    "table": "vanilla's table of random numbers",
    "congruential": "Boom's generator",
    "sfmt": "GZDoom's generators",
    "quake-15-bit": "Quake's generator",
}


def name_rules(*names: str) -> str:
    """Fights that no trace of the real engine vouches for say so."""
    is_modelled = any(map(frontend.is_modelled, names))
    return f"{' and '.join(dict.fromkeys(names))} rules{' (modelled)' if is_modelled else ''}"


def name_generator(name: str) -> str:
    return _GENERATORS.get(name, f"the {name} generator")


def foot(seed: int, generator: str) -> str:
    return f"Seed {seed}, with {name_generator(generator)}."


def conditions(given: DuelOptions, without: str = "") -> str:
    """`without` is what a sweep varies."""
    parts = {
        "skill": f"skill {given.skill}",
        "fast": "fast monsters" * given.fast,
        "distance": f"{given.distance} units apart" if given.distance else "",
        "stance": "pinned in place" * (given.stance == "pinned"),
        "player": f"{given.player} player" * (given.player != "turret"),
        "room": "among pillars" * (given.room == "pillars"),
        "awake": "monsters already awake" * given.awake,
        "kill_all": "until all that they spawn is dead" * given.kill_all,
        "health": f"{given.health} health" if given.health else "",
        "armor": f"{given.armor} armor" if given.armor else "",
        "fire": "alt fire" * (given.fire == "alt"),
    }
    return ", ".join(words for name, words in parts.items() if words and name != without)


def title_of(result: DuelResult) -> str:
    return " against ".join(result.sides)


def terms_of(result: DuelResult) -> str:
    if result.exhaustive:
        runs = f"All {result.trials} possible fights, so the means are exact"
    elif result.trial is not None:
        runs = f"Trial {result.trial}"
    else:
        runs = counted(result.trials, "fight")
    return f"{name_rules(result.rules)}, {conditions(result.terms)}. {runs}."


def verdict_of(result: DuelResult) -> str:
    doubt = " The figures leave out what is unsupported." if result.unsupported else ""
    return _outcome(result) + doubt


def _outcome(result: DuelResult) -> str:
    a, b = result.sides
    causes = ", ".join(CAUSES[it].title for it in result.timeout_causes)
    why = f" ({causes})" if causes else ""
    how = f", {_cost(result)}" if result.wins.a == result.trials and not result.is_infight else ""
    if result.trials == 1:
        if result.timeouts:
            return f"Time ran out{why}."
        when = "" if result.kill_tic is None else f", in tic {result.kill_tic} of the demo"
        return f"{a if result.wins.a else b} won{how}{when}."

    def share(count: int) -> str:
        if count == result.trials:
            return "every fight"
        return f"{counted(count, 'fight')} ({count / result.trials:.1%})"

    said = [f"{who} won {share(n)}" for who, n in ((a, result.wins.a), (b, result.wins.b)) if n]
    if result.timeouts:
        said.append(f"{'time' if said else 'Time'} ran out in {share(result.timeouts)}{why}")
    return f"{'; '.join(said)}{how}."


def _cost(result: DuelResult) -> str:
    shots = result.shots
    if shots.min == shots.max:
        return f"with {counted(int(shots.min), 'shot')}"
    between = "or" if shots.max == shots.min + 1 else "to"
    return f"with {shots.min:,.0f} {between} {shots.max:,.0f} shots"


def instant(result: DuelResult) -> str:
    """What to say for a time of 0: the clock starts at the first shot, which may be the last."""
    return counted(int(result.shots.min), "shot") if result.shots.min else "at once"


def is_instant(result: DuelResult) -> bool:
    return result.wins.a == result.trials and result.seconds_to_kill.max == 0


class Figure(NamedTuple):
    title: str
    summary: Summary
    scale: float = 1
    unit: str = ""


def figures(result: DuelResult) -> dict[str, Figure]:
    """By their names in JSON. What is the same in every such duel is left out."""
    a, b = result.sides
    # A group's label is too long to repeat on each row.
    a = "First side" if _GROUP.search(result.a) else a
    b = ("Second side" if result.is_infight else "Monster") if _GROUP.search(result.b) else b
    within = "the first side" if _GROUP.search(result.a) else a
    all_won = result.wins.a == result.trials
    shots = f"{a} attacks" if result.is_infight else "Shots to kill" if all_won else "Shots"
    length = "Time to kill" if all_won else "Length of fight"
    found = {
        "shots": Figure(shots, result.shots),
        "seconds_to_kill": Figure(length, result.seconds_to_kill, 1, " s"),
        "ammo": Figure("Ammunition", result.ammo),
        "pains": Figure(f"{b} flinches", result.pains),
        "pain_share": Figure(f"{b} in pain", result.pain_share, 100, "%"),
        "attacks": Figure(f"{b} attacks", result.attacks),
        "damage_taken": Figure(
            f"Damage to {within if result.is_infight else 'the player'}", result.damage_taken
        ),
    }
    if result.ammo.min == result.ammo.max == 0:
        del found["ammo"]
    if is_instant(result):
        del found["seconds_to_kill"]
    if result.self_damage.max:
        found["threat"] = Figure("  from the enemy", result.threat)
        found["self_damage"] = Figure("  self-inflicted", result.self_damage)
    if (won := result.when_a_wins) and not all_won:
        what = f"When {within} won: attacks" if result.is_infight else "When the player won: shots"
        found["won_shots"] = Figure(what, won.shots)
        found["won_seconds"] = Figure("  and time", won.seconds_to_kill, 1, " s")
    return found


def figures_of(result: DuelResult) -> list[list[str]]:
    def value(figure: Figure, number: float, digits: int = 0) -> str:
        if figure.unit == " s":
            return (
                f"{number:,.2f} s" if number >= 0.005 else "<0.01 s" if number else instant(result)
            )
        return f"{number * figure.scale:,.{digits}f}{figure.unit}"

    rows = figures(result).values()
    if result.trials == 1:
        return [["", "this fight"], *([it.title, value(it, it.summary.min)] for it in rows)]
    table = [["", "mean", "+/-", "min", "median", "p95", "max"]]
    for figure in rows:
        it = figure.summary
        digits = 2 if it.mean * figure.scale < 100 and figure.unit != "%" else 1
        margin = f"{(it.ci95[1] - it.mean) * figure.scale:.{digits}f}"
        if it.min == it.max:
            digits, margin = 0, ""
        spread = (value(figure, each) for each in (it.min, it.median, it.p95, it.max))
        table.append([figure.title, value(figure, it.mean, digits), margin, *spread])
    return [row[:2] + row[3:] for row in table] if result.exhaustive else table


def legend(result: DuelResult) -> str:
    """For `figures_of`."""
    return "Margins are for 95% confidence." * (result.trials > 1 and not result.exhaustive)
