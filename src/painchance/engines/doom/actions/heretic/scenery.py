"""Teleporter glitter, gas pods and volcanoes."""

from __future__ import annotations

from typing import ClassVar, Final

from mypy_extensions import i64

from painchance.engines.doom.actions.arguments import Argument, Arguments, in_order
from painchance.engines.doom.actions.heretic import common
from painchance.engines.doom.actions.spec import Spec, ThingPointer
from painchance.engines.doom.sim import spawning
from painchance.engines.doom.sim.combat import blast, damage, missiles, puffs
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.math import streams, trig
from painchance.engines.doom.sim.math.fixed import UNIT, quotient, wrap
from painchance.engines.doom.sim.physics import collision
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World
from painchance.model.effects import deals

_POD: Final = 305
_GOO: Final = 306
_RED_GLITTER: Final = 332
_BLUE_GLITTER: Final = 333
_LAVA_BALL: Final = 369
_LAVA_DROP: Final = 370
_POD_GROWING: Final = 2013

_NEW_POD_SOUND: Final = 333
_ERUPTION_SOUND: Final = 341

_MOST_PODS: Final = 16


def _jitter(world: World) -> i64:
    return ((world.rng.draw(streams.GLITTER) & 31) - 16) * UNIT


def _glitter(world: World, thing: Thing, number: i64) -> None:
    y = thing.y + _jitter(world)
    x = thing.x + _jitter(world)
    spawning.spawn_stock(world, number, x, y, thing.sector.floor).momz = UNIT // 4


class SpawnGlitter(ThingPointer):
    spec: ClassVar = Spec(
        "A_SpawnGlitter",
        "Spawns a rising thing on the floor nearby. Its speed is in eighths.",
        in_order(Argument("thing", "thing"), Argument("speed", "integer")),
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.kind = arguments.kind_or_unknown("thing")
        self.speed: i64 = quotient(wrap(arguments.number("speed") * UNIT), 8) or UNIT // 4

    def run(self, world: World, thing: Thing) -> None:
        x = thing.x + _jitter(world)
        y = thing.y + _jitter(world)
        spawning.spawn(world, self.kind, x, y, thing.floor).momz = self.speed


class SpawnTeleGlitter(ThingPointer):
    spec: ClassVar = Spec(
        "A_SpawnTeleGlitter", "Spawns red glitter on the floor nearby.", spawns=(_RED_GLITTER,)
    )

    def run(self, world: World, thing: Thing) -> None:
        _glitter(world, thing, _RED_GLITTER)


class SpawnTeleGlitter2(ThingPointer):
    spec: ClassVar = Spec(
        "A_SpawnTeleGlitter2", "Spawns blue glitter on the floor nearby.", spawns=(_BLUE_GLITTER,)
    )

    def run(self, world: World, thing: Thing) -> None:
        _glitter(world, thing, _BLUE_GLITTER)


class AccelGlitter(ThingPointer):
    spec: ClassVar = Spec("A_AccelGlitter", "Adds half to its vertical speed.")

    def run(self, world: World, thing: Thing) -> None:
        thing.momz = wrap(thing.momz + quotient(thing.momz, 2))


class PodPain(ThingPointer):
    spec: ClassVar = Spec("A_PodPain", "Half the time spits goo, and rarely twice.", spawns=(_GOO,))

    def run(self, world: World, thing: Thing) -> None:
        draw = world.rng.draw(streams.POD_GOO)
        for _ in range(i64(0 if draw < 128 else 2 if draw > 240 else 1)):
            goo = common.emit(world, thing, _GOO, 48)
            goo.target = thing
            puffs.fling(world, goo, streams.POD_GOO, 9)
            goo.momz = UNIT // 2 + (world.rng.draw(streams.POD_GOO) << 9)


class MakePod(ThingPointer):
    spec: ClassVar = Spec(
        "A_MakePod",
        "Grows a pod and pushes it away, if there is room and it has fewer than 16.",
        spawns=(_POD,),
        damage=deals("unknown"),
        keeps=(0, "pods"),
    )

    def run(self, world: World, thing: Thing) -> None:
        if thing.counters[0] >= _MOST_PODS:
            return
        pod = spawning.spawn_stock(world, _POD, thing.x, thing.y, spawning.ON_FLOOR)
        if not collision.check_position(world, pod, pod.x, pod.y):
            spawning.remove(world, pod)
            return
        common.go_to(world, pod, _POD_GROWING)
        world.sound(pod, _NEW_POD_SOUND)
        damage.thrust(pod, world.rng.draw(streams.MAKE_POD) << 24, 9 * UNIT // 2)
        pod.tracer = thing
        thing.set_counter(0, thing.counters[0] + 1)


class RemovePod(ThingPointer):
    spec: ClassVar = Spec(
        "A_RemovePod", "Tells the generator that made it that it has one pod fewer."
    )

    def run(self, world: World, thing: Thing) -> None:
        generator = thing.tracer
        if generator is not None and generator.counters[0] > 0:
            generator.set_counter(0, generator.counters[0] - 1)


class VolcanoSet(ThingPointer):
    spec: ClassVar = Spec(
        "A_VolcanoSet", "Makes this frame last from 105 to 232 tics.", role="set tics"
    )

    def run(self, world: World, thing: Thing) -> None:
        thing.tics = 105 + (world.rng.draw(streams.SET_TICS) & 127)


class VolcanoBlast(ThingPointer):
    spec: ClassVar = Spec(
        "A_VolcanoBlast",
        "Throws up one to three balls of lava.",
        attacks=True,
        spawns=(_LAVA_BALL,),
    )

    def run(self, world: World, thing: Thing) -> None:
        for _ in range(world.rng.roll(streams.VOLCANO, 3)):
            ball = common.emit(world, thing, _LAVA_BALL, 44)
            ball.target = thing
            world.sound(ball, _ERUPTION_SOUND)
            ball.angle = world.rng.draw(streams.VOLCANO) << 24
            ball.momx, ball.momy = trig.rotate(UNIT, 0, ball.angle)
            ball.momz = 5 * UNIT // 2 + (world.rng.draw(streams.VOLCANO) << 10)
            missiles.release(world, ball)


class VolcBallImpact(ThingPointer):
    spec: ClassVar = Spec(
        "A_VolcBallImpact",
        "Blasts for 25, and splits into four drops.",
        spawns=(_LAVA_DROP,),
        damage=deals("unknown"),
    )

    def run(self, world: World, thing: Thing) -> None:
        if thing.z <= thing.floor:
            thing.flags |= flags.NOGRAVITY
            thing.flags2 &= ~flags.LOGRAV
            thing.z += 28 * UNIT
        blast.explode(world, thing, thing.target, 25, 25)
        for quarter in range(i64(4)):
            drop = common.emit(world, thing, _LAVA_DROP)
            drop.target = thing.target
            drop.angle = quarter * trig.DEG90
            drop.momx, drop.momy = trig.rotate(7 * UNIT // 10, 0, drop.angle)
            drop.momz = UNIT + (world.rng.draw(streams.VOLCANO_SPRAY) << 9)
            missiles.release(world, drop)
