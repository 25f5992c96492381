"""Playing a demo: an IWAD, a mod and the commands, through deaths and into later maps."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import chain
from time import perf_counter

from painchance.diagnostics import Fault, InputError, Position, Problem
from painchance.engines.doom.actions.eternity import flag_names
from painchance.engines.doom.demo.trace import Watcher
from painchance.engines.doom.eternity_defs import parse_flags
from painchance.engines.doom.formats.demo import Demo, read_demo
from painchance.engines.doom.formats.emapinfo import read_emapinfo
from painchance.engines.doom.formats.eternity_demo import (
    SIGNATURE,
    EternityDemo,
    read_eternity_demo,
)
from painchance.engines.doom.formats.options import read_options
from painchance.engines.doom.formats.screens import read_screen_times
from painchance.engines.doom.link.content import link_content
from painchance.engines.doom.link.level_order import LevelOrder
from painchance.engines.doom.link.levels import Levels
from painchance.engines.doom.mod import DoomMod
from painchance.engines.doom.presets import COMPLEVELS, PRESETS, with_options
from painchance.engines.doom.rules import Rules
from painchance.engines.doom.sim import start
from painchance.engines.doom.sim.eternity.scripts import Scripts
from painchance.engines.doom.sim.game import campaign
from painchance.engines.doom.sim.game.demo_input import Tape
from painchance.engines.doom.sim.math.rng import Rng, new_rng
from painchance.engines.doom.sim.observer import Observer
from painchance.engines.doom.sim.settings import BossAction, Settings
from painchance.engines.doom.sim.world import NO_EXIT, SECRET_EXIT, World
from painchance.formats.archives import read_path
from painchance.formats.iwad import identify
from painchance.formats.wad import Lump, Wad
from painchance.mods.mod import patches_in
from painchance.results.duel import TICS_PER_SECOND

_TICS_AT_ONCE = 256  # compiled code does not notice Ctrl-C


@dataclass(frozen=True, slots=True)
class Visit:
    """One attempt at one map. Each count is (got, there were)."""

    map: str
    tics: int
    end: str  # exit, secret exit, death (he pressed use to start again), fault, or demo
    kills: tuple[int, int]
    items: tuple[int, int]
    secrets: tuple[int, int]


@dataclass(slots=True)
class Outcome:
    tics: int = 0  # in which a world ran: pauses and the screens between levels do not count
    sim_seconds: float = 0.0  # inside those tics alone, without loading or tracing
    visits: list[Visit] = field(default_factory=list)
    fault: Problem | None = None  # why the real engine would have crashed or hung here
    warnings: list[Problem] = field(default_factory=list)
    unsupported: list[str] = field(default_factory=list)


def find_demo(name: str | os.PathLike[str], wads: Sequence[Wad]) -> Demo:
    """A demo file, or else the last lump of that name in these WADs."""
    name = os.fspath(name)
    if os.path.exists(name):
        return _read_demo(read_path(name).data, Position(name))
    if lump := _last_lump(wads, name):
        return _read_demo(lump.data, lump.position)
    if os.path.isfile(name + ".lmp"):
        return find_demo(name + ".lmp", wads)
    raise InputError("no such demo file or lump", Position(name))


def _read_demo(data: bytes, position: Position) -> Demo:
    return (read_eternity_demo if data.startswith(SIGNATURE) else read_demo)(data, position)


def rules_for(demo: Demo, wads: Sequence[Wad]) -> Rules:
    """The demo's header decides. An OPTIONS lump counts only where an MBF21 header is silent."""
    if isinstance(demo, EternityDemo):
        return with_options(PRESETS[demo.rules], demo.options)
    rules = COMPLEVELS[demo.complevel or identify(wads[0]).vanilla_complevel]
    if demo.complevel == 21 and (lump := _last_lump(wads, "OPTIONS")):
        rules = with_options(rules, read_options(lump))
    return with_options(rules, demo.options)


