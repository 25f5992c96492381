"""Gives fields their slots, and makes the empty values that fill them."""

from __future__ import annotations

from typing import Final

from librt.vecs import append, extend, vec
from mypy_extensions import i64

from painchance.diagnostics import LimitError, Position
from painchance.engines.zdoom.compiler.site import Site
from painchance.engines.zdoom.sim.layout import fixed_slots, reserved
from painchance.engines.zdoom.syntax import modifiers as mod
from painchance.engines.zdoom.vm import types
from painchance.engines.zdoom.vm.arrays import DynamicArray
from painchance.engines.zdoom.vm.classes import PLAIN, Class
from painchance.engines.zdoom.vm.maps import Map, MapIterator
from painchance.engines.zdoom.vm.objects import FLOATS, INTS, NO_BANK, TEXTS, Obj
from painchance.engines.zdoom.vm.symbols import Field
from painchance.engines.zdoom.vm.types import Type

MOST_SLOTS: Final = 1 << 22  # in one class or array, with all that it owns
MOST_SLOTS_IN_ALL: Final = 1 << 25
MOST_NESTING: Final = 32  # of structs in structs
MOST_ANCESTORS: Final = 500
OBJECT_WEIGHT: Final = 32  # an empty object takes about as much memory as this many slots


def inherit(kind: Class) -> None:
    """Starts a class or a struct, with a copy of all that its parent has."""
    parent = kind.parent
    if parent is not None:
        check_ancestry(kind)
        charge(kind, parent.weight + len(parent.virtuals), kind.file, kind.line)
        kind.weight = parent.weight
        kind.defaults.fill_from(parent.defaults)
        kind.owned = parent.owned[:]
        kind.virtuals = parent.virtuals.copy()
        meta = parent.meta
        kind.meta = Obj(PLAIN) if meta is None else meta.copy()
    elif not kind.is_struct:
        kind.meta = Obj(PLAIN)
    if kind.namespace.is_library:
        lengths = list(reserved(kind.key))
        for bank in range(4):
            kind.weight += _grow(kind.defaults, bank, lengths[bank])


def check_ancestry(kind: Class) -> None:
    if kind.depth > MOST_ANCESTORS:
        cause = f"{kind.name} has more than {MOST_ANCESTORS} ancestors"
        raise LimitError(cause, Position(kind.file, kind.line))


def inherit_values(kind: Class, parent: Class) -> None:
    """Takes the parent's values again, for a class that was laid out before they were set."""
    _overlay(kind.defaults, parent.defaults)
    meta, inherited = kind.meta, parent.meta
    if meta is not None and inherited is not None:
        _overlay(meta, inherited)


def _overlay(own: Obj, inherited: Obj) -> None:
    refs = own.refs
    ints, floats, texts = own.ints, own.floats, own.texts
    own.fill_from(inherited)
    own.ints = extend(own.ints, ints[len(own.ints) :])
    own.floats = extend(own.floats, floats[len(own.floats) :])
    own.texts = extend(own.texts, texts[len(own.texts) :])
    own.refs = extend(own.refs, refs[len(own.refs) :])
    # A fixed slot may lie among those that an ancestor reserved.
    for slot in own.kind.owned[len(inherited.kind.owned) :]:
        own.refs[slot] = refs[slot]


def add_field(site: Site, kind: Class, name: str, type: Type, modifiers: i64, line: i64) -> Field:
    """Makes room for it, and names it in `kind`. The caller has checked that the name is free."""
    key = name.lower()
    _count(site, kind, type, line)
    holder = kind.defaults
    meta = kind.meta
    if modifiers & mod.META and meta is not None:
        holder = meta
        modifiers |= mod.READONLY
        if type.is_owned:
            # Until now it shared its parent's list of owned slots.
            shared = meta.kind
            meta.kind = Class("", None, PLAIN.namespace)
            meta.kind.owned = shared.owned[:]
    slot: i64 = 0
    if type.bank != NO_BANK:
        slot = holder.length(type.bank)
        if kind.namespace.is_library:
            slot = fixed_slots(kind.key).get(key, slot)
        _place(holder, slot, type)
    field = Field(name, type, kind, slot)
    field.modifiers = modifiers
    field.file = site.file
    field.line = line
    kind.symbols[key] = field
    return field


def fresh(type: Type) -> Obj:
    """An empty struct, dynamic array, map or iterator, or an object that holds a fixed array."""
    if type.form == types.STRUCT:
        return type.kind.defaults.copy()
    if type.form == types.DYNAMIC_ARRAY:
        return DynamicArray(type.of.bank)
    if type.form == types.MAP:
        return Map(type)
    if type.form == types.MAP_ITERATOR:
        return MapIterator()
    holder = Obj(Class("", None, PLAIN.namespace) if type.is_owned else PLAIN)
    _place(holder, 0, type)
    return holder


def element(type: Type) -> Type:
    """Of a fixed array, however many dimensions it has; any other type is its own."""
    while type.form == types.ARRAY:
        type = type.of
    return type


def weight(type: Type) -> i64:
    """About how much memory a value takes, in slots."""
    part = element(type)
    if not part.is_owned:
        return type.width
    return type.width * (OBJECT_WEIGHT + (part.kind.weight if part.form == types.STRUCT else 0))


def alignment(type: Type) -> i64:
    """In the engine's bytes."""
    part = element(type)
    if part.form == types.STRUCT:
        return part.kind.alignment
    return max(min(part.size // max(part.width, 1), 8), 1)


def _count(site: Site, kind: Class, type: Type, line: i64) -> None:
    more = weight(type)
    kind.weight += more
    if kind.weight > MOST_SLOTS:
        cause = f"the variables of {kind.name} take more than {MOST_SLOTS} slots"
        raise LimitError(cause, Position(site.file, line))
    charge(kind, more, site.file, line)
    part = element(type)
    if part.form == types.STRUCT:
        kind.nesting = max(kind.nesting, part.kind.nesting + 1)
        if kind.nesting > MOST_NESTING:
            cause = f"structs are nested more than {MOST_NESTING} deep"
            raise LimitError(cause, Position(site.file, line))
    if kind.is_struct:
        step = alignment(type)
        kind.alignment = max(kind.alignment, step)
        kind.struct.size = (kind.struct.size + step - 1) // step * step + type.size


def charge(kind: Class, more: i64, file: str, line: i64) -> None:
    root = kind.namespace.root
    root.weight += more
    if root.weight > MOST_SLOTS_IN_ALL:
        cause = f"all classes together take more than {MOST_SLOTS_IN_ALL} slots"
        raise LimitError(cause, Position(file, line))


def _place(holder: Obj, slot: i64, type: Type) -> None:
    _grow(holder, type.bank, slot + type.width)
    if type.is_owned:
        part = element(type)
        for index in range(slot, slot + type.width):
            holder.refs[index] = fresh(part)
            holder.kind.owned = append(holder.kind.owned, index)


def _grow(holder: Obj, bank: i64, length: i64) -> i64:
    """Returns how many slots it added. `Obj.resize` would copy the bank for every field."""
    more = length - holder.length(bank)
    if more <= 0:
        return 0
    if bank == INTS:
        holder.ints = extend(holder.ints, vec[i64]([0] * more))
    elif bank == FLOATS:
        holder.floats = extend(holder.floats, vec[float]([0.0] * more))
    elif bank == TEXTS:
        holder.texts = extend(holder.texts, vec[str]([""] * more))
    else:
        holder.refs = extend(holder.refs, vec[Obj | None]([None] * more))
    return more
