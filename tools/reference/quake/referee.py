"""Plays a fight of any progs.dat in DarkPlaces, under referee.qc."""

from __future__ import annotations

import re
import shutil
import statistics
from collections.abc import Sequence
from pathlib import Path

from painchance.diagnostics import Position
from painchance.engines.quake.progs import Type, read_progs
from tools.reference.quake import darkplaces, maps
from tools.reference.quake.fights import MAX_SECONDS, WEAPONS, Fight, Figures, Measure
from tools.reference.quake.link import link

_SOURCE = Path(__file__).with_name("referee.qc")
_FRAMES_A_SECOND = 72
_TRACELINE = 16
_OUTCOMES = ("timeouts", "a", "b", "both_die")  # by the referee's number for the winner


class Referee:
    def __init__(self, progs: Path) -> None:
        data = progs.read_bytes()
        fields = read_progs(data, Position(str(progs))).field_names
        floats = {it.name for it in fields if it.type == Type.FLOAT}
        ammo = sorted(it for it in floats if re.fullmatch(r"ammo_\w+", it))
        self.progs = link(data, _compile(ammo), {_TRACELINE: "r_traceline"})

    def run(
        self, fight: Fight, trials: int, *, max_seconds: float = MAX_SECONDS, timeout: float = 300
    ) -> darkplaces.Run:
        """`max_seconds` is of one fight, by the game's clock, and `timeout` of the whole run."""
        with darkplaces.game_folder() as game:
            (game / "progs.dat").write_bytes(self.progs)
            (game / "maps" / "box.bsp").write_bytes(maps.box(_entities(fight)))
            # Running a default.cfg, even an empty one, switches DarkPlaces' gameplay fixes off.
            (game / "default.cfg").write_bytes(b"\n")
            commands = [
                *("exec default.cfg", "maxplayers 1", "deathmatch 0", "coop 0"),
                "sv_aim 2",  # no autoaim
                f"host_framerate {1 / _FRAMES_A_SECOND}",
                *("sys_ticrate 0.0001", "sys_usenoclockbutbenchmark 1"),  # never sleep
                f"skill {fight.skill}",
                "sv_random_seed 1",
                f"set r_limit {max_seconds}",
                f"set r_trials {trials}",
                f"set r_weapon {WEAPONS.get(fight.a, 0)}",
                "map box",
            ]
            return darkplaces.serve(game, commands, timeout)

    def figures(self, fight: Fight, trials: int) -> Figures:
        return figures_of(self.run(fight, trials), trials)


def figures_of(run: darkplaces.Run, trials: int) -> Figures:
    lines = re.findall(r"@((?: \S+){4})\n", run.output)
    if len(lines) != trials:
        raise run.failure(f"{len(lines)} of {trials} fights ended in DarkPlaces")
    winners, *columns = zip(*(map(float, it.split()) for it in lines), strict=True)
    wins = {name: winners.count(number) for number, name in enumerate(_OUTCOMES)}
    return Figures(trials, wins, *map(_measure, columns))


def _measure(values: Sequence[float]) -> Measure:
    return Measure(round(statistics.fmean(values), 3), round(statistics.pstdev(values), 3))


def _entities(fight: Fight) -> list[maps.Entity]:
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
    return [{"classname": "worldspawn"}, *fighters, {"classname": "r_referee"}]


def _compile(ammo: Sequence[str]) -> bytes:
    fields = "".join(f".float {it};\n" for it in ammo)
    body = "".join(f"\tr_a.{it} = r_top_up(r_a.{it});\n" for it in ammo)
    with darkplaces.game_folder() as folder:
        shutil.copy(_SOURCE, folder)
        (folder / "ammo.qc").write_bytes(f"{fields}void() r_top_up_all =\n{{\n{body}}};\n".encode())
        (folder / "progs.src").write_bytes(b"referee.dat\nreferee.qc\nammo.qc\n")
        darkplaces.compile_quakec(folder, "-O0")
        return (folder / "referee.dat").read_bytes()
