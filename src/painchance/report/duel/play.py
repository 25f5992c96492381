"""`play` in the terminal."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import astuple
from typing import TYPE_CHECKING

from painchance.results.duel import TICS_PER_SECOND
from painchance.results.play import PlayResult

if TYPE_CHECKING:
    from painchance.report.terminal import Terminal
_MOST_EXCHANGES = 20
_ENDS = {"demo": "the demo ends", "death": "he starts again"}


def show_play(result: PlayResult, out: Terminal) -> None:
    out.paragraph(result.demo, "bold")
    seed = f", seed {result.seed}" if result.generator != "table" else ""
    level = f" (complevel {result.complevel})" if result.complevel else ""
    terms = f"{result.rules} rules{level}, skill {result.skill}, {result.generator} generator{seed}"
    out.paragraph(f"{terms}, on {result.iwad or 'no IWAD'}", "dim")
    out.line()
    deaths = {0: "", 1: " and died once"}.get(result.deaths, f" and died {result.deaths} times")
    out.paragraph(
        f"{_clock(result.tics)} ({result.tics:,} tics). Kills: {result.kills:,}. "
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
    heading = "Weapon", "shots", "ammo", "damage", "to himself", "flinches", "kills"
    _section(out, heading, [astuple(it) for it in result.weapons])
    heading = "Monster", "died", "took", "flinched", "to player", "to monsters", "infights"
    monsters = [(*astuple(it)[:6], it.infights) for it in result.monsters]
    _section(out, heading, monsters)
    exchanges = [astuple(it)[:6] for it in result.exchanges[:_MOST_EXCHANGES]]
    _section(out, ("Who", "hurt whom", "hits", "damage", "flinches", "kills"), exchanges, (0, 1))
    if rest := len(result.exchanges) - len(exchanges):
        out.paragraph(f"and {rest} smaller, which --json lists", "dim")
    out.remarks((), result.unsupported)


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
