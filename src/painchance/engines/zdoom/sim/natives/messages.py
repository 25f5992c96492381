"""What is written to the console, or to the middle of the screen, as the engine's log has it."""

from __future__ import annotations

from typing import Final

from painchance.engines.zdoom.sim.actor import Actor
from painchance.engines.zdoom.sim.natives.actors import is_local_view
from painchance.engines.zdoom.sim.natives.game import localized
from painchance.engines.zdoom.sim.world import World, WorldNative
from painchance.engines.zdoom.vm.natives.formats import print_line

BAR: Final = "-" * 40


def _take_message(world: World) -> str:
    """DECORATE leaves a string's escapes to the function that prints it."""
    text = localized(world, world.take_text())
    return text.replace("\\n", "\n").replace("\\c", "\x1c").replace('\\"', '"')


def _log(world: World, text: str) -> None:
    actor, is_local = world.take_object(), world.take_bool()
    if not is_local or is_local_view(world, actor):
        print_line(world, text)


def log(world: World) -> None:
    _log(world, _take_message(world))


def log_int(world: World) -> None:
    _log(world, str(world.take_int()))


def log_float(world: World) -> None:
    _log(world, f"{world.take_float():g}")


def _announce(world: World, text: str) -> None:
    """C_MidPrint."""
    print_line(world, f"{BAR}\n{text}\n{BAR}")


def print_to_viewer(world: World) -> None:
    actor, text = world.take_object(), _take_message(world)
    target = actor.target if isinstance(actor, Actor) else None
    if is_local_view(world, actor) or (target is not None and is_local_view(world, target)):
        _announce(world, text)


def print_to_all(world: World) -> None:
    _announce(world, _take_message(world))


def mid_print(world: World) -> None:
    _announce(world, localized(world, world.take_text()))


def old_mid_print(world: World) -> None:
    world.take_text()
    mid_print(world)


NATIVES: Final[dict[str, WorldNative]] = {
    "actor.a_log": log,
    "actor.a_logint": log_int,
    "actor.a_logfloat": log_float,
    "actor.a_print": print_to_viewer,
    "actor.a_printbold": print_to_all,
    "console.midprint": mid_print,
    "object.c_midprint": old_mid_print,
}
