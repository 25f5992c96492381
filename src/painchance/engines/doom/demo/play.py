"""A demo from end to end: find what it needs, play it, and draw up the accounts."""

from __future__ import annotations

import os
from collections.abc import Iterable
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path

from painchance.diagnostics import Fault, InputError, Position
from painchance.engines.doom import blame
from painchance.engines.doom.choice import ETERNITY
from painchance.engines.doom.demo import footer, ledger, trace
from painchance.engines.doom.demo.events import attacker_name, take_events
from painchance.engines.doom.demo.ledger import Account, Ledger
from painchance.engines.doom.demo.playback import Outcome, Playback, find_demo
from painchance.engines.doom.formats.demo import Demo
from painchance.engines.doom.formats.eternity_demo import SIGNATURE, EternityDemo
from painchance.engines.doom.mod import DoomMod, read_doom_mod
from painchance.engines.doom.names import is_monster, list_things, list_weapons
from painchance.engines.doom.rules import Rules
from painchance.engines.doom.sim.eternity.scripts import Scripts
from painchance.engines.doom.sim.ids import kinds
from painchance.engines.doom.sim.world import World
from painchance.files import PathLike
from painchance.formats.archives import read_path
from painchance.formats.iwad import find_iwad, load_iwad, stand_in
from painchance.formats.limits import load_json
from painchance.formats.text import decode_text
from painchance.formats.wad import Wad
from painchance.results.events import write_events
from painchance.results.play import Exchange, MapVisit, MonsterRecord, PlayResult, WeaponRecord

_NO_IWAD = (
    "no IWAD was found, so Doom II is assumed, and floors that rise by a texture may be wrong"
)


@dataclass(frozen=True, slots=True)
class _Case:
    """What a folder's `case.json` says."""

    demo: str
    iwad: str | None
    mod: DoomMod
    onward: bool
    sectors: bool


def play_demo(
    name: PathLike,
    mod: DoomMod,
    rules: Rules | None,
    iwad_name: PathLike | None,
    trace_path: PathLike | None,
    trace_all: bool,
    events_path: PathLike | None,
    scripts: Scripts | None = None,
) -> PlayResult:
    """`rules` are those that the user chose, if any: the demo must agree."""
    warnings: list[str] = []
    case = _Case(os.fspath(name), None, mod, False, False)
    if os.path.isdir(name):
        case = _read_case(Path(name), mod)
    elif os.path.isfile(name) or os.path.isfile(f"{case.demo}.lmp"):
        case = _follow_footer(case, iwad_name, warnings)
    iwad = _load_iwad(iwad_name, case)
    wads = [iwad or stand_in("MAP01"), *case.mod.wads]
    demo = _under(rules, find_demo(case.demo, wads))
    playback = Playback(demo, wads[0], case.mod)
    playback.scripts = scripts or playback.scripts
    book = Ledger(lambda: playback.world, events_path is not None)
    with ExitStack() as files:
        watcher: trace.Watcher | None = None
        if trace_path is not None:
            watcher = files.enter_context(trace.writing(trace_path, case.sectors))
            watcher = watcher if trace_all or case.onward else _FirstWorld(watcher)
        outcome = playback.run(observer=book, watcher=watcher)
        if events_path is not None:
            write_events(events_path, take_events(book, playback.content, playback.definitions))
    if outcome.fault:  # after the files are in place, since they show how it came about
        raise Fault(blame.locate(playback.definitions, outcome.fault))

    warnings += [str(blame.locate(playback.definitions, it)) for it in outcome.warnings]
    if isinstance(demo, EternityDemo) and len(outcome.visits) > 1:
        warnings.append("past its first level an Eternity demo is not verified, and may desync")
    if iwad is None:
        warnings.append(_NO_IWAD)
    if isinstance(watcher, _FirstWorld) and len(outcome.visits) > 1:
        tics = outcome.visits[0].tics
        warnings.append(f"the trace ends with the first level, at tic {tics}: see --trace-all")
    return _sum_up(os.fspath(name), iwad, playback, outcome, book, warnings)


def is_eternity_demo(name: PathLike) -> bool:
    return os.path.isfile(name) and read_path(name).data.startswith(SIGNATURE)


class _FirstWorld:
    def __init__(self, watcher: trace.Watcher) -> None:
        self._watcher = watcher
        self._world: World | None = None

    def __call__(self, world: World, tic: int) -> None:
        self._world = self._world or world
        if world is self._world:
            self._watcher(world, tic)


def _read_case(folder: Path, on_top: DoomMod) -> _Case:
    source = read_path(folder / "case.json")
    text = decode_text(source.data, source.name).text
    try:
        given = load_json(text)
    except ValueError as error:
        where = Position(source.name, getattr(error, "lineno", 0))
        raise InputError(f"not JSON: {getattr(error, 'msg', error)}", where) from None
    if not isinstance(given, dict):
        raise InputError("not a case: it must hold one object", Position(source.name))
    given = {key.lower(): value for key, value in given.items()}
    demo, iwad = given.get("demo", "demo.lmp"), given.get("iwad")
    lists = [given.get(key, []) for key in ("files", "edf", "deh")]
    names = [name for each in lists for name in (each if isinstance(each, list) else [None])]
    named = [*names, demo, "" if iwad is None else iwad]
    if not all(isinstance(name, str) and "\0" not in name for name in named):
        cause = 'not a case: "demo" and "iwad" must be names, and the files lists of names'
        raise InputError(cause, Position(source.name))
    mod = read_doom_mod(folder / str(name) for name in names)
    if mod.is_zdooms:
        raise InputError("demos are played with DeHackEd and EDF mods only", Position(source.name))
    mod = footer.stacked(mod, on_top)
    demo = str(folder / demo) if os.path.isfile(folder / demo) else demo
    return _Case(demo, iwad, mod, bool(given.get("onward")), bool(given.get("sectors")))


