"""The wording and the tables that every form of `map`'s report shares."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace

from painchance.model.labels import in_words
from painchance.report.balance.table import mod_name
from painchance.report.duel.words import conditions, name_rules
from painchance.report.text import counted
from painchance.results.check import skills_in_words
from painchance.results.maps import Budget, Cost, Foe, MapBudget, MapsResult, Unread
from painchance.spelling import some

RATIO = (
    "The ratio is the ammunition available, with the first bullets, over what it takes to kill "
    "every monster, each alone and with what suits it. Infighting and splash on crowds save some."
)
MELEE = "With melee, the monsters that the map's berserk or chainsaw kills safely cost nothing."


def heading(result: MapsResult) -> str:
    is_iwads = any(it.file.startswith(result.iwad or "\0") for it in result.maps)
    files = [*([result.iwad] if is_iwads and result.iwad else []), *result.files]
    what = result.maps[0].name if len(result.maps) == 1 else "the maps"
    return f"The budget of {what} of {mod_name(files, is_brief=True)}"


def terms(result: MapsResult) -> str:
    fights = conditions(replace(result.terms, kill_all=False), "skill")
    head = f"{name_rules(result.rules)}, single player, from a pistol start."
    if not result.trials:
        return head
    worst = max(it.error for each in result.maps for it in each.skills)
    how = f" ({fights})" if fights else ""
    error = f", and the ratios are within {worst:.1%} at 95% confidence" if worst else ""
    return f"{head} The need is from {counted(result.trials, 'fight')}{how}{error}."


def shown_skill(result: MapsResult) -> int:
    assert result.terms.skill is not None
    return result.terms.skill


def verdict(result: MapsResult) -> str:
    short = {each.name: [it.skill for it in each.skills if is_short(it)] for each in result.maps}
    said = [
        f"{some(names)}: too little ammunition to shoot everything on {skills_in_words(skills)}."
        for skills, names in _by_value(short.items()).items()
        if skills
    ]
    if result.unread:
        said.append(f"{counted(len(result.unread), 'map')} could not be read.")
    return " ".join(said)


def is_short(budget: Budget) -> bool:
    return budget.ammo_ratio is not None and budget.ammo_ratio < 1


def ratio(budget: Budget, with_melee: bool = False) -> str:
    """With a monster left out of the need, the true ratio is lower."""
    value = budget.ammo_ratio_with_melee if with_melee else budget.ammo_ratio
    if value is None:
        return "all" if with_melee and has_melee(budget) else "-"
    return f"{'<' * bool(budget.unbeaten)}{value:,.{2 if value < 10 else 1}f}"


def has_melee(budget: Budget) -> bool:
    return any(it.melee for it in budget.foes)


def ammo_types(result: MapsResult) -> list[str]:
    return list(result.maps[0].skills[0].ammo) if result.maps else []


def headings(result: MapsResult, first: str) -> list[str]:
    ammo = map(in_words, ammo_types(result))
    return [first, "Monsters", "Hit points", *ammo, "Health", "Armor", "Ratio"]


def counts(budget: Budget) -> list[int]:
    return [budget.monsters, budget.hit_points, *budget.ammo.values(), budget.health, budget.armor]


def row(first: object, budget: Budget) -> list[str]:
    return [str(first), *(f"{it:,}" for it in counts(budget)), ratio(budget)]


def by_map(result: MapsResult, skill: int) -> list[list[str]]:
    return [headings(result, "Map"), *(row(it.name, it.skill(skill)) for it in result.maps)]


def by_skill(result: MapsResult, one: MapBudget) -> list[list[str]]:
    return [headings(result, "Skill"), *(row(it.skill, it) for it in one.skills)]


def ratios(result: MapsResult) -> list[list[str]]:
    skill = shown_skill(result)
    rows = [["Map", *(f"Skill {it.skill}" for it in result.maps[0].skills), f"{skill} with melee"]]
    for it in result.maps:
        rows.append([it.name, *map(ratio, it.skills), ratio(it.skill(skill), with_melee=True)])
    return rows


def types_spent(budget: Budget) -> list[str]:
    spent = {cost.ammo for foe in budget.foes for cost in foe.costs}
    return [it for it in budget.ammo if it in spent]


def costs_of(foe: Foe, types: Iterable[str]) -> list[Cost | None]:
    return [next((it for it in foe.costs if it.ammo == name), None) for name in types]


def foes(result: MapsResult, budget: Budget) -> list[list[str]]:
    """What one of each costs. A star marks what the budget spends on it."""
    types = types_spent(budget)
    rows = [["Monster", "Count", *map(in_words, types), "Melee"]]
    for foe in budget.foes:
        costs = (
            "-" if not it else f"{'*' * bool(it.share)}{it.rounds:,.1f}"
            for it in costs_of(foe, types)
        )
        rows.append([foe.label, amount(foe.count), *costs, result.labels.get(foe.melee or "", "")])
    rows.append(["Needed", "", *(f"{budget.needed[it]:,.0f}" for it in types), ""])
    return rows if has_melee(budget) else [it[:-1] for it in rows]


def amount(value: float) -> str:
    return f"{value:,.1f}".removesuffix(".0")


def weapons(result: MapsResult, budget: Budget) -> str:
    said = f"Weapons: {', '.join(result.labels[it] for it in budget.weapons)}."
    idle = [f"{budget.ammo[it]:,} {in_words(it).lower()}" for it in budget.unusable]
    return f"{said} There is no weapon for {', '.join(idle)}." if idle else said


def unread_line(it: Unread) -> str:
    place = f"{it.file}{f':{it.line}' if it.line else ''}: " if it.file else ""
    return f"{it.map} could not be read: {place}{it.message}"


def doubts(result: MapsResult) -> list[str]:
    """Each once, with the maps that it bears on."""
    places: dict[str, dict[str, list[int]]] = {}
    for each in result.maps:
        for budget in each.skills:
            for doubt in budget.doubts:
                places.setdefault(doubt, {}).setdefault(each.name, []).append(budget.skill)
    lines = []
    for doubt, skills in places.items():
        every = len(result.maps[0].skills)
        names = [
            it if len(on) == every else f"{it} on {skills_in_words(on)}"
            for it, on in skills.items()
        ]
        lines.append(f"{some(names)}: {doubt}.")
    return lines


def _by_value(pairs: Iterable[tuple[str, Sequence[int]]]) -> dict[tuple[int, ...], list[str]]:
    found: dict[tuple[int, ...], list[str]] = {}
    for name, skills in pairs:
        found.setdefault(tuple(skills), []).append(name)
    return found
