"""The actions of Hexen and Strife that mods for Doom borrow."""

from __future__ import annotations

from typing import Final

from painchance.engines.zdoom.sim import flags, handles
from painchance.engines.zdoom.sim.actions.status import NORMAL, TRANSLUCENT
from painchance.engines.zdoom.sim.actor import Actor, actor_at, state_at
from painchance.engines.zdoom.sim.actors.relations import is_friend
from painchance.engines.zdoom.sim.actors.states import set_state
from painchance.engines.zdoom.sim.built_in.actions import calls
from painchance.engines.zdoom.sim.built_in.actions.doom_monsters import (
    HIT_FRIEND,
    SEE_PAST_LINES,
    faces_target,
)
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.slots import sector as sector_slots
from painchance.engines.zdoom.sim.world import World, WorldNative
from painchance.engines.zdoom.vm.maths import deltaangle

CENTAUR_DEFEND: Final = handles.generator("CentaurDefend")
SENTINEL_REFIRE: Final = handles.generator("SentinelRefire")
WEAVE: Final = handles.hook("Actor.A_Weave")
SHATTER: Final = handles.hook("Actor.A_FreezeDeathChunks")
MOST_ADJUSTMENT: Final = 5.0


def _weave(wide_speed: int, high_speed: int, wide: float, high: float) -> WorldNative:
    def weave(world: World) -> None:
        missile = world.take_actor()
        world.push_ref(missile)
        world.push_int(wide_speed)
        world.push_int(high_speed)
        world.push_vector2(wide, high)
        calls.finish(world, missile, WEAVE, 4)

    return weave


def centaur_defend(world: World) -> None:
    actor = world.take_actor()
    faces_target(world, actor)
    if calls.asks(world, actor, calls.CHECK_MELEE_RANGE) and world.random(CENTAUR_DEFEND) < 32:
        actor.clear(flags.REFLECTIVE)
        actor.clear(flags.INVULNERABLE)
        set_state(world, actor, state_at(actor, at.MELEE_STATE))


def sentinel_bob(world: World) -> None:
    actor = world.take_actor()
    if actor.has(flags.INFLOAT):
        actor.vel_z = 0.0
    elif actor.ints[at.THRESHOLD] == 0:
        cruising = min(actor.floor_z + 96, actor.ceiling_z - actor.height - 16)
        actor.vel_z += -1.0 if cruising < actor.z else 1.0
        actor.ints[at.REACTION_TIME] = 4 if cruising >= actor.z else 0


def _keeps_firing(world: World, actor: Actor) -> bool:
    target = faces_target(world, actor)
    if calls.asks(world, actor, HIT_FRIEND):
        return False
    if world.random(SENTINEL_REFIRE) < 30:
        return True
    if target is None or target.health <= 0 or not calls.sees(world, actor, target, SEE_PAST_LINES):
        return False
    can_shoot = actor.refs[at.MISSILE_STATE] is not None
    can_attack = can_shoot or calls.asks(world, actor, calls.CHECK_MELEE_RANGE)
    return can_attack and world.random(SENTINEL_REFIRE) >= 40


def sentinel_refire(world: World) -> None:
    actor = world.take_actor()
    if not _keeps_firing(world, actor):
        set_state(world, actor, state_at(actor, at.SEE_STATE))


def clear_sound_target(world: World) -> None:
    actor = world.take_actor()
    actor.sector.refs[sector_slots.SOUND_TARGET] = None
    listener = actor_at(actor.sector, sector_slots.THING_LIST)
    while listener is not None:
        world.spend(1)
        listener.refs[at.LAST_HEARD] = None
        listener = actor_at(listener, at.SNEXT)


def adjust_player_angle(world: World) -> None:
    actor, wanted = world.take_actor(), calls.sighted_angle(world, world.take_object())
    gap = deltaangle(actor.angle, wanted)
    step = MOST_ADJUSTMENT if gap > 0 else -MOST_ADJUSTMENT
    actor.angle = actor.angle + step if abs(gap) > MOST_ADJUSTMENT else wanted


def _shadow_setter(is_on: bool) -> WorldNative:
    def set_shadow(world: World) -> None:
        actor = world.take_actor()
        actor.put(flags.SHADOW, is_on)
        actor.floats[at.ALPHA] = 0x6800 / 65536 if is_on else 1.0
        actor.ints[at.RENDER_STYLE] = TRANSLUCENT if is_on else NORMAL

    return set_shadow


def alert_to_target(world: World) -> None:
    actor = world.take_actor()
    target = actor.target
    if target is not None:
        calls.alert(world, actor, target)


def ice_guy_die(world: World) -> None:
    actor = world.take_actor()
    actor.stop()
    actor.height = actor.kind.defaults.floats[at.HEIGHT]
    calls.plain(world, actor, SHATTER)


def pig_pain(world: World) -> None:
    actor = world.take_actor()
    if actor.z <= actor.floor_z:
        actor.vel_z = 3.5


def turret_look(world: World) -> None:
    actor = world.take_actor()
    if actor.has(flags.INCONVERSATION):
        return
    actor.ints[at.THRESHOLD] = 0
    heard = actor_at(actor, at.LAST_HEARD)
    if heard is None or heard.health <= 0 or not heard.has(flags.SHOOTABLE):
        return
    if not is_friend(actor, heard):
        actor.target = heard
        if not actor.has(flags.AMBUSH) or calls.sees(world, actor, heard):
            actor.refs[at.LAST_HEARD] = None
            actor.ints[at.THRESHOLD] = 10
            set_state(world, actor, state_at(actor, at.SEE_STATE))


NATIVES: Final[dict[str, WorldNative]] = {
    "actor.a_bishopmissileweave": _weave(2, 2, 2.0, 1.0),
    "actor.a_cstaffmissileslither": _weave(3, 0, 1.0, 0.0),
    "actor.a_centaurdefend": centaur_defend,
    "actor.a_sentinelbob": sentinel_bob,
    "actor.a_sentinelrefire": sentinel_refire,
    "actor.a_clearsoundtarget": clear_sound_target,
    "actor.adjustplayerangle": adjust_player_angle,
    "actor.a_setshadow": _shadow_setter(True),
    "actor.a_clearshadow": _shadow_setter(False),
    "actor.a_noisealert": alert_to_target,
    "actor.a_iceguydie": ice_guy_die,
    "actor.a_pigpain": pig_pain,
    "actor.a_turretlook": turret_look,
}
