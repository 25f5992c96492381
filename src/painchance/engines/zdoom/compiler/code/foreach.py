"""`foreach`, turned into a plain loop for each kind of thing that it can go through."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.compiler.code import (
    assignments,
    builtins,
    casts,
    members,
    methods,
    terms,
)
from painchance.engines.zdoom.compiler.code.context import Context
from painchance.engines.zdoom.compiler.code.terms import Local, Term
from painchance.engines.zdoom.compiler.code.variables import add_local, with_value
from painchance.engines.zdoom.syntax import tree
from painchance.engines.zdoom.syntax.tree import Node
from painchance.engines.zdoom.vm import opcodes as op
from painchance.engines.zdoom.vm import types

_BY_NEXT: Final = ("actoriterator", "thinkeriterator", "behavioriterator")
_BY_FIELDS: Final = {"blockthingsiterator": "thing", "blocklinesiterator": "curline"}


def head(context: Context, node: Node) -> tuple[list[Term], Term, list[Term], Term]:
    """Declares its variables. Gives the start, the condition, what begins a pass, and the step."""
    source, names, line = context.resolve(node.parts[0]), node.parts[2:], node.line
    type = source.type
    key = type.kind.key if type.form == types.OBJECT else ""
    held = type.of if type.form == types.POINTER else type
    if key in _BY_NEXT and (node.form == tree.TYPED_FOREACH or len(names) == 1):
        return _by_next(context, source, names, line)
    if node.form == tree.FOREACH:
        if key in _BY_FIELDS:
            return _by_fields(context, source, names, line)
        if type.form >= types.MAP and len(names) <= 2:
            return _over_map(context, source, names, line)
        if (held.form == types.ARRAY or held.form == types.DYNAMIC_ARRAY) and len(names) == 1:
            return _over_array(context, source.as_a(held), node, line)
    if not source.is_unknown:
        fix = "Give it an array, a map or an iterator, with the variables that suit it."
        context.error(line, f"this form of foreach cannot go through {type.name}", fix)
    for name in names[1:] if node.form == tree.TYPED_FOREACH else names:
        add_local(context, name.text, types.UNKNOWN, line)
    return [], terms.unknown(line), [], _nothing(line)


def _nothing(line: i64) -> Term:
    return terms.statement(terms.SEQUENCE, line, [])


def _kept(value: Term, start: list[Term]) -> Local:
    type = value.type
    local = Local("", type.pointer() if type.form > types.ARRAY else type)
    start.append(terms.declaration(local, value.line, value))
    return local


def _ask(context: Context, local: Local, name: str, line: i64) -> Term:
    return methods.on_value(context, terms.variable(local, line), name.lower(), name, [], line)


def _over_array(
    context: Context, array: Term, node: Node, line: i64
) -> tuple[list[Term], Term, list[Term], Term]:
    start: list[Term] = []
    is_fixed = array.type.form == types.ARRAY
    size = _kept(terms.whole(array.type.count, line) if is_fixed else methods.size_of(array), start)
    index = _kept(terms.whole(0, line), start)
    condition = terms.test(op.IF_LESS, [terms.variable(index, line), terms.variable(size, line)])
    element = members.element(context, context.resolve(node.parts[0]), terms.variable(index, line))
    each = with_value(context, node.parts[2].text, types.AUTO, element, line)
    step = assignments.step(context, "++", terms.variable(index, line), False)
    return start, condition, [each], step


def _over_map(
    context: Context, source: Term, names: list[Node], line: i64
) -> tuple[list[Term], Term, list[Term], Term]:
    start: list[Term] = []
    if source.type.form == types.MAP:
        iterator = Local("", source.type.of.map_from(source.type.key, types.MAP_ITERATOR))
        parts = [terms.variable(iterator, line), source]
        start.append(terms.declaration(iterator, line, None))
        is_ready = _kept(context.builtin("@mapiterator.init", types.BOOL, parts, line), start)
    else:
        iterator = _kept(source, start)
        is_ready = _kept(_ask(context, iterator, "ReInit", line), start)
    tests = [terms.variable(is_ready, line), _ask(context, iterator, "Next", line)]
    each: list[Term] = []
    for name, getter in zip(names, ["GetKey", "GetValue"][2 - len(names) :], strict=True):
        value = _ask(context, iterator, getter, line)
        each.append(with_value(context, name.text, value.type, value, line))
    return start, Term(terms.AND, types.BOOL, line, tests), each, _nothing(line)


def _by_next(
    context: Context, source: Term, names: list[Node], line: i64
) -> tuple[list[Term], Term, list[Term], Term]:
    """With a class, the loop ends at the first that is of another."""
    start: list[Term] = []
    value = _ask(context, _kept(source, start), "Next", line)
    if len(names) == 2:
        kind = context.program.classes.get(names[0].key)
        if kind is None:
            casts.no_such_class(context, line, names[0].text)
        value = terms.unknown(line) if kind is None else builtins.cast_to(context, value, kind)
    local = add_local(context, names[-1].text, value.type, line)
    start.append(terms.declaration(local, line, None))
    condition = assignments.assign(context, members.place_of(local, line), value)
    return start, casts.to_bool(context, condition), [], _nothing(line)


def _by_fields(
    context: Context, source: Term, names: list[Node], line: i64
) -> tuple[list[Term], Term, list[Term], Term]:
    start: list[Term] = []
    keys = [_BY_FIELDS[source.type.kind.key], "position", "portalflags"]
    iterator = _kept(source, start)
    each: list[Term] = []
    for index, name in enumerate(names):
        this = terms.variable(iterator, line)
        value = members.member_of(context, this, keys[index], keys[index], line)
        each.append(with_value(context, name.text, types.AUTO, value, line))
    return start, _ask(context, iterator, "Next", line), each, _nothing(line)
