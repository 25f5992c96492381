"""Our playing of an Eternity case, written down as the reference cases write the engine's."""

from __future__ import annotations

import functools
import json
import lzma
import zlib
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from painchance.diagnostics import Problem
from painchance.engines.doom.actions.eternity import flag_names
from painchance.engines.doom.demo.playback import Playback, find_demo
from painchance.engines.doom.demo.trace import Rows
from painchance.engines.doom.mod import read_doom_mod
from painchance.engines.doom.sim.content import Frame
from painchance.engines.doom.sim.math.rng import Logged
from painchance.engines.doom.sim.observer import Observer
from painchance.engines.doom.sim.player.player import Layer, Player
from painchance.engines.doom.sim.sector import Sector
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import NO_EXIT, World
from painchance.formats.wad import Wad
from tools.cases import compare, ours
from tools.cases.case import ROOT, SHARED

CASES = ROOT / "tests" / "cases" / "eternity"
REFERENCE = SHARED / "reference" / "eternity"
TABLES = ROOT / "tests" / "engines" / "doom" / "stock" / "eternity_tables"
DETAILS = ("rng", "events", "state", "player")
DETAILS_FILE = "details.bin"
_COSMETIC_CLASS = "misc"
_ANY_SECTOR = -1  # the id that a sector's sounds are given

ByTic = dict[int, list[str]]  # rows, without their tic


@dataclass
class Record:
    trace: list[str] = field(default_factory=list)
    details: dict[str, ByTic] = field(
        default_factory=lambda: {it: defaultdict(list) for it in DETAILS}
    )
    calls: ByTic = field(default_factory=lambda: defaultdict(list))  # "id,name"
    tics: int = 0
    fault: Problem | None = None
    unsupported: list[str] = field(default_factory=list)

    def detail_checksums(self) -> bytes:
        """Laid out as `tools.cases.checksums` lays out a trace's."""
        running, low_bytes = 0, bytearray()
        for tic in range(self.tics + 1):
            for name in DETAILS:
                running = zlib.crc32(
                    " ".join([name, *self.details[name].get(tic, ())]).encode(), running
                )
            low_bytes.append(running & 0xFF)
        return bytes(low_bytes) + running.to_bytes(4, "little")


def description(folder: Path) -> dict[str, Any]:
    return dict(json.loads((folder / "case.json").read_text(encoding="utf-8")))


def engines(folder: Path) -> Record:
    """What Eternity did, from a reference case's files."""
    record = Record(compare.read(folder / "trace.csv.xz"), tics=description(folder)["tics"])
    for name in DETAILS:
        text = lzma.decompress((folder / f"{name}.csv.xz").read_bytes()).decode()
        for row in text.splitlines()[1:]:
            tic, _, rest = row.partition(",")
            if rest.startswith("call,"):
                record.calls[int(tic)].append(rest.removeprefix("call,").lower())
            else:
                record.details[name][int(tic)].append(rest)
    for rows in record.details["state"].values():
        rows.sort(key=lambda row: int(row.partition(",")[0]))
    for rows in record.details["events"].values():
        rows.sort(key=_place_of_event)
    return record


def _place_of_event(row: str) -> int:
    """We see planes move and the level end only once the tic is over."""
    return {"sector": 1, "exit": 2}.get(row.partition(",")[0], 0)


def prepare(folder: Path, iwad: Wad | None = None) -> Playback:
    case = description(folder)
    iwad = iwad or ours.installed_iwad(case["iwad"])
    mod = read_doom_mod(
        folder / name for key in ("files", "edf", "deh") for name in case.get(key, ())
    )
    return Playback(find_demo(folder / case["demo"], []), iwad, mod)


class Recorder(Observer):
    """Plays a case. If that raises, `record` holds all that came before."""

    def __init__(self, playback: Playback) -> None:
        self.record = Record()
        self._playback = playback
        self._rng = playback.rng = Logged(playback.rng)
        self._rows = Rows()
        self._ids: dict[Thing | None, int] = {None: 0}
        self._last: dict[object, str] = {}
        self._tic = 0
        lines = (TABLES / "random_classes.tsv").read_text(encoding="utf-8").splitlines()
        self._classes = [line.split("\t")[1] for line in lines[1:]]
        self.record.trace = self._rows.rows

    def run(self) -> Record:
        outcome = self._playback.run(observer=self, watcher=self._watch, onward=False)
        self.record.fault, self.record.unsupported = outcome.fault, outcome.unsupported
        return self.record

    def _event(self, *values: object) -> None:
        self.record.details["events"][self._tic].append(",".join(map(str, values)))

    def _call(self, thing: Thing, frame: Frame) -> None:
        if frame.action is not None:
            name = frame.action.name.lower().removeprefix("a_")
            self.record.calls[self._tic].append(f"{self._ids[thing]},{name}")

    def spawned(self, thing: Thing) -> None:
        self._ids[thing] = len(self._ids)

    def entered(self, thing: Thing, frame: Frame) -> None:
        self._call(thing, frame)

    def weapon_entered(self, player: Player, layer: Layer, frame: Frame) -> None:
        self._call(player.body, frame)

    def struck(
        self, victim: Thing, inflictor: Thing | None, source: Thing | None, damage: int
    ) -> None:
        ids = self._ids
        self._event("damage", ids[victim], f"{damage} {ids[inflictor]} {ids[source]}")

    def told(self, manner: int, message: str) -> None:
        self._event("message", manner, message)

    def sounded(self, origin: Thing | None, sound: int) -> None:
        if sound and (name := self._playback.definitions.sounds.get(sound)):
            self._event("sound", self._ids[origin], name)

    def sector_sounded(self, sector: Sector, name: str) -> None:
        self._event("sound", _ANY_SECTOR, name)

    def _on_change(self, name: str, key: object, *values: object) -> None:
        row = ",".join(map(str, values))
        if self._last.get(key) != row:
            self._last[key] = row
            self.record.details[name][self._tic].append(row)

    def _watch(self, world: World, tic: int) -> None:
        self._rows(world, tic)
        draws = (f"{self._classes[stream]},{value}" for stream, value in self._rng.draws)
        self.record.details["rng"][tic] = [
            it for it in draws if not it.startswith(f"{_COSMETIC_CLASS},")
        ]
        self._rng.draws.clear()
        self._watch_things(world)
        self._watch_player(world.player)
        for sector in world.sectors:
            heights = f"{sector.floor} {sector.ceiling}"
            self._last.setdefault(sector, f"sector,{sector.index},{heights}")
            self._on_change("events", sector, "sector", sector.index, heights)
        if world.exit != NO_EXIT:
            self._event("exit", 0, "")
        self.record.tics, self._tic = tic, tic + 1

    def _watch_things(self, world: World) -> None:
        ids = self._ids
        for it in sorted(world.things(), key=ids.__getitem__):
            self._on_change(
                "state",
                it,
                *(ids[it], ids[it.target], ids[it.tracer]),
                *_fields(it.flags, it.flags2, it.flags3),
                *(it.height, it.move_dir, it.move_count, it.reaction_time, it.threshold),
                *it.counters,
            )

    def _watch_player(self, player: Player) -> None:
        weapon = self._playback.definitions.weapons[player.weapon.number]
        self._on_change(
            "player",
            player,
            getattr(weapon, "edf_name", ""),
            *(layer.frame.number or -1 for layer in (player.hands, player.flash)),
            *(player.hands.drop, player.refires, player.light, player.eye_height),
            *list(player.ammo)[:4],
            *player.weapon_counters.get(player.weapon.number, (0, 0, 0)),
        )


_fields = functools.cache(flag_names.to_fields)
