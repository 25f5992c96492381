"""The attacks of Doom's monsters that use guns, claws and plain missiles."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import flags, handles
from painchance.engines.zdoom.sim.actor import Actor, state_at
from painchance.engines.zdoom.sim.actors.relations import set_velocity
from painchance.engines.zdoom.sim.actors.removal import destroy
from painchance.engines.zdoom.sim.actors.states import set_state
from painchance.engines.zdoom.sim.built_in.actions import calls
from painchance.engines.zdoom.sim.built_in.actions.attacks import HURT_SOURCE, explode
from painchance.engines.zdoom.sim.combat.common import MISSILE_RANGE, show_stealth
from painchance.engines.zdoom.sim.natives.variables import variable
from painchance.engines.zdoom.sim.physics.harm import hurt
from painchance.engines.zdoom.sim.physics.impact import missile_damage
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.world import World, WorldNative
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.maths import length2

CHAINGUN: Final = handles.generator("CPosAttack")
REFIRE: Final = handles.generator("CPosRefire")
FIST: Final = handles.generator("SkelFist")
TRY_WALK: Final = handles.generator("TryWalk")
CHASE: Final = handles.hook("Actor.A_Chase")
HIT_FRIEND: Final = handles.hook("Actor.HitFriend")
MONSTER_MOVE: Final = handles.hook("Actor.MonsterMove")
OLD_SPAWN_MISSILE: Final = handles.hook("Actor.OldSpawnMissile")
MAP_SPOT: Final = handles.kind("MapSpot")

SEE_PAST_LINES: Final = 2 | 4
FAT_SPREAD: Final = 11.25
# MSF_
CLASSIC: Final = 1
DONT_HURT: Final = 2


def faces_target(world: World, actor: Actor) -> Actor | None:
    """Turns to its target, and gives it."""
    target = actor.target
    if target is not None:
        calls.face(world, actor, target)
    return target


def face_target(world: World) -> None:
    faces_target(world, world.take_actor())


def _volley(world: World, actor: Actor, generator: i64, count: i64) -> None:
    if faces_target(world, actor) is None:
        return
    ahead, rng = actor.angle, world.rng(generator)
    pitch = calls.aim(world, actor, ahead, MISSILE_RANGE)
    for _ in range(count):
        angle = ahead + float(rng.random2()) * (22.5 / 256)
        calls.bullet(world, actor, angle, MISSILE_RANGE, pitch, 3 * rng.between(1, 5))


def _gun(spelling: str, count: int) -> WorldNative:
    generator = handles.generator(spelling)
    return lambda world: _volley(world, world.take_actor(), generator, count)


def chaingun(world: World) -> None:
    actor = world.take_actor()
    if actor.target is not None:
        show_stealth(actor, 1)
    _volley(world, actor, CHAINGUN, 1)


def _keeps_firing(world: World, actor: Actor, persistence: i64) -> bool:
    if calls.asks(world, actor, HIT_FRIEND):
        return False
    target = faces_target(world, actor)
    if world.random(REFIRE) < persistence:
        return True
    return (
        target is not None
        and target.health > 0
        and calls.sees(world, actor, target, SEE_PAST_LINES)
    )


def _refire(persistence: int) -> WorldNative:
    def refire(world: World) -> None:
        actor = world.take_actor()
        if not _keeps_firing(world, actor, persistence):
            set_state(world, actor, state_at(actor, at.SEE_STATE))

    return refire


def _strikes(world: World, actor: Actor, generator: i64, sides: i64, factor: i64) -> bool:
    victim = actor.target
    if victim is None or not calls.asks(world, actor, calls.CHECK_MELEE_RANGE):
        return False
    damage = world.rng(generator).between(1, sides) * factor
    hurt(world, victim, actor, actor, damage, world.name(calls.MELEE))
    return True


def _claw(spelling: str, sides: int, factor: int, missile: str = "") -> WorldNative:
    """With the missile for a target that is out of reach. It does not turn first."""
    generator, kind = handles.generator(spelling), handles.kind(missile) if missile else -1

    def attack(world: World) -> None:
        actor = world.take_actor()
        target = actor.target
        if target is not None and not _strikes(world, actor, generator, sides, factor) and missile:
            calls.missile_at(world, actor, target, world.find_class(kind))

    return attack


def revenant_fist(world: World) -> None:
    actor = world.take_actor()
    faces_target(world, actor)
    _strikes(world, actor, FIST, 10, 6)


def _launcher(missile: str) -> WorldNative:
    kind = handles.kind(missile)

    def attack(world: World) -> None:
        actor = world.take_actor()
        target = faces_target(world, actor)
        if target is not None:
            calls.missile_at(world, actor, target, world.find_class(kind))

    return attack


def _fireball(world: World, actor: Actor, kind: Class | None, turn: float) -> None:
    missile = calls.missile_at(world, actor, actor.target, kind)
    if missile is not None and turn != 0:
        missile.angle += turn
        set_velocity(missile, missile.speed, missile.angle)


def _mancubus(own_turn: float, first_turn: float, second_turn: float) -> WorldNative:
    def attack(world: World) -> None:
        actor, kind = world.take_actor(), world.take_class()
        if faces_target(world, actor) is not None:
            actor.angle += own_turn
            _fireball(world, actor, kind, first_turn)
            _fireball(world, actor, kind, second_turn)

    return attack


def mushroom(world: World) -> None:
    actor, kind = world.take_actor(), world.take_class()
    size, options = world.take_int(), world.take_int()
    steepness, pace = world.take_float(), world.take_float()
    if size == 0:
        size = missile_damage(world, actor, 0, 1)
    explode(world, actor, 128, 128.0, 0 if options & DONT_HURT else HURT_SOURCE)
    mark = calls.spawn(world, world.find_class(MAP_SPOT), actor.x, actor.y, actor.z, False)
    if mark is None:
        return
    mark.height = actor.height
    owner = actor.target if options & DONT_HURT else actor
    hook = OLD_SPAWN_MISSILE if options & CLASSIC else calls.SPAWN_MISSILE
    for x in range(-size, size + 1, 8):
        for y in range(-size, size + 1, 8):
            mark.x, mark.y = actor.x + float(x), actor.y + float(y)
            mark.z = actor.z + length2(float(x), float(y)) * steepness
            missile = calls.missile_at(world, actor, mark, kind, owner, hook)
            if missile is not None:
                missile.vel_x *= pace
                missile.vel_y *= pace
                missile.vel_z *= pace
                missile.clear(flags.NOGRAVITY)
    destroy(world, mark)


def stomp(world: World) -> None:
    calls.plain(world, world.take_actor(), CHASE)


def try_walk(world: World) -> None:
    actor = world.take_actor()
    has_moved = calls.asks(world, actor, MONSTER_MOVE)
    if has_moved:
        actor.ints[at.MOVE_COUNT] = world.rng(TRY_WALK).between(0, 15)
    world.push_bool(has_moved)


def remove_barrel(world: World) -> None:
    actor = world.take_actor()
    if variable(world, "sv_barrelrespawn").number == 0:
        destroy(world, actor)
        return
    actor.height = actor.kind.defaults.floats[at.HEIGHT]
    actor.set(flags.INVISIBLE)
    actor.clear(flags.SOLID)


NATIVES: Final[dict[str, WorldNative]] = {
    "actor.a_posattack": _gun("PosAttack", 1),
    "actor.a_sposattack": _gun("SPosAttack", 3),
    "actor.a_sposattackuseatksound": _gun("SPosAttack", 3),
    "actor.a_cposattack": chaingun,
    "actor.a_cposattackdehacked": chaingun,
    "actor.a_cposrefire": _refire(40),
    "actor.a_spidrefire": _refire(10),
    "actor.a_troopattack": _claw("pr_troopattack", 8, 3, "DoomImpBall"),
    "actor.a_sargattack": _claw("pr_sargattack", 10, 4),
    "actor.a_headattack": _claw("pr_headattack", 6, 10, "CacodemonBall"),
    "actor.a_bruisattack": _claw("pr_bruisattack", 8, 10, "BaronBall"),
    "actor.a_skelwhoosh": face_target,
    "actor.a_skelfist": revenant_fist,
    "actor.a_bspiattack": _launcher("ArachnotronPlasma"),
    "actor.a_cyberattack": _launcher("Rocket"),
    "actor.a_fatraise": face_target,
    "actor.a_fatattack1": _mancubus(FAT_SPREAD, 0.0, FAT_SPREAD),
    "actor.a_fatattack2": _mancubus(-FAT_SPREAD, 0.0, -FAT_SPREAD),
    "actor.a_fatattack3": _mancubus(0.0, -FAT_SPREAD / 2, FAT_SPREAD / 2),
    "actor.a_mushroom": mushroom,
    "actor.a_hoof": stomp,
    "actor.a_metal": stomp,
    "actor.a_babymetal": stomp,
    "actor.trywalk": try_walk,
    "actor.a_barreldestroy": remove_barrel,
}
