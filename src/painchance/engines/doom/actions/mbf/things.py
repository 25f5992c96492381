"""MBF's codepointers for things. Their arguments are a frame's two spare fields."""

from __future__ import annotations

from typing import ClassVar, Final, final

from mypy_extensions import i64

from painchance.engines.doom.actions.arguments import Argument, Arguments, in_order, leading_integer
from painchance.engines.doom.actions.doom.deaths import blow_up
from painchance.engines.doom.actions.spec import Spec, ThingPointer
from painchance.engines.doom.sim import frames, spawning
from painchance.engines.doom.sim.combat import damage, missiles
from painchance.engines.doom.sim.content import ThingType
from painchance.engines.doom.sim.fault import describe
from painchance.engines.doom.sim.ids import flags, kinds
from painchance.engines.doom.sim.math import streams, trig
from painchance.engines.doom.sim.math.fixed import UNIT, mul, rough_distance, short, unsigned, wrap
from painchance.engines.doom.sim.monsters import attack_checks, rosters
from painchance.engines.doom.sim.player.player import Player
from painchance.engines.doom.sim.specials import triggers
from painchance.engines.doom.sim.thing import COUNTERS, LINE_SPENT, Thing
from painchance.engines.doom.sim.world import World
from painchance.model.effects import OWN, Damage, deals


