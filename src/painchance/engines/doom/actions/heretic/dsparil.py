"""D'Sparil, on his serpent and on foot."""

from __future__ import annotations

from typing import ClassVar, Final

from mypy_extensions import i64

from painchance.engines.doom.actions.doom import skulls
from painchance.engines.doom.actions.doom.chasing import chase
from painchance.engines.doom.actions.heretic import common
from painchance.engines.doom.actions.spec import Spec, ThingPointer
from painchance.engines.doom.sim import spawning
from painchance.engines.doom.sim.combat import missiles, puffs
from painchance.engines.doom.sim.eternity import damage
from painchance.engines.doom.sim.fault import describe
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.math import streams, trig
from painchance.engines.doom.sim.math.fixed import UNIT, magnitude, quotient, wrap
from painchance.engines.doom.sim.monsters import attack_checks, rosters
from painchance.engines.doom.sim.physics import collision, moves
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World
from painchance.model.effects import deals

_FOG: Final = 334
_DISCIPLE: Final = 349
_SERPENT_SHOT: Final = 356
_DSPARIL: Final = 357
_BOLT: Final = 358
_SPARK: Final = 359
_SUMMONING_SHOT: Final = 360
_FADE: Final = 361
_TELEPORT_SPOT: Final = 367

_SERPENT_ATTACK_AGAIN: Final = 2318
_RISING: Final = 2347
_ARRIVING: Final = 2365
_WRITHING: Final = 2374

# Out of 256, by whole eighths of his health.
_FLIGHT_CHANCES: Final = [192, 120, 120, 120, 64, 64, 32, 16, 0]


def _chance_of_flight(world: World, thing: Thing) -> i64:
    full = thing.kind.health
    if world.rules.old_pointers:
        return _old_chance_of_flight(int(thing.health) / int(full)) if full else 0
    eighths = quotient(thing.health, quotient(full, 8)) if magnitude(full) >= 8 else -1
    if 0 <= eighths <= 8:
        return _FLIGHT_CHANCES[eighths]
    cause = "Srcr2Decide has no chance for this health, so Eternity may crash; here it stays put"
    world.warn(describe(thing, "argument-range", cause))
    return 0


def _old_chance_of_flight(share: float) -> i64:
    if share > 0.499:
        return 0 if share == 1 else max(int(128 * (1 - share)), 16)
    return int(128 * (1 - share)) + 40 if share > 0.125 else 192


def _choose_spot(world: World, thing: Thing, spots: list[Thing]) -> Thing:
    """From a random one on, the first that is far enough, or failing that the last."""
    first = world.rng.draw(streams.DSPARIL_SPOT) % len(spots)
    spots = spots[first:] + spots[:first]
    for spot in spots:
        if world.rules.old_pointers or attack_checks.distance_between(thing, spot) >= 128 * UNIT:
            return spot
    return spots[-1]


def _flee(world: World, thing: Thing, spot: Thing) -> None:
    x, y, z = thing.x, thing.y, thing.z
    if moves.teleport(world, thing, spot.x, spot.y, False):
        world.sound(spawning.spawn_stock(world, _FADE, x, y, z), common.TELEPORT_SOUND)
        common.go_to(world, thing, _ARRIVING)
        world.sound(thing, common.TELEPORT_SOUND)
        thing.z = thing.floor
        thing.angle = spot.angle
        thing.stop()


class Sor1Chase(ThingPointer):
    spec: ClassVar = Spec(
        "A_Sor1Chase",
        "Chase, three tics quicker while counter 0 runs down.",
        role="chase",
        keeps=(0, "haste"),
    )

    def run(self, world: World, thing: Thing) -> None:
        if thing.counters[0] != 0:
            thing.set_counter(0, wrap(thing.counters[0] - 1))
            thing.tics = max(thing.tics - 3, i64(1))
        chase(world, thing)


class Sor1Pain(ThingPointer):
    spec: ClassVar = Spec("A_Sor1Pain", "Pain, and sets counter 0 to 20.", keeps=(0, "haste"))

    def run(self, world: World, thing: Thing) -> None:
        thing.set_counter(0, 20)
        world.sound(thing, thing.kind.pain_sound)


class Srcr1Attack(ThingPointer):
    spec: ClassVar = Spec(
        "A_Srcr1Attack",
        "Bites for 8 to 64, or spits one fireball, three when hurt, and twice when weak.",
        attacks=True,
        spawns=(_SERPENT_SHOT,),
        enters=(_SERPENT_ATTACK_AGAIN,),
        keeps=(1, "volley"),
    )

    def run(self, world: World, thing: Thing) -> None:
        target = common.announce(world, thing)
        if target is None or common.strikes(world, thing, target, streams.SERPENT, 8, 8):
            return
        z = thing.z + 48 * UNIT
        is_hurt = thing.health <= quotient(thing.kind.health * 2, 3)
        shot = common.throw_from(world, thing, z, target, _SERPENT_SHOT)
        if is_hurt:
            common.flank(world, thing, z, shot, 3 * common.TURN_STEP)
            if thing.health * 3 < thing.kind.health:
                repeats = thing.counters[1] == 0
                thing.set_counter(1, 1 if repeats else 0)
                if repeats:
                    common.go_to(world, thing, _SERPENT_ATTACK_AGAIN)


class SorcererRise(ThingPointer):
    spec: ClassVar = Spec(
        "A_SorcererRise",
        "D'Sparil stands up from the dead serpent.",
        spawns=(_DSPARIL,),
        damage=deals("unknown"),
    )

    def run(self, world: World, thing: Thing) -> None:
        thing.flags &= ~flags.SOLID
        rider = common.emit(world, thing, _DSPARIL)
        rider.angle = thing.angle
        rosters.take_side_of(rider, thing)
        rosters.enlist(world, rider)
        if not rider.flags & flags.FRIEND:
            rider.target = thing.target
        common.go_to(world, rider, _RISING)


