"""Has the player fire one shot."""

from __future__ import annotations

from collections.abc import Iterator

from painchance.diagnostics import InputError
from painchance.engines.zdoom.graph.survey import items_used
from painchance.engines.zdoom.pain.watch import Watch
from painchance.engines.zdoom.sim.fields import get_int
from painchance.engines.zdoom.sim.player import life, psprites
from painchance.engines.zdoom.sim.slots import player as player_slots
from painchance.engines.zdoom.sim.slots import psprite as layers
from painchance.engines.zdoom.sim.world import World
from painchance.engines.zdoom.stage import Stage, idle
from painchance.engines.zdoom.vm.classes import Class

_FIRE, _RELOAD = 1, 1 << 6  # buttons
_READY = 1  # of a player's WeaponState
_TOP = 32.0
_LONGEST_RAISE = 5 * 35
_LONGEST_WAIT = 30 * 35
_HOLD, _CYCLE = 5 * 35, 6 * 35  # a weapon that has not fired by then may fire on release
_PATIENCE = 8  # pulls that start nothing, before he tries the reload key


def _is_ready(world: World, kind: Class) -> bool:
    held = world.player.ready_weapon
    is_held = held is not None and held.kind is kind
    return is_held and world.player.ints[player_slots.WEAPON_STATE] & _READY != 0


def wield(stage: Stage, world: World, kind: Class, berserk: bool) -> None:
    """Each trial would spend most of its time on raising the weapon, so that is cut short."""
    stage.arm(world, kind, berserk)
    pawn, pending = world.player.mo, world.player.ref(player_slots.PENDING_WEAPON)
    if pawn is not None and pending is not None and pending.kind is kind:
        world.invoke(pawn, life.BRING_UP_WEAPON)
    layer = psprites.find_layer(world.player, psprites.WEAPON)
    if layer is not None:
        layer.floats[layers.Y] = _TOP
    for _ in range(_LONGEST_RAISE):
        if _is_ready(world, kind):
            break
        idle(world)


def pull(stage: Stage, watch: Watch, kind: Class) -> Iterator[int]:
    """The buttons for each tic, until a shot is fired."""
    world, record = watch.world, watch.record
    began, hits, idle_pulls = world.time, len(record.hits), 0
    _supply(stage, world, kind)
    for tic in range(_LONGEST_WAIT):
        was_ready = _is_ready(world, kind)
        world.player.ints[player_slots.ATTACK_DOWN] = 0
        if tic % _CYCLE >= _HOLD:
            yield _RELOAD if was_ready else 0
        elif idle_pulls % 2:  # it may want the trigger let go between shots
            yield _RELOAD if idle_pulls > 2 * _PATIENCE else 0
        else:
            yield _FIRE
        idle_pulls = idle_pulls + 1 if was_ready and _is_ready(world, kind) else 0
        if watch.fired_at >= began or (watch.shot == 0 and len(record.hits) > hits):
            return
    reason = "".join(f"; {it} is not simulated" for it in world.unsupported)
    raise InputError(f"{kind.name} fires nothing that could hurt in 30 seconds{reason}")


def _supply(stage: Stage, world: World, kind: Class) -> None:
    """Its ammunition never runs out, but for a magazine, which its own states refill."""
    used = items_used(stage.program, kind)
    wanted = [*stage.ammunition(kind), *(it for it in used.needed if stage.is_a(it, "Ammo"))]
    reserves = [it for it in wanted if it not in used.given]
    for it in reserves or sorted(wanted, key=lambda it: get_int(it.defaults, "maxamount"))[-1:]:
        life.give(world, it, get_int(it.defaults, "maxamount"))


def freeze(world: World) -> None:
    """So that a burst ends with the shot that was asked for."""
    layer = world.player.ref(player_slots.PSPRITES)
    while layer is not None:
        layer.ints[layers.TICS] = -1
        layer = layer.ref(layers.NEXT)
