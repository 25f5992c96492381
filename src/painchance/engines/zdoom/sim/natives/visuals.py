"""VisualThinker: a sprite that touches nothing. It is kept since its script may do anything."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import handles
from painchance.engines.zdoom.sim.actors.removal import destroy
from painchance.engines.zdoom.sim.actors.spawning import add_thinker
from painchance.engines.zdoom.sim.fields import (
    get_float,
    get_int,
    put_float,
    put_floats,
    put_int,
    put_ref,
)
from painchance.engines.zdoom.sim.slots import level as level_slots
from painchance.engines.zdoom.sim.thinker import Thinker
from painchance.engines.zdoom.sim.world import World, WorldNative
from painchance.engines.zdoom.syntax import modifiers as mod
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.objects import Obj

BEGIN_PLAY: Final = handles.hook("VisualThinker.BeginPlay")
STAT_VISUAL_THINKER: Final = 105
IGNORES_FREEZE: Final = 1 << 5
IS_PARTICLE: Final = 0x1C0  # and so needs no texture


@final
class Visual(Thinker):
    def __init__(self, kind: Class) -> None:
        super().__init__(kind)
        self.style: i64 = 1


def spawn_visual(world: World) -> None:
    world.take_ref()
    kind = world.take_object().kind
    if kind.is_opaque or kind.modifiers & mod.ABSTRACT:
        world.cannot(f"spawning {kind.name}")
        world.push_ref(None)
        return
    made = Visual(kind)
    made.is_client_side = world.take_bool()
    add_thinker(world, made, STAT_VISUAL_THINKER)
    put_floats(made, "scale", [1.0, 1.0])
    put_float(made, "alpha", 1.0)
    put_int(made, "lightlevel", -1)
    put_int(made, "scolor", 0xFFFFFF)
    world.invoke(made, BEGIN_PLAY)
    world.push_ref(None if made.is_destroyed else made)


def _is_frozen(world: World, visual: Obj) -> bool:
    return world.level.ints[level_slots.FROZEN] != 0 and not (
        get_int(visual, "flags") & IGNORES_FREEZE
    )


def _find_sector(world: World, visual: Obj) -> None:
    x, y = get_float(visual, "pos"), get_float(visual, "pos", 1)
    put_ref(visual, "cursector", world.level.sector_at(x, y))


def tick_visual(world: World, visual: Visual) -> None:
    if get_int(visual, "texture") <= 0 and not get_int(visual, "visualthinkerflags") & IS_PARTICLE:
        destroy(world, visual)
        return
    if not _is_frozen(world, visual):
        place = [get_float(visual, "pos", it) for it in range(3)]
        put_floats(visual, "prev", place)
        put_float(visual, "prevroll", get_float(visual, "roll"))
        put_floats(visual, "pos", [place[it] + get_float(visual, "vel", it) for it in range(3)])
    _find_sector(world, visual)


def is_frozen(world: World) -> None:
    world.push_bool(_is_frozen(world, world.take_object()))


def update_sector(world: World) -> None:
    _find_sector(world, world.take_object())


def get_style(world: World) -> None:
    visual = world.take_object()
    world.push_int(visual.style if isinstance(visual, Visual) else 0)


def set_style(world: World) -> None:
    visual = world.take_object()
    if isinstance(visual, Visual):
        visual.style = world.take_int()


NATIVES: Final[dict[str, WorldNative]] = {
    "levellocals.spawnvisualthinker": spawn_visual,
    "visualthinker.isfrozen": is_frozen,
    "visualthinker.updatesector": update_sector,
    "visualthinker.getrenderstyle": get_style,
    "visualthinker.setrenderstyle": set_style,
}
