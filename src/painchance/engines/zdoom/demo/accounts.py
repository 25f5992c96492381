"""`play` of a case folder: its trace, its events and its accounts."""

from __future__ import annotations

import os
import time
from collections.abc import Container
from dataclasses import replace
from pathlib import Path

from painchance.diagnostics import Fault, InputError, Position
from painchance.engines.zdoom.demo.case import is_case, read_case
from painchance.engines.zdoom.demo.ledger import Ledger
from painchance.engines.zdoom.demo.play import MAP, find_map, iwad_of, play_commands, set_up
from painchance.engines.zdoom.graph.survey import is_monster
from painchance.engines.zdoom.names import Names
from painchance.engines.zdoom.patches import refuse_patches
from painchance.engines.zdoom.sim.rules import RULES
from painchance.engines.zdoom.sim.slots import level as level_slots
from painchance.engines.zdoom.sim.slots import player as player_slots
from painchance.engines.zdoom.stage import GENERATOR, Stage, unsupported_in
from painchance.engines.zdoom.verdict import compile_mod
from painchance.files import PathLike, replacing
from painchance.formats.iwad import find_iwad
from painchance.model.engine import LoadOptions, PlayOptions
from painchance.mods.mod import read_mod
from painchance.results.events import write_events
from painchance.results.play import Exchange, MapVisit, MonsterRecord, PlayResult, WeaponRecord

_MEASURES = "hits", "damage", "flinches", "kills", "provoked"


def play_folder(folder: PathLike, loading: LoadOptions, options: PlayOptions) -> PlayResult:
    if not is_case(folder):
        cause = "under the gzdoom rules `play` takes a case folder, with case.json and input.csv"
        raise InputError(cause, Position(os.fspath(folder)))
    try:
        return _play(folder, loading, options)
    except InputError as error:
        if error.position or isinstance(error, Fault):
            raise
        raise InputError(error.cause, Position(os.fspath(folder))) from None


def _play(folder: PathLike, loading: LoadOptions, options: PlayOptions) -> PlayResult:
    case, warnings = read_case(Path(folder)), []
    iwad = iwad_of(case) if options.iwad is None else find_iwad(options.iwad)
    if iwad is None and case.iwad is not None:
        warnings.append(f"{case.iwad} was not found, so scripts were told that it is Doom II")
    mod = read_mod([*case.files, *loading.files], iwad)
    refuse_patches(mod, "gzdoom")
    case = replace(case, cvars=case.cvars | dict(loading.cvars))
    stage = Stage(compile_mod(mod, loading), RULES["gzdoom"])
    stage.require_start()
    recorder = set_up(case, stage.loaded, find_map(mod))
    began = time.process_time()
    try:
        with stage.running():
            play_commands(case, recorder)
    finally:  # after a fault too, since the files show how it came about
        if options.trace is not None:
            with replacing(options.trace) as draft:
                draft.write_bytes(recorder.text("trace").encode())
        if options.events is not None:
            write_events(options.events, recorder.events)
    world, books = recorder.world, _Books(recorder)
    names, named = Names(stage), books.parties | set(recorder.uses)
    return PlayResult(
        demo=os.fspath(folder),
        iwad=None if iwad is None else os.fspath(iwad),
        rules="gzdoom",
        complevel=None,
        generator=GENERATOR,
        seed=case.seed,
        skill=case.skill,
        tics=world.time,
        sim_seconds=time.process_time() - began,
        kills=world.level.ints[level_slots.KILLED_MONSTERS],
        damage_taken=books.of_player("damage"),
        deaths=books.of_player("kills"),
        maps=(_visit(recorder),),
        weapons=books.weapons(),
        monsters=books.monsters(),
        exchanges=books.exchanges(),
        unsupported=(*unsupported_in(world), *stage.doubts()),
        warnings=tuple(warnings),
        library=stage.loaded.library.name,
        labels={it.name: names.label(it) for it in stage.classes if it.name in named},
    )


def _visit(ledger: Ledger) -> MapVisit:
    level, player = ledger.world.level.ints, ledger.world.player.ints
    kills = level[level_slots.KILLED_MONSTERS], level[level_slots.TOTAL_MONSTERS]
    items = player[player_slots.ITEM_COUNT], level[level_slots.TOTAL_ITEMS]
    secrets = player[player_slots.SECRET_COUNT], level[level_slots.TOTAL_SECRETS]
    return MapVisit(MAP, ledger.world.time, "demo", *kills, *items, *secrets)


class _Books:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._accounts = {(by, to.name): it for (by, to), it in ledger.accounts.items()}
        classes = ledger.world.program.classes
        self.parties = {name for pair in self._accounts for name in pair}
        kinds = [classes[it.lower()] for it in self.parties if it.lower() in classes]
        self._monsters = {it.name for it in kinds if it.info and is_monster(it)}
        self._players = {it.name for it in kinds if it.is_a(classes["playerpawn"])}

    def _total(self, what: str, by: Container[str], to: Container[str]) -> int:
        return sum(it[what] for (a, b), it in self._accounts.items() if a in by and b in to)

    def of_player(self, what: str) -> int:
        return self._total(what, self.parties, self._players)

    def weapons(self) -> tuple[WeaponRecord, ...]:
        others = self.parties - self._players
        return tuple(
            WeaponRecord(
                name,
                shots=use["shots"],
                ammo=use["ammo"],
                damage_dealt=self._total("damage", [name], others),
                damage_taken=self._total("damage", [name], self._players),
                flinches=self._total("flinches", [name], self._monsters),
                kills=self._total("kills", [name], self._monsters),
            )
            for name, use in self._ledger.uses.items()
        )

    def monsters(self) -> tuple[MonsterRecord, ...]:
        return tuple(
            MonsterRecord(
                name,
                deaths=self._total("kills", self.parties, [name]),
                damage_taken=self._total("damage", self.parties, [name]),
                flinches=self._total("flinches", self.parties, [name]),
                damage_dealt=self._total("damage", [name], self._players),
                infighting_damage=self._total("damage", [name], self._monsters),
                infighting_kills=self._total("kills", [name], self._monsters),
                infights=self._total("provoked", self._monsters, [name]),
            )
            for name in sorted(self._monsters)
        )

    def exchanges(self) -> tuple[Exchange, ...]:
        pairs = sorted(self._accounts.items(), key=lambda it: (-it[1]["damage"], it[0]))
        return tuple(Exchange(*names, *(it[each] for each in _MEASURES)) for names, it in pairs)
