"""Moves a thing from frame to frame, running each frame's action."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.doom.sim import spawning
from painchance.engines.doom.sim.content import Frame
from painchance.engines.doom.sim.fault import describe, fault
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import MAX_DEPTH, World

# The frames that the engine names in its own code.
CHAINGUN_FIRE: Final = 52
CHAINSAW_READY: Final = 67
BFG_FIRE: Final = 84
SMALL_BLOOD: Final = 91
SMALLEST_BLOOD: Final = 92
MELEE_PUFF: Final = 95
PLAYER_STAND: Final = 149
PLAYER_RUN: Final = 150
PLAYER_LAST_RUN: Final = 153
PLAYER_AIM: Final = 154
PLAYER_SHOOT: Final = 155
VILE_HEAL: Final = 266
BRAIN_EXPLODE: Final = 799
CRUSHED: Final = 895
BETA_BFG_FIRE: Final = 999


def set_state(world: World, thing: Thing, frame: Frame) -> None:
    """P_SetMobjState. Enters a frame, and those after it for as long as they last no time."""
    if world.depth >= MAX_DEPTH and world.rules.cuts_recursion_short:
        # It goes 2,500 deep, which not every platform's stack would bear here.
        cause = "actions call each other without end; Eternity cuts this short too, but later"
        world.warn(describe(thing, "endless-recursion", cause))
        return
    _enter_one(world, thing, frame)
    if thing.tics != 0 or frame.number == 0:
        return
    # An action may have jumped elsewhere, or removed the thing. If that left it with no tics,
    # the engine still carries on from here.
    seen = {frame}
    while thing.tics == 0 and frame.number != 0:
        frame = frame.next
        if frame in seen:
            cause = "frames of no length form a cycle, which dsda-doom breaks by freezing the thing"
            world.warn(describe(thing, "zero-tic-loop", cause))
            return
        seen.add(frame)
        _enter_one(world, thing, frame)


def jump(world: World, thing: Thing, frame: Frame | None) -> None:
    if frame is not None:
        set_state(world, thing, frame)


def enter_idly(world: World, thing: Thing, frame: Frame) -> None:
    """P_SetMobjStateNF. Does not run the frame's action, and stays for at least a tic."""
    thing.frame = frame
    if frame.number == 0:
        spawning.remove(world, thing)
        return
    thing.tics = max(world.tics_of(frame), i64(1))


def _enter_one(world: World, thing: Thing, frame: Frame) -> None:
    thing.is_idle = False
    if frame.number == 0:
        thing.frame = frame
        spawning.remove(world, thing)
        return
    if not frame.defined:
        raise fault(thing, "undefined-frame", f"goes to frame {frame.number}, which does not exist")
    thing.frame = frame
    thing.tics = world.tics_of(frame)
    if world.observer is not None:
        world.observer.entered(thing, frame)
    action = frame.action
    if action is not None:
        world.count_step(thing)
        if world.depth >= MAX_DEPTH:
            raise fault(
                thing,
                "endless-recursion",
                "actions call each other without end, so the engine would crash",
            )
        world.depth += 1
        action.run(world, thing)
        world.depth -= 1
