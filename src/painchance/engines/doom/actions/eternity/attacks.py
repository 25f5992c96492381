"""Monster attacks with any missile or bullets."""

from __future__ import annotations

from typing import ClassVar, Final

from mypy_extensions import i64

from painchance.engines.doom.actions.arguments import Argument, Arguments, in_order
from painchance.engines.doom.actions.eternity.optional_frame import OptionalFrame
from painchance.engines.doom.actions.spec import Spec, ThingPointer
from painchance.engines.doom.sim import frames
from painchance.engines.doom.sim.combat import hitscan, missiles
from painchance.engines.doom.sim.math import streams
from painchance.engines.doom.sim.math.fixed import UNIT, wrap
from painchance.engines.doom.sim.monsters import attack_checks
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World
from painchance.model.effects import Damage, deals

_ACCURATE: Final = 1
_AS_A_REFIRE: Final = 2
_AS_A_SUPER_SHOTGUN: Final = 3
_AS_A_MONSTER: Final = 4


def clamp_die(faces: i64) -> i64:
    return max(i64(1), min(faces, i64(256)))


class _MissileAttack(ThingPointer):
    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.kind = arguments.kind_or_unknown("missile")
        self.up = wrap(arguments.number("up") * UNIT)
        self.angle: i64 = (arguments.number("angle") % 360 << 32) // 360
        self.melee = OptionalFrame(arguments, "melee_frame")

    def prefers_melee(self, world: World, thing: Thing, target: Thing) -> bool:
        attack_checks.face(world, thing, target)
        frame = self.melee.for_thing(world, thing)
        if frame is None or not attack_checks.is_in_melee_range(world, thing, target):
            return False
        frames.set_state(world, thing, frame)
        return True

    def fire_along(self, world: World, thing: Thing, target: Thing, angle: i64) -> Thing:
        dx = target.x - thing.x
        climb = missiles.climb_for(world, self.kind, dx, target.y - thing.y, target.z - thing.z)
        z = missiles.muzzle(thing) + self.up
        return missiles.fire_along(world, thing, z, angle, climb, self.kind)


class MissileAttack(_MissileAttack):
    spec: ClassVar = Spec(
        "A_MissileAttack",
        "Fires any missile at the target, or ahead if there is none.",
        in_order(
            Argument("missile", "thing"),
            Argument("homing", "keyword", words="normal homing"),
            Argument("up", "integer"),
            Argument("angle", "degrees"),
            Argument("melee_frame", "frame"),
        ),
        attacks=True,
        traits=("sets tracer",),
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.homing = arguments.switch("homing")

    def run(self, world: World, thing: Thing) -> None:
        target = thing.target
        z = missiles.muzzle(thing) + self.up
        old = world.rules.old_pointers
        if target is None or (target.health <= 0 and not old):
            if not old:
                missiles.fire_along(world, thing, z, thing.angle + self.angle, 0, self.kind)
        elif not self.prefers_melee(world, thing, target):
            if self.angle == 0:
                missile = missiles.fire_from(world, thing, z, target, self.kind)
            else:
                missile = self.fire_along(world, thing, target, thing.angle + self.angle)
            if self.homing:
                missile.tracer = thing.target

    def effects(self) -> tuple[Damage, ...]:
        return deals("missile", thing=self.kind.number)


class MissileSpread(_MissileAttack):
    spec: ClassVar = Spec(
        "A_MissileSpread",
        "Fires two or more missiles, spread evenly over an angle.",
        in_order(
            Argument("missile", "thing"),
            Argument("count", "integer"),
            Argument("up", "integer"),
            Argument("angle", "degrees"),
            Argument("melee_frame", "frame"),
        ),
        attacks=True,
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.count = arguments.number("count")

    def run(self, world: World, thing: Thing) -> None:
        target = thing.target
        if target is None or self.count < 2 or self.prefers_melee(world, thing, target):
            return
        first = thing.angle - self.angle // 2
        for shot in range(self.count):
            angle = first + self.angle // (self.count - 1) * shot
            self.fire_along(world, thing, thing.target or target, angle)

    def effects(self) -> tuple[Damage, ...]:
        return deals("missile", times=self.count if self.count > 1 else 0, thing=self.kind.number)


class BulletAttack(ThingPointer):
    spec: ClassVar = Spec(
        "A_BulletAttack",
        "Fires bullets at the target.",
        in_order(
            Argument("sound", "sound"),
            Argument(
                "accuracy",
                "keyword",
                words="- always/ba_always never/ba_never ssg/ba_ssg monster/ba_monster",
            ),
            Argument("bullets", "integer"),
            Argument("damage", "integer"),
            Argument("dice", "integer"),
            Argument("puff", "text"),
        ),
        damage=deals("bullet", "damage", "dice", times="bullets"),
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.sound = arguments.number("sound")
        self.bullets = arguments.number("bullets")
        self.damage = arguments.number("damage")
        self.accuracy: i64 = arguments.number("accuracy") or _ACCURATE
        self.faces = clamp_die(arguments.number("dice"))
        self.puff = arguments.puff("puff")

    def run(self, world: World, thing: Thing) -> None:
        if attack_checks.face_target(world, thing) is None:
            return
        world.sound(thing, self.sound)
        rng = world.rng
        reach: i64 = hitscan.BULLET_RANGE
        slope = hitscan.aim(world, thing, thing.angle, reach, False)
        accuracy = self.accuracy
        for _ in range(self.bullets):
            world.count_step(thing)
            amount = self.damage * rng.roll(streams.MONSTER_BULLET, self.faces)
            angle = thing.angle
            if _AS_A_REFIRE <= accuracy <= _AS_A_MONSTER:  # each is twice as wide as the last
                angle += rng.spread(streams.MONSTER_BULLET_ANGLE) << (16 + accuracy)
            if accuracy == _AS_A_SUPER_SHOTGUN:
                slope += rng.spread(streams.MONSTER_BULLET_ANGLE) << 5
            if accuracy <= _AS_A_MONSTER:
                hitscan.shoot_with(world, self.puff, thing, angle, reach, slope, amount)
