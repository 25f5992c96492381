"""Runs a private DarkPlaces server, with no game data.

It listens on loopback only, answers no one and knows no master servers. Where the system allows
it, it also runs in an empty network namespace.
"""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from tools.reference.quake import process

NAME = "DarkPlaces"
RULES = "darkplaces"  # ours that follow it
QUAKEC = Path(__file__).with_suffix(".qc")
IN_PLACE_OF_BUILTINS = {16: "r_traceline"}

_MASTERS = ("1", "2", "3", "4", "extra1", "extra2", "extra3")
PRIVATE = (
    "sv_public -3",
    "net_address 127.0.0.1",
    "net_address_ipv6 ::1",
    *(f'sv_master{it} ""' for it in _MASTERS),
)


def serve(game: Path, commands: Sequence[str], timeout: float) -> process.Run:
    """Run console commands, until the game quits or `timeout` seconds have passed."""
    (game / "quake.rc").write_text("\n".join([*PRIVATE, *commands]) + "\n", encoding="ascii")
    line = [process.program("darkplaces-server"), "-nohome", "-ip", "127.0.0.1"]
    return process.run([*line, "-basedir", game.parent], timeout)


def play(progs: bytes, level: bytes, commands: Sequence[str], timeout: float) -> process.Run:
    settings = [
        *("exec default.cfg", "maxplayers 1"),
        *("sys_ticrate 0.0001", "sys_usenoclockbutbenchmark 1"),  # never sleep
        "sv_random_seed 1",
        r'alias r_again "sv_random_seed \"\"; map box"',  # or each level is seeded alike
    ]
    with process.game_folder() as game:
        (game / "progs.dat").write_bytes(progs)
        (game / "maps" / "box.bsp").write_bytes(level)
        # Running a default.cfg, even an empty one, switches DarkPlaces' gameplay fixes off.
        (game / "default.cfg").write_bytes(b"\n")
        return serve(game, [*settings, *commands], timeout)
