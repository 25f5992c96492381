"""Calling a function that is already found: who may, and with what arguments."""

from __future__ import annotations

from mypy_extensions import i64

from painchance.engines.zdoom.compiler.code import assignments, casts, terms
from painchance.engines.zdoom.compiler.code.context import SCOPE_NAMES, Context
from painchance.engines.zdoom.compiler.code.terms import NO_TERMS, Once, Term
from painchance.engines.zdoom.syntax import modifiers as mod
from painchance.engines.zdoom.syntax import tree
from painchance.engines.zdoom.syntax.tree import Node
from painchance.engines.zdoom.vm import opcodes as op
from painchance.engines.zdoom.vm import types
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.functions import Function, Parameter
from painchance.engines.zdoom.vm.pointers import same_type


def pass_over(context: Context, nodes: list[Node], result: Term) -> Term:
    """After an error or a doubt, the arguments may still have errors of their own."""
    if not context.is_decorate:  # there they were read by a guess
        for node in nodes:
            if node.form != tree.EMPTY:
                context.resolve(node.parts[0] if node.form == tree.NAMED else node)
    return result


def is_open(context: Context, function: Function, kind: Class, line: i64) -> bool:
    """Whether its access and scope let it be called from here, on one of this class."""
    modifiers, asker = function.modifiers, context.owner
    if modifiers & (mod.PRIVATE | mod.PROTECTED) and asker is not function.owner:
        is_private = bool(modifiers & mod.PRIVATE)
        if is_private or asker is None or not asker.is_a(function.owner):
            word = "private" if is_private else "protected"
            fix = f"Drop the word {word}, or call it from {function.owner.name}."
            context.error(line, f"{function.title} is {word}", fix)
            return False
    scope = mod.scope_of(kind.modifiers if modifiers & mod.VIRTUALSCOPE else modifiers)
    is_harmless = scope != mod.UI and modifiers & mod.READONLY and not modifiers & mod.VIRTUALSCOPE
    if scope and scope != context.scope and not is_harmless and context.knows_scope:
        name, own = SCOPE_NAMES[scope], SCOPE_NAMES[context.scope]
        cause = f"{function.name} is {name}, and {own} code cannot call it"
        context.error(line, cause, f"Call it from a {name} function, or make it clearscope.")
        return False
    return True


def suits_self(context: Context, function: Function, line: i64) -> bool:
    """CheckFunctionCompatiblity."""
    caller, own, needed = context.function, context.self_class, function.self_class
    if needed is None or caller is None:
        return True
    if function.uses & caller.uses != caller.uses:
        fix = "Narrow this code with States(...) or action(...), or call another function."
        context.error(line, f"{function.name} is not for every use that this code has", fix)
    elif own is None:
        fix = "Call it on an object, or drop the word static."
        context.error(line, f"{function.name} needs a self, and a static function has none", fix)
    elif not own.is_a(needed):
        cause = f"{function.name} belongs to {needed.name}, but here self is only {own.name}"
        context.error(line, cause, f"Write invoker.{function.name}, or make it an action function.")
    else:
        return True
    return False


def call(
    context: Context, function: Function, this: Term | None, nodes: list[Node], line: i64, how: i64
) -> Term:
    """FxVMFunctionCall. `how` is the opcode, and with CALL_POINTER `this` is the pointer."""
    if context.is_too_new(function):
        return context.too_new(line, function.name, function.version)
    if how == op.CALL and function.modifiers & mod.ABSTRACT:
        return context.error(line, f"{function.title} is abstract", "Call one that has a body.")
    ordered = _in_order(context, function, nodes, line)
    if ordered is None:
        return pass_over(context, nodes, terms.unknown(line))
    arguments = _arguments(context, function, ordered, line)
    if arguments is None:
        return terms.unknown(line)
    if how == op.CALL_VIRTUAL and function.index < 0:
        how = op.CALL
    result = function.returns[0] if function.returns else types.VOID
    made = Term(terms.CALL, result, line, arguments, how)
    made.function = function
    if this is None:
        return made
    if how == op.CALL_POINTER:
        arguments.append(this)
    elif not function.modifiers & mod.ACTION:
        arguments.insert(0, this)
    elif len(context.implicit) == 3 and this.local is context.implicit[0]:
        arguments[0:0] = [terms.variable(it, line) for it in context.implicit]
    else:  # outside a state, an actor is its own invoker
        once = Once(this)
        arguments[0:0] = [once.get(), once.get(), terms.pointer(None, types.NULL, line)]
        return once.used_in(made)
    return made


