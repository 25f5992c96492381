"""How long a flinch lasts, and for how long it keeps the monster from another."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from painchance.engines.zdoom.pain import dice
from painchance.engines.zdoom.pain.dice import PASS, LoadedDice, Policy
from painchance.engines.zdoom.pain.trial import AFTERMATH, Rig, strike, thinks_by_script, tick
from painchance.engines.zdoom.pain.watch import Hit, Watch
from painchance.engines.zdoom.sim import flags
from painchance.engines.zdoom.sim.actor import Actor
from painchance.engines.zdoom.sim.actors.states import set_state
from painchance.engines.zdoom.sim.duel.roster import is_shielded
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.vm.abort import Abort
from painchance.model.pain.odds import LONGEST_FLINCH, Lengths

_TRIALS = 256
_FEW = 16
_EXTREMES: list[tuple[int, Policy]] = [(0, dice.lowest), (0, dice.highest)]


class _Timing(NamedTuple):
    pain: int | None
    cooldown: int
    unsupported: list[str]


def measure(rig: Rig, hit: Hit) -> Lengths:
    """The hit is made again. Only if that never brings the flinch on is its state set directly."""
    timings = _timings(rig, hit, False)
    is_sure = bool(timings) and None not in timings
    lengths = _lengths(timings if any(timings) else _timings(rig, hit, True))
    if hit.is_scripted and is_sure and not any(lengths.cooldown):
        # A script may keep a timer of its own, which only a second hit shows.
        wait = partial(_wait_for_another, rig, hit)
        waits = [wait(0, dice.free)]
        if waits[0] and not _agree(wait, waits[0], _EXTREMES):
            waits = [wait(*it) for it in _spread(rig, _FEW)]
        if all(waits):  # otherwise it was chance that kept it from flinching
            lengths.cooldown = waits
    return lengths


def _timings(rig: Rig, hit: Hit, is_forced: bool) -> list[_Timing | None]:
    """One trial is enough where the flinch draws no number, and a few where they all agree."""
    time = partial(_time, rig, hit, is_forced)
    first, is_fixed = time(0, dice.free)
    tried = [*_EXTREMES, *_spread(rig, _FEW)]
    if is_fixed or (first is not None and _agree(lambda *it: time(*it)[0], first, tried)):
        return [first]
    timings = []
    for it in _spread(rig, _TRIALS):
        timings.append(time(*it)[0])
        if _lengths(timings).is_endless():
            break
    return timings


def _agree(
    play: Callable[[int, Policy], object], first: object, tried: list[tuple[int, Policy]]
) -> bool:
    try:
        return all(play(*it) == first for it in tried)
    except Abort:  # real numbers may never come out so; if they can, further trials tell
        return False


def _spread(rig: Rig, size: int) -> Iterator[tuple[int, Policy]]:
    strata = dice.Strata(size, rig.question.seed)
    return ((it + 1, strata.policy(it)) for it in range(size))


def _lengths(tried: list[_Timing | None]) -> Lengths:
    timings = [it for it in tried if it is not None]
    unsupported = dict.fromkeys(what for it in timings for what in it.unsupported)
    return Lengths([it.pain for it in timings], [it.cooldown for it in timings], unsupported)


def _repeat(watch: Watch, hit: Hit) -> bool:
    """Whether it flinches as it did."""
    watch.victim.health, before = hit.health, len(watch.record.hits)
    strike(watch, hit.cause, hit.amount)
    for _ in range(AFTERMATH * thinks_by_script(watch.world, watch.victim)):
        if not any(it.pain for it in watch.record.hits[before:]):
            tick(watch.world, watch.victim)
    return any(it.pain == hit.pain for it in watch.record.hits[before:])


def _time(
    rig: Rig, hit: Hit, is_forced: bool, trial: int, policy: Policy
) -> tuple[_Timing | None, bool]:
    """None if it does not flinch. Also says whether no random number had a part in it."""
    loaded = LoadedDice(rig.places, dice.with_rolls(PASS, policy), trial)
    with rig.scene(trial, loaded, False) as watch:
        world, victim = watch.world, watch.victim
        before, drawn = _barriers(victim), len(loaded.draws)
        flinches = _repeat(watch, hit)
        if is_forced and not flinches and not victim.is_destroyed:
            watch.start_flinch()
            victim.target, victim.health = world.player.mo, max(victim.health, 1)
            set_state(world, victim, hit.state)
        pain: int | None = None
        tic = cooldown = 0
        limit = LONGEST_FLINCH if flinches or is_forced else 0
        while tic < limit and victim.health > 0 and not victim.is_destroyed:
            if pain is None and (watch.draws_in_flinch is not None or is_shielded(victim)):
                pain = tic
            if _barriers(victim) - before:
                cooldown = tic + 1
            elif pain is not None or (victim.tics == -1 and not thinks_by_script(world, victim)):
                break
            tick(world)
            tic += 1
    last = None if cooldown > (pain or 0) else watch.draws_in_flinch
    sites = {it.site for it in loaded.draws[drawn:last]} - {dice.ROLL}
    timing = _Timing(pain, cooldown, watch.record.unsupported) if limit else None
    return timing, all(it.is_cosmetic for it in sites)


def _barriers(actor: Actor) -> set[str]:
    """What keeps it from flinching."""
    found = {
        "nopain": actor.has(flags.NOPAIN),
        "unshootable": not actor.has(flags.SHOOTABLE),
        "invulnerable": actor.has(flags.INVULNERABLE) and not actor.has(flags.ALLOWPAIN),
        "no chance": actor.ints[at.PAIN_CHANCE] <= 0,
    }
    return {name for name, holds in found.items() if holds}


def _wait_for_another(rig: Rig, hit: Hit, trial: int, policy: Policy) -> int:
    """The tics after which the same hit can first make it flinch again."""

    def flinches_after(tics: int) -> bool:
        loaded = LoadedDice(rig.places, dice.with_rolls(PASS, policy), trial)
        with rig.scene(trial, loaded, False) as watch:
            _repeat(watch, hit)
            for _ in range(tics):
                tick(watch.world, watch.victim)
            before = len(watch.record.hits)
            if watch.victim.health > 0:
                _repeat(watch, hit)
        return any(it.pain for it in watch.record.hits[before:])

    least, most = 0, 0
    while not flinches_after(most):
        if most == LONGEST_FLINCH:
            return most
        least, most = most + 1, min(2 * most + 1, LONGEST_FLINCH)
    return least + bisect_left(range(least, most), True, key=flinches_after)
