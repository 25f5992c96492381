"""`threat` as a page."""

from __future__ import annotations

import math
from collections.abc import Iterator

from painchance.report.balance import threat as words
from painchance.report.html.document import About, Cell, Document, Grid, Notes, Tile
from painchance.results.duel import PLAYERS
from painchance.results.summary import Summary
from painchance.results.threat import MonsterThreat, Prevented, ThreatResult

_PLAYERS = [it.capitalize() for it in PLAYERS]


def threat_page(result: ThreatResult) -> Document:
    verdict = " ".join(words.verdicts(result))
    page = Document(
        words.heading(result, is_brief=True), words.terms(result), result.terms.seed, verdict
    )
    page.doubts = [f"Unsupported: {it}." for it in words.unsupported(result)]
    if len(result.monsters) == 1:
        page.tiles = [
            Tile(f"To {words.WHOM[player]}", words.figure(it.mean), "damage a second")
            for player, it in result.monsters[0].damage_per_second.items()
        ]
    ranked = words.ranking(result)
    places = [(monster, it) for monster in result.monsters for it in monster.by_distance]
    rates = [it.monster.damage_per_second for it in ranked]
    rates += [it.damage_per_second for _, it in places]
    most = max(it.mean for each in rates for it in each.values())
    rows = [
        [
            Cell(it.label, is_faint=it.is_scale, about=_about(result, it.monster)),
            *_rates(it.monster.damage_per_second, it.monster, most),
        ]
        for it in ranked
    ]
    page.add(words.RATES, Grid(["Monster", *_PLAYERS], rows, caption=words.PLAYERS_ARE))
    if any(len(it.by_distance) > 1 for it in result.monsters):
        rows = [
            [
                *(Cell(monster.label), Cell(f"{it.distance:,}", it.distance)),
                *_rates(it.damage_per_second, monster, most),
            ]
            for monster, it in places
        ]
        page.add("By distance", Grid(["Monster", "Units", *_PLAYERS], rows))
    if result.weapon_titles:
        shot = (it for it in result.monsters if it.prevented)
        rows = [[Cell(it.label), *map(_share, it.prevented)] for it in shot]
        caption = f"The share of {words.prevented_title(result)}."
        headings = ["Monster", *result.weapon_titles.values()]
        page.add("What a flinch is worth", Grid(headings, rows, caption=caption))
    warnings = dict.fromkeys(it for monster in result.monsters for it in monster.warnings)
    page.add("Warnings", Notes(list(warnings), alarming=True))
    page.add("Notes", Notes(words.remarks(result)))
    return page


def _about(result: ThreatResult, monster: MonsterThreat) -> About:
    """One of the scale belongs to another game."""
    return ("threat", monster.name) if any(it is monster for it in result.monsters) else ()


def _rates(rates: dict[str, Summary], monster: MonsterThreat, most: float) -> Iterator[Cell]:
    for rate in map(rates.get, PLAYERS):
        if rate is None:
            yield Cell("n/a")
        else:
            text = words.figure(rate.mean) + "?" * bool(monster.unsupported)
            heat = math.sqrt(rate.mean / (most or 1))  # or one boss would leave the rest pale
            yield Cell(text, rate.mean, heat, f"\u00b1{words.margin(rate)}")


def _share(it: Prevented) -> Cell:
    text, interval = words.share(it)
    return Cell(text, it.share, None if it.share is None else max(-it.share, -1.0), interval)
