"""Measure the duels of tests/cases/zdoom/varied.csv in ZDoom 2.8.1. Needs `pip install vizdoom`.

    python -m tools.reference.zdoom.measure [FIGHTS]

The set-up is that of a free duel on skill 3: see docs/engines/zdoom.md.
"""

from __future__ import annotations

import contextlib
import csv
import importlib
import statistics
import tempfile
from pathlib import Path

from painchance.formats.wad import write_wad
from tools import command
from tools.cases.case import ROOT

CASES = ROOT / "tests" / "cases" / "zdoom"
WEAPONS = {
    **dict.fromkeys(("Scatter", "Shotgun"), ("Shell", 1)),
    **dict.fromkeys(("Bolter", "Rail", "Chaingun"), ("Clip", 1)),
    **dict.fromkeys(("Ripper", "PlasmaRifle"), ("Cell", 1)),
    "RocketLauncher": ("RocketAmmo", 1),
    "BFG9000": ("Cell", 40),
    "SuperShotgun": ("Shell", 2),
}
DUELS = [
    *(
        (weapon, monster)
        for monster in ("Stalker", "Gunner")
        for weapon in ("Scatter", "Ripper", "Bolter", "Rail")
    ),
    *(("Chaingun", monster) for monster in ("Revenant", "Cacodemon", "Archvile", "Arachnotron")),
    *(("Shotgun", monster) for monster in ("Fatso", "LostSoul", "Demon", "HellKnight")),
    ("RocketLauncher", "BaronOfHell"),
    ("PlasmaRifle", "SpiderMastermind"),
    ("BFG9000", "SpiderMastermind"),
    ("SuperShotgun", "Cacodemon"),
    ("SuperShotgun", "BaronOfHell"),
]

# The referee is a map thing, so the engine shortens its first state to a random 1 to 20 tics.
_RIG = """
actor Subject : {monster} {{ +COUNTKILL }}
actor Aim : CustomInventory {{ States {{ Pickup: TNT1 A 0 A_FaceTracer
    Stop }} }}
actor Referee 20000 {{ +NOBLOCKMAP States {{
Spawn: TNT1 A 20
    TNT1 A 0 A_SpawnItemEx("Subject", 0, 0, 0, 0, 0, 0, 0, SXF_NOCHECKPOSITION | SXF_ISTRACER)
Watch: TNT1 A 0 A_TransferPointer(AAPTR_DEFAULT, AAPTR_PLAYER1, AAPTR_TRACER, AAPTR_TRACER)
    TNT1 A 1 A_GiveInventory("Aim", 1, AAPTR_PLAYER1)
    Loop
}} }}
actor Duelist : DoomPlayer {{
    Health 30000 +DONTTHRUST +NOPAIN Player.StartItem "{weapon}" Player.StartItem "{ammo}", 999
}}
"""


def _room(decorate: str) -> bytes:
    corners = [(-1024, -1024), (-1024, 1024), (1024, 1024), (1024, -1024)]
    text = ['namespace="zdoom";', *(f"vertex{{x={x}.0;y={y}.0;}}" for x, y in corners)]
    for side in range(4):
        text.append(f"linedef{{v1={side};v2={(side + 1) % 4};sidefront={side};blocking=true;}}")
        text.append('sidedef{sector=0;texturemiddle="STARTAN2";}')
    text.append('sector{heightceiling=256;texturefloor="FLAT1";textureceiling="FLAT1";}')
    for number, x, angle in ((1, 0, 0), (20000, 256, 180)):
        text.append(f"thing{{type={number};x={x}.0;y=0.0;angle={angle};single=true;skill3=true;}}")
    lumps = {"DECORATE": decorate, "MAPINFO": 'gameinfo { playerclasses = "Duelist" }'}
    lumps |= {"MAP01": "", "TEXTMAP": "\n".join(text), "ENDMAP": ""}
    return write_wad((name, it.encode()) for name, it in lumps.items())


def measure(weapon: str, monster: str, fights: int) -> dict[str, object]:
    vizdoom = importlib.import_module("vizdoom")
    names = vizdoom.GameVariable
    ammo, per_shot = WEAPONS[weapon]
    mod = (CASES / "varied.dec").read_text() + _RIG.format(
        monster=monster, weapon=weapon, ammo=ammo
    )
    found: dict[str, list[float]] = {"shots": [], "tics_to_kill": [], "damage_taken": []}
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        Path("room.wad").write_bytes(_room(mod))
        game = vizdoom.DoomGame()
        game.set_doom_game_path(str(Path(str(vizdoom.__file__)).parent / "freedoom2.wad"))
        game.set_doom_scenario_path("room.wad")
        game.set_doom_map("map01")
        game.set_doom_skill(3)
        game.set_seed(1)
        game.set_window_visible(False)
        game.set_screen_resolution(vizdoom.ScreenResolution.RES_160X120)
        game.set_screen_format(vizdoom.ScreenFormat.DOOM_256_COLORS8)
        game.set_available_buttons([vizdoom.Button.ATTACK])
        game.init()
        read = game.get_game_variable
        for _ in range(fights):
            game.new_episode()
            game.make_action([0], 19)
            full, tics = read(names.SELECTED_WEAPON_AMMO), -1
            while not read(names.KILLCOUNT) and tics < 10_000:
                game.make_action([1])
                tics += read(names.SELECTED_WEAPON_AMMO) < full
            found["shots"].append((full - read(names.SELECTED_WEAPON_AMMO)) / per_shot)
            found["tics_to_kill"].append(tics)
            found["damage_taken"].append(30000 - read(names.HEALTH))
        game.close()
    row: dict[str, object] = {
        "monster": monster,
        "weapon": weapon,
        "stance": "free",
        "trials": fights,
    }
    for name, values in found.items():
        row[f"{name}_mean"] = round(statistics.mean(values), 3)
        row[f"{name}_sd"] = round(statistics.stdev(values), 3)
    return row


def main() -> int:
    parser = command.parser(__doc__)
    parser.add_argument("fights", nargs="?", type=int, default=200, metavar="FIGHTS")
    fights = parser.parse_args().fights
    rows = []
    for duel in DUELS:
        rows.append(measure(*duel, fights))
        print(*rows[-1].values(), flush=True)
    with open(CASES / "varied.csv", "w", encoding="utf-8", newline="") as stream:
        writer = csv.DictWriter(stream, list(rows[0]), lineterminator="\n")
        writer.writeheader()
        writer.writerows(rows)
    return 0


if __name__ == "__main__":
    command.run(main)
