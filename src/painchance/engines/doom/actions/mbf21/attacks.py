"""MBF21's attacks and other codepointers for things."""

from __future__ import annotations

from typing import ClassVar, Final

from painchance.engines.doom.actions.arguments import Argument, Arguments
from painchance.engines.doom.actions.doom.vile import heal_or_chase
from painchance.engines.doom.actions.mbf21 import shots
from painchance.engines.doom.actions.spec import Spec, ThingPointer
from painchance.engines.doom.sim import spawning
from painchance.engines.doom.sim.combat import blast, damage, hitscan, missiles
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.map import noise
from painchance.engines.doom.sim.math import trig
from painchance.engines.doom.sim.math.fixed import unsigned
from painchance.engines.doom.sim.monsters import attack_checks
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World
from painchance.model.effects import deals

_PROJECTILE: Final = flags.MISSILE | flags.BOUNCES


class SpawnObject(ThingPointer):
    spec: ClassVar = Spec(
        "A_SpawnObject",
        "Spawns a thing, placed and moving relative to this one.",
        (
            Argument("thing", "thing", "arg1"),
            Argument("angle", "fixed degrees", "arg2"),
            Argument("forward", "fixed", "arg3"),
            Argument("left", "fixed", "arg4"),
            Argument("up", "fixed", "arg5"),
            Argument("forward_speed", "fixed", "arg6"),
            Argument("left_speed", "fixed", "arg7"),
            Argument("up_speed", "fixed", "arg8"),
        ),
        role="spawn",
        traits=("idle",),
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        kind = arguments.kind("thing")
        self.kind = kind
        self.turn = trig.turn_of_fixed_degrees(arguments.number("angle"))
        self.forward = arguments.number("forward")
        self.left = arguments.number("left")
        self.up = arguments.number("up")
        self.forward_speed = arguments.number("forward_speed")
        self.left_speed = arguments.number("left_speed")
        self.up_speed = arguments.number("up_speed")
        self.attacks = kind is not None and kind.flags & flags.MISSILE != 0 and kind.damage != 0

    def run(self, world: World, thing: Thing) -> None:
        kind = self.kind
        if kind is None:
            return
        angle = unsigned(thing.angle + self.turn)
        dx, dy = trig.rotate(self.forward, self.left, angle)
        child = spawning.spawn(world, kind, thing.x + dx, thing.y + dy, thing.z + self.up)
        child.angle = angle
        child.momx, child.momy = trig.rotate(self.forward_speed, self.left_speed, angle)
        child.momz = self.up_speed
        if kind.flags & _PROJECTILE:
            inherits = thing.kind.flags & _PROJECTILE != 0
            child.target = thing.target if inherits else thing
            child.tracer = thing.tracer if inherits else thing.target


class MonsterProjectile(ThingPointer):
    spec: ClassVar = Spec(
        "A_MonsterProjectile",
        "Fires any missile at the target.",
        shots.PROJECTILE_ARGUMENTS,
        traits=("aims", "sets tracer"),
        damage=deals("missile"),
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.kind = arguments.kind("thing")
        self.deflection = shots.Deflection(arguments)

    def run(self, world: World, thing: Thing) -> None:
        target = thing.target
        if target is not None and self.kind is not None:
            attack_checks.face(world, thing, target)
            missile = missiles.fire_at(world, thing, target, self.kind)
            self.deflection.apply(world, thing, missile)
            missile.tracer = thing.target


class MonsterBulletAttack(ThingPointer):
    spec: ClassVar = Spec(
        "A_MonsterBulletAttack",
        "Fires bullets at the target.",
        shots.bullet_arguments(damage=3, dice=5),
        damage=deals("bullet", "damage", "dice", times="bullets"),
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.volley = shots.Volley(arguments)

    def run(self, world: World, thing: Thing) -> None:
        if attack_checks.face_target(world, thing) is not None:
            world.sound(thing, thing.kind.attack_sound)
            slope = hitscan.aim(world, thing, thing.angle, hitscan.BULLET_RANGE, False)
            self.volley.fire(world, thing, slope)


class MonsterMeleeAttack(ThingPointer):
    spec: ClassVar = Spec(
        "A_MonsterMeleeAttack",
        "Strikes a target within a range, by default the thing's own.",
        (
            Argument("damage", "integer", "arg1", 3),
            Argument("dice", "integer", "arg2", 8),
            Argument("sound", "sound", "arg3"),
            Argument("range", "fixed", "arg4"),
        ),
        damage=deals("melee", "damage", "dice"),
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.damage = shots.Roll(arguments)
        self.sound = arguments.number("sound")
        self.reach = arguments.number("range")
        self.has_reach = self.reach != 0 or (arguments.is_text and arguments.text("range") != "")

    def run(self, world: World, thing: Thing) -> None:
        target = attack_checks.face_target(world, thing)
        reach = self.reach if self.has_reach else thing.kind.melee_range
        if target is not None and attack_checks.can_reach(world, thing, target, reach):
            world.sound(thing, self.sound)
            damage.strike(world, target, thing, self.damage.roll(world, thing))


class RadiusDamage(ThingPointer):
    spec: ClassVar = Spec(
        "A_RadiusDamage",
        "Blasts for any damage over any radius.",
        (Argument("damage", "integer", "arg1"), Argument("radius", "integer", "arg2")),
        damage=deals("blast", "damage", radius="radius"),
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.damage = arguments.number("damage")
        self.radius = arguments.number("radius")

    def run(self, world: World, thing: Thing) -> None:
        blast.explode(world, thing, thing.target, self.damage, self.radius)


class NoiseAlert(ThingPointer):
    spec: ClassVar = Spec(
        "A_NoiseAlert", "Alerts monsters in earshot to its target.", traits=("idle",)
    )

    def run(self, world: World, thing: Thing) -> None:
        if thing.target is not None:
            noise.alert(world, thing.target, thing)


class HealChase(ThingPointer):
    spec: ClassVar = Spec(
        "A_HealChase",
        "VileChase, with the thing's own radius and any frame and sound.",
        (Argument("frame", "frame", "arg1"), Argument("sound", "sound", "arg2")),
        role="chase",
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.destination = arguments.destination("frame")
        self.sound = arguments.number("sound")

    def run(self, world: World, thing: Thing) -> None:
        frame = self.destination.for_thing(thing)
        if frame is not None:
            heal_or_chase(world, thing, thing.kind.radius, frame, self.sound)
