"""Lost souls, and the pain elemental that spits them."""

from __future__ import annotations

from typing import ClassVar, Final

from mypy_extensions import i64

from painchance.engines.doom.actions.arguments import Argument, Arguments, in_order
from painchance.engines.doom.actions.doom.deaths import fall
from painchance.engines.doom.actions.spec import Spec, ThingPointer
from painchance.engines.doom.sim import spawning
from painchance.engines.doom.sim.combat import damage
from painchance.engines.doom.sim.content import ThingType
from painchance.engines.doom.sim.ids import flags, kinds
from painchance.engines.doom.sim.map import geometry, placement, sides
from painchance.engines.doom.sim.math import trig
from painchance.engines.doom.sim.math.fixed import UNIT, mul, quotient, wrap
from painchance.engines.doom.sim.monsters import attack_checks, rosters
from painchance.engines.doom.sim.physics import moves
from painchance.engines.doom.sim.thing import CHARGE_ENDS_AWAKE, Thing
from painchance.engines.doom.sim.world import World
from painchance.model.effects import OWN, deals

_CHARGE_SPEED: Final = 20 << 16
_MOST_SOULS: Final = 21


def fly_at(world: World, monster: Thing, target: Thing, speed: i64) -> None:
    monster.flags |= flags.SKULLFLY
    attack_checks.face(world, monster, target)
    monster.momx = mul(speed, trig.cosine(monster.angle))
    monster.momy = mul(speed, trig.sine(monster.angle))
    tics = max(quotient(attack_checks.distance_between(monster, target), speed), i64(1))
    monster.momz = quotient(wrap(target.z + (target.height >> 1) - monster.z), tics)


def _charge(world: World, monster: Thing) -> None:
    if monster.target is not None:
        world.sound(monster, monster.kind.attack_sound)
        monster.marks &= ~CHARGE_ENDS_AWAKE
        fly_at(world, monster, monster.target, _CHARGE_SPEED)


def place_ahead(parent: Thing, kind: ThingType, angle: i64, gap: i64) -> tuple[i64, i64]:
    ahead = wrap(gap + quotient(wrap(3 * (parent.kind.radius + kind.radius)), 2))
    x = wrap(parent.x + mul(ahead, trig.cosine(angle)))
    return x, wrap(parent.y + mul(ahead, trig.sine(angle)))


def is_between_planes(thing: Thing) -> bool:
    return thing.sector.floor <= thing.z <= thing.sector.ceiling - thing.height


def takes_its_place(world: World, child: Thing, parent: Thing) -> bool:
    """Puts a new monster on its parent's side, and says whether it has room."""
    rosters.take_side_of(child, parent)
    rosters.enlist(world, child)
    return moves.try_move(world, child, child.x, child.y, moves.WALKING)


def _spit(world: World, parent: Thing, angle: i64, kind: ThingType, limit: i64) -> Thing | None:
    """Gives the soul if it lives. A negative limit leaves the matter to the rules."""
    if limit < 0 and world.rules.lost_soul_limit:
        limit = _MOST_SOULS
    if limit > 0 and world.count(kind) >= limit:
        return None
    x, y = place_ahead(parent, kind, angle, 4 * UNIT)
    careful = not world.rules.lost_souls_cross_walls
    if careful and is_walled_off(world, parent, kind, x, y):
        return None
    soul = spawning.spawn(world, kind, x, y, parent.z + 8 * UNIT)
    if (not careful or is_between_planes(soul)) and takes_its_place(world, soul, parent):
        return soul
    damage.damage_thing(world, soul, parent, parent, 10000)
    return None


def burst(world: World, parent: Thing, kind: ThingType) -> None:
    fall(world, parent)
    for quarter in range(i64(1), 4):
        soul = _spit(world, parent, parent.angle + quarter * trig.DEG90, kind, -1)
        if soul is not None:
            soul.target = parent.target
            _charge(world, soul)


def is_walled_off(world: World, parent: Thing, kind: ThingType, x: i64, y: i64) -> bool:
    walls: i64 = geometry.BLOCKS_ALL
    if not kind.flags3 & flags.MONSTERPASS:
        walls |= geometry.BLOCKS_MONSTERS
    box = world.probe
    box.left = min(parent.x, x)
    box.right = max(parent.x, x)
    box.bottom = min(parent.y, y)
    box.top = max(parent.y, y)
    for line in placement.lines_near(world, box.left, box.right, box.bottom, box.top):
        if (
            (line.flags & walls or not line.flags & geometry.TWO_SIDED)
            and box.left <= line.right
            and box.right >= line.left
            and box.bottom <= line.top
            and box.top >= line.bottom
            and sides.is_behind(parent.x, parent.y, line) != sides.is_behind(x, y, line)
        ):
            return True
    return False


class SkullAttack(ThingPointer):
    spec: ClassVar = Spec(
        "A_SkullAttack", "Flies at the target to ram it.", damage=deals("ram", OWN, 8)
    )

    def run(self, world: World, thing: Thing) -> None:
        _charge(world, thing)


class PainAttack(ThingPointer):
    spec: ClassVar = Spec(
        "A_PainAttack",
        "Spits a lost soul at the target.",
        extras=in_order(
            Argument("thing", "thing"),
            Argument("angle", "fixed degrees"),
            Argument("options", "options", words="noskullattack aimfacing notarget"),
            Argument("limit", "integer", default=-1),
        ),
        attacks=True,
        spawns=(kinds.LOST_SOUL,),
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.kind = arguments.kind("thing") or arguments.content.kind(kinds.LOST_SOUL)
        self.turn = trig.from_fixed_degrees(arguments.number("angle"))
        self.charges = not arguments.number("options") & 1
        self.aims = not arguments.number("options") & 4
        self.limit = arguments.number("limit")

    def run(self, world: World, thing: Thing) -> None:
        if thing.target is None:
            return
        if self.aims:
            attack_checks.face_target(world, thing)
        soul = _spit(world, thing, thing.angle + self.turn, self.kind, self.limit)
        if soul is not None and self.aims:
            soul.target = thing.target
            if self.charges:
                _charge(world, soul)


class PainDie(ThingPointer):
    spec: ClassVar = Spec(
        "A_PainDie",
        "Falls, and spits lost souls left, back and right.",
        extras=in_order(Argument("thing", "thing")),
        spawns=(kinds.LOST_SOUL,),
        damage=deals("spawn", times=3),
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.kind = arguments.kind("thing") or arguments.content.kind(kinds.LOST_SOUL)

    def run(self, world: World, thing: Thing) -> None:
        burst(world, thing, self.kind)
