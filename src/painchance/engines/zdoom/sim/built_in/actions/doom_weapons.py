"""The actions of Doom's own weapons."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import flags, handles
from painchance.engines.zdoom.sim.actor import Actor
from painchance.engines.zdoom.sim.actors.inventory import find_inventory
from painchance.engines.zdoom.sim.actors.relations import is_same_species
from painchance.engines.zdoom.sim.actors.removal import destroy
from painchance.engines.zdoom.sim.built_in.actions import calls
from painchance.engines.zdoom.sim.built_in.actions.firing import Firing
from painchance.engines.zdoom.sim.built_in.actions.weapons import MELEE_DELTA, shoot_rail
from painchance.engines.zdoom.sim.combat.aim import CHECK_3D
from painchance.engines.zdoom.sim.combat.common import (
    FOIL_BUDDHA,
    FOIL_INVULNERABILITY,
    PLAYER_MISSILE_RANGE,
    USE_ANGLE,
)
from painchance.engines.zdoom.sim.combat.hitscan import (
    IS_MELEE,
)
from painchance.engines.zdoom.sim.fields import put_float, put_int, put_ref
from painchance.engines.zdoom.sim.natives.variables import variable
from painchance.engines.zdoom.sim.physics.harm import hurt
from painchance.engines.zdoom.sim.player import psprites
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.slots import player as player_slots
from painchance.engines.zdoom.sim.slots import psprite as layer_slots
from painchance.engines.zdoom.sim.world import World, WorldNative
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.objects import Obj
from painchance.engines.zdoom.vm.states import find_state

PUNCH: Final = handles.generator("Punch")
GUN_SHOT: Final = handles.generator("GunShot")
SUPER_SHOTGUN: Final = handles.generator("FireSG2")
PLASMA: Final = handles.generator("FirePlasma")
RAILGUN: Final = handles.generator("FireRail")
SPRAY: Final = handles.generator("BFGSpray")
REFIRE: Final = handles.hook("StateProvider.A_ReFire")
SET_SAFE_FLASH: Final = handles.hook("PlayerInfo.SetSafeFlash")
STRENGTH: Final = handles.kind("PowerStrength")
ROCKET: Final = handles.kind("Rocket")
OLD_BFG: Final = handles.generator("OldBFG")
PLASMA_BALL1: Final = handles.kind("PlasmaBall1")
PLASMA_BALL2: Final = handles.kind("PlasmaBall2")
PLASMA_BALL: Final = handles.kind("PlasmaBall")
BFG_BALL: Final = handles.kind("BFGBall")
BFG_EXTRA: Final = handles.kind("BFGExtra")
BFG_SPLASH: Final = handles.name("BFGSplash")

FLASH: Final = ["flash"]
BFG_CELLS: Final = 40
# BFGF_
HURT_SOURCE: Final = 1
FROM_MISSILE: Final = 2


def punch(world: World) -> None:
    firing = Firing(world)
    if not firing.pays_if_own(world):
        return
    actor, rng, sighting = firing.actor, world.rng(PUNCH), calls.new_sighting(world)
    damage = 2 * rng.between(1, 10)
    if find_inventory(world, actor, world.find_class(STRENGTH)) is not None:
        damage *= 10
    angle = actor.angle + float(rng.random2()) * (5.625 / 256)
    reach = actor.floats[at.MELEE_RANGE] + MELEE_DELTA
    pitch = calls.aim(world, actor, angle, reach, None, 0.0, CHECK_3D)
    melee, puff = world.name(calls.MELEE), world.find_class(calls.BULLET_PUFF)
    calls.line_attack(world, actor, angle, reach, pitch, damage, melee, puff, IS_MELEE, sighting)
    if calls.sighted(world, sighting) is not None:
        actor.angle = calls.sighted_angle(world, sighting)


def _pellet(
    world: World, actor: Actor, is_accurate: bool, puff: Class | None, pitch: float
) -> None:
    rng, angle = world.rng(GUN_SHOT), actor.angle
    damage = 5 * rng.between(1, 3)
    if not is_accurate:
        angle += float(rng.random2()) * (5.625 / 256)
        if variable(world, "vertspread").number and not variable(world, "sv_novertspread").number:
            pitch += float(rng.random2()) * (3.549 / 256)
    hitscan = world.name(calls.HITSCAN)
    calls.line_attack(world, actor, angle, PLAYER_MISSILE_RANGE, pitch, damage, hitscan, puff)


def gun_shot(world: World) -> None:
    _pellet(world, Firing(world).actor, world.take_bool(), world.take_class(), world.take_float())


def _pellets(world: World, actor: Actor, count: i64, is_accurate: bool) -> None:
    pitch = calls.bullet_slope(world, actor)
    for _ in range(count):
        _pellet(world, actor, is_accurate, world.find_class(calls.BULLET_PUFF), pitch)


def _goes_off(world: World, firing: Firing) -> bool:
    """Pays for a shot, and shows its flash."""
    player, weapon = firing.player, firing.own_weapon
    if player is None or not firing.pays_if_own(world):
        return False
    if weapon is not None:
        psprites.set_psprite(world, player, psprites.FLASH, find_state(weapon.kind, FLASH), True)
    firing.show_attack(world)
    return True


def _flash_frame(world: World, player: Obj, weapon: Actor, frame: i64) -> None:
    world.push_ref(player)
    world.push_ref(weapon)
    world.push_ref(find_state(weapon.kind, FLASH))
    world.push_int(frame)
    calls.finish(world, player, SET_SAFE_FLASH, 3)


def fire_pistol(world: World) -> None:
    firing = Firing(world)
    if firing.player is None or _goes_off(world, firing):
        _pellets(world, firing.actor, 1, firing.is_first_shot)


def fire_shotgun(world: World) -> None:
    firing = Firing(world)
    if _goes_off(world, firing):
        _pellets(world, firing.actor, 7, False)


def fire_super_shotgun(world: World) -> None:
    firing = Firing(world)
    if not _goes_off(world, firing):
        return
    actor, rng = firing.actor, world.rng(SUPER_SHOTGUN)
    slope = calls.bullet_slope(world, actor)
    for _ in range(20):
        damage = 5 * rng.between(1, 3)
        angle = actor.angle + float(rng.random2()) * (11.25 / 256)
        pitch = slope + float(rng.random2()) * (7.097 / 256)
        calls.bullet(world, actor, angle, PLAYER_MISSILE_RANGE, pitch, damage)


def close_super_shotgun(world: World) -> None:
    actor, invoker, info = world.take_actor(), world.take_object(), world.take_ref()
    world.push_ref(actor)
    world.push_ref(invoker)
    world.push_ref(info)
    calls.finish(world, invoker, REFIRE)


def fire_chaingun(world: World) -> None:
    firing = Firing(world)
    player, weapon = firing.player, firing.own_weapon
    if player is None or not firing.pays_if_own(world):
        return
    if weapon is not None and find_state(weapon.kind, FLASH) is not None:
        layer = psprites.get_layer(world, player, psprites.WEAPON)
        if layer is not None:
            is_first = layer.refs[layer_slots.CUR_STATE] is find_state(weapon.kind, ["fire"])
            _flash_frame(world, player, weapon, 0 if is_first else 1)
    firing.show_attack(world)
    _pellets(world, firing.actor, 1, firing.is_first_shot)


def fire_rocket(world: World) -> None:
    firing = Firing(world)
    if firing.player is not None and firing.pays_if_own(world):
        calls.player_missile(world, firing.actor, world.find_class(ROCKET), firing.actor.angle)


def fire_grenade(world: World) -> None:
    firing, kind = Firing(world), world.take_class()
    if kind is not None and firing.player is not None and firing.pays_if_own(world):
        actor, pitch = firing.actor, firing.actor.pitch
        actor.pitch -= 6.328125
        calls.player_missile(world, actor, kind, actor.angle)
        actor.pitch = pitch


def fire_plasma(world: World) -> None:
    firing = Firing(world)
    player, weapon = firing.player, firing.own_weapon
    if player is None or not firing.pays_if_own(world):
        return
    if weapon is not None and find_state(weapon.kind, FLASH) is not None:
        _flash_frame(world, player, weapon, world.rng(PLASMA).between(0, 1))
    calls.player_missile(world, firing.actor, world.find_class(PLASMA_BALL), firing.actor.angle)


def fire_bfg(world: World) -> None:
    firing = Firing(world)
    if firing.player is not None and firing.pays_if_own(world, BFG_CELLS):
        actor, kind = firing.actor, world.find_class(BFG_BALL)
        is_level = variable(world, "sv_nobfgaim").number != 0
        calls.player_missile(world, actor, kind, actor.angle, 0.0, 0.0, 0.0, None, is_level)


def _railgun(world: World, firing: Firing, puff: Class | None, side: float) -> None:
    player, weapon = firing.player, firing.own_weapon
    if player is None or not firing.pays_if_own(world):
        return
    if weapon is not None and find_state(weapon.kind, FLASH) is not None:
        _flash_frame(world, player, weapon, world.rng(RAILGUN).between(0, 1))
    rail = world.game.fresh("frailparams")
    put_int(rail, "damage", 150)
    put_int(rail, "spiraloffset", 270)
    put_ref(rail, "puff", None if puff is None else puff.defaults)
    put_float(rail, "offset_xy", side)
    put_float(rail, "distance", PLAYER_MISSILE_RANGE)
    put_float(rail, "sparsity", 1.0)
    put_float(rail, "drift", 1.0)
    shoot_rail(world, firing.actor, rail, 0.0, 0.0, 0)


def fire_railgun(world: World) -> None:
    _railgun(world, Firing(world), world.take_class(), float(world.take_int()))


def fire_railgun_left(world: World) -> None:
    _railgun(world, Firing(world), world.find_class(calls.BULLET_PUFF), -10.0)


def fire_railgun_right(world: World) -> None:
    _railgun(world, Firing(world), world.find_class(calls.BULLET_PUFF), 10.0)


def bfg_spray(world: World) -> None:
    ball, kind = world.take_actor(), world.take_class() or world.find_class(BFG_EXTRA)
    rays, dice = world.take_int(), world.take_int()
    fan, reach, high = world.take_float() or 90.0, world.take_float(), world.take_float() or 32.0
    fixed, options, shooter = world.take_int(), world.take_int(), ball.target
    if shooter is None:
        return
    rays, dice = rays if rays > 0 else 40, dice if dice > 0 else 15
    origin, sighting = ball if options & FROM_MISSILE else shooter, calls.new_sighting(world)
    for ray in range(rays):
        angle = ball.angle - fan / 2 + fan / float(rays) * float(ray)
        calls.aim(world, origin, angle, reach if reach > 0 else 1024.0, sighting, high)
        victim = calls.sighted(world, sighting)
        if victim is None:
            continue
        glow = calls.spawn(world, kind, victim.x, victim.y, victim.z + victim.height / 4)
        how: i64 = USE_ANGLE
        damage_type = world.name(BFG_SPLASH)
        if glow is not None:
            is_kin = glow.has(flags.MTHRUSPECIES) and is_same_species(world, shooter, victim)
            if is_kin or (victim is shooter and not options & HURT_SOURCE):
                destroy(world, glow)
                continue
            if glow.has(flags.PUFFGETSOWNER):
                glow.target = shooter
            how |= FOIL_INVULNERABILITY if glow.has(flags.FOILINVUL) else 0
            how |= FOIL_BUDDHA if glow.has(flags.FOILBUDDHA) else 0
            damage_type = glow.ints[at.DAMAGE_TYPE]
        damage, angle = fixed, calls.sighted_angle(world, sighting)
        if fixed == 0:
            world.spend(dice)
            for _ in range(dice):
                damage += world.rng(SPRAY).between(1, 8)
        hurt(world, victim, origin, shooter, damage, damage_type, how, angle)


def fire_old_bfg(world: World) -> None:
    """The beta's: a red ball and a green one, scattered and never aimed."""
    firing = Firing(world)
    actor, player, weapon = firing.actor, firing.player, firing.own_weapon
    if player is None or not firing.pays_if_own(world):
        return
    player.ints[player_slots.EXTRA_LIGHT] = 2
    angle, pitch, rng = actor.angle, actor.pitch, world.rng(OLD_BFG)
    for ball in (PLASMA_BALL1, PLASMA_BALL2):
        actor.angle = angle + float(rng.between(-64, 63)) * (90 / 768)
        actor.pitch = pitch + float(rng.between(-64, 63)) * (90 / 640)
        kind, is_unaimed = world.find_class(ball), weapon is not None
        calls.player_missile(world, actor, kind, actor.angle, no_auto_aim=is_unaimed)
    actor.angle, actor.pitch = angle, pitch


NATIVES: Final[dict[str, WorldNative]] = {
    "actor.a_punch": punch,
    "actor.a_bfgspray": bfg_spray,
    "stateprovider.gunshot": gun_shot,
    "stateprovider.a_firepistol": fire_pistol,
    "stateprovider.a_fireshotgun": fire_shotgun,
    "stateprovider.a_fireshotgun2": fire_super_shotgun,
    "stateprovider.a_closeshotgun2": close_super_shotgun,
    "stateprovider.a_firecgun": fire_chaingun,
    "stateprovider.a_firemissile": fire_rocket,
    "stateprovider.a_firestgrenade": fire_grenade,
    "stateprovider.a_fireplasma": fire_plasma,
    "stateprovider.a_firebfg": fire_bfg,
    "stateprovider.a_firerailgun": fire_railgun,
    "stateprovider.a_firerailgunleft": fire_railgun_left,
    "stateprovider.a_firerailgunright": fire_railgun_right,
    "stateprovider.a_fireoldbfg": fire_old_bfg,
}
