"""Which weapons are on which keys."""

from __future__ import annotations

from typing import Final

from painchance.engines.zdoom.sim import handles
from painchance.engines.zdoom.sim.world import World
from painchance.engines.zdoom.vm.classes import Class

SLOTS: Final = 10
WEAPON: Final = handles.kind("Weapon")
OWN_SLOTS: Final = handles.field("PlayerPawn.Slot")
CHECK_ADD_TO_SLOTS: Final = handles.hook("Weapon.CheckAddToSlots")


def slots_for(world: World, pawn: Class) -> list[list[Class]]:
    """FWeaponSlots::SetupWeaponSlots. A mod's handlers are asked only in a game's first world."""
    slots = world.game.weapon_slots.get(pawn)
    if slots is not None:
        return slots
    settings = world.game.settings
    slots = [_weapons(world, _own_names(world, pawn, it)) for it in range(SLOTS)]
    _add_extras(world, slots)
    if not any(slots):
        slots = [_weapons(world, it) for it in settings.game.weapon_slots]
    for it in settings.lumps.keyconf.slot_commands:
        if 0 <= it.slot < len(slots):
            named = _weapons(world, list(it.weapons))
            if it.command == "setslot":
                slots[it.slot] = []
            for kind in named:
                known = slots if it.command == "addslotdefault" else [slots[it.slot]]
                if not any([kind in slot for slot in known]):  # noqa: C419
                    slots[it.slot].append(kind)
    world.game.weapon_slots[pawn] = slots
    return slots


def _own_names(world: World, pawn: Class, slot: int) -> list[str]:
    first, own = world.slot(OWN_SLOTS), pawn.defaults.ints
    if first < 0 or own[first + slot] == 0:
        return []
    return world.program.names.text(own[first + slot]).split()


def _weapons(world: World, names: list[str]) -> list[Class]:
    found: list[Class] = []
    for name in names:
        kind = world.program.classes.get(name.lower())
        if kind is not None and world.is_a(kind.defaults, WEAPON) and kind not in found:
            found.append(kind)
    return found


def _add_extras(world: World, slots: list[list[Class]]) -> None:
    """AddExtraWeapons: those that name their own slot, and their place in it."""
    places: dict[Class, int] = {}
    for slot in slots:
        for index, kind in enumerate(slot):
            places[kind] = 0x8000 if len(slot) == 1 else index * 0xFF00 // (len(slot) - 1) + 0x80
    for kind in world.game.actor_classes:
        if kind not in places and world.virtual(kind.defaults, CHECK_ADD_TO_SLOTS) is not None:
            world.invoke(kind.defaults, CHECK_ADD_TO_SLOTS)
            number, place = world.take_int(), world.take_int()
            if 0 <= number < SLOTS:
                slots[number].append(kind)
                places[kind] = place
    for slot in slots:
        slot.sort(key=lambda it: places[it])
