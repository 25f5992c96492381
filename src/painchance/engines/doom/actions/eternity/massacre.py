"""What two monsters do when the massacre cheat kills them, in place of bringing more."""

from __future__ import annotations

from typing import ClassVar, Final

from painchance.engines.doom.actions.doom.deaths import fall
from painchance.engines.doom.actions.doom.skulls import burst
from painchance.engines.doom.actions.spec import Spec, ThingPointer
from painchance.engines.doom.sim import frames
from painchance.engines.doom.sim.ids import kinds
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World
from painchance.model.effects import deals

_PAIN_ELEMENTAL_GONE: Final = 719
_SERPENT_DEAD: Final = 2338


class PainNukeSpec(ThingPointer):
    spec: ClassVar = Spec(
        "A_PainNukeSpec",
        "PainDie at once, so that the massacre reaches the souls too.",
        spawns=(kinds.LOST_SOUL,),
        enters=(_PAIN_ELEMENTAL_GONE,),
        damage=deals("unknown"),
    )

    def run(self, world: World, thing: Thing) -> None:
        burst(world, thing, world.content.kind(kinds.LOST_SOUL))
        frames.set_state(world, thing, world.content.frame(_PAIN_ELEMENTAL_GONE))


class SorcNukeSpec(ThingPointer):
    spec: ClassVar = Spec(
        "A_SorcNukeSpec",
        "Lays D'Sparil's serpent dead without letting him rise.",
        enters=(_SERPENT_DEAD,),
    )

    def run(self, world: World, thing: Thing) -> None:
        fall(world, thing)
        frames.enter_idly(world, thing, world.content.frame(_SERPENT_DEAD))
