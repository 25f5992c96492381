"""Walking without attacking."""

from __future__ import annotations

from typing import ClassVar

from mypy_extensions import i64

from painchance.engines.doom.actions.doom.chasing import grunt, turn_to_move_dir
from painchance.engines.doom.actions.spec import Spec, ThingPointer
from painchance.engines.doom.sim import frames
from painchance.engines.doom.sim.math import streams
from painchance.engines.doom.sim.monsters import walking
from painchance.engines.doom.sim.physics import moves
from painchance.engines.doom.sim.thing import NO_DIR, Thing
from painchance.engines.doom.sim.world import World


def _tries(world: World, monster: Thing, heading: i64) -> bool:
    monster.move_dir = heading
    return walking.stride(world, monster, moves.WALKING)


def _finds_way(world: World, monster: Thing) -> bool:
    """A random heading, then all the others, and only as a last resort the way back."""
    back = monster.move_dir if monster.move_dir == NO_DIR else monster.move_dir ^ 4
    drawn = world.rng.draw(streams.WANDER_HEADING) & 7
    if drawn != back and _tries(world, monster, drawn):
        return True
    for attempt in range(i64(8)):
        heading = attempt if drawn & 1 else 7 - attempt
        if heading != back and _tries(world, monster, heading):
            return True
    if _tries(world, monster, back) or back == NO_DIR:
        return True
    monster.move_dir = NO_DIR
    return False


class KeepChasing(ThingPointer):
    spec: ClassVar = Spec("A_KeepChasing", "Takes one step along its heading.")

    def run(self, world: World, thing: Thing) -> None:
        walking.step(world, thing)


class RandomWalk(ThingPointer):
    spec: ClassVar = Spec(
        "A_RandomWalk", "Wanders, and now and then goes back to its spawn frame.", enters=("spawn",)
    )

    def run(self, world: World, thing: Thing) -> None:
        turn_to_move_dir(thing)
        thing.move_count -= 1
        if thing.move_count < 0 or not walking.stride(world, thing, moves.WALKING):
            if world.rng.draw(streams.WANDER_STOP) < 24:
                frames.set_state(world, thing, thing.kind.spawn_frame)
                return
            if _finds_way(world, thing):
                thing.move_count = world.rng.draw(streams.WANDER_STEPS) & 15
        grunt(world, thing)