class Playback:
    """One playing of one demo. `world` and `tics` are current while it runs."""

    def __init__(self, demo: Demo, iwad: Wad, mod: DoomMod, rules: Rules | None = None) -> None:
        wads = [iwad, *mod.wads]
        self.demo = demo
        self.rules = rules or rules_for(demo, wads)
        is_eternity = self.rules.eternity_pointers
        mod = mod.for_eternity() if is_eternity else mod.without_edf(self.rules.name)
        map_lumps = (it for wad in wads for it in wad.lumps if it.name == "EMAPINFO")
        self._map_info = read_emapinfo(map_lumps) if is_eternity else {}
        self.scripts = Scripts()
        own_patches = patches_in(iwad)
        self.definitions = mod.definitions(before=own_patches)
        self.content = link_content(self.definitions, self.rules)
        self.levels = Levels(wads, self.rules)
        self.rng: Rng = new_rng(self.rules, demo.seed)
        self.tape = Tape(list(chain.from_iterable(demo.commands)))
        self.world: World | None = None
        patches = [patch.data for patch in (*own_patches, *mod.patch_files())]
        times = read_screen_times(patches, self.definitions.strings)
        self._order = LevelOrder(self.levels, times, demo)
        self._outcome = Outcome()
        self._skips_first_entry = False

    @property
    def tics(self) -> int:
        return self._outcome.tics + (self.world.time if self.world else 0)

    def run(
        self,
        *,
        observer: Observer | None = None,
        watcher: Watcher | None = None,
        onward: bool = True,
    ) -> Outcome:
        """Play to the demo's end; without `onward`, only until an exit or a fresh start."""
        outcome = self._outcome
        if outcome.visits:
            raise RuntimeError("a Playback runs only once")
        before: World | None = None
        total_seconds = 0
        while True:
            self.world = world = self.new_world()
            world.observer = observer
            try:
                start.begin(world, before.player if before else None)
                if watcher and not before:
                    watcher(world, 0)
                self._play(world, watcher)
            except Fault as fault:
                message = f"{fault.problem.message}, in tic {self.tics + 1}"
                outcome.fault = fault.problem._replace(message=message)
            end = self._close(world)
            if end in ("fault", "demo") or not onward:
                return outcome
            if end != "death":
                total_seconds += world.time // TICS_PER_SECOND
                screens = self._order.leave(world.exit == SECRET_EXIT)
                world.player.wants_rebirth = screens.starts_afresh
                if not campaign.pass_screens(world, screens, self.tape, total_seconds):
                    return outcome
            if self.tape.played == self.tape.length:
                return outcome
            before = world

    def new_world(self) -> World:
        """The next map, before anything is put on it."""
        demo, order = self.demo, self._order
        geometry, self._skips_first_entry = self.levels.link(order.name, self._skips_first_entry)
        actions = order.entry.boss_actions if order.entry else None
        settings = Settings(
            skill=demo.skill,
            fast=demo.fast,
            respawn=demo.respawn,
            no_monsters=demo.no_monsters,
            commercial=order.edition.commercial,
            shareware=order.edition.mode == "shareware",
            episode=order.episode,
            map=order.number,
            air_control=demo.air_control,
            boss_actions=None if actions is None else [BossAction(*each) for each in actions],
        )
        info = self._map_info.get(order.name)
        if info is not None and info.boss_flags is not None:
            settings.boss_flags = flag_names.to_words(parse_flags(info.boss_flags))[1:]
        world = World(self.content, self.rules, geometry, settings, self.rng)
        world.scripts = self.scripts
        for key in info.unmodelled if info else ():
            world.unsupported.append(f"EMAPINFO's {key} is not supported")
        return world

    def _play(self, world: World, watcher: Watcher | None) -> None:
        goes_on = True
        while goes_on:
            time = world.time
            started = perf_counter()
            goes_on = campaign.play(world, self.tape, 1 if watcher else _TICS_AT_ONCE)
            self._outcome.sim_seconds += perf_counter() - started
            if watcher and world.time != time:
                watcher(world, self.tics)

    def _close(self, world: World) -> str:
        """Enter a finished world in the outcome, and say how it ended."""
        outcome = self._outcome
        if outcome.fault:
            end = "fault"
        elif world.player.wants_rebirth:  # which the engine puts before an exit in the same tic
            end = "death"
        else:
            end = {NO_EXIT: "demo", SECRET_EXIT: "secret exit"}.get(world.exit, "exit")
        outcome.visits.append(
            Visit(
                world.geometry.name,
                world.time,
                end,
                (world.kills, world.total_kills),
                (world.items, world.total_items),
                (world.secrets, world.total_secrets),
            )
        )
        outcome.tics += world.time
        outcome.warnings = list(dict.fromkeys(outcome.warnings + world.warnings))
        outcome.unsupported = list(dict.fromkeys(outcome.unsupported + world.unsupported))
        self.world = None
        return end


def _last_lump(wads: Sequence[Wad], name: str) -> Lump | None:
    return next(filter(None, (wad.find(name) for wad in reversed(wads))), None)