def _follow_footer(case: _Case, iwad_name: PathLike | None, warnings: list[str]) -> _Case:
    demo, folder = find_demo(case.demo, []), Path(case.demo).parent
    mod = footer.with_footer_files(demo, folder, case.mod, warnings)
    iwad = iwad_name or footer.footer_iwad(demo, folder, mod)
    if demo.iwad and Path(iwad or "").stem.lower() != Path(demo.iwad).stem.lower():
        warnings.append(f"the demo was recorded with the IWAD {demo.iwad}, and may desync")
    return replace(case, mod=mod, iwad=os.fspath(iwad) if iwad else None)


def _load_iwad(name: PathLike | None, case: _Case) -> Wad | None:
    """None where there is none to be found, and the mod has a map that may do without."""
    try:
        path = find_iwad(name or case.iwad)
    except InputError:
        if name is None and any(wad.find("MAP01") for wad in case.mod.wads):
            return None
        raise
    return load_iwad(path)


def _under(rules: Rules | None, demo: Demo) -> Demo:
    if rules is None:
        return demo
    if isinstance(demo, EternityDemo):
        if rules.name not in ETERNITY:
            cause = (
                f"a demo's header decides its rules, and this one is Eternity's, not {rules.name}"
            )
            raise InputError(cause, demo.position)
        return replace(demo, rules=rules.name)
    is_vanilla = demo.complevel is None or demo.complevel < 9
    if rules.complevel != (2 if is_vanilla else demo.complevel):
        level = "vanilla" if is_vanilla else f"complevel {demo.complevel}"
        cause = f"a demo's header decides its rules, and this one is {level}, not {rules.name}"
        raise InputError(cause, demo.position)
    return demo


def _sum_up(
    name: str,
    iwad: Wad | None,
    playback: Playback,
    outcome: Outcome,
    book: Ledger,
    warnings: list[str],
) -> PlayResult:
    content, rules, things = playback.content, playback.rules, playback.definitions.things
    player = [content.tuning.player.number if content.tuning.player else kinds.PLAYER]
    accounts = sorted(book.accounts.values(), key=lambda it: (-it.damage, it.attacker, it.victim))
    parties = {number for it in accounts for number in (it.attacker, it.victim)}
    monsters = {number for number in parties if number in things and is_monster(things[number])}

    def total(what: str, by: Iterable[int] = parties, to: Iterable[int] = parties) -> int:
        return sum(getattr(it, what) for it in accounts if it.attacker in by and it.victim in to)

    def weapon_record(number: int, use: ledger.Use) -> WeaponRecord:
        me = [ledger.FIRST_WEAPON - number]
        own = total("damage", me, player)
        return WeaponRecord(
            attacker_name(content, me[0]),
            shots=use.shots,
            ammo=use.ammo,
            damage_dealt=total("damage", me) - own,
            damage_taken=own,
            flinches=total("flinches", me, monsters),
            kills=total("kills", me, monsters),
        )

    def monster_record(number: int) -> MonsterRecord:
        me = [number]
        return MonsterRecord(
            content.kind(number).name,
            deaths=total("kills", to=me),
            damage_taken=total("damage", to=me),
            flinches=total("flinches", to=me),
            damage_dealt=total("damage", me, player),
            infighting_damage=total("damage", me, monsters),
            infighting_kills=total("kills", me, monsters),
            infights=total("provoked", monsters, me),
        )

    def exchange(it: Account) -> Exchange:
        names = attacker_name(content, it.attacker), content.kind(it.victim).name
        return Exchange(*names, it.hits, it.damage, it.flinches, it.kills, it.provoked)

    weapons = [weapon_record(*pair) for pair in sorted(book.uses.items())]
    records = map(monster_record, sorted(monsters))
    fighters = *list_things(playback.definitions), *list_weapons(playback.definitions)
    named = {name for it in map(exchange, accounts) for name in (it.attacker, it.victim)}
    named |= {it.name for it in weapons}
    return PlayResult(
        demo=name,
        iwad=iwad.name if iwad else None,
        rules=rules.name,
        complevel=rules.complevel if rules.complevel >= 0 else None,
        generator=rules.generator,
        seed=playback.demo.seed,
        skill=playback.demo.skill + 1,
        tics=outcome.tics,
        sim_seconds=outcome.sim_seconds,
        kills=sum(visit.kills[0] for visit in outcome.visits),
        damage_taken=total("damage", to=player),
        deaths=total("kills", to=player),
        maps=tuple(
            MapVisit(it.map, it.tics, it.end, *it.kills, *it.items, *it.secrets)
            for it in outcome.visits
        ),
        weapons=tuple(sorted(weapons, key=lambda it: -it.damage_dealt)),
        monsters=tuple(sorted(records, key=lambda it: -it.damage_taken)),
        exchanges=tuple(map(exchange, accounts)),
        unsupported=tuple(outcome.unsupported),
        warnings=tuple(warnings),
        labels={it.name: it.label for it in fighters if it.name in named},
    )
