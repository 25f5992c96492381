"""The attacks from which mods make their weapons."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import flags, handles
from painchance.engines.zdoom.sim.actor import Actor
from painchance.engines.zdoom.sim.actors.inventory import give_body
from painchance.engines.zdoom.sim.actors.relations import set_velocity
from painchance.engines.zdoom.sim.built_in.actions import calls
from painchance.engines.zdoom.sim.built_in.actions.attacks import send_to_puff
from painchance.engines.zdoom.sim.built_in.actions.firing import Firing, steal_armor
from painchance.engines.zdoom.sim.combat.aim import CHECK_3D
from painchance.engines.zdoom.sim.combat.common import PLAYER_MISSILE_RANGE
from painchance.engines.zdoom.sim.combat.factors import scaled
from painchance.engines.zdoom.sim.combat.hitscan import (
    IS_MELEE,
    NO_INTERACTION,
    NO_RANDOM_Z,
)
from painchance.engines.zdoom.sim.fields import put_float, put_int, put_ref
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.slots import player as player_slots
from painchance.engines.zdoom.sim.world import World, WorldNative
from painchance.engines.zdoom.vm.maths import cosine, deltaangle, length2, sine, to_int, wrap
from painchance.engines.zdoom.vm.objects import Obj

BULLETS: Final = handles.generator("cabullet")
PUNCH: Final = handles.generator("cwpunch")
RAIL: Final = handles.generator("crailgun")
SAW: Final = handles.generator("Saw")
DAGGER_ALERT: Final = handles.hook("Actor.DaggerAlert")
RAIL_ATTACK: Final = handles.hook("Actor.RailAttack")

USE_AMMO: Final = 1  # for bullets and punches
# FBF_
NO_RANDOM: Final = 2
EXPLICIT_ANGLE: Final = 4  # and for rails
NO_PITCH: Final = 8
NO_FLASH: Final = 16
NO_RANDOM_PUFF_Z: Final = 32
# FPF_
AIM_AT_ANGLE: Final = 1
TRANSFER_TRANSLATION: Final = 2
NO_AUTO_AIM: Final = 4
# CPF_
DAGGER: Final = 2
PULL_IN: Final = 4
PUNCH_STEADY_PUFF: Final = 8
PUNCH_NO_TURN: Final = 16
PUNCH_STEALS_ARMOR: Final = 32
# SF_
SAW_NO_RANDOM: Final = 1
LIGHT_ON_MISS: Final = 2
LIGHT_ON_HIT: Final = 4
FREE_MISS: Final = 8
FREE: Final = 16
NO_PULL_IN: Final = 32
SAW_NO_TURN: Final = 64
SAW_STEALS_ARMOR: Final = 128
SAW_STEADY_PUFF: Final = 256

MELEE_DELTA: Final = 20.0


def fire_bullets(world: World) -> None:
    firing, wide, high = Firing(world), world.take_float(), world.take_float()
    count, each = world.take_int(), world.take_int()
    puff_kind = world.take_class() or world.find_class(calls.BULLET_PUFF)
    options, reach, missile_kind = world.take_int(), world.take_float(), world.take_class()
    actor, up, side = firing.actor, world.take_float(), world.take_float()
    if firing.player is None or (options & USE_AMMO and not firing.pays(world)):
        return
    if not options & NO_FLASH:
        firing.show_attack(world)
    reach = PLAYER_MISSILE_RANGE if reach == 0 else reach
    slope = 0.0 if options & NO_PITCH else calls.bullet_slope(world, actor)
    ahead, rng, hitscan = actor.angle, world.rng(BULLETS), world.name(calls.HITSCAN)
    how: i64 = NO_RANDOM_Z if options & NO_RANDOM_PUFF_Z else 0
    is_accurate = count == 0 or (count == 1 and firing.is_first_shot)
    for _ in range(max(count, 1)):
        angle, pitch = ahead, slope
        if not is_accurate:
            angle += wide if options & EXPLICIT_ANGLE else wide * float(rng.random2()) / 255
            pitch += high if options & EXPLICIT_ANGLE else high * float(rng.random2()) / 255
        damage = each if options & NO_RANDOM else wrap(each * rng.between(1, 3))
        puff = calls.line_attack(
            world, actor, angle, reach, pitch, damage, hitscan, puff_kind, how
        )[0]
        if missile_kind is None:
            continue
        x, y = side * cosine(actor.angle - 90), side * sine(actor.angle - 90)
        missile = calls.player_missile(world, actor, missile_kind, ahead, x, y, up)[0]
        if missile is not None:
            is_stand_in = puff is None
            if is_stand_in:
                puff = calls.line_attack(
                    world, actor, ahead, reach, slope, 0, hitscan, puff_kind, how | NO_INTERACTION
                )[0]
            send_to_puff(world, missile, puff, options >> 6, is_stand_in)


def _launch(world: World, pitch_sign: float) -> None:
    firing, kind, turn = Firing(world), world.take_class(), world.take_float()
    uses_ammo, side, up = world.take_bool(), world.take_float(), world.take_float()
    actor, options, tilt = firing.actor, world.take_int(), world.take_float() * pitch_sign
    if firing.player is None or (uses_ammo and not firing.pays(world)) or kind is None:
        world.push_ref(None)
        world.push_ref(None)
        return
    x, y = side * cosine(actor.angle - 90), side * sine(actor.angle - 90)
    angle = actor.angle + turn if options & AIM_AT_ANGLE else actor.angle
    sighting, pitch = calls.new_sighting(world), actor.pitch
    actor.pitch += tilt
    flying, made = calls.player_missile(
        world, actor, kind, angle, x, y, up, sighting, False, options & NO_AUTO_AIM != 0
    )
    actor.pitch = pitch
    if made is not None and options & TRANSFER_TRANSLATION:
        made.ints[at.TRANSLATION] = actor.ints[at.TRANSLATION]
    if flying is not None:
        quarry = calls.sighted(world, sighting)
        if quarry is not None and flying.has(flags.SEEKERMISSILE):
            flying.tracer = quarry
        if not options & AIM_AT_ANGLE:
            flying.angle += turn
            set_velocity(flying, length2(flying.vel_x, flying.vel_y), flying.angle)
    world.push_ref(flying)
    world.push_ref(made)


def fire_projectile(world: World) -> None:
    _launch(world, 1.0)


def fire_custom_missile(world: World) -> None:
    _launch(world, -1.0)


def custom_punch(world: World) -> None:
    firing, damage, is_fixed = Firing(world), world.take_int(), world.take_bool()
    actor, options = firing.actor, world.take_int()
    puff = world.take_class() or world.find_class(calls.BULLET_PUFF)
    reach, share = world.take_float(), world.take_float()
    most, bonus = world.take_int(), world.take_class()
    if firing.player is None:
        return
    rng, sighting = world.rng(PUNCH), calls.new_sighting(world)
    if not is_fixed:
        damage = wrap(damage * rng.between(1, 8))
    angle = actor.angle + float(rng.random2()) * (5.625 / 256)
    reach = 64.0 if reach == 0 else reach
    pitch = calls.aim(world, actor, angle, reach, sighting, 0.0, CHECK_3D)
    if options & USE_AMMO and calls.sighted(world, sighting) and not firing.pays(world):
        return
    how: i64 = IS_MELEE | (NO_RANDOM_Z if options & PUNCH_STEADY_PUFF else 0)
    done = calls.line_attack(
        world, actor, angle, reach, pitch, damage, world.name(calls.MELEE), puff, how, sighting
    )[1]
    victim = calls.sighted(world, sighting)
    if victim is None:
        return
    if share > 0 and not victim.has(flags.DONTDRAIN):
        if options & PUNCH_STEALS_ARMOR:
            steal_armor(world, actor, bonus, to_int(float(done) * share), 1.0, most)
        else:
            give_body(world, actor, scaled(done, share), most)
    if not options & PUNCH_NO_TURN:
        actor.angle = calls.sighted_angle(world, sighting)
    if options & PULL_IN:
        actor.set(flags.JUSTATTACKED)
    if options & DAGGER:
        world.push_ref(victim)
        world.push_ref(actor)
        calls.finish(world, victim, DAGGER_ALERT, 1)


def _jerk_towards(actor: Actor, angle: float) -> None:
    """The saw overshoots, and so shakes its holder."""
    gap = deltaangle(actor.angle, angle)
    way = -1.0 if gap < 0 else 1.0
    actor.angle = angle - way * (90 / 21) if abs(gap) > 4.5 else actor.angle + way * 4.5


def saw(world: World) -> None:
    firing = Firing(world)
    world.take_int()  # two sounds
    world.take_int()
    damage, puff = world.take_int(), world.take_class() or world.find_class(calls.BULLET_PUFF)
    options, reach = world.take_int(), world.take_float()
    wide, high, share = world.take_float(), world.take_float(), world.take_float()
    most, bonus = world.take_int(), world.take_class()
    actor, player, rng = firing.actor, firing.player, world.rng(SAW)
    if player is None:
        return
    damage = 2 if damage == 0 else damage
    if not options & SAW_NO_RANDOM:
        damage = wrap(damage * rng.between(1, 10))
    if reach == 0:
        reach = actor.floats[at.MELEE_RANGE] + MELEE_DELTA + 1 / 65536
    angle, sighting = actor.angle + wide * (float(rng.random2()) / 255), calls.new_sighting(world)
    pitch = calls.aim(world, actor, angle, reach, sighting) + high * (float(rng.random2()) / 255)
    is_free = options & FREE or (options & FREE_MISS and not calls.sighted(world, sighting))
    if not is_free and not firing.pays_if_own(world):
        return
    how: i64 = NO_RANDOM_Z if options & SAW_STEADY_PUFF else 0
    done = calls.line_attack(
        world, actor, angle, reach, pitch, damage, world.name(calls.MELEE), puff, how, sighting
    )[1]
    victim, light = calls.sighted(world, sighting), player.ints[player_slots.EXTRA_LIGHT]
    if victim is None:
        if options & LIGHT_ON_MISS and rng.draw() > 64:
            player.ints[player_slots.EXTRA_LIGHT] = 1 if light == 0 else 0
        return
    if options & LIGHT_ON_HIT:
        roll = rng.draw()
        player.ints[player_slots.EXTRA_LIGHT] = 0 if roll < 64 else 1 if roll < 160 else 2
    if share != 0 and not victim.has(flags.DONTDRAIN):
        if options & SAW_STEALS_ARMOR:
            steal_armor(world, actor, bonus, done, share, most)
        else:
            give_body(world, actor, scaled(done, share), most)
    if not options & SAW_NO_TURN:
        _jerk_towards(actor, calls.sighted_angle(world, sighting))
    if not options & NO_PULL_IN:
        actor.set(flags.JUSTATTACKED)


def shoot_rail(
    world: World, actor: Actor, rail: Obj, wide: float, high: float, options: i64
) -> None:
    if not options & EXPLICIT_ANGLE:
        wide = wide * float(world.rng(RAIL).random2()) / 255
        high = high * float(world.rng(RAIL).random2()) / 255
    put_int(rail, "flags", options)
    put_float(rail, "angleoffset", wide)
    put_float(rail, "pitchoffset", high)
    world.push_ref(actor)
    world.push_ref(rail)
    calls.finish(world, actor, RAIL_ATTACK, 1)


def rail_attack(world: World) -> None:
    firing, rail = Firing(world), world.game.fresh("frailparams")
    put_int(rail, "damage", world.take_int())
    put_float(rail, "offset_xy", float(world.take_int()))
    uses_ammo = world.take_bool()
    put_int(rail, "color1", world.take_int())
    put_int(rail, "color2", world.take_int())
    options = world.take_int()
    put_float(rail, "maxdiff", world.take_float())
    put_ref(rail, "puff", world.take_ref())
    wide, high = world.take_float(), world.take_float()
    put_float(rail, "distance", world.take_float() or PLAYER_MISSILE_RANGE)
    put_int(rail, "duration", world.take_int())
    put_float(rail, "sparsity", world.take_float() or 1.0)
    put_float(rail, "drift", world.take_float())
    put_ref(rail, "spawnclass", world.take_ref())
    put_float(rail, "offset_z", world.take_float())
    put_int(rail, "spiraloffset", world.take_int())
    put_int(rail, "limit", world.take_int())
    if firing.player is not None and (not uses_ammo or firing.pays(world)):
        shoot_rail(world, firing.actor, rail, wide, high, options)


NATIVES: Final[dict[str, WorldNative]] = {
    "stateprovider.a_firebullets": fire_bullets,
    "stateprovider.a_fireprojectile": fire_projectile,
    "stateprovider.a_firecustommissile": fire_custom_missile,
    "stateprovider.a_custompunch": custom_punch,
    "stateprovider.a_saw": saw,
    "stateprovider.a_railattack": rail_attack,
}
