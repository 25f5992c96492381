"""Which figures `threat` needs, and what they come to for each monster."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any, TypedDict

from painchance.balance.entrants import Entrants, choose, including
from painchance.balance.options import Names, read_names, read_run, read_runner
from painchance.balance.sheet import fill
from painchance.balance.sweep import read_values
from painchance.diagnostics import InputError, check_keywords, check_whole
from painchance.model.engine import Engine
from painchance.model.setup import FARTHEST
from painchance.results.balance import Entry
from painchance.results.duel import PLAYERS, DuelOptions
from painchance.results.threat import AtDistance, MonsterThreat, Prevented, ThreatResult
from painchance.threat.measures import Reading, Readings, Task
from painchance.threat.scale import differs, rank

USUAL_SECONDS = 10
USUAL_TRIALS = 100
_OTHER_DISTANCES = 128, 768
_CARRIED = "shotgun"  # if the game has one; he never fires it
_NO_WEAPONS = ["none"]

_Readings = dict[Task, Reading]


class ThreatOptions(TypedDict, total=False):
    """The keywords of `Game.threat`."""

    distance: int | str | Iterable[int] | None
    seconds: float
    trials: int | None
    weapons: Names
    player: str
    seed: int
    skill: int | str | None
    fast: bool
    room: str
    fire: str
    jobs: int | None
    scheduler: str | None
    cache: bool
    progress: Callable[[int, int], None] | None


def make_threat(
    engine: Engine,
    stock: Engine | None,
    files: tuple[str, ...],
    typed: list[str] | None,
    options: ThreatOptions,
) -> ThreatResult:
    """The scale is of `stock`, which may be the game itself."""
    given: dict[str, Any] = dict(options)
    check_keywords(given, ThreatOptions)
    is_own_scale, engine = stock is engine, including(engine, None, typed)
    stock = engine if is_own_scale else stock
    monsters, shooters = choose(engine, typed, False), given.pop("weapons", None)
    if not monsters:
        raise InputError("this game has no monsters")
    # A list of the whole game stays short and quick, unless more is asked for.
    is_brief = typed is None
    distances = _read_distances(given.pop("distance", None), is_brief)
    weapons = _read_weapons(engine, shooters, is_brief)
    is_cached = given.pop("cache", True) and not engine.info.is_local
    given["max_seconds"] = given.pop("seconds", USUAL_SECONDS)
    run = read_run(engine, given)  # type: ignore[arg-type]
    terms, trials = run.options, run.trials or USUAL_TRIALS

    tasks = _exposures(engine, monsters, distances)
    pairs = ((monster.name, weapon.name) for monster in monsters for weapon in weapons)
    tasks += [Task(*it, terms.player, distances[0], shoots=True) for it in pairs]
    yardsticks = _yardsticks(stock) if stock else []
    more = _exposures(stock, yardsticks, distances[:1]) if stock else []
    if is_own_scale:
        tasks, more = list(dict.fromkeys(tasks + more)), []
    runner, progress = read_runner(given, engine), options.get("progress")  # type: ignore[arg-type]
    cached = 0

    def play(game: Engine, wanted: list[Task], done: int) -> _Readings:
        nonlocal cached
        tell = progress and (lambda count, _: progress(done + count, len(tasks) + len(more)))
        found, count = fill(Readings(game, terms, trials), wanted, runner, tell, is_cached)
        cached += count
        return dict(zip(wanted, found, strict=True))

    readings = play(engine, tasks, 0)
    found = [_gather(it, readings, distances, terms) for it in monsters]
    if all(it.problem for it in found):
        raise InputError(found[0].problem)
    known = play(stock, more, len(tasks)) if stock and more else readings
    scale = [_gather(it, known, distances[:1], terms) for it in yardsticks]
    scale = [
        replace(it, by_distance=(), prevented=(), is_stock=not is_own_scale)
        for it in scale
        if not it.problem
    ]

    has_list = engine.has_stock_game and engine.refusal("show") is None
    untouched = {it.name for it in engine.actors() if it.status == "stock"} if has_list else set()

    def ranked(monster: MonsterThreat) -> MonsterThreat:
        others = [it for it in scale if not (is_own_scale and it.name == monster.name)]
        # A mod can change a monster through its missile alone.
        is_changed = any(differs(monster, it) for it in scale if it.name == monster.name)
        is_stock = monster.name in untouched and not is_changed
        return replace(monster, rank=rank(monster, others), is_stock=is_stock)

    return ThreatResult(
        *(files, engine.info.rules, engine.info.generator, terms),
        trials=max(it.trials for it in readings.values()),
        monsters=tuple(map(ranked, found)),
        scale=tuple(scale),
        is_scale_stock=not is_own_scale,
        weapon_titles={it.name: it.label for it in weapons},
        library=engine.library,
        cached=cached,
    )


def _read_distances(given: int | str | Iterable[int] | None, is_brief: bool) -> list[int | None]:
    """The main one first. None is a duel's usual distance."""
    if given is None:
        return [None] if is_brief else [None, *_OTHER_DISTANCES]
    values = read_values(given if isinstance(given, Iterable) else [given])
    for value in values:
        check_whole("the distance", value, 1, FARTHEST)
    middle = values[(len(values) - 1) // 2]
    return [middle, *(it for it in values if it != middle)]


def _read_weapons(engine: Engine, given: Names, is_brief: bool) -> list[Entry]:
    typed = read_names("weapons", given)
    if typed == _NO_WEAPONS or (typed is None and is_brief):
        return []
    weapons = choose(engine, None if typed == ["all"] else typed, True)
    for text in () if typed == ["all"] else typed or ():
        if not Entrants(engine, True).is_weapon(text):
            raise InputError(f"{text} is no weapon")
    return weapons


def _yardsticks(engine: Engine) -> list[Entry]:
    monsters = Entrants(engine, False)
    return [monsters.entry(it) for it in engine.yardsticks if monsters.knows(it)]


def _exposures(
    engine: Engine, monsters: Sequence[Entry], distances: Sequence[int | None]
) -> list[Task]:
    weapons = Entrants(engine, True)
    carried = [_CARRIED] if weapons.is_weapon(_CARRIED) else [it.name for it in weapons.everyone()]
    if not carried:
        raise InputError("this game has no weapon for the player to carry")
    return [
        Task(monster.name, carried[0], player, distance)
        for monster in monsters
        for distance in distances
        for player in PLAYERS
    ]


def _gather(
    monster: Entry, readings: _Readings, distances: Sequence[int | None], terms: DuelOptions
) -> MonsterThreat:
    own = {task: it for task, it in readings.items() if task.monster == monster.name}
    main, *others = (
        {task.player: it for task, it in own.items() if task.distance == at and not task.shoots}
        for at in distances
    )
    first = _at_distance(distances[0], main)
    if first.problem:
        return MonsterThreat(
            monster.name, monster.title, None, {}, problem=first.problem, shown=monster.label
        )
    places = {it.distance: it for it in (*map(_at_distance, distances[1:], others), first)}
    return MonsterThreat(
        *(monster.name, monster.title, first.distance, first.damage_per_second),
        shown=monster.label,
        by_distance=tuple(places[it] for it in sorted(places)),
        prevented=tuple(
            it.prevented or Prevented(task.weapon, problem=it.problem)
            for task, it in own.items()
            if task.shoots
        ),
        unsupported=tuple(dict.fromkeys(it for each in own.values() for it in each.unsupported)),
        warnings=tuple(dict.fromkeys(it for each in own.values() for it in each.warnings)),
        notes=tuple(_notes(main, terms.max_seconds)),
    )


def _at_distance(asked: int | None, by_player: dict[str, Reading]) -> AtDistance:
    readings = list(by_player.values())
    if problem := next((it.problem for it in readings if it.problem), ""):
        return AtDistance(asked or 0, {}, problem)
    rates = {player: it.rate for player, it in by_player.items() if it.rate}
    return AtDistance(readings[0].distance or 0, rates)


def _notes(by_player: dict[str, Reading], seconds: float) -> Iterator[str]:
    readings, turret = by_player.values(), by_player[PLAYERS[0]]
    if not any(it.has_attacked for it in readings):
        yield (
            f"It made no attack in {seconds:g} s. It may need more --seconds, a shorter "
            "--distance, to be shot first, or something that only a map has."
        )
    elif not any(it.rate and it.rate.max for it in readings):
        yield f"It attacked, but did no damage in {seconds:g} s."
    if turret.fallen and turret.rate:
        yield (
            f"It died unshot in {turret.fallen} of {turret.trials} fights with the turret, so its "
            f"rate falls as --seconds grows. It dealt him {turret.rate.mean * seconds:.0f} in all."
        )
    if any(it.slain for it in readings):
        yield "It can kill the player outright. Such a fight counts all the health that he had."