def _whole_degrees(arguments: Arguments) -> i64:
    """The engine divides as if unsigned, so a negative angle comes out some way off."""
    return ((arguments.value("angle") << 32) % (1 << 64) // 360) & 0xFFFFFFFF


def die(world: World, thing: Thing) -> None:
    thing.flags2 &= ~flags.INVULNERABLE
    damage.damage_thing(world, thing, None, None, thing.health)


def throw_cloud(
    world: World, thing: Thing, kind: ThingType, width: i64, steepness: i64, speed: i64
) -> None:
    for east in range(-width, width + 1, 8):
        for north in range(-width, width + 1, 8):
            rise = rough_distance(east, north) * steepness
            z = missiles.muzzle(thing)
            ball = missiles.fire_toward(
                world, thing, z, east * UNIT, north * UNIT, rise, thing, kind
            )
            ball.momx = mul(ball.momx, speed)
            ball.momy = mul(ball.momy, speed)
            ball.momz = mul(ball.momz, speed)
            ball.flags &= ~flags.NOGRAVITY


class Die(ThingPointer):
    spec: ClassVar = Spec("A_Die", "Takes all of the thing's health.", role="die")

    def run(self, world: World, thing: Thing) -> None:
        die(world, thing)


class Detonate(ThingPointer):
    spec: ClassVar = Spec(
        "A_Detonate",
        "Blasts for the thing's missile damage.",
        damage=deals("blast", OWN, radius=OWN),
    )

    def run(self, world: World, thing: Thing) -> None:
        blow_up(world, thing, thing.damage, thing.damage)


class Mushroom(ThingPointer):
    spec: ClassVar = Spec(
        "A_Mushroom",
        "Explodes, and throws up a cloud of fireballs as wide as its missile damage.",
        (Argument("steepness", "fixed", "misc1"), Argument("speed", "fixed", "misc2")),
        in_order(Argument("missile", "thing")),
        traits=("aims",),
        spawns=(kinds.MANCUBUS_BALL,),
        damage=deals("blast", 128, radius=128) + deals("cloud", OWN),
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.steepness: i64 = arguments.number("steepness") or 4 * UNIT
        self.speed: i64 = arguments.number("speed") or UNIT // 2
        self.kind = arguments.kind("missile") or arguments.content.kind(kinds.MANCUBUS_BALL)

    def run(self, world: World, thing: Thing) -> None:
        width = thing.damage
        blow_up(world, thing, 128, 128)
        throw_cloud(world, thing, self.kind, width, self.steepness, self.speed)


class Spawn(ThingPointer):
    spec: ClassVar = Spec(
        "A_Spawn",
        "Spawns a thing at a height above this one.",
        (Argument("thing", "thing", "misc1"), Argument("height", "integer", "misc2")),
        role="spawn",
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.kind = arguments.kind_or_unknown("thing") if arguments.switch("thing") else None
        self.height = arguments.number("height")

    def run(self, world: World, thing: Thing) -> None:
        if self.kind is not None:
            child = spawning.spawn(world, self.kind, thing.x, thing.y, thing.z + self.height * UNIT)
            if world.rules.spawn_inherits_allegiance:
                rosters.take_side_of(child, thing)


TURN: Final = (Argument("angle", "degrees", "misc1"),)
TURN_EXTRAS: Final = in_order(
    Argument("source", "keyword", words="usemisc1 usecounterasdeg usecounterasbam useconstant"),
    Argument("counter_or_angle", "angle"),
)


@final
class Turning:
    def __init__(self, arguments: Arguments) -> None:
        self.source = arguments.number("source")
        self.counter = wrap(leading_integer(arguments.text("counter_or_angle")) & 0xFFFFFFFF)
        self.angle: i64 = _whole_degrees(arguments)
        if self.source == 3:
            self.angle = arguments.number("counter_or_angle")

    def apply(self, thing: Thing) -> None:
        turn = self.angle
        if self.source == 1 or self.source == 2:
            turn = thing.counters[self.counter] if 0 <= self.counter < COUNTERS else 0
        if self.source == 1:
            turn = trig.DEG1 * turn if turn % 45 else trig.DEG45 * (turn // 45)
        thing.angle = unsigned(thing.angle + turn)


class Turn(ThingPointer):
    spec: ClassVar = Spec("A_Turn", "Turns left by an angle.", TURN, TURN_EXTRAS)

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.turning = Turning(arguments)

    def run(self, world: World, thing: Thing) -> None:
        self.turning.apply(thing)


class Face(ThingPointer):
    spec: ClassVar = Spec(
        "A_Face", "Turns to a compass angle.", (Argument("angle", "degrees", "misc1"),)
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.angle = _whole_degrees(arguments)

    def run(self, world: World, thing: Thing) -> None:
        thing.angle = self.angle


class Scratch(ThingPointer):
    spec: ClassVar = Spec(
        "A_Scratch",
        "Strikes a target in melee range for a set amount.",
        (Argument("damage", "integer", "misc1"), Argument("sound", "sound", "misc2")),
        in_order(
            Argument("source", "keyword", words="usemisc1 usedamage usecounter useconstant"),
            Argument("counter_or_damage", "integer"),
            Argument("other_sound", "sound"),
            Argument("damage_type", "text"),
        ),
        attacks=True,
        role="melee",
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.source = arguments.number("source")
        self.amount = arguments.number("counter_or_damage" if 2 <= self.source <= 3 else "damage")
        self.sound: i64 = arguments.number("sound") or arguments.number("other_sound")
        self.damage_type = arguments.damage_type("damage_type", "hit" if arguments.is_text else "")

    def run(self, world: World, thing: Thing) -> None:
        amount = thing.damage if self.source == 1 else self.amount
        if self.source == 2:
            if not 0 <= amount < COUNTERS:
                return
            amount = thing.counters[amount]
        target = attack_checks.face_target(world, thing)
        if target is not None and attack_checks.is_in_melee_range(world, thing, target):
            world.sound(thing, self.sound)
            damage.damage_thing(world, target, thing, thing, amount, self.damage_type)

    def effects(self) -> tuple[Damage, ...]:
        if self.source == 2:
            return deals("melee")
        return deals("melee", OWN) if self.source == 1 else deals("melee", self.amount)


class PlaySound(ThingPointer):
    spec: ClassVar = Spec(
        "A_PlaySound",
        "Makes a sound.",
        (Argument("sound", "sound", "misc1"), Argument("everywhere", "switch", "misc2")),
        cosmetic=True,
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.sound = arguments.number("sound")
        self.everywhere = arguments.switch("everywhere")

    def run(self, world: World, thing: Thing) -> None:
        world.sound(None if self.everywhere else thing, self.sound)


class RandomJump(ThingPointer):
    spec: ClassVar = Spec(
        "A_RandomJump",
        "Goes to a frame with a chance out of 256.",
        (Argument("frame", "frame", "misc1"), Argument("chance", "integer", "misc2")),
        jumps="chance",
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.destination = arguments.destination("frame")
        self.chance = arguments.number("chance")

    def run(self, world: World, thing: Thing) -> None:
        frame = self.destination.frame
        if frame is not None and world.rng.draw(streams.RANDOM_JUMP) < self.chance:
            frames.set_state(world, thing, frame)


class LineEffect(ThingPointer):
    spec: ClassVar = Spec(
        "A_LineEffect",
        "Sets off a line special, as a player with no keys would.",
        (Argument("special", "integer", "misc1"), Argument("tag", "integer", "misc2")),
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.special = short(arguments.number("special"))
        self.tag = short(arguments.number("tag"))

    def run(self, world: World, thing: Thing) -> None:
        if self.special == 0 or thing.marks & LINE_SPENT:
            self._warn_of_crash(world, thing)
            return
        # dsda-doom 0.29 writes the special back into the frame, so stairs alternate for all.
        changed = world.player.leftovers.line_effects
        frame = thing.frame.number
        if changed.get(frame) == 0:
            self._warn_of_crash(world, thing)
        left = self._trigger(world, thing, changed.get(frame) or self.special)
        if left == 0:
            thing.marks |= LINE_SPENT
        if not world.rules.eternity_pointers:
            changed[frame] = left

    def _warn_of_crash(self, world: World, thing: Thing) -> None:
        if not world.rules.eternity_pointers:
            cause = (
                "its line special is 0 or has been used up: that is harmless in MBF, Woof and "
                "dsda-doom since July 2026, but dsda-doom 0.29.4 and older can crash"
            )
            world.warn(describe(thing, "old-ports", cause))

    def _trigger(self, world: World, thing: Thing, special: i64) -> i64:
        """Gives what is left of the special."""
        owner = thing.player
        stand_in = Player(world.content, world.nobody)
        stand_in.health = 100
        thing.player = stand_in
        left = triggers.imagine(world, thing, special, self.tag, False)
        thing.player = owner
        return left
