"""Lost souls, and the pain elemental that spits them."""

from __future__ import annotations

from typing import ClassVar, Final, final

from mypy_extensions import i64

from painchance.actions.spec import Spec, ThingPointer
from painchance.sim import (
    damage,
    flags,
    geometry,
    kinds,
    moves,
    placement,
    rosters,
    sides,
    spawning,
    tactics,
    trig,
)
from painchance.sim.fixed import UNIT, mul, quotient, wrap
from painchance.sim.thing import Thing
from painchance.sim.world import World

_CHARGE_SPEED: Final = 20 * UNIT
_MOST_SOULS: Final = 21


def _charge(world: World, monster: Thing) -> None:
    target = tactics.face_target(world, monster)
    if target is None:
        return
    monster.flags |= flags.SKULLFLY
    world.sound(monster, monster.kind.attack_sound)
    monster.momx = mul(_CHARGE_SPEED, trig.cosine(monster.angle))
    monster.momy = mul(_CHARGE_SPEED, trig.sine(monster.angle))
    tics = max(quotient(tactics.distance_between(monster, target), _CHARGE_SPEED), i64(1))
    monster.momz = quotient(wrap(target.z + (target.height >> 1) - monster.z), tics)


def _spit(world: World, parent: Thing, angle: i64) -> None:
    kind = world.content.kind(kinds.LOST_SOUL)
    if world.rules.lost_soul_limit and world.count(kind) >= _MOST_SOULS:
        return
    ahead = 4 * UNIT + quotient(wrap(3 * (parent.kind.radius + kind.radius)), 2)
    x = wrap(parent.x + mul(ahead, trig.cosine(angle)))
    y = wrap(parent.y + mul(ahead, trig.sine(angle)))
    careful = not world.rules.lost_souls_cross_walls
    if careful and _wall_between(world, parent, x, y):
        return
    soul = spawning.spawn(world, kind, x, y, parent.z + 8 * UNIT)
    if not careful or soul.sector.floor <= soul.z <= soul.sector.ceiling - soul.height:
        rosters.take_side_of(soul, parent)
        rosters.enlist(world, soul)
        if moves.try_move(world, soul, x, y, moves.WALKING):
            soul.target = parent.target
            _charge(world, soul)
            return
    damage.hurt(world, soul, parent, parent, 10000)


def _wall_between(world: World, parent: Thing, x: i64, y: i64) -> bool:
    box = world.probe
    box.left = min(parent.x, x)
    box.right = max(parent.x, x)
    box.bottom = min(parent.y, y)
    box.top = max(parent.y, y)
    for line in placement.lines_near(world, box.left, box.right, box.bottom, box.top):
        blocks = line.flags & (geometry.BLOCKS_ALL | geometry.BLOCKS_MONSTERS) != 0
        if (
            (blocks or not line.flags & geometry.TWO_SIDED)
            and box.left <= line.right
            and box.right >= line.left
            and box.bottom <= line.top
            and box.top >= line.bottom
            and sides.is_behind(parent.x, parent.y, line) != sides.is_behind(x, y, line)
        ):
            return True
    return False


@final
class SkullAttack(ThingPointer):
    spec: ClassVar[Spec] = Spec("SkullAttack", "Flies at the target to ram it.", attacks=True)

    def run(self, world: World, thing: Thing) -> None:
        _charge(world, thing)


@final
class PainAttack(ThingPointer):
    spec: ClassVar[Spec] = Spec("PainAttack", "Spits a lost soul at the target.", attacks=True)

    def run(self, world: World, thing: Thing) -> None:
        if tactics.face_target(world, thing) is not None:
            _spit(world, thing, thing.angle)


@final
class PainDie(ThingPointer):
    spec: ClassVar[Spec] = Spec("PainDie", "Falls, and spits lost souls left, back and right.")

    def run(self, world: World, thing: Thing) -> None:
        thing.flags &= ~flags.SOLID
        for quarter in range(i64(1), 4):
            _spit(world, thing, thing.angle + quarter * trig.DEG90)
