"""What Doom's ports and Eternity read: patches, EDF, maps that are played, demos and lumps."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from random import Random

import painchance
from painchance.engines.doom.demo.playback import Playback, find_demo
from painchance.engines.doom.mod import read_doom_mod
from painchance.formats.wad import write_wad
from painchance.report.duel.play import show_play
from tools.cases.case import Case
from tools.fuzz import grafts, mutate, samples
from tools.fuzz.questions import MOVING, SHEETS, USUAL, ask, present, stock_game, subject
from tools.fuzz.stages import LOADED, SIMULATED, Stages, write

_MOST_TICS = 350
_RULES = ("mbf21", "mbf21", "mbf21", "mbf21", "mbf", "boom", "vanilla")
_QUESTIONS = USUAL | {"check": 8, "hunt": 1}
_LUMPS = {"UMAPINFO": 8, "EMAPINFO": 2, "OPTIONS": 2, "COMPLVL": 1, "GAMECONF": 1, "DSDAPREF": 1}


def _use(chance: Random, path: Path, rules: str | None, shares: Mapping[str, int]) -> Stages:
    game = painchance.load(path, rules=rules)
    yield LOADED
    yield from ask(chance, game, subject(chance, path.read_bytes()), shares)


def dehacked(chance: Random, folder: Path) -> Stages:
    if chance.random() < 0.2:
        case = chance.choice([it for it in samples.cases("doom") if it.deh])
        patch = write(folder, "mod.deh", mutate.text(chance, case.patch_paths()[0].read_bytes()))
        yield from _play(case, [*case.wad_paths(), patch])
        return
    sample = chance.choice(samples.texts(".deh", ".bex"))
    data = mutate.grafted(chance, sample, lambda: grafts.dehacked(chance))
    rules = chance.choice(("eternity", "gzdoom") if chance.random() < 0.02 else _RULES)
    yield from _use(chance, write(folder, "mod.deh", data), rules, _QUESTIONS)


def edf(chance: Random, folder: Path) -> Stages:
    if chance.random() < 0.15:
        case = chance.choice([it for it in samples.cases("eternity") if _edf_of(it).exists()])
        mod = write(folder, "mod.edf", mutate.text(chance, _edf_of(case).read_bytes()))
        yield from _play(case, [*case.wad_paths(), *case.patch_paths(), mod])
        return
    sample = chance.choice(samples.texts(".edf"))
    data = mutate.grafted(chance, sample, lambda: grafts.edf(chance))
    rules = chance.choice(("eternity", "eternity", "eternity-2008"))
    shares = _QUESTIONS | {"moving": 4, "table": 2, "diff": 1}
    yield from _use(chance, write(folder, "mod.edf", data), rules, shares)


def _edf_of(case: Case) -> Path:
    return case.folder / "mod.edf"


def odd_patch(chance: Random, folder: Path) -> Path:
    """It nearly always loads, and changes the imp and the pistol."""
    return write(folder, "mod.deh", samples.own("patch.deh") + grafts.dehacked(chance).encode())


def player(chance: Random, folder: Path) -> Stages:
    yield from _use(chance, odd_patch(chance, folder), "mbf21", MOVING)


def sheets(chance: Random, folder: Path) -> Stages:
    yield from _use(chance, odd_patch(chance, folder), "mbf21", SHEETS)


def _play(case: Case, files: list[Path], demo_path: Path | None = None) -> Stages:
    demo = find_demo(demo_path or case.folder / case.demo, [])
    demo = replace(demo, commands=demo.commands[:_MOST_TICS])
    playback = Playback(demo, samples.stand_in_iwad(case.iwad), read_doom_mod(files))
    yield LOADED
    playback.run()
    yield SIMULATED


def level(chance: Random, folder: Path) -> Stages:
    case = chance.choice(samples.cases("doom"))
    wad = write(folder, "map.wad", write_wad(mutate.lumps(chance, samples.lumps_of(case))))
    yield from _play(case, [wad, *case.patch_paths()])


def nodes(chance: Random, folder: Path) -> Stages:
    case = chance.choice([it for it in samples.cases("doom") if "-nodes-" in it.name])
    names = ("NODES", "SSECTORS", "SEGS")
    wad = write(folder, "map.wad", write_wad(mutate.lumps(chance, samples.lumps_of(case), names)))
    yield from _play(case, [wad, *case.patch_paths()])


def demo(chance: Random, folder: Path) -> Stages:
    case = chance.choice(samples.cases("eternity" if chance.random() < 0.06 else "doom"))
    data = case.demo_bytes()
    if chance.random() < 0.1:
        data += write_wad([("CMDLINE", mutate.text(chance, b'-iwad "doom2.wad" -complevel 2'))])
    data = mutate.binary(chance, data, 0, chance.choice((16, 128, 1000)))
    files = [*case.wad_paths(), *case.patch_paths()]
    yield from _play(case, files, write(folder, "demo.lmp", data))


def lump(chance: Random, folder: Path) -> Stages:
    """The small texts: those about maps are played, and the rest go with a mod."""
    name = chance.choices(list(_LUMPS), list(_LUMPS.values()))[0]
    case = chance.choice(
        samples.cases("eternity") if name == "EMAPINFO" else samples.with_umapinfo()
    )
    own = dict(samples.lumps_of(case)).get(name, b"")
    sample = chance.choice((own, b"")) or samples.own(f"{name}.txt")
    path = write(folder, "mod.wad", write_wad([(name, mutate.text(chance, sample))]))
    if name in ("UMAPINFO", "EMAPINFO"):
        yield from _play(case, [*case.wad_paths(), path])
    else:
        yield from _use(chance, path, None, USUAL)


def case_folder(chance: Random, folder: Path) -> Stages:
    """Through the command's own route, which keeps accounts and writes the trace."""
    case = chance.choice([it for it in samples.cases("doom") if "-weapon-" in it.name])
    files = {it: (case.folder / it).read_bytes() for it in ("map.wad", "demo.lmp")}
    files["case.json"] = (
        b'{\n"iwad": "none.wad",\n"files": ["map.wad"],\n"deh": [],\n"onward": 1\n}'
    )
    match chance.randrange(4):
        case 0:
            files["map.wad"] = write_wad(mutate.lumps(chance, samples.lumps_of(case)))
        case 1:
            files["demo.lmp"] = mutate.binary(chance, files["demo.lmp"])
        case _:
            files["case.json"] = mutate.text(chance, files["case.json"])
    for name, data in files.items():
        write(folder / "case", name, data)
    trace, events = folder / "trace.csv", folder / "events.csv"
    iwad = write(folder, "iwad.wad", samples.small_iwad())
    result = stock_game(None).play(folder / "case", iwad=iwad, trace=trace, events=events)
    present(result, show_play)
    yield SIMULATED