class Srcr2Decide(ThingPointer):
    spec: ClassVar = Spec(
        "A_Srcr2Decide",
        "May teleport to one of the map's spots, the more likely the weaker it is.",
        spawns=(_FADE,),
        enters=(_ARRIVING,),
    )

    def run(self, world: World, thing: Thing) -> None:
        spots = [
            each
            for each in world.search()
            if each.kind.number == _TELEPORT_SPOT and each.spot is not None
        ]
        if spots and world.rng.draw(streams.DSPARIL_FLEE) < _chance_of_flight(world, thing):
            _flee(world, thing, _choose_spot(world, thing, spots))


class Srcr2Attack(ThingPointer):
    spec: ClassVar = Spec(
        "A_Srcr2Attack",
        "Strikes for 20 to 160, fires a bolt, or sends out two summoning shots.",
        attacks=True,
        spawns=(_BOLT, _SUMMONING_SHOT),
    )

    def run(self, world: World, thing: Thing) -> None:
        target = thing.target
        if target is None:
            return
        world.sound(None, thing.kind.attack_sound)
        if common.strikes(world, thing, target, streams.DSPARIL_MELEE, 8, 20):
            return
        chance = 96 if thing.health * 2 < thing.kind.health else 48
        if world.rng.draw(streams.DSPARIL_CHOICE) >= chance:
            common.throw(world, thing, target, _BOLT)
            return
        kind = world.content.kind(_SUMMONING_SHOT)
        for side in range(i64(-1), 2, 2):
            angle = thing.angle + side * trig.DEG45
            shot = missiles.fire_along(world, thing, missiles.muzzle(thing), angle, UNIT // 2, kind)
            rosters.take_side_of(shot, thing)


class BlueSpark(ThingPointer):
    spec: ClassVar = Spec("A_BlueSpark", "Throws two sparks.", spawns=(_SPARK,))

    def run(self, world: World, thing: Thing) -> None:
        for _ in range(i64(2)):
            spark = common.emit(world, thing, _SPARK)
            puffs.fling(world, spark, streams.BLUE_SPARK, 9)
            spark.momz = UNIT + (world.rng.draw(streams.BLUE_SPARK) << 8)


class GenWizard(ThingPointer):
    spec: ClassVar = Spec(
        "A_GenWizard",
        "Turns into a disciple, if there is room for one.",
        spawns=(_DISCIPLE, _FOG),
        enters=("death",),
        damage=deals("unknown"),
    )

    def run(self, world: World, thing: Thing) -> None:
        z = thing.z - quotient(world.content.kind(_DISCIPLE).height, 2)
        disciple = spawning.spawn_stock(world, _DISCIPLE, thing.x, thing.y, z)
        if (
            collision.check_position(world, disciple, disciple.x, disciple.y)
            and skulls.is_between_planes(disciple)
            and skulls.takes_its_place(world, disciple, thing)
        ):
            common.fizzle(world, thing)
            world.sound(common.emit(world, thing, _FOG), common.TELEPORT_SOUND)
        else:
            spawning.remove(world, disciple)


class Sor2DthInit(ThingPointer):
    spec: ClassVar = Spec(
        "A_Sor2DthInit",
        "Sets counter 0 to 7, and kills every monster on its own side.",
        keeps=(0, "death"),
    )

    def run(self, world: World, thing: Thing) -> None:
        thing.set_counter(0, 7)
        damage.kill_side_of(world, thing)


class Sor2DthLoop(ThingPointer):
    spec: ClassVar = Spec(
        "A_Sor2DthLoop",
        "Takes 1 from counter 0, and repeats D'Sparil's throes unless that leaves 0.",
        enters=(_WRITHING,),
        keeps=(0, "death"),
    )

    def run(self, world: World, thing: Thing) -> None:
        thing.set_counter(0, wrap(thing.counters[0] - 1))
        if thing.counters[0] != 0:
            common.go_to(world, thing, _WRITHING)


class SorZap(ThingPointer):
    spec: ClassVar = Spec(
        "A_SorZap", "Makes the sound of D'Sparil's lightning, everywhere.", cosmetic=True
    )

    def run(self, world: World, thing: Thing) -> None:
        world.sound(None, 321)


class SorRise(ThingPointer):
    spec: ClassVar = Spec(
        "A_SorRise", "Makes the sound of D'Sparil's rising, everywhere.", cosmetic=True
    )

    def run(self, world: World, thing: Thing) -> None:
        world.sound(None, 322)


class SorSightSnd(ThingPointer):
    spec: ClassVar = Spec(
        "A_SorSightSnd", "Makes the sound of D'Sparil's challenge, everywhere.", cosmetic=True
    )

    def run(self, world: World, thing: Thing) -> None:
        world.sound(None, 323)


class SorDSph(ThingPointer):
    spec: ClassVar = Spec(
        "A_SorDSph", "Makes the sound of D'Sparil's dying, everywhere.", cosmetic=True
    )

    def run(self, world: World, thing: Thing) -> None:
        world.sound(None, 327)


class SorDExp(ThingPointer):
    spec: ClassVar = Spec(
        "A_SorDExp", "Makes the sound of D'Sparil's bursting, everywhere.", cosmetic=True
    )

    def run(self, world: World, thing: Thing) -> None:
        world.sound(None, 328)


class SorDBon(ThingPointer):
    spec: ClassVar = Spec(
        "A_SorDBon", "Makes the sound of D'Sparil's falling bones, everywhere.", cosmetic=True
    )

    def run(self, world: World, thing: Thing) -> None:
        world.sound(None, 329)
