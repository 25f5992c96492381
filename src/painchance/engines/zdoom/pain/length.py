"""How long a flinch lasts, and for how long it keeps the monster from another."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple

from painchance.engines.zdoom.pain import dice
from painchance.engines.zdoom.pain.dice import PASS, LoadedDice, Policy
from painchance.engines.zdoom.pain.trial import Rig, strike, thinks_by_script, tick
from painchance.engines.zdoom.pain.watch import Hit, Watch
from painchance.engines.zdoom.sim import flags
from painchance.engines.zdoom.sim.actor import Actor, has_flag
from painchance.engines.zdoom.sim.actors.states import set_state
from painchance.engines.zdoom.sim.duel.fight import is_shielded
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.model.pain.odds import LONGEST_FLINCH, Lengths

_TRIALS = 256
_FEW = 16


class _Timing(NamedTuple):
    pain: int | None
    cooldown: int
    is_fixed: bool  # no random number had a part in it
    is_replayed: bool  # the hit itself brought the flinch on
    unsupported: list[str]


def measure(rig: Rig, hit: Hit) -> Lengths:
    """One trial is enough where the flinch draws no number, and a few where they all agree."""
    timings = [_time(rig, hit, 0, dice.free)]
    if not timings[0].is_fixed:
        tried = [*timings, *(_time(rig, hit, *it) for it in _spread(rig, _FEW))]
        tried += (_time(rig, hit, 0, it) for it in (dice.lowest, dice.highest))
        if len({(it.pain, it.cooldown) for it in tried}) > 1:
            timings = []
            for it in _spread(rig, _TRIALS):
                timings.append(_time(rig, hit, *it))
                if _lengths(timings).is_endless():
                    break
    lengths = _lengths(timings)
    if hit.is_scripted and all(it.is_replayed for it in timings) and not any(lengths.cooldown):
        # A script may keep a timer of its own, which only a second hit shows.
        if _wait_for_another(rig, hit, 0, dice.free):
            waits = [_wait_for_another(rig, hit, *it) for it in _spread(rig, _FEW)]
            lengths.cooldown = waits if all(waits) else lengths.cooldown
    return lengths


def _spread(rig: Rig, size: int) -> Iterator[tuple[int, Policy]]:
    strata = dice.Strata(size, rig.question.seed)
    return ((it + 1, strata.policy(it)) for it in range(size))


def _lengths(timings: list[_Timing]) -> Lengths:
    unsupported = dict.fromkeys(what for it in timings for what in it.unsupported)
    return Lengths([it.pain for it in timings], [it.cooldown for it in timings], unsupported)


def _repeat(watch: Watch, hit: Hit) -> bool:
    """Whether it flinches as it did."""
    watch.victim.health, before = hit.health, len(watch.record.hits)
    strike(watch, hit.cause, hit.amount)
    return any(it.pain == hit.pain for it in watch.record.hits[before:])


def _time(rig: Rig, hit: Hit, trial: int, policy: Policy) -> _Timing:
    loaded = LoadedDice(rig.places, dice.with_rolls(PASS, policy), trial)
    with rig.scene(trial, loaded, False) as watch:
        world, victim = watch.world, watch.victim
        pain_chance, drawn = victim.ints[at.PAIN_CHANCE], len(loaded.draws)
        is_replayed = _repeat(watch, hit)
        if not is_replayed and victim.health > 0 and hit.state is not None:
            watch.start_flinch()
            victim.target = world.player.mo
            set_state(world, victim, hit.state)
        pain: int | None = None
        tic = cooldown = 0
        while tic < LONGEST_FLINCH and victim.health > 0 and not victim.is_destroyed:
            if pain is None and (watch.draws_in_flinch is not None or is_shielded(victim)):
                pain = tic
            if _is_numb(victim, pain_chance):
                cooldown = tic + 1
            elif pain is not None or (victim.tics == -1 and not thinks_by_script(world, victim)):
                break
            tick(world)
            tic += 1
    last = None if cooldown > (pain or 0) else watch.draws_in_flinch
    sites = {it.site for it in loaded.draws[drawn:last]} - {dice.ROLL}
    is_fixed = all(it.is_cosmetic for it in sites)
    return _Timing(pain, cooldown, is_fixed, is_replayed, watch.record.unsupported)


def _is_numb(actor: Actor, pain_chance: int) -> bool:
    """`pain_chance` is what it had before it was hit."""
    if actor.has(flags.NOPAIN) or not actor.has(flags.SHOOTABLE):
        return True
    if actor.has(flags.INVULNERABLE) and not has_flag(actor.kind.defaults, flags.INVULNERABLE):
        return not actor.has(flags.ALLOWPAIN)
    return actor.ints[at.PAIN_CHANCE] <= 0 < pain_chance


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
