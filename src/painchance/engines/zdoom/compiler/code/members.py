"""What a name stands for, alone or after a dot, and the elements of arrays."""

from __future__ import annotations

import sys
from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.compiler.code import casts, terms, vectors
from painchance.engines.zdoom.compiler.code.context import (
    SCOPE_NAMES,
    Context,
    member_names,
)
from painchance.engines.zdoom.compiler.code.terms import NO_TERMS, Local, Term
from painchance.engines.zdoom.syntax import modifiers as mod
from painchance.engines.zdoom.syntax import tree
from painchance.engines.zdoom.syntax.tree import Node
from painchance.engines.zdoom.vm import opcodes as op
from painchance.engines.zdoom.vm import types
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.functions import Function
from painchance.engines.zdoom.vm.objects import FLOATS, TEXTS
from painchance.engines.zdoom.vm.symbols import Constant, Field, Symbol, TypeSymbol

_FUNCTION_POINTERS: Final = 41199  # the version from which a function's name is a value
_CHANNELS: Final = {"a": 24, "r": 16, "g": 8, "b": 0}
_INTS: Final = {
    **{"int": types.INT, "uint": types.UINT},
    **{"int8": types.INT8, "sbyte": types.INT8, "uint8": types.UINT8, "byte": types.UINT8},
    **{"int16": types.INT16, "short": types.INT16, "uint16": types.UINT16, "ushort": types.UINT16},
}
_SAME_LIMITS: Final = {"equal_epsilon": 2.0**-16, "nan": float("nan"), "infinity": float("inf")}
_REAL_LIMITS: Final = {
    "double": _SAME_LIMITS
    | {"min_normal": sys.float_info.min, "max": sys.float_info.max, "epsilon": 2.0**-52}
    | {"min_denormal": 5e-324, "dig": 15.0, "min_exp": -1021.0, "max_exp": 1024.0}
    | {"mant_dig": 53.0, "min_10_exp": -307.0, "max_10_exp": 308.0},
    "float": _SAME_LIMITS
    | {"min_normal": 2.0**-126, "max": (2 - 2.0**-23) * 2.0**127, "epsilon": 2.0**-23}
    | {"min_denormal": 2.0**-149, "dig": 6.0, "min_exp": -125.0, "max_exp": 128.0}
    | {"mant_dig": 24.0, "min_10_exp": -37.0, "max_10_exp": 38.0},
}


def identifier(context: Context, node: Node) -> Term:
    """FxIdentifier."""
    return nearby(context, node) or _global(context, node)


def nearby(context: Context, node: Node) -> Term | None:
    """A local, or a member of the function's class."""
    key, line, function, own = node.key, node.line, context.function, context.self_class
    local = context.local(key)
    if local is not None:
        return place_of(local, line)
    if key == "default":
        return _defaults(context, context.this(line), line)
    # In a weapon's action, `self` is whoever holds it, and the weapon gives only its constants.
    found = None if own is None else own.find(key)
    if own is not None and isinstance(found, Field):
        made = _field(context, context.this(line), found, own, line)
        if function is not None and function.modifiers & mod.CONST:
            made.is_writable = False
        return made
    owner = context.owner
    if own is not owner and not isinstance(found, Function):
        found = None if owner is None else owner.find(key)
    if isinstance(found, Constant):
        return _constant(found, line)
    if isinstance(found, Function):
        if context.version >= _FUNCTION_POINTERS:
            return _function(found, line)
        return None
    if found is None:
        # A global of this name is hidden if the engine's class has such a member.
        for kind in (own, owner):
            if kind is not None and context.program.leaves_out(kind, key):
                return context.cannot_judge(line, f"{kind.name}.{node.text}")
        return None
    if function is None:
        return context.error(line, f"{found.name} is not a constant", "Use constants only here.")
    if own is None:
        return None
    if owner is None or not isinstance(found, Field):
        return context.error(line, f"{found.name} is a type, not a value", "Name a variable.")
    cause = f"{found.name} belongs to {owner.name}, but here self is the actor that holds it"
    if not context.is_decorate:
        return context.error(line, cause, f"Write invoker.{found.name}.")
    context.site.warn(line, cause, "Keep the variable on the holder, or count with an item.")
    function.is_unsafe = True
    holder = context.builtin("@own_self", owner.pointer, [context.this(line)], line)
    holder.parts.append(terms.variable(context.implicit[1], line))
    return _field(context, holder, found, owner, line)


