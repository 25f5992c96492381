"""Looking, chasing, facing and raising."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import flags, handles
from painchance.engines.zdoom.sim.actor import Actor, state_at
from painchance.engines.zdoom.sim.combat.aim import friend_is_in_the_way
from painchance.engines.zdoom.sim.combat.sight import (
    PAST_BLOCK_EVERYTHING,
    PAST_SHOOTABLE_LINES,
    check_sight,
)
from painchance.engines.zdoom.sim.fields import (
    get_float,
    get_int,
)
from painchance.engines.zdoom.sim.monsters import chase, facing, looking, raising, targets, walking
from painchance.engines.zdoom.sim.monsters.noise import noise_alert
from painchance.engines.zdoom.sim.monsters.targets import View
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.world import World, WorldNative
from painchance.engines.zdoom.vm.states import State

MONSTER_REFIRE: Final = handles.generator("MonsterRefire")
USUAL_LABEL: Final = ["_a_chase_default"]


def look(world: World) -> None:
    actor = world.take_actor()
    if not actor.has(flags.INCONVERSATION):
        looking.look(world, actor)


def look_ex(world: World) -> None:
    actor, options = world.take_actor(), world.take_int()
    nearest, farthest, earshot = world.take_float(), world.take_float(), world.take_float()
    view = View(world.take_float() or 180.0, nearest, farthest, not options & looking.IGNORE_GOAL)
    state = world.program.state_at(actor.kind, world.take_int())
    if not actor.has(flags.INCONVERSATION):
        looking.look_ex(world, actor, options, view, earshot, state)


def _take_view(world: World) -> View:
    given = world.take_ref()
    if given is None:
        return targets.USUAL
    minds_goal = not get_int(given, "flags") & looking.IGNORE_GOAL
    return View(
        get_float(given, "fov"),
        get_float(given, "mindist"),
        get_float(given, "maxdist"),
        minds_goal,
    )


def is_visible(world: World) -> None:
    actor, other, view = world.take_actor(), world.take_actor_or_none(), _take_view(world)
    world.push_bool(
        other is not None and targets.is_visible(world, actor, other, world.take_bool(), view)
    )


def look_for_players(world: World) -> None:
    actor = world.take_actor()
    world.push_bool(targets.look_for_players(world, actor, world.take_bool(), _take_view(world)))


def look_for_enemies(world: World) -> None:
    world.push_bool(targets.look_for_enemies(world, world.take_actor(), _take_view(world)))


def sound_alert(world: World) -> None:
    emitter, target = world.take_actor(), world.take_actor_or_none()
    noise_alert(world, emitter, target, world.take_bool(), world.take_float())


def clear_last_heard(world: World) -> None:
    world.take_actor().refs[at.LAST_HEARD] = None


def _chase_as_usual(world: World, actor: Actor, options: i64) -> None:
    melee, missile = state_at(actor, at.MELEE_STATE), state_at(actor, at.MISSILE_STATE)
    if world.game.settings.fast_monsters and world.game.settings.game.nightmare_fast:
        options |= chase.NIGHTMARE_FAST
    chase.chase(world, actor, melee, missile, options)


def _chase_with(
    world: World, actor: Actor, melee: State | None, missile: State | None, options: i64
) -> None:
    if not (options & chase.RESURRECTS and raising.raise_one_ahead(world, actor, None, False)):
        chase.chase(world, actor, melee, missile, options)


def a_chase(world: World) -> None:
    actor, program = world.take_actor(), world.program
    melee, missile, options = world.take_int(), world.take_int(), world.take_int()
    is_label = melee == missile and 0 <= melee < len(program.labels)
    if is_label and program.labels[melee].keys == USUAL_LABEL:
        _chase_as_usual(world, actor, 0)
    else:
        kind = actor.kind
        _chase_with(
            world, actor, program.state_at(kind, melee), program.state_at(kind, missile), options
        )


def do_chase(world: World) -> None:
    _chase_with(world, world.take_actor(), world.take_state(), world.take_state(), world.take_int())


def fast_chase(world: World) -> None:
    _chase_as_usual(world, world.take_actor(), chase.DODGES | chase.NIGHTMARE_FAST)


def vile_chase(world: World) -> None:
    actor = world.take_actor()
    if not raising.raise_one_ahead(world, actor, None, True):
        _chase_as_usual(world, actor, 0)


def extended_chase(world: World) -> None:
    actor = world.take_actor()
    melee = state_at(actor, at.MELEE_STATE) if world.take_bool() else None
    missile = state_at(actor, at.MISSILE_STATE) if world.take_bool() else None
    options: i64 = 0 if world.take_bool() else chase.SILENT
    chase.chase(
        world, actor, melee, missile, options | (chase.NIGHTMARE_FAST if world.take_bool() else 0)
    )


def wander(world: World) -> None:
    chase.wander(world, world.take_actor(), world.take_int())


def monster_move(world: World) -> None:
    world.push_bool(walking.move(world, world.take_actor()))


def new_chase_dir(world: World) -> None:
    walking.new_chase_direction(world, world.take_actor())


def random_chase_dir(world: World) -> None:
    walking.random_chase_direction(world, world.take_actor())


def check_melee_range(world: World) -> None:
    world.push_bool(chase.in_melee_range(world, world.take_actor(), world.take_float()))


def check_missile_range(world: World) -> None:
    world.push_bool(chase.wants_to_shoot(world, world.take_actor()))


def face(world: World) -> None:
    actor, other, options = world.take_actor(), world.take_actor_or_none(), world.take_int()
    most_turn, most_pitch = world.take_float(), world.take_float()
    angle, pitch, up = world.take_float(), world.take_float(), world.take_float()
    if other is not None:
        facing.face(world, actor, other, most_turn, most_pitch, angle, pitch, options, up)


def monster_refire(world: World) -> None:
    actor, chance = world.take_actor(), world.take_int()
    state, target = world.program.state_at(actor.kind, world.take_int()), actor.target
    facing.face_target(world, actor)
    goes_on = world.random(MONSTER_REFIRE) < chance or (
        target is not None
        and not friend_is_in_the_way(world, actor)
        and target.health > 0
        and check_sight(world, actor, target, PAST_BLOCK_EVERYTHING | PAST_SHOOTABLE_LINES)
    )
    world.push_ref(None if goes_on else state)


def check_for_resurrection(world: World) -> None:
    world.push_bool(raising.raise_one_ahead(world, world.take_actor(), world.take_state(), False))


def raise_self(world: World) -> None:
    actor = world.take_actor()
    world.push_bool(raising.raise_actor(world, actor, actor, world.take_int()))


def raise_actor(world: World) -> None:
    raiser, corpse, options = world.take_actor(), world.take_actor_or_none(), world.take_int()
    world.push_bool(corpse is not None and raising.raise_actor(world, raiser, corpse, options))


def can_raise(world: World) -> None:
    corpse = world.take_actor()
    is_ready = raising.raise_state(world, corpse) is not None
    world.push_bool(is_ready and raising.has_room_to_rise(world, corpse, False))


def revive(world: World) -> None:
    raising.revive(world, world.take_actor())


NATIVES: Final[dict[str, WorldNative]] = {
    "actor.a_look": look,
    "actor.a_lookex": look_ex,
    "actor.isvisible": is_visible,
    "actor.lookforplayers": look_for_players,
    "actor.lookforenemies": look_for_enemies,
    "actor.soundalert": sound_alert,
    "actor.a_clearlastheard": clear_last_heard,
    "actor.a_chase": a_chase,
    "actor.a_dochase": do_chase,
    "actor.a_fastchase": fast_chase,
    "actor.a_vilechase": vile_chase,
    "actor.a_extchase": extended_chase,
    "actor.a_wander": wander,
    "actor.monstermove": monster_move,
    "actor.newchasedir": new_chase_dir,
    "actor.randomchasedir": random_chase_dir,
    "actor.checkmeleerange": check_melee_range,
    "actor.checkmissilerange": check_missile_range,
    "actor.a_face": face,
    "actor.a_monsterrefire": monster_refire,
    "actor.a_checkforresurrection": check_for_resurrection,
    "actor.a_raiseself": raise_self,
    "actor.raiseactor": raise_actor,
    "actor.canraise": can_raise,
    "actor.revive": revive,
}
