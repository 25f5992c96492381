"""The traces that scripts make: LineTrace, LineTracer and CheckLOF."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import flags, handles
from painchance.engines.zdoom.sim.actor import Actor
from painchance.engines.zdoom.sim.actors.relations import (
    angle_to,
    distance_2d,
    is_friend,
    is_hostile,
    is_same_species,
)
from painchance.engines.zdoom.sim.combat import common, pointers
from painchance.engines.zdoom.sim.combat import trace as tracing
from painchance.engines.zdoom.sim.combat.trace import Trace
from painchance.engines.zdoom.sim.fields import (
    get_ref,
    put_float,
    put_floats,
    put_int,
    put_ref,
)
from painchance.engines.zdoom.sim.level import geometry
from painchance.engines.zdoom.sim.level.geometry import Sector
from painchance.engines.zdoom.sim.physics.impact import is_projectile
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.slots import player as player_slots
from painchance.engines.zdoom.sim.world import World, WorldNative
from painchance.engines.zdoom.vm.maths import (
    atan2,
    divide,
)
from painchance.engines.zdoom.vm.objects import Obj

# LineTrace's flags
ABSOLUTE_POSITION: Final = 1
ABSOLUTE_OFFSET: Final = 2
THROUGH_SPECIES: Final = 4
THROUGH_ACTORS: Final = 8
THROUGH_BLOCK: Final = 16
THROUGH_HITSCAN: Final = 32
NO_SKY: Final = 64
ALL_ACTORS: Final = 128
SOLID_ACTORS: Final = 256
BLOCK_USE: Final = 512
BLOCK_SELF: Final = 1024

# CheckLOF's flags. Those that jump or skip are a bit each for enemy, friend, object and neutral.
KEEP_PITCH: Final = 1
KEEP_ANGLE: Final = 2
JUMP_SHIFT: Final = 2
SKIP_SHIFT: Final = 6
ONLY_SHOOTABLE: Final = 0x400
SKIP_TARGET: Final = 0x800
ALLOW_NULL: Final = 0x1000
PARTIAL: Final = 0x2000
ONLY_GHOSTS: Final = 0x4000
NO_GHOSTS: Final = 0x8000
ONLY_SOLID: Final = 0x10000
BEYOND_TARGET: Final = 0x20000
FROM_BASE: Final = 0x40000
TIMES_HEIGHT: Final = 0x80000
TIMES_WIDTH: Final = 0x100000
JUMP_ON_MISS: Final = 0x200000
AIM_WITHOUT_OFFSET: Final = 0x400000
SET_SHIFT: Final = 23

TRACE_CALLBACK: Final = handles.hook("LineTracer.TraceCallback")


@final
class _Probe(Trace):
    def __init__(self, world: World, actor: Actor, options: i64) -> None:
        super().__init__(world, actor.sector, actor)
        self.owner = actor
        self.options = options

    def judge(self) -> i64:
        actor = self.actor
        if self.hit != tracing.ACTOR or actor is None:
            return tracing.STOP
        is_kin = self.options & THROUGH_SPECIES and is_same_species(self.world, actor, self.owner)
        return tracing.SKIP if is_kin or self.options & THROUGH_ACTORS else tracing.STOP


def _walls_for(actor: Actor, options: i64) -> i64:
    walls: i64 = 0 if options & THROUGH_BLOCK else geometry.BLOCK_EVERYTHING
    walls |= 0 if options & THROUGH_HITSCAN else geometry.BLOCK_HITSCAN
    walls |= geometry.BLOCK_USE if options & BLOCK_USE else 0
    if options & BLOCK_SELF:
        walls |= geometry.BLOCK_PROJECTILE if is_projectile(actor) else geometry.BLOCKING
        walls |= 0 if actor.has(flags.NOBLOCKMONST) else geometry.BLOCK_MONSTERS
        walls |= geometry.BLOCK_FLOATERS if actor.has(flags.FLOAT) else 0
        if actor.player is not None or actor.has(flags.BLOCKASPLAYER):
            walls |= geometry.BLOCKING | geometry.BLOCK_PLAYERS
    return walls


def _texture(trace: Trace) -> i64:
    line = trace.line
    if trace.hit != tracing.WALL or line is None:
        return trace.flat
    return line.sides[min(trace.side, len(line.sides) - 1)].textures[[1, 0, 2][trace.tier]]


def _report(trace: Trace, into: Obj) -> None:
    """The fields that FLineTraceData and TraceResults share."""
    put_ref(into, "hitactor", trace.actor)
    put_ref(into, "hitline", trace.line)
    put_ref(into, "hitsector", trace.sector)
    put_int(into, "hittexture", _texture(trace))
    put_float(into, "distance", trace.distance)
    put_int(into, "hittype", trace.hit)


def line_trace(world: World) -> None:
    actor, into, options = world.take_actor(), world.take_ref(), world.take_int()
    angle, reach, pitch = world.take_float(), world.take_float(), world.take_float()
    up, forward, side = world.take_float(), world.take_float(), world.take_float()
    probe, z = _Probe(world, actor, options), actor.z - actor.floats[at.FLOOR_CLIP] + up
    if options & ABSOLUTE_POSITION:
        probe.start_at(forward, side, up)
    elif options & ABSOLUTE_OFFSET:
        probe.start_at(actor.x + forward, actor.y + side, z)
    else:
        probe.start_beside(actor, angle, forward, side, z)
    probe.sector = world.level.sector_at(probe.start_x, probe.start_y)
    probe.point(angle, pitch)
    actors = tracing.ALL_ACTORS if options & ALL_ACTORS else tracing.SHOOTABLE
    actors |= tracing.SOLID if options & SOLID_ACTORS else 0
    sky = tracing.NO_SKY if options & NO_SKY else 0
    has_hit = probe.run(reach, actors, _walls_for(actor, options), sky)
    if into is not None:
        is_wall = probe.hit == tracing.WALL
        _report(probe, into)
        put_floats(into, "hitlocation", [probe.x, probe.y, probe.z])
        put_floats(into, "hitdir", [probe.dx, probe.dy, probe.dz])
        put_int(into, "lineside", probe.side if is_wall else 0)
        put_int(into, "linepart", [1, 0, 2][probe.tier] if is_wall else 0)
        put_int(into, "sectorplane", 1 if probe.hit == tracing.CEILING else 0)
    world.push_bool(has_hit)


@final
class _Scripted(Trace):
    def __init__(self, world: World, tracer: Obj, sector: Sector, ignored: Actor | None) -> None:
        super().__init__(world, sector, ignored)
        self.tracer = tracer

    def show(self) -> None:
        into = get_ref(self.tracer, "results")
        if into is not None:
            _report(self, into)
            put_floats(into, "hitpos", [self.x, self.y, self.z])
            put_floats(into, "hitvector", [self.dx, self.dy, self.dz])
            put_floats(into, "srcfromtarget", [self.start_x, self.start_y, self.start_z])
            put_float(into, "srcanglefromtarget", self.angle)
            put_float(into, "fraction", divide(self.distance, self.reach))
            put_int(into, "side", self.side)
            put_int(into, "tier", self.tier)

    def judge(self) -> i64:
        function = self.world.override(self.tracer, TRACE_CALLBACK)
        if function is None:
            return tracing.STOP
        self.show()
        self.world.push_ref(self.tracer)
        self.world.call(function)
        return self.world.take_int()


def run_tracer(world: World) -> None:
    trace = _Scripted(world, world.take_object(), world.take_sector(), world.take_actor_or_none())
    trace.start_at(world.take_float(), world.take_float(), world.take_float())
    trace.dx, trace.dy, trace.dz = world.take_float(), world.take_float(), world.take_float()
    options, walls = world.take_int(), world.take_int()
    actors = tracing.NO_ACTORS if world.take_bool() else tracing.ALL_ACTORS
    has_hit = trace.run(world.take_float(), actors, walls, options)
    trace.show()
    world.push_bool(has_hit)


@final
class _LineOfFire(Trace):
    def __init__(self, world: World, actor: Actor, target: Actor | None, options: i64) -> None:
        super().__init__(world, actor.sector, actor)
        self.owner = actor
        self.target = target
        self.options = options
        self.is_blocked = False

    def judge(self) -> i64:
        actor, options = self.actor, self.options
        if self.hit != tracing.ACTOR or actor is None:
            return tracing.STOP
        if actor is self.target:
            if not options & SKIP_TARGET:
                return tracing.STOP
            return tracing.SKIP if options & BEYOND_TARGET else tracing.ABORT
        if _is_left_out(actor, options):
            return tracing.SKIP
        is_foe = is_hostile(self.owner, actor)
        roles: i64 = 1 if is_foe else 2 if is_friend(self.owner, actor) else 0
        roles |= 4 if not actor.has(flags.ISMONSTER) else 0 if is_foe else 8
        if roles & (options >> JUMP_SHIFT):
            return tracing.STOP
        if roles & (options >> SKIP_SHIFT):
            return tracing.SKIP
        self.is_blocked = True
        return tracing.ABORT


def _is_left_out(actor: Actor, options: i64) -> bool:
    if options & ONLY_SHOOTABLE and (
        not actor.has(flags.SHOOTABLE) or actor.has(flags.NONSHOOTABLE)
    ):
        return True
    if options & ONLY_SOLID and not actor.has(flags.SOLID):
        return True
    if options & ONLY_GHOSTS:
        return not actor.has(flags.GHOST)
    return options & NO_GHOSTS != 0 and actor.has(flags.GHOST)


def check_line_of_fire(world: World) -> None:
    actor, options, selector = world.take_actor(), world.take_int(), world.take_int()
    reach, least = world.take_float(), world.take_float()
    angle, pitch = world.take_float(), world.take_float()
    up, side, forward = world.take_float(), world.take_float(), world.take_float()
    target = pointers.pick(world, actor, selector or pointers.TARGET | pointers.PLAYER_TARGET)
    if target is None:
        is_possible = options & ALLOW_NULL != 0
    else:
        is_possible = (
            reach <= 0 or options & PARTIAL != 0 or common.distance_3d(actor, target) <= reach
        )
    if not is_possible:
        world.push_bool(False)
        return
    player = actor.player
    if options & TIMES_HEIGHT:
        up *= actor.height * (1.0 if player is None else player.floats[player_slots.CROUCH_FACTOR])
    if options & TIMES_WIDTH:
        forward, side = forward * actor.radius, side * actor.radius
    z = actor.z + (up - actor.floats[at.FLOOR_CLIP])
    if not options & FROM_BASE:
        z += actor.height * 0.5 + common.attack_offset(world, actor)
    facing = actor.angle if target is None or options & KEEP_ANGLE else angle_to(actor, target)
    if target is None or options & KEEP_PITCH:
        pitch += actor.pitch
    else:
        rise = target.center - z + (up if options & AIM_WITHOUT_OFFSET else 0.0)
        pitch -= atan2(rise, distance_2d(actor, target))
    trace = _LineOfFire(world, actor, target, options)
    trace.start_beside(actor, angle + facing if target is None else facing, forward, side, z)
    trace.sector = world.level.sector_at(trace.start_x, trace.start_y)
    trace.point(angle + facing, pitch)
    reach = reach or (common.MISSILE_RANGE if player is None else common.PLAYER_MISSILE_RANGE)
    has_hit = trace.run(reach, tracing.ALL_ACTORS, geometry.BLOCK_EVERYTHING)
    is_actor = trace.hit == tracing.ACTOR
    is_clear = is_actor or (options & JUMP_ON_MISS != 0 and has_hit and not trace.is_blocked)
    if trace.distance < least:
        is_clear = False
    if is_clear and is_actor:
        pointers.point_at(actor, trace.actor, options >> SET_SHIFT)
    world.push_bool(is_clear)


NATIVES: Final[dict[str, WorldNative]] = {
    "actor.linetrace": line_trace,
    "linetracer.trace": run_tracer,
    "actor.checklof": check_line_of_fire,
}
