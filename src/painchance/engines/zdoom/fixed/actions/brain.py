"""The boss brain's cubes."""

from __future__ import annotations

from typing import ClassVar, Final

from painchance.engines.doom.sim.content import ThingType
from painchance.engines.doom.sim.ids import flags
from painchance.engines.zdoom.fixed.actions.spec import HURTS, SHARED, Declared, Spec
from painchance.engines.zdoom.fixed.sim import chasing, harm, pain, states
from painchance.engines.zdoom.fixed.sim.actor import search_bodies
from painchance.engines.zdoom.fixed.sim.units import OTHER
from painchance.engines.zdoom.fixed.vm.code import Call
from painchance.model.effects import deals

# What hatches from a cube, each for the draws below its number.
_HATCHLINGS: Final = {
    "DoomImp": 50,
    "Demon": 90,
    "Spectre": 120,
    "PainElemental": 130,
    "Cacodemon": 160,
    "Archvile": 162,
    "Revenant": 172,
    "Arachnotron": 192,
    "Fatso": 222,
    "HellKnight": 246,
    "BaronOfHell": 256,
}


class BrainSpit(Declared):
    spec: ClassVar = Spec(
        "A_BrainSpit",
        "Would spit a cube at a BossTarget, but the room has none.",
        signature="...",
        effect=SHARED,
        uses="BossTarget",
        damage=deals("unknown"),
    )

    def run(self, call: Call) -> None:
        spot = call.kind("BossTarget")
        if spot is not None and call.world.count(spot):
            call.unsupported("A_BrainSpit at a BossTarget")


def _hatchling(call: Call) -> ThingType | None:
    if call.actor.traits.drops:
        return states.pick_drop(call.world, call.thing.kind)
    draw = call.world.rng.draw(OTHER)
    for name, limit in _HATCHLINGS.items():
        if draw < limit:
            return call.kind(name)
    return None


class SpawnFly(Declared):
    spec: ClassVar = Spec(
        "A_SpawnFly A_SpawnSound",
        "Counts its reaction time down, and then hatches a monster on top of its target.",
        signature="spawntype:class=SpawnFire",
        effect=HURTS,
        uses=" ".join(_HATCHLINGS),
    )

    def run(self, call: Call) -> None:
        world = call.world
        cube = call.thing
        if cube.reaction_time == 0:
            return
        cube.reaction_time -= 1
        spot = call.target()
        if cube.reaction_time != 0 or spot is None:
            return
        states.spawn(world, call.kind("spawntype"), spot.x, spot.y, spot.z)
        monster = states.spawn(world, _hatchling(call), spot.x, spot.y, spot.z)
        states.remove(world, cube)
        if monster is None:
            return
        if monster.kind.see_frame.number != 0 and chasing.find_target(world, monster, 0, 0.0, 0.0):
            states.enter(world, monster, monster.kind.see_frame)
        for other in search_bodies(world):
            apart = max(abs(other.x - monster.x), abs(other.y - monster.y))
            if other is not monster and other.flags & flags.SHOOTABLE:
                if apart < other.radius + monster.radius:
                    harm.hurt(
                        world, other, monster, monster, pain.TELEFRAG, "telefrag", pain.NO_PUSH
                    )
