"""Each kind of input: how one is made, and what is done with it.

A target writes its files into a folder, uses them, and yields each stage that they pass.
"""

from __future__ import annotations

import io
import json
import re
import tempfile
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

import painchance
from painchance.diagnostics import InputError
from painchance.engines.doom.demo.playback import Playback, find_demo
from painchance.engines.doom.mod import read_doom_mod
from painchance.engines.zdoom.library import BUILT_IN
from painchance.engines.zdoom.load import load_game
from painchance.engines.zdoom.sim.closing import close
from painchance.engines.zdoom.sim.rules import Rules
from painchance.engines.zdoom.stage import Stage, idle, place
from painchance.engines.zdoom.vm.abort import Abort
from painchance.formats.archives import unpack
from painchance.formats.sprites import ROTATIONS, Sprites
from painchance.formats.textures import read_art
from painchance.formats.wad import read_wad, write_wad
from painchance.frontend import replays
from painchance.mods.mod import read_mod
from painchance.report.balance.diff import show_diff
from painchance.report.check import show_check
from painchance.report.duel.terminal import show_duel
from painchance.report.show.dot import as_dot
from painchance.report.show.terminal import show_actor, show_list
from painchance.report.terminal import Terminal
from tools.cases.case import Case
from tools.fuzz import calls, grafts, maps, mutate, quake, samples
from tools.fuzz.stages import LOADED, REFUSED, SIMULATED, Stages

_MOST_TICS = 350
_CROWD = 2000
_IMPS = 20
_DOOM_RULES = ("mbf21", "mbf21", "mbf21", "mbf21", "mbf", "boom", "vanilla")
_QUESTIONS = {"arena": 40, "duel": 12, "pain": 8, "check": 12, "show": 12}  # with their shares
_QUESTIONS |= {"list": 1, "diff": 2, "export": 2}
_DEFINED = re.compile(rb"^(?:thingtype|weaponinfo|actor|class|Thing) (\w+)", re.MULTILINE)


def _write(folder: Path, name: str, data: bytes) -> Path:
    (folder / name).write_bytes(data)
    return folder / name


def _changed(chance: Random, sample: bytes, graft: Callable[[], str]) -> bytes:
    """A sample with damage, with a graft, or with both."""
    match chance.randrange(5):
        case 0 | 1:
            return mutate.text(chance, sample)
        case 2:
            return mutate.text(chance, sample + graft().encode())
    return sample + graft().encode()


def dehacked(chance: Random, folder: Path) -> Stages:
    if chance.random() < 0.2:
        case = chance.choice([it for it in samples.cases("doom") if it.deh])
        patch = _write(folder, "mod.deh", mutate.text(chance, case.patch_paths()[0].read_bytes()))
        yield from _play(case, [*case.wad_paths(), patch])
        return
    sample = chance.choice(samples.texts(".deh", ".bex"))
    data = _changed(chance, sample, lambda: grafts.dehacked(chance))
    rules = chance.choice(("eternity", "gzdoom") if chance.random() < 0.04 else _DOOM_RULES)
    yield from _use(chance, _write(folder, "mod.deh", data), rules)


def edf(chance: Random, folder: Path) -> Stages:
    if chance.random() < 0.15:
        case = chance.choice([it for it in samples.cases("eternity") if _edf_of(it).exists()])
        mod = _write(folder, "mod.edf", mutate.text(chance, _edf_of(case).read_bytes()))
        yield from _play(case, [*case.wad_paths(), *case.patch_paths(), mod])
        return
    data = _changed(chance, chance.choice(samples.texts(".edf")), lambda: grafts.edf(chance))
    rules = chance.choice(("eternity", "eternity", "eternity-2008"))
    yield from _use(chance, _write(folder, "mod.edf", data), rules)


def _edf_of(case: Case) -> Path:
    return case.folder / "mod.edf"


def decorate(chance: Random, folder: Path) -> Stages:
    sample = chance.choice(samples.texts(".dec"))
    data = _changed(chance, sample, lambda: calls.classes(chance, zscript=False))
    yield from _use(chance, _write(folder, "mod.dec", data), chance.choice(("zdoom", "gzdoom")))


def zscript(chance: Random, folder: Path) -> Stages:
    data = _changed(chance, samples.own("classes.zs"), lambda: calls.classes(chance, zscript=True))
    yield from _use(chance, _write(folder, "mod.zs", data), "gzdoom")


