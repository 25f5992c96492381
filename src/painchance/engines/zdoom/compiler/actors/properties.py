"""Finds a property by its name, and sets the fields of one that a script declares."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, final

from mypy_extensions import i64

from painchance.engines.zdoom.compiler.actors import (
    actor_properties,
    item_properties,
    player_properties,
)
from painchance.engines.zdoom.compiler.actors.draft import Draft, store_real, store_whole
from painchance.engines.zdoom.compiler.actors.pointers import class_value, function_value
from painchance.engines.zdoom.syntax import modifiers as mod
from painchance.engines.zdoom.vm import types
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.natives.colors import parse_color
from painchance.engines.zdoom.vm.objects import INTS
from painchance.engines.zdoom.vm.symbols import Field, Value
from painchance.engines.zdoom.vm.types import Type

_DECORATE_ONLY: Final = ("game", "spawnid", "conversationid")


@final
class Property:
    """`shape` has a letter for each value, in lower case if it may be left out.

    In DECORATE, `_` makes the comma before the next one optional. The engine's own have:

    I  an INT                 F  a DOUBLE                 S  a STRING
    Z  a STRING, or no value at all if a number comes next
    C  a colour: a STRING, or DECORATE's three numbers as one INT
    L  an INT, or any number of STRINGs
    X  an INT; for an expression in parentheses, see `Builder.set_damage_function`
    M  morph styles, and N activation flags: an INT, which DECORATE writes as names

    One that a script declares has I, F, S and:

    T  a STRING whose escapes DECORATE reads
    B  an INT for a bool, which is 1 if left out
    K  a colour: a STRING, or one INT
    V  a vector, P a function's name as a STRING, and ? anything else: errors in DECORATE
    """

    def __init__(self, name: str, shape: str) -> None:
        self.name = name
        self.shape = shape
        self.owner = ""  # of the engine's own: the class that it is for
        self.handler: Callable[[Draft, list[Value]], None] | None = None
        self.fields: list[Field] = []  # none if the built-in library lacks it


def _engine_properties() -> dict[str, Property]:
    found: dict[str, Property] = {}
    for name, owner, shape, handler in (
        actor_properties.TABLE + item_properties.TABLE + player_properties.TABLE
    ):
        made = found[name.lower()] = Property(name, shape)
        made.owner = owner
        made.handler = handler
    return found


_NATIVE: Final = _engine_properties()


def letter_of(type: Type) -> str:
    if type is types.BOOL:
        return "B"
    if type is types.NAME or type is types.SOUND or type.form == types.CLASS:
        return "S"
    if type is types.COLOR:
        return "K"
    if type.form == types.WHOLE or type.form == types.HANDLE:
        return "I"
    if type.form == types.REAL:
        return "F"
    if type is types.STRING:
        return "T"
    if type.form == types.VECTOR:
        return "V"
    return "P" if type.form == types.FUNCTION else "?"


def find(draft: Draft, name: str, line: i64) -> Property | None:
    """FindProperty, and then what the class and its ancestors declare."""
    site, kind = draft.site, draft.kind
    key = name.lower()
    native = _NATIVE.get(key)
    if native is not None and (site.is_decorate or key not in _DECORATE_ONLY):
        if draft.kind.descends_from(native.owner):
            return native
        if kind.is_opaque and not draft.is_rooted():
            site.cannot_judge(line, name)
            made = Property(name, native.shape)
            made.owner = native.owner
            return made
        site.error(
            line,
            f"{native.name} is only for classes that inherit from {native.owner}",
            f"Remove it, or make {kind.name} inherit from {native.owner}.",
        )
        return None
    at: Class | None = kind
    while at is not None:
        fields = None if at.info is None else at.info.properties.get(key)
        if fields is not None:
            made = Property(name, "".join([letter_of(it.type) for it in fields]))
            made.fields = fields
            return made if fields else None  # its declaration had an error
        at = at.parent
    return _find_undeclared(draft, name, line)


def _find_undeclared(draft: Draft, name: str, line: i64) -> Property | None:
    site, kind = draft.site, draft.kind
    key = name.lower()
    known = [it.name for it in _NATIVE.values() if draft.kind.descends_from(it.owner)]
    for at in kind.lineage:
        if at.info is not None:
            known += at.info.property_names
        if at.is_opaque and at.namespace.is_library and key.startswith(at.key + "."):
            site.cannot_judge(line, name)
            return None
    if kind.is_opaque and not draft.is_rooted():
        site.cannot_judge(line, name)
        return None
    if key in _DECORATE_ONLY:
        fix = "Only DECORATE has it. In ZScript, MAPINFO gives an actor its numbers."
    else:
        whole = [it for it in known if it.lower().endswith("." + key)]
        otherwise = "Remove it, or inherit from the class that declares it."
        fix = f"Did you mean {whole[0]}?" if whole else site.suggest(name, known, otherwise)
    site.gap(line, f"{kind.name} has no property {name}", fix)
    return None


def apply(draft: Draft, found: Property, values: list[Value]) -> None:
    handler = found.handler
    if handler is not None:
        handler(draft, values)
        return
    for index in range(min(len(found.fields), len(values))):
        _store(draft, found.fields[index], values[index])


def _store(draft: Draft, field: Field, value: Value) -> None:
    """DispatchScriptProperty."""
    program, type, slot = draft.site.program, field.type, field.slot
    into = draft.kind.meta if field.modifiers & mod.META else draft.kind.defaults
    if into is None or slot < 0 or field.getter is not None or field.modifiers & mod.STATIC:
        return
    if type is types.NAME:
        into.ints[slot] = draft.name_number(value.text)
    elif type is types.SOUND:
        into.ints[slot] = program.sounds.number(value.text)
    elif type is types.COLOR and value.type is types.STRING:
        into.ints[slot] = parse_color(value.text)
    elif type.form == types.REAL:
        store_real(into, field, 0, value.reals[0])
    elif type.form == types.CLASS:
        into.refs[slot] = class_value(draft, value.text, type.kind, False)
    elif type.form == types.FUNCTION:
        into.refs[slot] = function_value(draft, value.text, type)
        draft.info.function_pointers.append(field)
    elif type.bank == INTS:
        store_whole(into, field, 0, value.whole)
    else:
        value.store(into, slot)
