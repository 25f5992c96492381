"""A whole function: checked, or checked and turned into instructions."""

from __future__ import annotations

from painchance.engines.zdoom.compiler.code import casts, terms
from painchance.engines.zdoom.compiler.code.context import Context
from painchance.engines.zdoom.compiler.code.expressions import Resolver
from painchance.engines.zdoom.compiler.code.statements import Statements, always_returns
from painchance.engines.zdoom.compiler.code.terms import Local, Term
from painchance.engines.zdoom.compiler.emit.statements import emit_function
from painchance.engines.zdoom.compiler.site import Site
from painchance.engines.zdoom.syntax import modifiers as mod
from painchance.engines.zdoom.syntax import tree
from painchance.engines.zdoom.vm import types
from painchance.engines.zdoom.vm.functions import Code, Function
from painchance.engines.zdoom.vm.program import Program


def check_function(program: Program, function: Function) -> None:
    _resolve(Resolver(_site(program, function), function), function)


def compile_function(program: Program, function: Function) -> Code:
    """A body that names something missing does nothing, and says so."""
    context = Resolver(_site(program, function), function)
    body = _resolve(context, function)
    worst = context.site.worst
    if worst is not None and not worst.is_gap:
        refused = Code(function)
        refused.error = worst
        return refused
    if worst is not None:
        body = terms.unknown(worst.position.line, f"{function.title}, since {worst.cause}")
    return emit_function(function, context.parameters, body)


def read_function(program: Program, function: Function) -> tuple[list[Local], Term]:
    """Its parameters, with the implicit ones, and its terms. Nothing goes to the log."""
    site = _site(program, function)
    site.is_quiet = True
    context = Resolver(site, function)
    return context.parameters, _resolve(context, function)


def _site(program: Program, function: Function) -> Site:
    return Site(program, function.namespace, function.owner, function.file)


def _resolve(context: Context, function: Function) -> Term:
    assert function.body is not None
    node = function.body.read()
    _declare_parameters(context, function)
    is_open = function.is_anonymous and not (function.returns and function.state_index < 0)
    reader = Statements(context, None if is_open else function.returns, function.is_anonymous)
    if node.form == tree.BLOCK:
        body = reader.block(node.parts, node.line)
    else:
        value = context.resolve(node)
        body = reader.give_back([value if is_open else casts.to_int(context, value)], node.line)
        body = terms.unknown(node.line, context.lacking) if context.lacking else body
    returns = reader.returns or []
    if is_open:
        function.returns = [it for it in returns if it.is_value]
    if returns and types.UNKNOWN not in returns and not context.site.errors:
        if not always_returns(body):
            cause = f"{function.name or 'this code'} can end without returning {returns[0].name}"
            context.error(node.line, cause, "End it with a return, even if that cannot be reached.")
    return body


def _declare_parameters(context: Context, function: Function) -> None:
    block: dict[str, Local] = {}
    own, owner = function.self_class, function.owner
    if own is not None:
        is_const = bool(function.modifiers & mod.CONST)
        this = own.readonly_pointer if is_const else own.pointer
        context.implicit.append(
            Local("self", own.struct.pointer(is_const) if own.is_struct else this)
        )
        if function.modifiers & mod.ACTION:
            context.implicit.append(Local("invoker", owner.pointer))
            info = context.program.struct_pointer("fstateparaminfo")
            context.implicit.append(Local("stateinfo", info))
    for local in context.implicit:
        local.is_readonly = True
        block[local.name] = local
    context.parameters += context.implicit
    for parameter in function.parameters:
        local = Local(parameter.name, parameter.type)
        local.slot = Local("", types.INT) if parameter.is_out else None
        block.setdefault(parameter.key, local)
        context.parameters.append(local)
    context.blocks.append(block)
