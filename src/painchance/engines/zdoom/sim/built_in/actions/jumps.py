"""The actions that jump to a label if something holds."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import handles
from painchance.engines.zdoom.sim.actor import Actor
from painchance.engines.zdoom.sim.actors.relations import range_to, species_of
from painchance.engines.zdoom.sim.built_in.actions import calls
from painchance.engines.zdoom.sim.combat.pointers import pick
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.world import World, WorldNative
from painchance.engines.zdoom.vm.classes import Class

CHECK_BLOCK: Final = handles.hook("Actor.CheckBlock")
CHECK_FLAG: Final = handles.hook("Actor.CheckFlag")
CHECK_IF_SEEN: Final = handles.hook("Actor.CheckIfSeen")
CHECK_LOF: Final = handles.hook("Actor.CheckLOF")
CHECK_PROXIMITY: Final = handles.hook("Actor.CheckProximity")
CHECK_RANGE: Final = handles.hook("Actor.CheckRange")
CHECK_SIGHT_OR_RANGE: Final = handles.hook("Actor.CheckSightOrRange")
IN_TARGET_LOS: Final = handles.hook("Actor.CheckIfInTargetLOS")
TARGET_IN_LOS: Final = handles.hook("Actor.CheckIfTargetInLOS")
SKIN_CHECK: Final = handles.hook("Actor.PlayerSkinCheck")

SETS_A_POINTER: Final = 64 | 128 | 256  # of CheckProximity's flags
PORTAL_RESTRICT: Final = 32


def take_caller(world: World) -> tuple[Actor, Class]:
    """An action's actor, and the class in which its labels are looked up."""
    actor, owner = world.take_actor(), world.take_ref()
    world.take_ref()
    return actor, (owner or actor).kind


def jump_if(world: World, holds: bool, kind: Class, label: i64) -> None:
    world.push_ref(world.program.state_at(kind, label) if holds else None)


def if_true(world: World) -> None:
    _, kind = take_caller(world)
    jump_if(world, world.take_bool(), kind, world.take_int())


def if_health_lower(world: World) -> None:
    actor, kind = take_caller(world)
    health, label = world.take_int(), world.take_int()
    chosen = pick(world, actor, world.take_int())
    jump_if(world, chosen is not None and chosen.health < health, kind, label)


def _is_closer(
    world: World, actor: Actor, other: Actor | None, distance: float, is_flat: bool
) -> bool:
    if other is None or not range_to(world, actor, other) < distance:
        return False
    upper, lower = (actor, other) if actor.z > other.z else (other, actor)
    return is_flat or upper.z - lower.z - lower.height < distance


def check_if_closer(world: World) -> None:
    actor, other = world.take_actor(), world.take_actor_or_none()
    world.push_bool(_is_closer(world, actor, other, world.take_float(), world.take_bool()))


def _aimed_at(world: World, actor: Actor) -> Actor | None:
    sighting = calls.new_sighting(world)
    calls.bullet_slope(world, actor, sighting, PORTAL_RESTRICT)
    return calls.sighted(world, sighting)


def aim_target(world: World) -> None:
    world.push_ref(_aimed_at(world, world.take_actor()))


def _if_closer(slot: int) -> WorldNative:
    def jump(world: World) -> None:
        actor, kind = take_caller(world)
        distance, label, is_flat = world.take_float(), world.take_int(), world.take_bool()
        other = actor.ref(slot)
        if slot == at.TARGET and actor.player is not None:
            other = _aimed_at(world, actor)
        is_near = isinstance(other, Actor) and _is_closer(world, actor, other, distance, is_flat)
        jump_if(world, is_near, kind, label)

    return jump


def _if_answer(hook: int, wanted: bool) -> WorldNative:
    def jump(world: World) -> None:
        actor, kind = take_caller(world)
        label = world.take_int()
        jump_if(world, calls.asks(world, actor, hook) == wanted, kind, label)

    return jump


def _if_out_of_range(hook: int) -> WorldNative:
    def jump(world: World) -> None:
        actor, kind = take_caller(world)
        distance, label, is_flat = world.take_float(), world.take_int(), world.take_bool()
        world.push_ref(actor)
        world.push_float(distance)
        world.push_bool(is_flat)
        calls.finish(world, actor, hook, 2)
        jump_if(world, world.take_bool(), kind, label)

    return jump


