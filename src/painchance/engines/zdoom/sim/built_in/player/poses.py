"""The states of the player's body as he stands, runs and attacks."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import handles
from painchance.engines.zdoom.sim.actor import Actor, state_at
from painchance.engines.zdoom.sim.actors.states import in_sequence, set_state
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.world import World, WorldNative

PLAY_IDLE: Final = handles.hook("PlayerPawn.PlayIdle")
PLAY_RUNNING: Final = handles.hook("PlayerPawn.PlayRunning")
PLAY_ATTACKING: Final = handles.hook("PlayerPawn.PlayAttacking")
PLAY_ATTACKING2: Final = handles.hook("PlayerPawn.PlayAttacking2")


def is_in(pawn: Actor, slot: i64) -> bool:
    return in_sequence(pawn.state, state_at(pawn, slot))


def _enter(world: World, pawn: Actor, slot: i64) -> None:
    state = state_at(pawn, slot)
    if state is not None:
        set_state(world, pawn, state)


def play_idle(world: World) -> None:
    pawn = world.take_actor()
    if is_in(pawn, at.SEE_STATE):
        set_state(world, pawn, state_at(pawn, at.SPAWN_STATE))


def play_running(world: World, pawn: Actor) -> None:
    if is_in(pawn, at.SPAWN_STATE):
        _enter(world, pawn, at.SEE_STATE)


def play_attacking(world: World) -> None:
    _enter(world, world.take_actor(), at.MISSILE_STATE)


def play_attacking2(world: World) -> None:
    _enter(world, world.take_actor(), at.MELEE_STATE)


NATIVES: Final[dict[str, WorldNative]] = {
    "playerpawn.playidle": play_idle,
    "playerpawn.playrunning": lambda w: play_running(w, w.take_actor()),
    "playerpawn.playattacking": play_attacking,
    "playerpawn.playattacking2": play_attacking2,
}
