"""Plays a fight of any progs.dat in the DarkPlaces server, under referee.qc."""

from __future__ import annotations

import re
import shutil
import statistics
from collections.abc import Sequence
from pathlib import Path

from painchance.diagnostics import Position
from painchance.engines.quake.progs import Type, read_progs
from tools.reference.quake import darkplaces, maps, process
from tools.reference.quake.fights import MAX_SECONDS, WEAPONS, Fight, Figures, Measure
from tools.reference.quake.link import link

_SOURCE = Path(__file__).with_name("referee.qc")
_FRAMES_A_SECOND = 72
_AXE_BIT = 4096  # of `items`. The other weapons have the lowest, in order.
_OUTCOMES = ("timeouts", "a", "b", "both_die")  # by the referee's number for the winner


class Referee:
    def __init__(self, progs: Path) -> None:
        data = progs.read_bytes()
        fields = read_progs(data, Position(str(progs))).field_names
        floats = {it.name for it in fields if it.type == Type.FLOAT}
        ammo = sorted(it for it in floats if re.fullmatch(r"ammo_\w+", it))
        self.progs = link(data, _compile(ammo), darkplaces.IN_PLACE_OF_BUILTINS)

    def run(
        self, fight: Fight, trials: int, *, max_seconds: float = MAX_SECONDS, timeout: float = 300
    ) -> process.Run:
        """`max_seconds` is of one fight, by the game's clock, and `timeout` of the whole run."""
        level, commands = staged(fight, trials, max_seconds)
        return darkplaces.play(self.progs, level, commands, timeout)

    def figures(self, fight: Fight, trials: int) -> Figures:
        return figures_of(self.run(fight, trials), trials)


def staged(fight: Fight, trials: int, max_seconds: float) -> tuple[bytes, list[str]]:
    """The map, and the commands that play it."""
    commands = [
        *("deathmatch 0", "coop 0"),
        "sv_aim 2",  # no autoaim
        f"host_framerate {1 / _FRAMES_A_SECOND}",
        f"skill {fight.skill}",
        f"savedgamecfg {trials}",
        "map box",
    ]
    return maps.box(_entities(fight, max_seconds)), commands


def figures_of(run: process.Run, trials: int) -> Figures:
    lines = re.findall(r"@((?: \S+){4}) ?\n", run.output)
    if len(lines) != trials:
        raise run.failure(f"{len(lines)} of {trials} fights ended")
    rows = ([float(number) / 1000 for number in it.split()] for it in lines)
    winners, *columns = zip(*rows, strict=True)
    wins = {name: winners.count(number) for number, name in enumerate(_OUTCOMES)}
    return Figures(trials, wins, *map(_measure, columns))


def _measure(values: Sequence[float]) -> Measure:
    return Measure(round(statistics.fmean(values), 3), round(statistics.pstdev(values), 3))


def _entities(fight: Fight, max_seconds: float) -> list[maps.Entity]:
    """The referee finds each side by its weaponmodel, a field that every mod has."""
    first = "info_player_start" if fight.a in WEAPONS else f"monster_{fight.a}"
    sides = (first, -1, 90, "side-a"), (f"monster_{fight.b}", 1, 270, "side-b")
    fighters = [
        {
            "classname": name,
            "origin": f"0 {way * fight.distance / 2} 25",
            "angle": angle,
            "weaponmodel": mark,
        }
        for name, way, angle, mark in sides
    ]
    impulse = WEAPONS.get(fight.a, 0)
    bit = 1 << impulse - 2 if impulse > 1 else _AXE_BIT
    terms = {"impulse": impulse, "weapon": bit, "max_health": max_seconds}
    return [{"classname": "worldspawn"}, *fighters, {"classname": "r_referee", **terms}]


def _compile(ammo: Sequence[str]) -> bytes:
    fields = "".join(f".float {it};\n" for it in ammo)
    body = "".join(f"\tr_a.{it} = r_top_up(r_a.{it});\n" for it in ammo)
    with process.game_folder() as folder:
        shutil.copy(_SOURCE, folder)
        shutil.copy(darkplaces.QUAKEC, folder / "engine.qc")
        (folder / "ammo.qc").write_bytes(f"{fields}void() r_top_up_all =\n{{\n{body}}};\n".encode())
        (folder / "progs.src").write_bytes(b"referee.dat\nreferee.qc\nengine.qc\nammo.qc\n")
        process.compile_quakec(folder, "-O0")
        return (folder / "referee.dat").read_bytes()