def _if_check(hook: int, ints: int, floats: int) -> WorldNative:
    """Where the label comes first, and the rest are the check's own arguments."""

    def jump(world: World) -> None:
        actor, kind = take_caller(world)
        label = world.take_int()
        world.push_ref(actor)
        for _ in range(ints):
            world.push_int(world.take_int())
        for _ in range(floats):
            world.push_float(world.take_float())
        calls.finish(world, actor, hook, ints + floats)
        jump_if(world, world.take_bool(), kind, label)

    return jump


def if_on_floor(world: World) -> None:
    actor, kind = take_caller(world)
    jump_if(world, actor.z <= actor.floor_z, kind, world.take_int())


def if_at_ceiling(world: World) -> None:
    actor, kind = take_caller(world)
    jump_if(world, actor.top >= actor.ceiling_z, kind, world.take_int())


def if_flag(world: World) -> None:
    actor, kind = take_caller(world)
    name, label, selector = world.take_text(), world.take_int(), world.take_int()
    world.push_ref(actor)
    world.push_text(name)
    world.push_int(selector)
    calls.finish(world, actor, CHECK_FLAG, 2)
    jump_if(world, world.take_bool(), kind, label)


def if_species(world: World) -> None:
    actor, kind = take_caller(world)
    label, species = world.take_int(), world.take_int()
    chosen = pick(world, actor, world.take_int())
    jump_if(world, chosen is not None and species_of(world, chosen) == species, kind, label)


def if_near(world: World) -> None:
    actor, kind = take_caller(world)
    state = world.program.state_at(kind, world.take_int())
    wanted, distance = world.take_class(), world.take_float()
    count, options, selector = world.take_int(), world.take_int(), world.take_int()
    if state is None and not options & SETS_A_POINTER:
        world.push_ref(None)
        return
    world.push_ref(actor)
    world.push_class(wanted)
    world.push_float(distance)
    world.push_int(count)
    world.push_int(options)
    world.push_int(selector)
    calls.finish(world, actor, CHECK_PROXIMITY, 5)
    world.push_ref(state if world.take_bool() else None)


def if_higher_or_lower(world: World) -> None:
    actor, kind = take_caller(world)
    high, low = world.take_int(), world.take_int()
    above, below, with_height = world.take_float(), world.take_float(), world.take_bool()
    other = pick(world, actor, world.take_int())
    if other is None or other is actor:
        world.push_ref(None)
    elif high != 0 and other.z > (actor.top if with_height else actor.z) + above:
        jump_if(world, True, kind, high)
    else:
        is_lower = (other.top if with_height else other.z) < actor.z + below
        jump_if(world, low != 0 and is_lower, kind, low)


NATIVES: Final[dict[str, WorldNative]] = {
    "actor.checkifcloser": check_if_closer,
    "actor.aimtarget": aim_target,
    "actor.a_jumpif": if_true,
    "actor.a_jumpifhealthlower": if_health_lower,
    "actor.a_jumpifcloser": _if_closer(at.TARGET),
    "actor.a_jumpiftracercloser": _if_closer(at.TRACER),
    "actor.a_jumpifmastercloser": _if_closer(at.MASTER),
    "actor.a_jumpiftargetinsidemeleerange": _if_answer(calls.CHECK_MELEE_RANGE, True),
    "actor.a_jumpiftargetoutsidemeleerange": _if_answer(calls.CHECK_MELEE_RANGE, False),
    "actor.a_jumpiftargetinlos": _if_check(TARGET_IN_LOS, 1, 3),
    "actor.a_jumpifintargetlos": _if_check(IN_TARGET_LOS, 1, 3),
    "actor.a_jumpifhigherorlower": if_higher_or_lower,
    "actor.a_checksight": _if_answer(CHECK_IF_SEEN, True),
    "actor.a_playerskincheck": _if_answer(SKIN_CHECK, True),
    "actor.a_checksightorrange": _if_out_of_range(CHECK_SIGHT_OR_RANGE),
    "actor.a_checkrange": _if_out_of_range(CHECK_RANGE),
    "actor.a_checklof": _if_check(CHECK_LOF, 2, 7),
    "actor.a_checkblock": _if_check(CHECK_BLOCK, 2, 4),
    "actor.a_checkfloor": if_on_floor,
    "actor.a_checkceiling": if_at_ceiling,
    "actor.a_checkflag": if_flag,
    "actor.a_checkspecies": if_species,
    "actor.a_checkproximity": if_near,
}