def _global(context: Context, node: Node) -> Term:
    key, line, program = node.key, node.line, context.program
    found = context.site.namespace.find(key)
    if isinstance(found, Constant):
        return _constant(found, line)
    if isinstance(found, Field):
        if context.is_too_new(found):
            return context.too_new(line, found.name, found.version)
        return _static(context, found, line)
    if found is not None or key in _INTS:
        fix = f'For the class itself, write "{node.text}" in quotes.'
        return context.error(line, f"{node.text} is a type, not a value", fix)
    if key in program.specials:
        return terms.whole(program.specials[key][0], line)
    type = program.cvars.get(key)
    if type is not None:
        if key in program.user_cvars:
            fix = f'Read it with CVar.GetCVar("{node.text}", player).'
            return context.error(line, f"each player has his own {node.text}", fix)
        reader = "text" if type.bank == TEXTS else "float" if type.bank == FLOATS else "int"
        return context.builtin(f"@cvar.{reader}", type, [terms.text(key, line)], line)
    if key in program.undeclared or (context.owner is not None and context.owner.is_opaque):
        return context.cannot_judge(line, node.text)
    if context.owner is not None:
        hidden = context.owner.find(key)
        if isinstance(hidden, Function):
            return context.error(line, f"{hidden.name} is a function", "Add brackets to call it.")
        if isinstance(hidden, Field):
            cause = f"a static function has no self, and so no {hidden.name}"
            if hidden.storage is not None:
                return context.error(line, cause, f"Write {hidden.owner.name}.{hidden.name}.")
            return context.error(line, cause, "Pass the object in, or drop the word static.")
    fix = "Declare it, or check that its file or CVARINFO is loaded."
    if not context.site.is_quiet:
        fix = context.site.suggest(node.text, _visible_names(context), fix)
    return context.gap(line, f"{node.text} is not known here", fix)


def _visible_names(context: Context) -> list[str]:
    names = [it.name for block in context.blocks for it in block.values()]
    names += member_names(context.owner)
    space = context.site.namespace
    while True:
        names += [it.name for it in space.symbols.values() if not isinstance(it, TypeSymbol)]
        if space.parent is None:
            return names + list(context.program.cvars)
        space = space.parent


def place_of(local: Local, line: i64) -> Term:
    if local.type is types.UNKNOWN:
        return terms.unknown(line)
    if local.storage is not None:
        return Term(terms.SLOT, local.type, line, [terms.pointer(local.storage, types.NULL, line)])
    made = terms.variable(local, line)
    if local.slot is not None or local.type.form == types.ARRAY:
        parts = [made.as_a(types.VOID_POINTER)]
        if local.slot is not None:
            parts.append(terms.variable(local.slot, line))
        made = Term(terms.SLOT, local.type, line, parts)
        made.is_writable = True
    return made


def _constant(symbol: Constant, line: i64) -> Term:
    made = terms.of_value(symbol.value, line)
    return made.as_a(types.INT) if made.type.is_int else made


def _function(function: Function, line: i64) -> Term:
    made = Term(terms.FUNCTION, types.NAMED_FUNCTION, line, NO_TERMS)
    made.function = function
    made.ref = function.pointer
    return made


def named_type(context: Context, node: Node) -> Class | None:
    """The class or struct that the left of a dot names, unless a variable hides it."""
    if node.form != tree.IDENTIFIER:
        return None
    found = None if context.owner is None else context.owner.find(node.key)
    found = found or context.site.namespace.find(node.key)
    if not isinstance(found, TypeSymbol) or found.type.form not in (types.OBJECT, types.STRUCT):
        return None
    return found.type.kind