def _in_order(
    context: Context, function: Function, nodes: list[Node], line: i64
) -> list[Node | None] | None:
    """One for each parameter, and then any that an ellipsis takes."""
    parameters = function.parameters
    ordered: list[Node | None] = [None] * len(parameters)
    index = 0
    for node in nodes:
        if node.form == tree.EMPTY:
            fix = "Give a value, or name the later arguments."
            context.error(line, f"an argument of {function.name} is left empty", fix)
            return None
        if node.form == tree.NAMED:
            place = _place_of(context, function, node, index, line)
            if place < 0:
                return None
            index, node = place, node.parts[0]
        if index < len(parameters):
            ordered[index] = node
        elif function.has_ellipsis:
            ordered.append(node)
        else:
            cause = f"{function.name} takes at most {len(parameters)} arguments"
            context.error(line, cause, f"It is {describe(function)}.")
            return None
        index += 1
    return ordered


def _place_of(context: Context, function: Function, node: Node, index: int, line: i64) -> int:
    keys = [it.key for it in function.parameters]
    if node.key not in keys or (function.has_ellipsis and index >= len(keys)):
        names = [it.name for it in function.parameters]
        fix = context.site.suggest(node.text, names, f"It is {describe(function)}.")
        context.error(line, f"{function.name} has no parameter {node.text}", fix)
        return -1
    place = keys.index(node.key)
    if context.version < 41300:
        if function.parameters[place].default is None:
            cause = f"{node.text} has no default, so before ZScript 4.13 it cannot be named"
            context.error(line, cause, "Leave out its name.")
        elif place < index:
            cause = f"{node.text} is named out of order, which needs ZScript 4.13"
            context.error(line, cause, f"Follow the order of {describe(function)}.")
    return place


def describe(function: Function) -> str:
    listed = ", ".join([f"{it.type.name} {it.name}" for it in function.parameters])
    return f"{function.name}({listed})"


def _arguments(
    context: Context, function: Function, ordered: list[Node | None], line: i64
) -> list[Term] | None:
    arguments: list[Term] = []
    for index, parameter in enumerate(function.parameters):
        node = ordered[index]
        if node is not None:
            arguments.append(_argument(context, context.resolve(node), parameter))
        elif parameter.default is not None:
            arguments.append(terms.of_value(parameter.default, line))
        else:
            cause = f"{function.name} is given no {parameter.name}"
            context.error(line, cause, f"It is {describe(function)}.")
            return None
    if function.has_ellipsis:
        more = [context.resolve(it) for it in ordered[len(arguments) :] if it is not None]
        if function.modifiers & mod.VARARG:
            arguments += _varargs(context, more, line)
        elif more and arguments:
            arguments[-1] = _any_of(context, [arguments[-1], *more], function.parameters[-1])
    for argument in arguments:
        if argument.is_unknown:
            return None
    return arguments


def _argument(context: Context, value: Term, parameter: Parameter) -> Term:
    wanted, given, line = parameter.type, value.type, value.line
    if not parameter.is_out and not parameter.is_reference:
        return casts.cast(context, value, wanted)
    if given is types.UNKNOWN or wanted is types.UNKNOWN:
        return terms.unknown(line)
    if given is types.NULL:
        return Term(terms.ADDRESS, wanted, line, NO_TERMS) if parameter.is_out else value
    if parameter.is_reference:
        if same_type(wanted, given) or same_type(wanted.of, given):
            return value.as_a(wanted)
    elif wanted is given and wanted.form == types.POINTER and not context.may_write(value):
        # The engine hands a native struct over as it is, whatever the declaration says.
        return Term(terms.ADDRESS, wanted, line, [terms.operation(op.MOVE_REF, wanted, [value])])
    elif not assignments.is_writable(context, value):
        return terms.unknown(line)
    elif same_type(wanted, given) and value.form != terms.CHANNEL:
        return Term(terms.ADDRESS, wanted, line, [value])
    cause = (
        f"{parameter.name} is passed by reference, so it must be {wanted.name}, not {given.name}"
    )
    return context.error(line, cause, f"Pass a variable of exactly the type {wanted.name}.")


def _varargs(context: Context, values: list[Term], line: i64) -> list[Term]:
    """After a string with a letter for the bank of each."""
    letters = ""
    for index, value in enumerate(values):
        if value.type is types.NAME or value.type is types.SOUND:
            value = values[index] = casts.to_string(context, value)
        elif not value.type.is_value and not value.is_unknown:
            value = values[index] = casts.mismatch(context, value, "single value")
        if not value.is_unknown:
            letters += "iftr"[value.type.bank] * value.type.width
    return [terms.text(letters, line), *values]


def _any_of(context: Context, values: list[Term], parameter: Parameter) -> Term:
    """The labels of a jump by chance. One is picked before the chance is rolled."""
    choices = [casts.cast(context, it, parameter.type) for it in values]
    return pick(context, context.program.generator("CustomJump"), choices)


def pick(context: Context, generator: i64, choices: list[Term]) -> Term:
    line = choices[0].line
    for choice in choices:
        if choice.is_unknown:
            return choice
    limits = [
        terms.whole(generator, line),
        terms.whole(0, line),
        terms.whole(len(choices) - 1, line),
    ]
    number = context.builtin("@random", types.INT, limits, line)
    return Term(terms.PICK, choices[0].type, line, [number, *choices])
