"""How a codepointer is declared: one class, with a `spec` and a `run`."""

from __future__ import annotations

from dataclasses import dataclass
from typing import ClassVar, Final, final

from mypy_extensions import i64

from painchance.sim import weapons
from painchance.sim.action import Action
from painchance.sim.content import Content, Frame, Kind
from painchance.sim.fault import Fault, describe
from painchance.sim.fixed import wrap
from painchance.sim.player import Layer, Player
from painchance.sim.thing import Thing
from painchance.sim.world import World

# What an argument means.
INTEGER: Final = "integer"
FIXED: Final = "fixed"  # 65536 is 1
FIXED_DEGREES: Final = "fixed degrees"
DEGREES: Final = "degrees"
SWITCH: Final = "switch"
THING: Final = "thing"
FRAME: Final = "frame"
SOUND: Final = "sound"
FLAGS: Final = "flags"
FLAGS2: Final = "flags2"


@final
@dataclass(frozen=True)
class Argument:
    name: str
    meaning: str
    slot: str  # where a DeHackEd frame holds it: "misc1", "misc2", or "arg1" to "arg8"
    default: int = 0


@final
@dataclass(frozen=True)
class Spec:
    name: str  # without "A_"
    description: str
    origin: str = "doom"  # which rules have it: see `Rules.pointer_sets`
    arguments: tuple[Argument, ...] = ()
    attacks: bool = False  # whether running it counts as an attack or a shot
    cosmetic: bool = False  # changes nothing but sound or picture


@final
class Arguments:
    """One frame's values for a codepointer, by name, with defaults in place of those omitted."""

    def __init__(self, spec: Spec, slots: dict[str, int], content: Content) -> None:
        self.spec = spec
        self.content = content
        self.values = {each.name: slots.get(each.slot, each.default) for each in spec.arguments}

    def number(self, name: str) -> i64:
        return wrap(self.values[name] & 0xFFFFFFFF)

    def switch(self, name: str) -> bool:
        return self.values[name] != 0

    def frame(self, name: str) -> Frame:
        return self.content.frame(self.number(name))

    def kind(self, name: str) -> Kind | None:
        return self.content.kind(self.number(name)) if self.switch(name) else None


class Codepointer(Action):
    spec: ClassVar[Spec]

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments.spec.name, arguments.spec.attacks)
        self.cosmetic = arguments.spec.cosmetic

    def stray(self, world: World, message: str) -> None:
        """The engine passes a pointer whatever it has, so the wrong one scribbles on memory."""
        if not self.cosmetic:
            raise Fault(f"{message}, so the engine would crash or corrupt the game")
        world.warn(f"{message}; dsda-doom usually plays on, but it can crash")


class ThingPointer(Codepointer):
    def run_on_weapon(self, world: World, player: Player, layer: Layer) -> None:
        cause = f"{self.name} is for things, not weapons"
        self.stray(world, weapons.describe(player, layer, cause))


class WeaponPointer(Codepointer):
    def run(self, world: World, thing: Thing) -> None:
        self.stray(world, describe(thing, f"{self.name} is for weapons, not things"))