def natives(chance: Random, folder: Path) -> Stages:
    """Many small trials to one load, since an abort ends each."""
    path = _write(folder, "mod.zs", calls.imps(chance, _IMPS).encode())
    stage = Stage(load_game(read_mod([path]), BUILT_IN), Rules())
    stage.require_start()
    yield LOADED
    for number in range(_IMPS):
        world = stage.world(number)
        with suppress(Abort):
            imp = place(world, stage.program.classes[f"imp{number}"], 150.0, 0.0, 180.0)
            imp.master = place(world, stage.program.classes["demon"], 150.0, 100.0, 180.0)
            idle(world, 70)
        close(world)
    yield SIMULATED


def archive(chance: Random, folder: Path) -> Stages:
    data = chance.choice(samples.archives())
    start = chance.choice((0, max(0, len(data) - 200)))  # a directory is at the end
    yield from _use(chance, _write(folder, "mod.zip", mutate.binary(chance, data, start)), None)


def _use(chance: Random, path: Path, rules: str | None) -> Stages:
    """Load a mod, and ask one question of it."""
    game = painchance.load(path, rules=rules)
    yield LOADED
    defined = [it.decode() for it in _DEFINED.findall(path.read_bytes())]
    thing = chance.choice(defined) if defined and chance.random() < 0.3 else "imp"
    question = chance.choices(list(_QUESTIONS), list(_QUESTIONS.values()))[0]
    seed = chance.randrange(1000)
    out = Terminal(io.StringIO())
    result: Any
    if question == "check":
        show_check(result := game.check(), out, everything=True)
    elif question == "show":
        show_actor(result := game.show(chance.choice((thing, thing, "pistol"))), out)
        as_dot(result)
    elif question == "list":
        show_list(result := game.show(), out)
    elif question == "diff":
        cell: dict[str, Any] = {"weapons": "pistol", "monsters": "imp", "trials": 1, "jobs": 1}
        result = _stock(game.rules).diff(game, max_seconds=3, cache=False, **cell)
        yield SIMULATED
        show_diff(result, out)
    elif question == "export":
        with tempfile.TemporaryDirectory() as folder:
            result = game.duel("pistol", thing, trial=seed, export=folder, max_seconds=3)
        yield SIMULATED
        replays(game, "pistol", thing, None, result)
    elif question == "pain":
        hit: dict[str, Any] = chance.choice(({"damage": 20}, {"by": "pistol"}, {"hits": 3}))
        result = game.pain(thing, trials=2, seed=seed, **hit)
        yield SIMULATED
    elif question == "duel":
        rival = chance.choice(("pistol", "pistol", "rocket", "demon"))
        result = game.duel(rival, thing, trials=1, seed=seed, jobs=1, max_seconds=6)
        yield SIMULATED
        show_duel(result, out)
    else:
        yield from _brawl(chance, game, thing)
        return
    json.dumps(result.as_json(), allow_nan=False)


@cache
def _stock(rules: str) -> painchance.Game:
    return painchance.load(rules=rules)


def _brawl(chance: Random, game: painchance.Game, thing: str) -> Stages:
    """Every state of the thing in a few seconds: it wakes, attacks, flinches and dies."""
    arena = game.arena(seed=chance.randrange(1000), fast=chance.random() < 0.2)
    near = arena.spawn(thing, chance.choice((50, 120)), 0)
    arena.spawn(thing, 300, chance.choice((0, 100)))
    arena.step()
    yield SIMULATED
    for round_number in range(24):
        if round_number == 14:
            arena.hurt(near, chance.choice((1, 60, 10_000)), source=arena.player)
        arena.step(5, fire=round_number < 20, forward=25 * (round_number > 16))
        if len(arena.things) > _CROWD:  # more of the same would only use up the run's time
            break
    repr(near)


def _play(case: Case, files: list[Path], demo_path: Path | None = None) -> Stages:
    demo = find_demo(demo_path or case.folder / case.demo, [])
    demo = replace(demo, commands=demo.commands[:_MOST_TICS])
    playback = Playback(demo, samples.stand_in_iwad(case.iwad), read_doom_mod(files))
    yield LOADED
    playback.run()
    yield SIMULATED


