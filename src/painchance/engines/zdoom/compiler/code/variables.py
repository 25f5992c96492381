"""Declarations of local variables, and the assignment of several results."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.compiler.code import assignments, casts, members, terms, vectors
from painchance.engines.zdoom.compiler.code.constants import constant_array
from painchance.engines.zdoom.compiler.code.context import Context
from painchance.engines.zdoom.compiler.code.terms import Local, Term
from painchance.engines.zdoom.compiler.declare.typenames import resolve_type, with_sizes
from painchance.engines.zdoom.syntax import tree
from painchance.engines.zdoom.syntax.tree import Node
from painchance.engines.zdoom.vm import types
from painchance.engines.zdoom.vm.types import Type

_MOST_BYTES: Final = 512 * 1024  # of a function's arrays and structs; the engine's own limit


def add_local(context: Context, name: str, type: Type, line: i64) -> Local:
    local, block = Local(name, vectors.in_doubles(type)), context.blocks[-1]
    if name.lower() in block:
        cause = f"{name} is already declared in this block"
        context.error(line, cause, "Rename it, or drop the type to assign to the first.")
    block[name.lower()] = local
    return local


def declare(context: Context, node: Node) -> Term:
    assert node.type is not None
    type = resolve_type(context.site, node.type, False)
    made = [_variable(context, it, type) for it in node.parts]
    return terms.statement(terms.SEQUENCE, node.line, made)


def _variable(context: Context, node: Node, type: Type) -> Term:
    first, sizes, line = node.parts[0], node.parts[1:], node.line
    if first.form == tree.LIST and len(sizes) == 1 and sizes[0].form == tree.EMPTY:
        type = type.array(len(first.parts)) if type.width else types.UNKNOWN
    elif sizes:
        type = with_sizes(context.site, type, sizes)
    if type.form >= types.STRUCT:
        context.local_bytes += type.size
        if context.local_bytes > _MOST_BYTES:
            cause = "this function's arrays and structs take more than 512 kB"
            context.error(line, cause, "Use a dynamic array.")
            type = types.UNKNOWN
    if first.form == tree.LIST and (type.form == types.ARRAY or type.form == types.DYNAMIC_ARRAY):
        return _filled(context, node, type)
    if first.form != tree.EMPTY:
        value = context.resolve(first.parts[0] if first.form == tree.LIST else first)
        return with_value(context, node.text, type, value, line)
    if type is types.AUTO:
        context.error(line, f"let cannot tell the type of {node.text}", "Give it a value.")
        type = types.UNKNOWN
    return terms.declaration(add_local(context, node.text, type, line), line, None)


def with_value(context: Context, name: str, type: Type, value: Term, line: i64) -> Term:
    if type is types.AUTO:
        if value.form == terms.FUNCTION:
            value = casts.function_pointer(context, value)
        type = value.type
        if type.form == types.STRUCT:
            type = type.pointer(context.version >= 41200 and not context.may_write(value))
        elif type.form == types.WHOLE and type.size < 4:
            type = types.INT
    if type.is_value:
        value = casts.cast(context, value, type)
    elif type is not types.UNKNOWN:
        cause = f"{name} is {type.name}, which cannot be given a value where it is declared"
        value = context.error(line, cause, "Declare it alone, and then fill it.")
        type = types.UNKNOWN if type is types.VOID else type
    return terms.declaration(add_local(context, name, type, line), line, value)


def _filled(context: Context, node: Node, type: Type) -> Term:
    values, line = node.parts[0].parts, node.line
    local = add_local(context, node.text, type, line)
    made = [terms.declaration(local, line, None)]
    if type.of.form == types.ARRAY or type.of.form == types.DYNAMIC_ARRAY:
        return context.error(line, "an array of arrays cannot be filled here", "Fill it in a loop.")
    if type.form == types.ARRAY and len(values) > type.count:
        cause = f"{len(values)} values are given for {type.count} elements"
        return context.error(line, cause, "Leave the size out of the brackets.")
    for index, it in enumerate(values):
        value = casts.cast(context, context.resolve(it), type.of)
        array = members.place_of(local, line)
        if type.form == types.ARRAY:
            place = members.element(context, array, terms.whole(index, line))
            made.append(assignments.store(place, value))
        else:
            parts = [array, terms.as_stored(value, type.of)]
            made.append(context.builtin("@array.push", types.INT, parts, line))
    return terms.statement(terms.SEQUENCE, line, made)


def declare_static(context: Context, node: Node) -> Term:
    assert node.type is not None
    type = resolve_type(context.site, node.type, False)
    storage = constant_array(context, node.parts, type, node.line)
    local = Local(node.text, types.UNKNOWN if storage is None else type.array(len(node.parts)))
    local.storage = storage
    context.blocks[-1].setdefault(node.key, local)
    return terms.statement(terms.SEQUENCE, node.line, [])


def assign_results(context: Context, node: Node) -> Term:
    """For `[a, b] = f()` and `let [a, b] = f()`."""
    value, targets, line = context.resolve(node.parts[0]), node.parts[1:], node.line
    returns = _results(context, value, len(targets))
    made: list[Term] = []
    if node.form == tree.MULTI_DECLARE:
        for index, it in enumerate(targets):
            made.append(
                terms.declaration(add_local(context, it.text, returns[index], line), line, None)
            )
    results = [Local("", it) for it in returns]
    uses: list[Term] = []
    for index, it in enumerate(targets):
        place = context.resolve(it)
        result = casts.cast(context, members.place_of(results[index], line), place.type)
        uses.append(assignments.assign(context, place, result))
    taken = [terms.declaration(it, line, None) for it in results]
    after = terms.statement(terms.SEQUENCE, line, uses)
    if value.form == terms.BIND:
        value.parts[1] = terms.statement(terms.RESULTS, line, [value.parts[1], *taken, after])
        made.append(value.as_a(types.VOID))
    else:
        made.append(terms.statement(terms.RESULTS, line, [value, *taken, after]))
    return terms.statement(terms.SEQUENCE, line, made)


def _results(context: Context, value: Term, count: int) -> list[Type]:
    call = value.parts[1] if value.form == terms.BIND else value
    function = call.function if call.form == terms.CALL and not call.detail else None
    if function is not None and 2 <= count <= len(function.returns):
        return function.returns[:count]
    if not value.is_unknown:
        given = 1 if function is None else len(function.returns)
        fix = "Put two or more variables in the brackets, and no more than it gives."
        context.error(value.line, f"this gives {given} results, for {count} variables", fix)
    return [types.UNKNOWN] * count
