"""How a codepointer is declared: one class, with a `spec` and a `run`."""

from __future__ import annotations

from typing import ClassVar, Final

from painchance.diagnostics import Fault, Problem
from painchance.engines.doom.actions.arguments import Arguments
from painchance.engines.doom.sim.action import Action
from painchance.engines.doom.sim.content import Content, Frame
from painchance.engines.doom.sim.fault import describe
from painchance.engines.doom.sim.player import weapons
from painchance.engines.doom.sim.player.player import Layer, Player
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World
from painchance.model.effects import Damage
from painchance.model.effects import Spec as Spec


class Codepointer(Action):
    spec: ClassVar[Spec]

    def __init__(self, arguments: Arguments) -> None:
        spec = type(self).spec
        super().__init__(arguments.name, spec.attacks)
        self.readies = spec.role == "ready"
        self.refires = spec.role == "refire" or spec.jumps == "held"

    def effects(self) -> tuple[Damage, ...]:
        """Overridden where the arguments decide more than the figures."""
        return type(self).spec.damage

    def is_harmless(self, world: World) -> bool:
        """Whether it writes nothing to the thing or the player that it is given."""
        return type(self).spec.cosmetic

    def stray(self, world: World, problem: Problem) -> None:
        """The engine passes a pointer whatever it has, so the wrong one scribbles on memory."""
        if not self.is_harmless(world):
            message = f"{problem.message}, so the engine would crash or corrupt the game"
            raise Fault(problem._replace(message=message))
        message = f"{problem.message}; dsda-doom usually plays on, but it can crash"
        world.warn(problem._replace(message=message))


# Every codepointer, by its name in lower case. The registry fills it in.
DECLARED: Final[dict[str, type[Codepointer]]] = {}


def arguments_on(frame: Frame, spec: Spec, content: Content) -> Arguments:
    """A frame's `args`, `misc1` and `misc2`, as Eternity reads them for this codepointer."""
    return Arguments(spec.name, spec.arguments + spec.extras, {}, frame, content)


class ThingPointer(Codepointer):
    def run_on_weapon(self, world: World, player: Player, layer: Layer) -> None:
        if world.rules.pointers_run_anywhere:
            self.run(world, player.body)
        else:
            cause = f"{self.name} is for things, not weapons"
            self.stray(world, weapons.describe(player, layer, "thing-pointer-on-weapon", cause))


class WeaponPointer(Codepointer):
    def run(self, world: World, thing: Thing) -> None:
        if not world.rules.pointers_run_anywhere:
            cause = f"{self.name} is for weapons, not things"
            self.stray(world, describe(thing, "weapon-pointer-on-thing", cause))
        elif thing.player is not None:
            self.run_on_weapon(world, thing.player, thing.player.hands)