def member(context: Context, node: Node) -> Term:
    """FxMemberIdentifier."""
    left, key, line = node.parts[0], node.key, node.line
    kind = named_type(context, left)
    if kind is not None:
        owner = nearby(context, left)
        if owner is None:
            return _static_member(context, kind, node)
    else:
        limit = _limit(left.key, key, line) if left.form == tree.IDENTIFIER else None
        if limit is not None:
            return limit
        owner = context.resolve(left)
    return member_of(context, owner, key, node.text, line)


def member_of(context: Context, owner: Term, key: str, name: str, line: i64) -> Term:
    type = owner.type
    if type is types.UNKNOWN:
        return owner
    if vectors.is_compound(type):
        return vectors.part(context, owner, key, name, line)
    if type is types.COLOR and key in _CHANNELS:
        if not owner.is_place:
            fix = "Put the colour in a variable first."
            return context.error(line, f"{name} can be taken only from a variable", fix)
        made = Term(terms.CHANNEL, types.UINT8, line, [owner], _CHANNELS[key])
        made.is_writable = owner.is_writable and owner.form != terms.LOCAL
        return made
    kind = class_of(type)
    if kind is None:
        cause = f"{name} is asked of {type.name}, which has no such member"
        is_class = type.form == types.CLASS
        fix = "Read it from GetDefaultByType(...)." if is_class else "Check what is before the dot."
        return context.error(line, cause, fix)
    if key == "default":
        return _defaults(context, owner, line)
    found = kind.find(key)
    if isinstance(found, Constant):
        return _constant(found, line)
    if isinstance(found, Field):
        return _field(context, owner, found, context.owner, line)
    return _no_member(context, kind, found, name, line)


def class_of(type: types.Type) -> Class | None:
    """Whose members a value of this type has."""
    if type.form == types.POINTER:
        type = type.of
    return type.kind if type.form == types.OBJECT or type.form == types.STRUCT else None


def _no_member(context: Context, kind: Class, found: Symbol | None, name: str, line: i64) -> Term:
    if isinstance(found, Function):
        return context.error(line, f"{found.title} is a function", "Add brackets to call it.")
    if found is None and context.program.may_have(kind, name.lower()):
        return context.cannot_judge(line, f"{kind.name}.{name}")
    otherwise = "If a subclass has it, cast to that class first."
    fix = context.site.suggest(name, member_names(kind), otherwise)
    return context.error(line, f"{kind.name} has no member {name}", fix)


def _static_member(context: Context, kind: Class, node: Node) -> Term:
    found, line = kind.find(node.key), node.line
    if isinstance(found, Constant):
        return _constant(found, line)
    if isinstance(found, Function) and context.version >= _FUNCTION_POINTERS:
        return _function(found, line)
    if isinstance(found, Field):
        if found.storage is not None:
            return _static(context, found, line)
        cause = f"each {kind.name} has its own {found.name}"
        return context.error(line, cause, "Put an object before the dot, not its class.")
    return _no_member(context, kind, found, node.text, line)


def _limit(name: str, key: str, line: i64) -> Term | None:
    """Such as int.max or double.epsilon."""
    if name in _REAL_LIMITS and key in _REAL_LIMITS[name]:
        return terms.real(_REAL_LIMITS[name][key], line)
    if name not in _INTS or (key != "min" and key != "max"):
        return None
    type = _INTS[name]
    half: i64 = 1 << (8 * type.size - 1)
    if type.is_unsigned:
        return terms.whole(
            0 if key == "min" else -1 if type.size == 4 else 2 * half - 1, line, type
        )
    return terms.whole(-half if key == "min" else half - 1, line, type)


def _defaults(context: Context, owner: Term, line: i64) -> Term:
    if owner.is_unknown:
        return owner
    if owner.type.form != types.OBJECT or not context.is_actor(owner.type.kind):
        return context.error(line, "only an actor has a Default", "Ask it of an actor.")
    return terms.operation(op.CLASS_OF, owner.type.kind.readonly_pointer, [owner])


def _static(context: Context, field: Field, line: i64) -> Term:
    holder = Term(terms.OPERATION, types.VOID_POINTER, line, NO_TERMS, op.GLOBALS)
    if field.storage is not None:
        holder = terms.pointer(field.storage, types.VOID_POINTER, line)
    return _place(context, holder, field, line)


