"""Changing a thing's flags and its looks."""

from __future__ import annotations

from typing import ClassVar, Final

from mypy_extensions import i64

from painchance.engines.doom.actions.arguments import (
    Argument,
    Arguments,
    in_order,
    is_integer,
    leading_integer,
)
from painchance.engines.doom.actions.eternity import flag_names
from painchance.engines.doom.actions.spec import Spec, ThingPointer
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.map import placement
from painchance.engines.doom.sim.math.fixed import UNIT
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World

_FLAGS: Final = in_order(Argument("field", "integer"), Argument("flags", "text"))
_OLD_FIELDS: Final = 3
_STEP: Final = in_order(Argument("step", "fixed"))


class _ChangeFlags(ThingPointer):
    """`field` counts from 1. Today 0 means all of them, and only names are understood."""

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        field = arguments.value("field")
        text = arguments.text("flags")
        named = flag_names.parse(text)
        self.today = flag_names.to_words(
            [bits if field in (0, place) else 0 for place, bits in enumerate(named, 1)]
        )
        if is_integer(text):
            named = [leading_integer(text) & 0xFFFFFFFF] * _OLD_FIELDS
        self.in_2008 = flag_names.to_words(
            [bits if field == place else 0 for place, bits in enumerate(named[:_OLD_FIELDS], 1)]
        )

    def chosen(self, world: World) -> flag_names.Words:
        return self.in_2008 if world.rules.old_pointers else self.today


def fade(world: World, thing: Thing, alpha: i64, is_step: bool) -> None:
    """Opacity affects nothing but the picture: a thing that fades out is still there."""
    if world.observer is not None:
        world.observer.faded(thing, alpha, is_step)


class _Fade(ThingPointer):
    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.step = arguments.number("step")


class SetFlags(_ChangeFlags):
    spec: ClassVar = Spec("A_SetFlags", "Gives the thing some flags.", _FLAGS, role="add flags")

    def run(self, world: World, thing: Thing) -> None:
        first, second, third = self.chosen(world)
        placement.change_flags(world, thing, thing.flags | first)
        thing.flags2 |= second
        thing.flags3 |= third


class UnSetFlags(_ChangeFlags):
    spec: ClassVar = Spec(
        "A_UnSetFlags", "Takes some flags from the thing.", _FLAGS, role="remove flags"
    )

    def run(self, world: World, thing: Thing) -> None:
        first, second, third = self.chosen(world)
        placement.change_flags(world, thing, thing.flags & ~first)
        thing.flags2 &= ~second
        thing.flags3 &= ~third


class HideThing(ThingPointer):
    spec: ClassVar = Spec("A_HideThing", "Sets DONTDRAW.")

    def run(self, world: World, thing: Thing) -> None:
        thing.flags2 |= flags.DONTDRAW


class UnHideThing(ThingPointer):
    spec: ClassVar = Spec("A_UnHideThing", "Clears DONTDRAW.")

    def run(self, world: World, thing: Thing) -> None:
        thing.flags2 &= ~flags.DONTDRAW


class SetTranslucent(ThingPointer):
    spec: ClassVar = Spec(
        "A_SetTranslucent",
        "Makes it translucent, additive or, with a style of 2, blurred.",
        in_order(Argument("opacity", "fixed"), Argument("style", "integer")),
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.style = arguments.number("style")
        self.opacity = arguments.number("opacity")

    def run(self, world: World, thing: Thing) -> None:
        thing.flags &= ~(flags.SHADOW | flags.TRANSLUCENT)
        thing.flags3 &= ~flags.TLSTYLEADD
        fade(world, thing, self.opacity if 0 <= self.style <= 1 else UNIT, False)
        if self.style == 1:
            thing.flags3 |= flags.TLSTYLEADD
        elif self.style == 2:
            thing.flags |= flags.SHADOW


class FadeIn(_Fade):
    spec: ClassVar = Spec("A_FadeIn", "Makes it more opaque.", _STEP, cosmetic=True)

    def run(self, world: World, thing: Thing) -> None:
        fade(world, thing, self.step, True)


class FadeOut(_Fade):
    spec: ClassVar = Spec("A_FadeOut", "Makes it less opaque.", _STEP, cosmetic=True)

    def run(self, world: World, thing: Thing) -> None:
        fade(world, thing, -self.step, True)
