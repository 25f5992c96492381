"""`play` in the terminal."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import astuple
from typing import TYPE_CHECKING

from painchance.report.duel.words import foot
from painchance.report.text import counted
from painchance.results.duel import TICS_PER_SECOND
from painchance.results.play import PlayResult

if TYPE_CHECKING:
    from painchance.report.terminal import Terminal
_MOST_EXCHANGES = 20
_OTHERS = {"world": "The map", "no-weapon": "No weapon"}
_ENDS = {"demo": "the demo ends", "death": "the player dies"}


def show_play(result: PlayResult, out: Terminal) -> None:
    out.paragraph(result.demo, "bold")
    labels = _OTHERS | result.labels

    def labelled(row: Sequence[object]) -> list[object]:
        return [labels.get(it, it) if isinstance(it, str) else it for it in row]

    level = f" (complevel {result.complevel})" if result.complevel else ""
    terms = f"{result.rules} rules{level}, skill {result.skill}, on {result.iwad or 'no IWAD'}."
    out.paragraph(terms, "dim")
    out.line()
    deaths = {0: "", 1: " and died once"}.get(result.deaths, f" and died {result.deaths} times")
    out.paragraph(
        f"{counted(result.kills, 'kill')} in {_clock(result.tics)} ({result.tics:,} tics). "
        f"The player took {result.damage_taken:,} damage{deaths}."
    )
    visits = [
        (
            *(it.map, _clock(it.tics), f"{it.kills}/{it.total_kills}"),
            *(f"{it.items}/{it.total_items}", f"{it.secrets}/{it.total_secrets}"),
            _ENDS.get(it.end, it.end),
        )
        for it in result.maps
    ]
    _section(out, ("Map", "time", "kills", "items", "secrets", "then"), visits, (0, 5))
    heading = "Weapon", "shots", "ammo", "damage", "to the player", "flinches", "kills"
    _section(out, heading, [labelled(astuple(it)) for it in result.weapons])
    heading = (
        "Monster",
        "deaths",
        "damage taken",
        "flinches",
        "damage to player",
        "damage to monsters",
        "infights",
    )
    monsters = [labelled((*astuple(it)[:6], it.infights)) for it in result.monsters]
    _section(out, heading, monsters)
    exchanges = [labelled(astuple(it)[:6]) for it in result.exchanges[:_MOST_EXCHANGES]]
    _section(out, ("Who", "hurt whom", "hits", "damage", "flinches", "kills"), exchanges, (0, 1))
    if rest := len(result.exchanges) - len(exchanges):
        out.paragraph(f"and {rest} smaller, which --json lists", "dim")
    out.remarks((), result.unsupported)
    if result.generator != "table":  # which has no seed
        out.section(foot(result.seed, result.generator), "dim")


def _section(
    out: Terminal,
    heading: Sequence[str],
    rows: Sequence[Sequence[object]],
    left: Sequence[int] = (0,),
) -> None:
    if rows:
        out.line()
        out.table([heading, *rows], left)


def _clock(tics: int) -> str:
    minutes, rest = divmod(tics, 60 * TICS_PER_SECOND)
    return f"{minutes}:{rest / TICS_PER_SECOND:05.2f}"