def level(chance: Random, folder: Path) -> Stages:
    case = chance.choice(samples.cases("doom"))
    if chance.random() < 0.3:
        case = chance.choice([it for it in samples.cases("doom") if "-nodes-" in it.folder.name])
    lumps = _lumps_of(case)
    for _ in range(chance.choice((1, 1, 2, 3))):
        at = chance.choice([at for at, (_, data) in enumerate(lumps) if data] or [0])
        name, data = lumps[at]
        if chance.random() < 0.04:
            lumps[at : at + 1] = chance.choice(([], [(name, b"")], [lumps[at]] * 2))
        else:
            lumps[at] = name, mutate.binary(chance, data)
    yield from _play(case, [_write(folder, "map.wad", write_wad(lumps)), *case.patch_paths()])


def _lumps_of(case: Case) -> list[tuple[str, bytes]]:
    return [(it.name, it.data) for it in read_wad(case.wad_paths()[0].read_bytes(), "").lumps]


def demo(chance: Random, folder: Path) -> Stages:
    case = chance.choice(samples.cases("eternity" if chance.random() < 0.06 else "doom"))
    data = case.demo_bytes()
    if chance.random() < 0.1:
        data += write_wad([("CMDLINE", mutate.text(chance, b'-iwad "doom2.wad" -complevel 2'))])
    data = mutate.binary(chance, data, 0, chance.choice((16, 128, 1000)))
    files = [*case.wad_paths(), *case.patch_paths()]
    yield from _play(case, files, _write(folder, "demo.lmp", data))


def lump(chance: Random, folder: Path) -> Stages:
    """The small texts: those about maps are played, and the rest go with a mod."""
    names = ("UMAPINFO", "EMAPINFO", "OPTIONS", "COMPLVL", "MAPINFO", "case.json")
    name = chance.choices(names, (8, 1, 2, 1, 4, 2))[0]
    case = chance.choice(samples.with_umapinfo())
    if name == "case.json":
        case = chance.choice([it for it in samples.cases("doom") if "-weapon-" in it.folder.name])
        for file in ("map.wad", "demo.lmp"):
            _write(folder, file, (case.folder / file).read_bytes())
        given = b'{\n"iwad": "none.wad",\n"files": ["map.wad"],\n"deh": [],\n"onward": 1\n}'
        _write(folder, name, mutate.text(chance, given))
        json.dumps(painchance.load().play(folder).as_json(), allow_nan=False)
        yield SIMULATED
        return
    if name == "EMAPINFO":
        case = chance.choice(samples.cases("eternity"))
    lumps = dict(_lumps_of(case))
    sample = chance.choice((lumps.get(name, b""), b"")) or samples.own(f"{name}.txt")
    given_lumps = [(name, mutate.text(chance, sample))]
    given_lumps += [("DECORATE", samples.own("actors.dec"))] * (name == "MAPINFO")
    path = _write(folder, "mod.wad", write_wad(given_lumps))
    if name in ("UMAPINFO", "EMAPINFO"):
        yield from _play(case, [*case.wad_paths(), path])
    else:
        yield from _use(chance, path, None)


def art(chance: Random, folder: Path) -> Stages:
    lumps = dict(samples.art())
    name = chance.choice(("TROOA1", "TROOA1", "TROOA2A8", "TEXTURE1", "PLAYPAL"))
    lumps[name] = mutate.binary(chance, lumps[name])
    members = unpack(_write(folder, "art.wad", write_wad(lumps.items())))
    sprites = Sprites(members)
    for rotation in range(ROTATIONS):
        sprites.view("TROO", 0, rotation)
    read_art([it.wad for it in members[:1] if it.wad])
    yield LOADED


# Each with its share of the inputs. EDF's is small because loading its stock content is slow.
TARGETS: dict[str, tuple[Callable[[Random, Path], Stages], int]] = {
    "dehacked": (dehacked, 18),
    "edf": (edf, 5),
    "decorate": (decorate, 20),
    "zscript": (zscript, 12),
    "natives": (natives, 6),
    "map": (level, 14),
    "layout": (maps.checked_map, 8),
    "demo": (demo, 6),
    "lump": (lump, 5),
    "archive": (archive, 6),
    "art": (art, 4),
    "progs": (quake.progs, 14),
}


def target_of(seed: int, number: int) -> str:
    shares = [share for _, share in TARGETS.values()]
    return Random(f"{seed} {number}").choices(list(TARGETS), shares)[0]


def attempt(target: str, seed: int, number: int, folder: Path) -> tuple[str, InputError | None]:
    """How far one input got, and the message that stopped it. Any other exception is a failure."""
    stage = REFUSED
    try:
        for passed in TARGETS[target][0](Random(f"{target} {seed} {number}"), folder):
            stage = passed
    except InputError as error:
        return stage, error
    return stage, None
