"""Summoning monsters, and taking them along in death."""

from __future__ import annotations

from typing import ClassVar, Final

from painchance.engines.doom.actions.arguments import Argument, Arguments, in_order
from painchance.engines.doom.actions.doom import skulls
from painchance.engines.doom.actions.mbf.things import die
from painchance.engines.doom.actions.spec import Spec, ThingPointer
from painchance.engines.doom.sim import spawning
from painchance.engines.doom.sim.math.fixed import UNIT
from painchance.engines.doom.sim.thing import IS_CHILD, Thing
from painchance.engines.doom.sim.world import World

_FATE: Final = Argument("fate", "keyword", words="kill remove")


class _Dismissal(ThingPointer):
    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.removes = arguments.switch("fate")

    def dismiss(self, world: World, child: Thing) -> None:
        if self.removes:
            spawning.remove(world, child)
        else:
            die(world, child)


class ThingSummon(_Dismissal):
    spec: ClassVar = Spec(
        "A_ThingSummon",
        "Spawns an ally ahead. One with no room is killed or removed.",
        in_order(
            Argument("thing", "thing"),
            Argument("distance", "integer"),
            Argument("up", "integer"),
            _FATE,
            Argument("child", "keyword", words="normal makechild"),
        ),
        attacks=True,
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.kind = arguments.kind_or_unknown("thing")
        self.distance = arguments.number("distance")
        self.up = arguments.number("up")
        self.is_child = arguments.switch("child")

    def run(self, world: World, thing: Thing) -> None:
        x, y = skulls.place_ahead(thing, self.kind, thing.angle, self.distance * UNIT)
        if skulls.is_walled_off(world, thing, self.kind, x, y):
            return
        ally = spawning.spawn(world, self.kind, x, y, thing.z + self.up * UNIT)
        if not skulls.is_between_planes(ally) or not skulls.takes_its_place(world, ally, thing):
            self.dismiss(world, ally)
            return
        ally.target = thing.target
        if self.is_child:
            ally.tracer = thing
            ally.marks |= IS_CHILD


class KillChildren(_Dismissal):
    spec: ClassVar = Spec(
        "A_KillChildren",
        "Kills or removes everything that it summoned as a child.",
        in_order(_FATE),
    )

    def run(self, world: World, thing: Thing) -> None:
        for other in world.search():
            if other.marks & IS_CHILD and other.tracer is thing and not other.removed:
                self.dismiss(world, other)
