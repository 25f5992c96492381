"""The final boss: its brain, and the cubes that become monsters."""

from __future__ import annotations

from typing import ClassVar, Final

from mypy_extensions import i64

from painchance.engines.doom.actions.spec import Spec, ThingPointer
from painchance.engines.doom.sim import frames, spawning
from painchance.engines.doom.sim.combat import missiles
from painchance.engines.doom.sim.fault import fault
from painchance.engines.doom.sim.ids import kinds, sounds
from painchance.engines.doom.sim.math import streams
from painchance.engines.doom.sim.math.fixed import UNIT, quotient, short, wrap
from painchance.engines.doom.sim.monsters import rosters, targeting
from painchance.engines.doom.sim.physics import moves
from painchance.engines.doom.sim.settings import EASY
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import NORMAL_EXIT, World
from painchance.model.effects import deals

# What a cube becomes, and the draw below which it does so.
_HATCHLINGS: Final = [
    (50, kinds.IMP),
    (90, kinds.DEMON),
    (120, kinds.SPECTRE),
    (130, kinds.PAIN_ELEMENTAL),
    (160, kinds.CACODEMON),
    (162, kinds.ARCH_VILE),
    (172, kinds.REVENANT),
    (192, kinds.ARACHNOTRON),
    (222, kinds.MANCUBUS),
    (246, kinds.HELL_KNIGHT),
    (256, kinds.BARON),
]
_HATCHED: Final = (*range(4, 24), kinds.CUBE_FIRE)  # EDF can change the list, so any stock monster


class BrainAwake(ThingPointer):
    spec: ClassVar = Spec("A_BrainAwake", "Speaks. Vanilla starts over at the first target.")

    def run(self, world: World, thing: Thing) -> None:
        if world.rules.waking_resets_spitter:
            world.next_cube_target = 0
            world.spit_is_odd = False
        world.sound(None, sounds.BRAIN_SEE)


class BrainSpit(ThingPointer):
    spec: ClassVar = Spec(
        "A_BrainSpit",
        "Throws a cube at the next target; half as often on easy skills.",
        attacks=True,
        traits=("aims",),
        spawns=(kinds.CUBE,),
    )

    def run(self, world: World, thing: Thing) -> None:
        if not world.cube_targets:
            return
        world.spit_is_odd = not world.spit_is_odd
        if world.settings.skill <= EASY and not world.spit_is_odd:
            return
        target = world.cube_targets[world.next_cube_target]
        world.next_cube_target = (world.next_cube_target + 1) % len(world.cube_targets)
        cube = missiles.fire_at(world, thing, target, world.content.kind(kinds.CUBE))
        frame_tics = world.tics_of(cube.frame)
        if frame_tics == 0 and world.rules.eternity_pointers:
            spawning.remove(world, cube)
            return
        if cube.removed or cube.momy == 0 or frame_tics == 0:
            raise fault(thing, "zero-speed", "its cube would never arrive, so the engine quits")
        cube.target = target
        flight = quotient(wrap(target.y - thing.y), cube.momy)
        cube.reaction_time = short(quotient(flight, frame_tics))
        rosters.take_side_of(cube, thing)
        rosters.enlist(world, cube)
        world.sound(None, sounds.BRAIN_SPIT)


def _fly(world: World, cube: Thing) -> None:
    cube.reaction_time -= 1
    if cube.reaction_time != 0 or (cube.target is None and world.rules.eternity_pointers):
        return
    spot = cube.target or world.nobody
    fire = spawning.spawn_stock(world, kinds.CUBE_FIRE, spot.x, spot.y, spot.z)
    world.sound(fire, sounds.TELEPORT)
    draw = world.rng.draw(streams.CUBE)
    content = world.content
    choices = content.hatchlings or [(below, content.kind(each)) for below, each in _HATCHLINGS]
    kind = next((kind for below, kind in choices if draw < below), content.kind(kinds.PLAYER))
    monster = spawning.spawn(world, kind, spot.x, spot.y, spot.z)
    rosters.take_side_of(monster, cube)
    rosters.enlist(world, monster)
    if targeting.find_target(world, monster, True):
        frames.set_state(world, monster, monster.kind.see_frame)
    moves.teleport(world, monster, monster.x, monster.y, True)
    spawning.remove(world, cube)


class SpawnFly(ThingPointer):
    spec: ClassVar = Spec(
        "A_SpawnFly",
        "Counts down, then becomes a monster at its target.",
        spawns=_HATCHED,
        enters=(0,),
        damage=deals("unknown"),
    )

    def run(self, world: World, thing: Thing) -> None:
        _fly(world, thing)


class SpawnSound(ThingPointer):
    spec: ClassVar = Spec(
        "A_SpawnSound",
        "SpawnFly, with the cube's sound.",
        spawns=_HATCHED,
        enters=(0,),
        damage=deals("unknown"),
    )

    def run(self, world: World, thing: Thing) -> None:
        world.sound(thing, sounds.CUBE)
        _fly(world, thing)


def _burst(world: World, x: i64, y: i64, stream: i64) -> None:
    rocket = spawning.spawn_stock(
        world, kinds.ROCKET, x, y, 128 + world.rng.draw(stream) * 2 * UNIT
    )
    rocket.momz = world.rng.draw(stream) * 512
    frames.set_state(world, rocket, world.content.frame(frames.BRAIN_EXPLODE))
    spawning.hasten(world, rocket, stream, 7)


class BrainScream(ThingPointer):
    spec: ClassVar = Spec(
        "A_BrainScream", "Starts a row of harmless explosions to the south.", spawns=(kinds.ROCKET,)
    )

    def run(self, world: World, thing: Thing) -> None:
        for east in range(i64(-196), 320, 8):
            _burst(world, thing.x + east * UNIT, thing.y - 320 * UNIT, streams.BRAIN_SCREAM)
        world.sound(None, sounds.BRAIN_DEATH)


class BrainExplode(ThingPointer):
    spec: ClassVar = Spec(
        "A_BrainExplode", "Starts another harmless explosion nearby.", spawns=(kinds.ROCKET,)
    )

    def run(self, world: World, thing: Thing) -> None:
        x = thing.x + world.rng.spread(streams.BRAIN_EXPLODE) * 2048
        _burst(world, x, thing.y, streams.BRAIN_EXPLODE)


class BrainDie(ThingPointer):
    spec: ClassVar = Spec("A_BrainDie", "Ends the level.")

    def run(self, world: World, thing: Thing) -> None:
        world.exit = NORMAL_EXIT
