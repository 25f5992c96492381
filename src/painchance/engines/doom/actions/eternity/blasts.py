"""Explosions."""

from __future__ import annotations

from typing import ClassVar

from painchance.engines.doom.actions.arguments import Argument, Arguments, in_order
from painchance.engines.doom.actions.doom.deaths import blow_up
from painchance.engines.doom.actions.eternity.attacks import clamp_die
from painchance.engines.doom.actions.mbf.things import die, throw_cloud
from painchance.engines.doom.actions.spec import Spec, ThingPointer
from painchance.engines.doom.sim.combat import blast, hitscan, missiles
from painchance.engines.doom.sim.eternity import terrain
from painchance.engines.doom.sim.fault import fault
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.map import noise
from painchance.engines.doom.sim.math import streams, trig
from painchance.engines.doom.sim.math.fixed import UNIT
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World
from painchance.model.effects import OWN, Damage, deals


class Nailbomb(ThingPointer):
    spec: ClassVar = Spec(
        "A_Nailbomb",
        "Explodes, and fires a ring of bullets.",
        in_order(
            Argument("damage", "integer", default=128),
            Argument("radius", "integer", default=128),
            Argument("nails", "integer", default=30),
            Argument("nail_damage", "integer", default=10),
            Argument("dice", "integer", default=1),
            Argument("puff", "text"),
        ),
        damage=deals("blast", "damage", radius="radius")
        + deals("ray", "nail_damage", "dice", times="nails"),
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.damage = arguments.number("damage")
        self.radius = arguments.number("radius")
        self.nails = arguments.number("nails")
        self.nail_damage = arguments.number("nail_damage")
        self.faces = clamp_die(arguments.number("dice"))
        self.puff = arguments.puff("puff")

    def run(self, world: World, thing: Thing) -> None:
        blow_up(world, thing, self.damage, self.radius)
        for nail in range(self.nails):
            amount = self.nail_damage
            if self.faces > 1:
                amount *= world.rng.roll(streams.NAIL, self.faces)
            angle = nail * (trig.DEG180 // self.nails * 2)
            hitscan.shoot_with(world, self.puff, thing, angle, hitscan.BULLET_RANGE, 0, amount)


class DetonateEx(ThingPointer):
    spec: ClassVar = Spec(
        "A_DetonateEx",
        "Blasts for any damage over any radius.",
        in_order(
            Argument("damage", "integer", default=128),
            Argument("radius", "integer", default=128),
            Argument("hurt_source", "switch", default=1),
            Argument("alert", "switch"),
            Argument("unused_5", "integer"),
            Argument("unused_6", "integer"),
            Argument("unused_7", "integer"),
            Argument("limit_height", "switch"),
            Argument("blame_self", "switch"),
        ),
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.damage = arguments.number("damage")
        self.radius = arguments.number("radius")
        self.spares_source = arguments.number("hurt_source") != 1
        self.alerts = arguments.number("alert") == 1
        self.is_flattened = arguments.number("limit_height") == 1
        self.blames_self = arguments.number("blame_self") == 1

    def run(self, world: World, thing: Thing) -> None:
        if self.damage <= 0 or self.radius <= 0:
            return
        source = thing if self.blames_self else thing.target or thing
        wave = blast.prepare(world, thing, source, self.damage, self.radius)
        wave.spares_source = self.spares_source
        wave.is_flattened = self.is_flattened
        blast.spread(world, wave)
        if self.alerts:
            noise.alert(world, source, thing)
        if world.rules.terrain:
            terrain.explode_over(world, thing, self.radius)

    def effects(self) -> tuple[Damage, ...]:
        return deals("blast", "damage", radius="radius") if self.damage > 0 else ()


class MushroomEx(ThingPointer):
    spec: ClassVar = Spec(
        "A_MushroomEx",
        "Mushroom, with any missile, size and blast.",
        in_order(
            Argument("missile", "thing"),
            Argument("width", "integer"),
            Argument("steepness", "fixed", default=4 * UNIT),
            Argument("speed", "fixed", default=UNIT // 2),
            Argument("damage", "integer", default=128),
            Argument("radius", "integer", default=128),
        ),
        traits=("needs thing",),
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.kind = arguments.kind("missile")
        self.has_width = arguments.text("width") != ""
        self.width = arguments.number("width")
        self.steepness = arguments.number("steepness")
        self.speed = arguments.number("speed")
        self.damage = arguments.number("damage")
        self.radius = arguments.number("radius")

    def run(self, world: World, thing: Thing) -> None:
        if self.kind is None:
            raise fault(
                thing, "undefined-thing", "MushroomEx names no missile, so the engine would crash"
            )
        width = self.width if self.has_width else thing.damage
        blow_up(world, thing, self.damage, self.radius)
        throw_cloud(world, thing, self.kind, width, self.steepness, self.speed)

    def effects(self) -> tuple[Damage, ...]:
        cloud = deals("cloud", "width" if self.has_width else OWN)
        return deals("blast", "damage", radius="radius") + cloud


class SelfDestruct(ThingPointer):
    spec: ClassVar = Spec(
        "A_SelfDestruct", "Explodes if it is a missile, and otherwise dies.", role="explode"
    )

    def run(self, world: World, thing: Thing) -> None:
        if thing.flags & (flags.MISSILE | flags.BOUNCES):
            missiles.explode(world, thing)
        else:
            die(world, thing)
