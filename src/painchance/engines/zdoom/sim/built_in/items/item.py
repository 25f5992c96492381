"""Inventory's fields and flags."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import handles
from painchance.engines.zdoom.sim.actor import Actor, actor_at
from painchance.engines.zdoom.sim.actors.spawning import spawn
from painchance.engines.zdoom.sim.built_in.items.calls import present
from painchance.engines.zdoom.sim.world import World
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.maths import wrap
from painchance.engines.zdoom.vm.objects import Obj

INVENTORY: Final = handles.kind("Inventory")
AMMO: Final = handles.kind("Ammo")
WEAPON: Final = handles.kind("Weapon")

OWNER: Final = handles.field("Inventory.Owner")
AMOUNT: Final = handles.field("Inventory.Amount")
MAX_AMOUNT: Final = handles.field("Inventory.MaxAmount")
PICKUP_GOOD: Final = handles.field("Inventory.bPickupGood")
CREATING_COPY: Final = handles.field("Inventory.bCreatingCopy")
CREATE_COPY_MOVED: Final = handles.field("Inventory.bCreateCopyMoved")
ITEM_FLAGS: Final = handles.field("Inventory.ItemFlags")

QUIET: Final = 1 << 0
AUTO_ACTIVATE: Final = 1 << 1
UNDROPPABLE: Final = 1 << 2
INV_BAR: Final = 1 << 3
UNTOSSABLE: Final = 1 << 5
ADDITIVE_TIME: Final = 1 << 6
BIG_POWERUP: Final = 1 << 8
KEEP_DEPLETED: Final = 1 << 9
IGNORE_SKILL: Final = 1 << 10
RESTRICT_ABSOLUTELY: Final = 1 << 13
NEVER_RESPAWN: Final = 1 << 14
NO_SCREEN_FLASH: Final = 1 << 15
TOSSED: Final = 1 << 16
ALWAYS_RESPAWN: Final = 1 << 17
TRANSFER: Final = 1 << 18
NO_TELEPORT_FREEZE: Final = 1 << 19
NO_SCREEN_BLINK: Final = 1 << 20
IS_ARMOR: Final = 1 << 21
IS_HEALTH: Final = 1 << 22
ALWAYS_PICKUP: Final = 1 << 23
UNCLEARABLE: Final = 1 << 24
NEVER_LOCAL: Final = 1 << 25


def has(world: World, item: Obj, bits: i64) -> bool:
    """Any of these flags."""
    return item.ints[world.slot(ITEM_FLAGS)] & bits != 0


def mark(world: World, item: Obj, bits: i64, is_set: bool = True) -> None:
    slot = world.slot(ITEM_FLAGS)
    item.ints[slot] = item.ints[slot] | bits if is_set else item.ints[slot] & ~bits


def put(world: World, into: Obj, field: i64, value: i64) -> None:
    into.ints[world.slot(field)] = wrap(value)


def put_float(world: World, into: Obj, field: i64, value: float) -> None:
    into.floats[world.slot(field)] = value


def put_ref(world: World, into: Obj, field: i64, value: Obj | None) -> None:
    into.refs[world.slot(field)] = value


def copy_ints(world: World, source: Obj, into: Obj, fields: list[int]) -> None:
    for field in fields:
        put(world, into, field, world.int_field(source, field))


def actor_in(world: World, source: Obj, field: i64) -> Actor | None:
    return actor_at(source, world.slot(field))


def class_in(world: World, source: Obj, field: i64) -> Class | None:
    found = world.ref_field(source, field)
    return None if found is None else found.kind


def meta_of(source: Obj) -> Obj:
    meta = source.kind.meta
    assert meta is not None
    return meta


def amount_of(world: World, item: Obj) -> i64:
    return item.ints[world.slot(AMOUNT)]


def max_amount_of(world: World, item: Obj) -> i64:
    return item.ints[world.slot(MAX_AMOUNT)]


def set_amount(world: World, item: Obj, amount: i64) -> None:
    item.ints[world.slot(AMOUNT)] = wrap(amount)


def owner_of(world: World, item: Obj) -> Actor | None:
    return actor_at(item, world.slot(OWNER))


def holder_of(world: World, item: Obj) -> Actor:
    """Its owner, where having none is an abort."""
    return present(world, actor_at(item, world.slot(OWNER)))


def accept(world: World, item: Obj) -> None:
    """What HandlePickup does to an item that it has taken in."""
    put(world, item, PICKUP_GOOD, 1)


def carried(world: World, owner: Actor, kind: i64) -> list[Actor]:
    """Its items of that class, as they are now."""
    found: list[Actor] = []
    item = owner.inventory
    while item is not None:
        world.spend(4)
        if world.is_a(item, kind):
            found.append(item)
        item = item.inventory
    return found


def class_named(world: World, name: i64) -> Class | None:
    return world.program.classes.get(world.program.names.text(name).lower())


def new_item(world: World, kind: Class | None) -> Actor:
    """At the origin, and never replaced."""
    made = None if kind is None else spawn(world, kind, 0.0, 0.0, 0.0, False)
    if made is None or not world.is_a(made, INVENTORY):
        raise world.null_pointer()
    return made


def is_on(world: World, variable: str) -> bool:
    return world.game.settings.number(variable) != 0
