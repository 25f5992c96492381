"""Expressions that must be known before anything runs."""

from __future__ import annotations

from mypy_extensions import i64

from painchance.engines.zdoom.compiler.code import casts, expressions, terms
from painchance.engines.zdoom.compiler.code.context import Context
from painchance.engines.zdoom.compiler.code.terms import Term
from painchance.engines.zdoom.compiler.site import Site
from painchance.engines.zdoom.syntax.tree import Node
from painchance.engines.zdoom.vm import types
from painchance.engines.zdoom.vm.classes import PLAIN
from painchance.engines.zdoom.vm.objects import FLOATS, Obj
from painchance.engines.zdoom.vm.symbols import Value
from painchance.engines.zdoom.vm.types import Type


def evaluate(site: Site, node: Node, wanted: Type | None) -> Value | None:
    """None after an error or a doubt, which `site` is told of."""
    return _value(expressions.Resolver(site, None), node, wanted)


def _value(context: Context, node: Node, wanted: Type | None) -> Value | None:
    term = context.resolve(node)
    if wanted is not None:
        term = casts.cast(context, term, wanted)
    if term.form == terms.FUNCTION:
        term = casts.function_pointer(context, term)
    if term.is_unknown:
        return None
    numbers: list[Term] = term.parts if term.form == terms.VECTOR else [term]
    for number in numbers:
        if not number.is_constant:
            fix = "Use only numbers, strings and other constants here."
            context.error(term.line, "this is not a constant", fix)
            return None
    made = Value(term.type, term.whole, term.text, term.ref)
    if term.type.bank == FLOATS:
        made.reals = [it.real for it in numbers]
    return made


def constant_array(context: Context, nodes: list[Node], type: Type, line: i64) -> Obj | None:
    if type is types.UNKNOWN:
        return None
    if not type.is_value or type.width != 1:
        context.error(line, f"a constant array cannot hold {type.name}", "Use a plain array.")
        return None
    storage = Obj(PLAIN)
    storage.resize(type.bank, len(nodes))
    for index, node in enumerate(nodes):
        value = _value(context, node, type)
        if value is not None:
            value.store(storage, index)
    return storage
