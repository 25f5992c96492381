"""Finds what is in the line of fire, and the pitch that hits it."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import flags, handles
from painchance.engines.zdoom.sim.actor import Actor
from painchance.engines.zdoom.sim.actors.relations import (
    angle_to,
    distance_2d,
    is_friend,
)
from painchance.engines.zdoom.sim.combat.common import (
    NO_AUTOAIM,
    shooting_height,
    weapon_flags,
    weapon_has,
)
from painchance.engines.zdoom.sim.combat.intercepts import box_crossing, intercepts
from painchance.engines.zdoom.sim.combat.shadows import shadow_for, stray
from painchance.engines.zdoom.sim.fields import (
    put_float,
    put_int,
    put_ref,
)
from painchance.engines.zdoom.sim.level import geometry
from painchance.engines.zdoom.sim.world import World
from painchance.engines.zdoom.vm.maths import (
    atan2,
    cosine,
    length2,
    sine,
)
from painchance.engines.zdoom.vm.objects import Obj

CHECK_3D: Final = 2
ANY_ACTOR: Final = 4
NO_FRIENDS: Final = 16
NO_WEAPON_CHECK: Final = 64
EVEN_IF_NOT_AUTOAIMED: Final = 128

VERTICAL_SHADOW: Final = handles.generator("VerticalShadowAim")


@final
class Aim:
    """FTranslatedLineTarget, with the pitch."""

    def __init__(self, angle: float) -> None:
        self.angle = angle  # that was tried
        self.pitch = 0.0
        self.target: Actor | None = None
        self.angle_to_target = 0.0
        self.attack_angle = 0.0

    def report(self, into: Obj | None) -> None:
        """To a script's FTranslatedLineTarget."""
        if into is not None:
            put_ref(into, "linetarget", self.target)
            put_float(into, "anglefromsource", self.angle_to_target)
            put_float(into, "attackanglefromsource", self.attack_angle)
            put_int(into, "unlinked", 0)


def aim_line_attack(
    world: World,
    shooter: Actor,
    angle: float,
    reach: float,
    spread: float = 0.0,
    options: i64 = 0,
    only: Actor | None = None,
    friend: Actor | None = None,
) -> Aim:
    """P_AimLineAttack. It looks `spread` degrees up and down, or with 0 as far as is usual."""
    settings = world.game.settings
    if spread == 0:
        spread = 35.0
        if shooter.player is not None and settings.may_look:
            is_manual = weapon_flags(world, shooter) & NO_AUTOAIM and not options & NO_WEAPON_CHECK
            spread = 0.5 if is_manual else max(settings.autoaim, 0.5)
    aim = Aim(angle)
    _search(world, aim, shooter, reach, spread, options, only, friend or shooter)
    if shooter.has(flags.SHADOWAIMVERT) and shooter.player is None:
        z = shooting_height(world, shooter)
        shadow = shadow_for(world, shooter, only or aim.target, shooter.x, shooter.y, z)
        if shadow is not None:
            pitch = stray(world, VERTICAL_SHADOW, 28.388 / 256, shooter, shadow)
            if aim.target is None:
                shooter.pitch = pitch
            elif pitch != 0:
                aim.pitch = pitch
    if aim.target is None:
        aim.pitch = shooter.pitch
    return aim


def _can_be_aimed_at(shooter: Actor, actor: Actor, options: i64) -> bool:
    if actor.has(flags.NOTAUTOAIMED) and not options & EVEN_IF_NOT_AUTOAIMED:
        return False
    if options & ANY_ACTOR:
        return True
    is_passed = actor.has(flags.GHOST) and weapon_has(shooter, flags.THRUGHOST)
    return actor.has(flags.SHOOTABLE) and not is_passed


def _search(
    world: World,
    aim: Aim,
    shooter: Actor,
    reach: float,
    spread: float,
    options: i64,
    only: Actor | None,
    friend: Actor,
) -> None:
    x, y, z = shooter.x, shooter.y, shooting_height(world, shooter)
    dx, dy = reach * cosine(aim.angle), reach * sine(aim.angle)
    top, bottom = shooter.pitch - spread, shooter.pitch + spread  # pitch grows downward
    for it in intercepts(world, x, y, dx, dy, True):
        line, actor, distance = it.line, it.actor, reach * it.fraction
        if line is not None:
            if not line.flags & geometry.TWO_SIDED or line.flags & geometry.BLOCK_EVERYTHING:
                return
            low, high = line.opening_bottom(), line.opening_top()
            bottom = min(bottom, -atan2(low - z, distance))
            top = max(top, -atan2(high - z, distance))
            if low >= high or top >= bottom:
                return
        if actor is None or actor is shooter or (only is not None and actor is not only):
            continue
        if not _can_be_aimed_at(shooter, actor, options):
            continue
        head, feet = -atan2(actor.top - z, distance), -atan2(actor.z - z, distance)
        if head > bottom and z > actor.top and options & CHECK_3D:
            far = min(box_crossing(actor, x, y, dx, dy, False), 1.0)
            if far > 0:
                head = -atan2(actor.top - z, reach * far)
        if head > bottom or feet < top:
            continue
        pitch = max(head, top) / 2 + min(feet, bottom) / 2
        if options & CHECK_3D and cosine(pitch) != 0:
            if length2(dx, dy) * it.fraction / cosine(pitch) > reach:
                return
        if not (options & NO_FRIENDS and only is None and is_friend(actor, friend)):
            aim.target, aim.pitch = actor, pitch
            aim.angle_to_target = aim.attack_angle = angle_to(shooter, actor)
            return


def autoaim(
    world: World, shooter: Actor, angle: float, reach: float, spread: float, options: i64
) -> Aim:
    """Straight ahead, and failing that a little to each side."""
    settings = world.game.settings
    options &= ~EVEN_IF_NOT_AUTOAIMED
    aim = aim_line_attack(world, shooter, angle, reach, spread, options)
    is_off = shooter.player is not None and settings.may_look and settings.autoaim <= 0.5
    if is_off and spread == 0:
        return aim
    if aim.target is None:
        aim = aim_line_attack(world, shooter, angle + 5.625, reach, spread, options)
    if aim.target is None:
        aim = aim_line_attack(world, shooter, angle - 5.625, reach, spread, options)
    return aim


def bullet_slope(world: World, shooter: Actor, options: i64 = 0) -> Aim:
    """P_BulletSlope."""
    return autoaim(world, shooter, shooter.angle, 1024.0, 0.0, options)


def friend_is_in_the_way(world: World, actor: Actor) -> bool:
    """P_HitFriend."""
    target = actor.target
    if target is None or not actor.has(flags.FRIENDLY):
        return False
    angle, reach = angle_to(actor, target), distance_2d(actor, target)
    first = aim_line_attack(world, actor, angle, reach).target
    return first is not None and first is not target and is_friend(actor, first)
