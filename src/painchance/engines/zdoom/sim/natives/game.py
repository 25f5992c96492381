"""The skill, strings and event handlers."""

from __future__ import annotations

from typing import Final

from painchance.engines.zdoom.sim import handles
from painchance.engines.zdoom.sim.fields import get_int, put_int, put_text
from painchance.engines.zdoom.sim.world import World, WorldNative
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.natives.formats import print_line
from painchance.engines.zdoom.vm.objects import Obj

KEY: Final = handles.kind("Key")

# In the order of their numbers in scripts.
SKILL_INTS: Final = [
    "fast_monsters", "respawn_tics", "respawn_limit", "disable_cheats", "auto_use_health",
    "spawn_filter", "easy_boss_brain", "acs_return", "no_pain", "easy_key", "slow_monsters",
    "infighting", "player_respawn", "spawn_multi", "instant_reaction", "spawn_multi_coop_only",
]  # fmt: skip
SKILL_FLOATS: Final = [
    "ammo_factor", "drop_ammo_factor", "armor_factor", "health_factor", "damage_factor",
    "aggressiveness", "monster_health", "friendly_health", "kickback_factor",
]  # fmt: skip


def localized(world: World, text: str) -> str:
    """A text that begins with $ names one in LANGUAGE."""
    if not text.startswith("$"):
        return text
    found = world.game.settings.lumps.strings.find(text[1:])
    return text[1:] if found is None else found


def localize(world: World) -> None:
    text = world.take_text()
    world.push_text(localized(world, text if world.take_bool() else "$" + text))


def announce_pickup(world: World, message: str) -> None:
    """PrintPickupMessage. It is not repeated within a tic."""
    dated = f"{world.time} {message}"
    if message and dated != world.last_pickup:
        world.last_pickup = dated
        print_line(world, localized(world, message))


def print_pickup_message(world: World) -> None:
    if world.take_bool():
        announce_pickup(world, world.take_text())


def skill_name(world: World) -> None:
    world.push_text(localized(world, world.skill.title))


def skill_int(world: World) -> None:
    number, settings = world.take_int(), world.game.settings
    if number == 0:
        world.push_bool(settings.fast_monsters)
    elif number == 1:
        world.push_int(settings.respawn_tics)
    elif 0 <= number < len(SKILL_INTS):
        value = int(getattr(world.skill, SKILL_INTS[number]))
        world.push_int(value or int(settings.number("infighting")) if number == 11 else value)
    else:
        world.push_int(0)


def skill_float(world: World) -> None:
    number = world.take_int()
    if number == 0 and world.game.settings.number("sv_doubleammo"):
        world.push_float(world.skill.double_ammo_factor)
    elif 0 <= number < len(SKILL_FLOATS):
        world.push_float(float(getattr(world.skill, SKILL_FLOATS[number])))
    else:
        world.push_float(0.0)


def get_font(world: World) -> None:
    world.push_ref(world.game.fresh("font"))


def _push_handler(world: World, handlers: list[Obj]) -> None:
    kind = world.take_class()
    for it in handlers:
        if it.kind is kind and not it.is_destroyed:
            world.push_ref(it)
            return
    world.push_ref(None)


def find_static_handler(world: World) -> None:
    _push_handler(world, world.static_handlers)


def find_handler(world: World) -> None:
    _push_handler(world, world.handlers)


def set_order(world: World) -> None:
    handler = world.take_object()
    if handler not in world.static_handlers and handler not in world.handlers:
        put_int(handler, "order", world.take_int())


def send_network_event(world: World) -> None:
    if world.game.is_demo:
        return  # a demo has the events that were recorded in it, and no others
    world.spend(1000)
    event = world.game.fresh("consoleevent")
    put_text(event, "name", world.take_text())
    for index in range(3):
        event.ints[event.kind.slot("args") + index] = world.take_int()
    world.sent_events.append(event)


def _key_types(world: World) -> list[Class]:
    """Those that locks name come first, in that order."""
    world.spend(len(world.game.actor_classes))
    keys = [it for it in world.game.actor_classes if world.is_a(it.defaults, KEY)]
    return sorted(keys, key=lambda it: get_int(it.defaults, "special1") or len(keys) + 1)


def count_key_types(world: World) -> None:
    world.push_int(len(_key_types(world)))


def key_type(world: World) -> None:
    keys, index = _key_types(world), world.take_int()
    world.push_class(keys[index] if 0 <= index < len(keys) else None)


NATIVES: Final[dict[str, WorldNative]] = {
    "stringtable.localize": localize,
    "inventory.printpickupmessage": print_pickup_message,
    "object.g_skillname": skill_name,
    "object.g_skillpropertyint": skill_int,
    "object.g_skillpropertyfloat": skill_float,
    "font.getfont": get_font,
    "font.findfont": get_font,
    "staticeventhandler.find": find_static_handler,
    "staticeventhandler.setorder": set_order,
    "eventhandler.find": find_handler,
    "eventhandler.sendnetworkevent": send_network_event,
    "key.getkeytypecount": count_key_types,
    "key.getkeytype": key_type,
}
