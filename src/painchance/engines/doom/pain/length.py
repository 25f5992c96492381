"""How long a flinch lasts, and for how long it keeps the monster from another."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from painchance.engines.doom.duel.fighters import is_shielded
from painchance.engines.doom.flinch import codepointer_activity, flinch_ends
from painchance.engines.doom.pain.trial import Hit, PainTrial
from painchance.engines.doom.sim import frames
from painchance.engines.doom.sim.content import Frame
from painchance.engines.doom.sim.math.forced_rng import ForcedRng
from painchance.engines.doom.sim.observer import Observer
from painchance.engines.doom.sim.thing import Thing
from painchance.model.pain.odds import LONGEST_FLINCH, Lengths

_TRIALS = 256


class _Timer(Observer):
    def __init__(self, victim: Thing, is_over: Callable[[Frame], bool], rng: ForcedRng) -> None:
        self.victim, self.is_over, self.rng = victim, is_over, rng
        self.draws_at_end: int | None = None

    def entered(self, thing: Thing, frame: Frame) -> None:
        if thing is self.victim and self.is_over(frame):
            self.stop()

    def stop(self) -> None:
        if self.draws_at_end is None:
            self.draws_at_end = self.rng.draws


def measure(rig: PainTrial, rng: Callable[[int], ForcedRng], hit: Hit) -> Lengths:
    """One trial is enough where the flinch draws no number."""
    bench, lengths = rig.bench, Lengths()
    if hit.frame is None:
        return Lengths([None], [0])
    is_over = partial(flinch_ends(codepointer_activity), rig.kind)
    for trial in range(_TRIALS):
        generator = rng(trial)
        world, victim = rig.stage(generator, near=False)
        victim.health, victim.target, victim.reaction_time = hit.health, world.player.body, 0
        timer = world.observer = _Timer(victim, is_over, generator)
        draws = generator.draws
        frames.set_state(world, victim, hit.frame)
        pain: int | None = None
        tic = cooldown = 0
        while tic < LONGEST_FLINCH and victim.health > 0 and not victim.removed:
            if is_shielded(world, victim):
                timer.stop()
            if pain is None and timer.draws_at_end is not None:
                pain = tic
            if bench.is_numb(victim):
                cooldown = tic + 1
            elif pain is not None or victim.tics == -1:
                break
            bench.tick(world, False)
            tic += 1
        lengths.pain.append(pain)
        lengths.cooldown.append(cooldown)
        lengths.unsupported.update(dict.fromkeys(world.unsupported))
        lengths.warnings.update(dict.fromkeys(map(str, world.warnings)))
        is_fixed = (timer.draws_at_end or generator.draws) == draws and cooldown <= (pain or 0)
        if is_fixed or lengths.is_endless():
            break
    return lengths
