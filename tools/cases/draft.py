"""A case before it is written to a folder and recorded."""

from __future__ import annotations

import random
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

from painchance.engines.doom.formats.demo import (
    CHANGE_WEAPON,
    FIRE,
    USE,
    WEAPON_SHIFT,
    Command,
    Demo,
    write_demo,
)
from painchance.engines.doom.formats.options import COMP_OPTIONS
from painchance.formats.wad import write_wad
from tools.cases.case import Case
from tools.cases.sketch import Lumps
from tools.reference.dsda import engine

COMPLEVELS = {"vanilla": None, "boom": 9, "mbf": 11, "mbf21": 21}
RULES = tuple(COMPLEVELS)

_BOOM = {"monsters_remember": 1, "weapon_recoil": 0, "player_bobbing": 1}
_BEFORE_MBF21 = {"variable_friction": 1, "allow_pushers": 1, "demo_insurance": 0}
_MBF = {
    "monster_infighting": 1, "player_helpers": 0, "friend_distance": 128, "monster_backing": 0,
    "monster_avoid_hazards": 1, "monster_friction": 1, "help_friends": 0, "dog_jumping": 1,
    "monkeys": 0, **dict.fromkeys(COMP_OPTIONS[:19], 0), "comp_zombie": 1,
}  # fmt: skip
_MBF21 = dict.fromkeys(COMP_OPTIONS[19:], 0) | dict.fromkeys(
    ("comp_pursuit", "comp_ledgeblock", "comp_friendlyspawn", "comp_reservedlineflag"), 1
)
# What the engine writes into a demo when nobody changes anything.
USUAL_OPTIONS: dict[str, dict[str, int]] = {
    "vanilla": {},
    "boom": _BOOM | _BEFORE_MBF21,
    "mbf": _BOOM | _BEFORE_MBF21 | _MBF,
    "mbf21": _BOOM | _MBF | _MBF21,
}


@dataclass
class Draft:
    name: str
    about: str
    rules: str
    demo: Demo
    iwad: str = "freedoom2.wad"
    lumps: Lumps = field(default_factory=list)
    patch: str = ""  # blocks only, or a whole file
    borrowed_patches: list[Path] = field(default_factory=list)  # loaded first, and never copied
    footer: str = ""  # a command line
    onward: bool = True
    sectors: bool = True
    needs_iwad: bool = False
    piloted: bool = False  # the commands are to be improved by tools.cases.pilot

    def write(self, folder: Path) -> Case:
        folder.mkdir(parents=True, exist_ok=True)
        case = Case(folder, rules=self.rules, iwad=self.iwad, about=self.about)
        case.onward, case.sectors, case.needs_iwad = self.onward, self.sectors, self.needs_iwad
        case.deh = [str(path) for path in self.borrowed_patches]
        if self.lumps:
            case.files.append("map.wad")
            (folder / "map.wad").write_bytes(write_wad(self.lumps))
        if self.patch:
            version = 2021 if self.rules == "mbf21" else 19
            head = f"Patch File for DeHackEd v3.0\nDoom version = {version}\nPatch format = 6\n\n"
            case.deh.append("patch.deh")
            text = self.patch if self.patch.startswith("Patch File") else head + self.patch
            (folder / "patch.deh").write_bytes(text.encode("latin-1"))
        footer = write_wad([("CMDLINE", self.footer.encode())]) if self.footer else b""
        (folder / case.demo).write_bytes(write_demo(self.demo) + footer)
        case.save()
        return case

    def engine_trace(self) -> bytes:
        with tempfile.TemporaryDirectory() as tmp:
            return engine.play(self.write(Path(tmp)), ["TRACE"], timeout=30).outputs["TRACE"]


def new_demo(rules: str, seed: int = 1993) -> Demo:
    return Demo(COMPLEVELS[rules], seed=seed, options=dict(USUAL_OPTIONS[rules]))


def shuffle_options(demo: Demo, rng: random.Random) -> None:
    """Change about a third of the settings that the demo's format has."""
    for key, value in demo.options.items():
        if rng.random() < 0.3:
            several = {"player_helpers": (1, 2, 3), "friend_distance": (0, 64, 300)}
            demo.options[key] = rng.choice(several.get(key, (1 - value,)))
    demo.skill = rng.choice((0, 1, 2, 3, 3, 3, 4))
    demo.fast, demo.respawn = rng.random() < 0.1, rng.random() < 0.1


def hardy(health: int) -> str:
    """A patch that lets the player last, with bullets to spare."""
    return f"Misc 0\nInitial Health = {health}\nInitial Bullets = 999\n\nAmmo 0\nMax ammo = 999\n\n"


def random_play(rng: random.Random, tics: int, fine_turns: bool = False) -> list[Command]:
    """Runs, sidesteps, turns and rests, with bursts of fire, taps on use and changes of weapon."""
    commands: list[Command] = []
    while len(commands) < tics:
        forward = rng.choice((50, 50, 50, 25, 25, 0, -25, rng.randint(-50, 50)))
        side = rng.choice((0, 0, 0, 24, -24, 40, -40, 50))
        turn = rng.choice((0, 0, rng.randint(-3, 3), rng.randint(-12, 12))) << 8
        turn += rng.randrange(256) if fine_turns and turn else 0
        fire, use = FIRE * (rng.random() < 0.4), USE * (rng.random() < 0.5)
        for tic in range(rng.randint(3, 30)):
            buttons = fire | (use if tic % 6 == 0 else 0)
            if rng.random() < 0.008:
                buttons |= CHANGE_WEAPON | rng.randrange(9) << WEAPON_SHIFT
            commands.append(Command(forward, side, turn, buttons))
    return commands[:tics]
