"""Spawning things of any kind."""

from __future__ import annotations

from typing import ClassVar, Final

from mypy_extensions import i64

from painchance.engines.doom.actions.arguments import Argument, Arguments, in_order
from painchance.engines.doom.actions.eternity.optional_frame import OptionalFrame
from painchance.engines.doom.actions.spec import Spec, ThingPointer
from painchance.engines.doom.sim import frames, spawning
from painchance.engines.doom.sim.fault import fault
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.math import streams, trig
from painchance.engines.doom.sim.math.fixed import UNIT, quotient, unsigned, wrap
from painchance.engines.doom.sim.monsters import rosters
from painchance.engines.doom.sim.physics import collision
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World

_ABSOLUTE_ANGLE: Final = 1
_ABSOLUTE_VELOCITY: Final = 2
_ABSOLUTE_POSITION: Final = 4
_NEEDS_ROOM: Final = 8


def _sixteenths(arguments: Arguments, name: str) -> i64:
    return quotient(wrap(arguments.number(name) * UNIT), 16)


def _in_256ths(arguments: Arguments, name: str) -> i64:
    return quotient(wrap(arguments.number(name) * 256), 360)


def _scatter(world: World, centre: i64, width: i64) -> i64:
    """An angle, from two given in 256ths of a turn."""
    offset = (width >> 1) - quotient(world.rng.draw(streams.STEAM) * width, 255)
    return ((centre + offset) & 255) << 24


class SpawnAbove(ThingPointer):
    spec: ClassVar = Spec(
        "A_SpawnAbove",
        "Spawns a thing above this one, in any frame.",
        in_order(Argument("thing", "thing"), Argument("frame", "frame"), Argument("up", "integer")),
        jumps="never",
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.kind = arguments.kind_or_unknown("thing")
        self.frame = OptionalFrame(arguments, "frame")
        self.up = arguments.number("up")

    def run(self, world: World, thing: Thing) -> None:
        frame = self.frame.for_thing(world, thing)
        child = spawning.spawn(world, self.kind, thing.x, thing.y, thing.z + self.up * UNIT)
        frames.jump(world, child, frame)


class SpawnEx(ThingPointer):
    spec: ClassVar = Spec(
        "A_SpawnEx",
        "By a chance out of 256, spawns a thing, placed and moving as given.",
        in_order(
            Argument("thing", "thing"),
            Argument(
                "options",
                "options",
                words="absoluteangle absolutevelocity absoluteposition checkposition",
            ),
            Argument("forward", "fixed"),
            Argument("left", "fixed"),
            Argument("up", "fixed"),
            Argument("forward_speed", "fixed"),
            Argument("left_speed", "fixed"),
            Argument("up_speed", "fixed"),
            Argument("angle", "angle"),
            Argument("chance", "integer", default=256),
        ),
        traits=("needs thing",),
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.kind = arguments.kind("thing")
        self.options = arguments.number("options")
        self.forward = arguments.number("forward")
        self.left = arguments.number("left")
        self.up = arguments.number("up")
        self.forward_speed = arguments.number("forward_speed")
        self.left_speed = arguments.number("left_speed")
        self.up_speed = arguments.number("up_speed")
        self.angle = arguments.number("angle")
        self.chance = arguments.number("chance")
        kind = self.kind
        self.attacks = kind is not None and kind.flags & flags.MISSILE != 0 and kind.damage > 0

    def run(self, world: World, thing: Thing) -> None:
        if world.rng.draw(streams.SPAWN_CHANCE) >= self.chance:
            return
        if self.kind is None:
            raise fault(
                thing, "undefined-thing", "SpawnEx names no thing, so the engine would crash"
            )
        angle = unsigned(self.angle + (0 if self.options & _ABSOLUTE_ANGLE else thing.angle))
        x, y = trig.rotate(self.forward, self.left, angle)
        z = self.up
        if not self.options & _ABSOLUTE_POSITION:
            x, y, z = x + thing.x, y + thing.y, z + thing.z
        child = spawning.spawn(world, self.kind, x, y, z)
        if self.options & _NEEDS_ROOM:
            if not collision.check_position_at(world, child, child.x, child.y, child.z):
                spawning.remove(world, child)
                return
        rosters.take_side_of(child, thing)
        child.angle = angle
        child.momx, child.momy, child.momz = self.forward_speed, self.left_speed, self.up_speed
        if not self.options & _ABSOLUTE_VELOCITY:
            child.momx, child.momy = trig.rotate(child.momx, child.momy, angle)
        if child.flags & flags.MISSILE:
            is_missile = (thing.flags | thing.kind.flags) & flags.MISSILE != 0
            child.target = (thing.target if is_missile else None) or thing


class SteamSpawn(ThingPointer):
    spec: ClassVar = Spec(
        "A_SteamSpawn",
        "Sprays a thing ahead, within a cone.",
        in_order(
            Argument("thing", "thing"),
            Argument("horizontal_range", "degrees"),
            Argument("elevation", "degrees"),
            Argument("vertical_range", "degrees"),
            Argument("speed", "integer"),
        ),
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.kind = arguments.kind_or_unknown("thing")
        self.width = _in_256ths(arguments, "horizontal_range")
        self.elevation = _in_256ths(arguments, "elevation")
        self.height = _in_256ths(arguments, "vertical_range")
        self.speed = wrap(arguments.number("speed") * UNIT)

    def run(self, world: World, thing: Thing) -> None:
        angle = _scatter(world, thing.angle >> 24, self.width)
        elevation = _scatter(world, self.elevation, self.height)
        steam = spawning.spawn(world, self.kind, thing.x, thing.y, thing.z)
        level_speed, steam.momz = trig.rotate(self.speed, 0, elevation)
        steam.momx, steam.momy = trig.rotate(level_speed, 0, angle)


class EjectCasing(ThingPointer):
    spec: ClassVar = Spec(
        "A_EjectCasing",
        "Spawns a thing beside this one, facing outward. Distances are in sixteenths.",
        in_order(
            Argument("forward", "integer"),
            Argument("right", "integer"),
            Argument("up", "integer"),
            Argument("thing", "thing"),
        ),
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.kind = arguments.kind_or_unknown("thing")
        self.forward = _sixteenths(arguments, "forward")
        self.right = _sixteenths(arguments, "right")
        self.up = _sixteenths(arguments, "up")

    def run(self, world: World, thing: Thing) -> None:
        side = thing.angle - trig.DEG90
        ahead_x, ahead_y = trig.rotate(self.forward, 0, thing.angle)
        aside_x, aside_y = trig.rotate(self.right, 0, side)
        z = thing.z + self.up + (0 if thing.player is None else thing.player.eye_height)
        x = thing.x + ahead_x + aside_x
        casing = spawning.spawn(world, self.kind, x, thing.y + ahead_y + aside_y, z)
        casing.angle = unsigned(side if self.right >= 0 else side + trig.DEG180)


class CasingThrust(ThingPointer):
    spec: ClassVar = Spec(
        "A_CasingThrust",
        "Throws the thing ahead and up, a little at random. Speeds are in sixteenths.",
        in_order(Argument("speed", "integer"), Argument("up_speed", "integer")),
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.speed = _sixteenths(arguments, "speed")
        self.up_speed = _sixteenths(arguments, "up_speed")

    def run(self, world: World, thing: Thing) -> None:
        momx, momy = trig.rotate(self.speed, 0, thing.angle)
        thing.momx = momx + (world.rng.spread(streams.CASING) << 8)
        thing.momy = momy + (world.rng.spread(streams.CASING) << 8)
        thing.momz = self.up_speed + (world.rng.spread(streams.CASING) << 8)
