"""How long a flinch lasts, and for how long it keeps the monster from another."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from painchance.engines.doom.flinch import flinch_ends
from painchance.engines.doom.pain.trial import Hit, PainTrial
from painchance.engines.doom.sim.content import Frame
from painchance.engines.doom.sim.math.forced_rng import ForcedRng
from painchance.engines.doom.sim.observer import Observer
from painchance.engines.doom.sim.thing import Thing

LONGEST = 30 * 35

_TRIALS = 256


@dataclass(slots=True)
class Lengths:
    """In tics, for each trial. One that did not end in time is None."""

    pain: list[int | None] = field(default_factory=list)
    cooldown: list[int] = field(default_factory=list)
    unsupported: dict[str, None] = field(default_factory=dict)
    warnings: dict[str, None] = field(default_factory=dict)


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


def measure(rig: PainTrial, hit: Hit, rng: Callable[[int], ForcedRng]) -> Lengths:
    """One trial is enough where the flinch draws no number."""
    hooks, lengths = rig.hooks, Lengths()
    if hit.frame is None:
        return Lengths([None], [0])
    is_over = partial(flinch_ends(hooks.activity), rig.question.kind)
    for trial in range(_TRIALS):
        generator = rng(trial)
        world, victim = rig.stage(generator, near=False)
        victim.health, victim.target, victim.reaction_time = hit.health, world.player.body, 0
        timer = world.observer = _Timer(victim, is_over, generator)
        draws = generator.draws
        hooks.enter(world, victim, hit.frame)
        pain: int | None = None
        tic = cooldown = 0
        while tic < LONGEST and victim.health > 0 and not victim.removed:
            if hooks.is_shielded(world, victim):
                timer.stop()
            if pain is None and timer.draws_at_end is not None:
                pain = tic
            if hooks.is_numb(victim):
                cooldown = tic + 1
            elif pain is not None or victim.tics == -1:
                break
            hooks.tick(world, False)
            tic += 1
        lengths.pain.append(pain)
        lengths.cooldown.append(cooldown)
        lengths.unsupported.update(dict.fromkeys(world.unsupported))
        lengths.warnings.update(dict.fromkeys(map(str, world.warnings)))
        is_fixed = (timer.draws_at_end or generator.draws) == draws and cooldown <= (pain or 0)
        if is_fixed or (trial >= 15 and min(lengths.cooldown) >= LONGEST - 1):
            break
        if trial >= 15 and not any(it is not None for it in lengths.pain):
            break
    return lengths
