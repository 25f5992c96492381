"""What a duel's report says, in the terminal and on a page alike."""

from __future__ import annotations

from painchance import frontend
from painchance.results.duel import CAUSES, DuelOptions, DuelResult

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


def conditions(given: DuelOptions, without: str = "") -> str:
    """`without` is what a sweep varies."""
    parts = {
        "skill": f"skill {given.skill}",
        "fast": "fast monsters" * given.fast,
        "distance": f"{given.distance} units apart" if given.distance else "",
        "player": given.stance if given.player == "turret" else f"{given.player} player",
        "room": "among pillars" * (given.room == "pillars"),
        "awake": "awake" * given.awake,
        "kill_all": "kill all" * given.kill_all,
        "health": f"{given.health} health" if given.health else "",
        "armor": f"{given.armor} armor" if given.armor else "",
        "fire": "alt fire" * (given.fire == "alt"),
    }
    return ", ".join(words for name, words in parts.items() if words and name != without)


def terms_of(result: DuelResult) -> str:
    generator = name_generator(result.generator)
    if result.exhaustive:
        runs = f"All {result.trials} starting points of {generator}, so the means are exact"
    elif result.trial is not None:
        runs = f"Trial {result.trial} of seed {result.seed}, with {generator}"
    else:
        runs = f"{result.trials:,} fights from seed {result.seed}, with {generator}"
    return f"{name_rules(result.rules)}, {conditions(result.terms)}. {runs}."


def verdict_of(result: DuelResult) -> str:
    doubt = " The figures leave out what is unsupported." if result.unsupported else ""
    return _outcome(result) + doubt


def _outcome(result: DuelResult) -> str:
    causes = ", ".join(CAUSES[it].title for it in result.timeout_causes)
    why = f": {causes}" if causes else ""
    if result.trials == 1:
        if result.timeouts:
            return f"The fight timed out{why}."
        when = "" if result.kill_tic is None else f", in tic {result.kill_tic} of the demo"
        return f"{result.a if result.wins.a else result.b} won{when}."
    a, b = (f"{result.a} (A)", f"{result.b} (B)") if result.a == result.b else (result.a, result.b)
    counts = {
        f"{a} won": result.wins.a,
        f"{b} won": result.wins.b,
        "time ran out in": result.timeouts,
    }
    parts = [
        f"{words} every fight" if n == result.trials else f"{words} {n:,} ({n / result.trials:.1%})"
        for words, n in counts.items()
        if n
    ]
    return f"{'; '.join(parts)}{why}."


def figures_of(result: DuelResult) -> list[list[str]]:
    is_armed = result.ammo.max != 0 or result.ammo.min != 0
    all_won = result.wins.a == result.trials
    rows = [
        ("A's shots", result.shots, 1, ""),
        ("Time to kill" if all_won else "Length of fight", result.seconds_to_kill, 1, " s"),
        ("B's flinches", result.pains, 1, ""),
        ("B's time in pain", result.pain_share, 100, "%"),
        ("B's attacks", result.attacks, 1, ""),
        ("Damage to A", result.damage_taken, 1, ""),
        *([("  from B", result.threat, 1, "")] if result.self_damage.max else []),
        *([("  from A itself", result.self_damage, 1, "")] if result.self_damage.max else []),
        *([("Ammunition", result.ammo, 1, "")] if is_armed else []),
    ]
    if result.when_a_wins is not None and not all_won:
        rows.append(("A's wins: shots", result.when_a_wins.shots, 1, ""))
        rows.append(("A's wins: time", result.when_a_wins.seconds_to_kill, 1, " s"))
    if result.trials == 1:
        return [
            ["", "this fight"],
            *([name, _value(it.min, k, unit)] for name, it, k, unit in rows),
        ]
    table = [["", "mean", "+/- (95%)", "min", "median", "p95", "max"]]
    for name, it, scale, unit in rows:
        digits = 2 if it.mean * scale < 100 and unit != "%" else 1
        margin = (it.ci95[1] - it.mean) * scale
        spread = (_value(value, scale, unit) for value in (it.min, it.median, it.p95, it.max))
        table.append(
            [name, f"{it.mean * scale:,.{digits}f}{unit}", f"{margin:.{digits}f}", *spread]
        )
    return [row[:2] + row[3:] for row in table] if result.exhaustive else table


def _value(value: float, scale: float, unit: str) -> str:
    return f"{value * scale:,.{2 if unit == ' s' else 0}f}{unit}"