def _place(context: Context, holder: Term, field: Field, line: i64) -> Term:
    if field.type is types.UNKNOWN:
        return terms.unknown(line)
    form = terms.SLOT if field.getter is None else terms.COMPUTED
    made = Term(form, field.type, line, [holder], field.slot)
    made.field = field
    made.bit = field.bit
    is_own = field.modifiers & mod.INTERNAL and field.owner.namespace is context.site.namespace
    made.is_writable = bool(is_own) or not field.modifiers & mod.READONLY
    return made


def _field(context: Context, owner: Term, field: Field, asker: Class | None, line: i64) -> Term:
    """FxStructMember."""
    modifiers = field.modifiers
    if context.is_too_new(field):
        return context.too_new(line, field.name, field.version)
    if modifiers & (mod.PRIVATE | mod.PROTECTED):
        is_private = bool(modifiers & mod.PRIVATE)
        if is_private:
            is_open = asker is field.owner
        else:
            is_open = asker is not None and not asker.is_struct and asker.is_a(field.owner)
        if not is_open:
            word = "private" if is_private else "protected"
            fix = f"Drop the word {word}, or go through one of {field.owner.name}'s functions."
            return context.error(line, f"{field.owner.name}.{field.name} is {word}", fix)
    scope = mod.scope_of(modifiers) or context.scope
    if scope == mod.UI and context.scope != mod.UI and context.knows_scope:
        cause = f"{field.name} is ui, and {SCOPE_NAMES[context.scope]} code cannot read it"
        return context.error(line, cause, "Send it to play code with a network event.")
    if field.storage is not None:
        return _static(context, field, line)
    is_inside = owner.type.form == types.STRUCT
    if modifiers & mod.META:
        return _place(context, terms.operation(op.META_OF, owner.type, [owner]), field, line)
    made = _place(context, owner, field, line)
    made.scope = scope
    if is_inside:  # the engine takes a struct's field by its own scope, not by the struct's
        can_write = owner.is_writable if owner.field is not None else context.may_write(owner)
        made.is_writable = made.is_writable and can_write
        if scope == 0 and owner.field is not None and owner.field.owner.is_struct:
            made.scope = owner.scope
    elif owner.type.is_readonly:
        made.is_writable = False
    return made


def element(context: Context, array: Term, index: Term) -> Term:
    """FxArrayElement."""
    line = array.line
    if index.type.form == types.REAL:
        index = casts.to_int(context, index)
    if array.is_unknown or index.is_unknown:
        return terms.unknown(line)
    if index.type.form != types.WHOLE:
        return casts.mismatch(context, index, "int")
    type = array.type
    if type.form == types.POINTER and type.of.form == types.DYNAMIC_ARRAY:
        type = type.of
    if type.form == types.DYNAMIC_ARRAY:
        made = Term(terms.SLOT, type.of, line, [array, _scaled(index, type.of.width)])
        made.is_writable = context.may_write(array)
        return made
    if type.form != types.ARRAY or array.form != terms.SLOT:
        return context.error(line, f"[] needs an array, and this is {type.name}", "Drop the [].")
    if index.is_constant:
        if not 0 <= index.whole < type.count:
            cause = f"the array has {type.count} elements, and so none at {index.whole}"
            return context.error(line, cause, f"Count from 0 to {type.count - 1}.")
        array.whole += index.whole * type.of.width
        return array.as_a(type.of)
    index = _scaled(Term(terms.INDEX, types.INT, line, [index], type.count), type.of.width)
    if len(array.parts) > 1:
        index = terms.operation(op.ADD, types.INT, [array.parts[1], index])
    made = Term(terms.SLOT, type.of, line, [array.parts[0], index], array.whole)
    made.is_writable = context.may_write(array)
    return made


def _scaled(index: Term, width: i64) -> Term:
    if width == 1:
        return index
    return terms.operation(op.MULTIPLY, types.INT, [index, terms.whole(width, index.line)])
