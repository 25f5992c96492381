"""MBF's codepointers for things. Their arguments are a frame's two spare fields."""

from __future__ import annotations

from typing import ClassVar, final

from mypy_extensions import i64

from painchance.actions.arguments import (
    DEGREES,
    FIXED,
    FRAME,
    INTEGER,
    SOUND,
    SWITCH,
    THING,
    Argument,
    Arguments,
)
from painchance.actions.spec import Spec, ThingPointer
from painchance.sim import (
    blast,
    damage,
    flags,
    frames,
    kinds,
    missiles,
    rosters,
    spawning,
    streams,
    tactics,
)
from painchance.sim.fault import fault
from painchance.sim.fixed import UNIT, mul, rough_distance, short, unsigned
from painchance.sim.player import Player
from painchance.sim.specials import triggers
from painchance.sim.thing import Thing
from painchance.sim.world import World


def _whole_degrees(arguments: Arguments) -> i64:
    """The engine divides as if unsigned, so a negative angle comes out some way off."""
    return ((arguments.value("angle") << 32) % (1 << 64) // 360) & 0xFFFFFFFF


@final
class Die(ThingPointer):
    spec: ClassVar[Spec] = Spec("Die", "Takes all of the thing's health.", "mbf")

    def run(self, world: World, thing: Thing) -> None:
        damage.hurt(world, thing, None, None, thing.health)


@final
class Detonate(ThingPointer):
    spec: ClassVar[Spec] = Spec("Detonate", "Blasts for the thing's missile damage.", "mbf")

    def run(self, world: World, thing: Thing) -> None:
        blast.explode(world, thing, thing.target, thing.kind.damage, thing.kind.damage)


@final
class Mushroom(ThingPointer):
    spec: ClassVar[Spec] = Spec(
        "Mushroom",
        "Explodes, and throws up a cloud of fireballs as wide as its missile damage.",
        "mbf",
        (Argument("steepness", FIXED, "misc1"), Argument("speed", FIXED, "misc2")),
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.steepness: i64 = arguments.number("steepness") or 4 * UNIT
        self.speed: i64 = arguments.number("speed") or UNIT // 2

    def run(self, world: World, thing: Thing) -> None:
        width = thing.kind.damage
        blast.explode(world, thing, thing.target, 128, 128)
        kind = world.content.kind(kinds.MANCUBUS_BALL)
        for east in range(-width, width + 1, 8):
            for north in range(-width, width + 1, 8):
                rise = rough_distance(east, north) * self.steepness
                z = missiles.muzzle(thing)
                ball = missiles.fire_toward(
                    world, thing, z, east * UNIT, north * UNIT, rise, thing, kind
                )
                ball.momx = mul(ball.momx, self.speed)
                ball.momy = mul(ball.momy, self.speed)
                ball.momz = mul(ball.momz, self.speed)
                ball.flags &= ~flags.NOGRAVITY


@final
class Spawn(ThingPointer):
    spec: ClassVar[Spec] = Spec(
        "Spawn",
        "Spawns a thing at a height above this one.",
        "mbf",
        (Argument("thing", THING, "misc1"), Argument("height", INTEGER, "misc2")),
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.kind = arguments.kind("thing")
        self.height = arguments.number("height")

    def run(self, world: World, thing: Thing) -> None:
        if self.kind is not None:
            child = spawning.spawn(world, self.kind, thing.x, thing.y, thing.z + self.height * UNIT)
            if world.rules.spawn_inherits_allegiance:
                rosters.take_side_of(child, thing)


@final
class Turn(ThingPointer):
    spec: ClassVar[Spec] = Spec(
        "Turn", "Turns left by an angle.", "mbf", (Argument("angle", DEGREES, "misc1"),)
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.angle = _whole_degrees(arguments)

    def run(self, world: World, thing: Thing) -> None:
        thing.angle = unsigned(thing.angle + self.angle)


@final
class Face(ThingPointer):
    spec: ClassVar[Spec] = Spec(
        "Face", "Turns to a compass angle.", "mbf", (Argument("angle", DEGREES, "misc1"),)
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.angle = _whole_degrees(arguments)

    def run(self, world: World, thing: Thing) -> None:
        thing.angle = self.angle


@final
class Scratch(ThingPointer):
    spec: ClassVar[Spec] = Spec(
        "Scratch",
        "Strikes a target in melee range for a set amount.",
        "mbf",
        (Argument("damage", INTEGER, "misc1"), Argument("sound", SOUND, "misc2")),
        attacks=True,
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.damage = arguments.number("damage")
        self.sound = arguments.number("sound")

    def run(self, world: World, thing: Thing) -> None:
        target = tactics.face_target(world, thing)
        if target is not None and tactics.is_in_melee_range(world, thing, target):
            world.sound(thing, self.sound)
            damage.hurt(world, target, thing, thing, self.damage)


@final
class PlaySound(ThingPointer):
    spec: ClassVar[Spec] = Spec(
        "PlaySound",
        "Makes a sound.",
        "mbf",
        (Argument("sound", SOUND, "misc1"), Argument("everywhere", SWITCH, "misc2")),
        cosmetic=True,
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.sound = arguments.number("sound")
        self.everywhere = arguments.switch("everywhere")

    def run(self, world: World, thing: Thing) -> None:
        world.sound(None if self.everywhere else thing, self.sound)


@final
class RandomJump(ThingPointer):
    spec: ClassVar[Spec] = Spec(
        "RandomJump",
        "Goes to a frame with a chance out of 256.",
        "mbf",
        (Argument("frame", FRAME, "misc1"), Argument("chance", INTEGER, "misc2")),
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.destination = arguments.destination("frame")
        self.chance = arguments.number("chance")

    def run(self, world: World, thing: Thing) -> None:
        frame = self.destination.frame
        if frame is not None and world.dice.draw(streams.RANDOM_JUMP) < self.chance:
            frames.enter(world, thing, frame)


@final
class LineEffect(ThingPointer):
    spec: ClassVar[Spec] = Spec(
        "LineEffect",
        "Sets off a line special, as a player with no keys would.",
        "mbf",
        (Argument("special", INTEGER, "misc1"), Argument("tag", INTEGER, "misc2")),
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.special = short(arguments.number("special"))
        self.tag = short(arguments.number("tag"))

    def run(self, world: World, thing: Thing) -> None:
        # The engine writes the special back into the frame, so a once-only one is spent for all.
        changed = world.player.leftovers.line_effects
        frame = thing.frame.number
        special = changed.get(frame, self.special)
        if special == 0:
            raise fault(thing, "its line special is 0 or already spent, so the engine would crash")
        owner = thing.player
        stand_in = Player(world.content, world.nobody)
        stand_in.health = 100
        thing.player = stand_in
        changed[frame] = triggers.imagine(world, thing, special, self.tag, False)
        thing.player = owner
