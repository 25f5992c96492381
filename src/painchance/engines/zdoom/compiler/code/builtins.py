"""A call by a name alone: of a function of the class, a cast, or one of the language's own."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.compiler.code import calls, casts, comparisons, terms, vectors
from painchance.engines.zdoom.compiler.code.context import (
    SCOPE_NAMES,
    Context,
    member_names,
)
from painchance.engines.zdoom.compiler.code.terms import Once, Term
from painchance.engines.zdoom.syntax import modifiers as mod
from painchance.engines.zdoom.syntax import tree
from painchance.engines.zdoom.syntax.tree import Node
from painchance.engines.zdoom.vm import maths, types
from painchance.engines.zdoom.vm import opcodes as op
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.functions import Function
from painchance.engines.zdoom.vm.rng import UNNAMED

_ANY: Final = 1 << 20
_CASTS: Final = {
    **{"bool": types.BOOL, "int": types.INT, "uint": types.UINT, "name": types.NAME},
    **{"float": types.DOUBLE, "double": types.DOUBLE, "sound": types.SOUND},
    **{"spriteid": types.SPRITE, "textureid": types.TEXTURE, "translationid": types.TRANSLATION},
}
_RANDOMS: Final = {
    **{"random": (0, 2), "frandom": (2, 2), "random2": (0, 1), "setrandomseed": (1, 1)},
    **{"randompick": (1, _ANY), "frandompick": (1, _ANY)},
}
# The least and the most arguments of each.
_COUNTS: Final = {
    **dict.fromkeys([*maths.FUNCTIONS, *_CASTS, "state", "abs", "getdefaultbytype"], (1, 1)),
    **dict.fromkeys(["getclass", "getparentclass", "getclassname"], (0, 0)),
    **{"min": (2, _ANY), "max": (2, _ANY), "clamp": (3, 3), "atan2": (1, 2), "vectorangle": (1, 2)},
    **{"color": (1, 4), "new": (0, 1), "quat": (1, 4), "fquat": (1, 4)},
    **_RANDOMS,
    **{f"c{key}": counts for key, counts in _RANDOMS.items()},
}
_SCRIPT_CALLS: Final = ("acs_namedexecutewithresult", "callacs")


def call(context: Context, node: Node) -> Term:
    """FxFunctionCall."""
    key, line, owner, program = node.key, node.line, context.owner, context.program
    nodes = node.parts[1:] if node.form == tree.GENERATOR_CALL else node.parts
    if len(nodes) < len(node.parts) and key.removeprefix("c") not in _RANDOMS:
        return context.error(line, f"{node.text} takes no generator", "Drop the [].")
    found = None if owner is None or key == _SCRIPT_CALLS[0] else owner.find(key)
    if owner is not None and isinstance(found, Function):
        return _own_function(context, found, owner, nodes, line)
    if found is not None and key not in program.classes:
        return context.error(line, f"{found.name} is not a function", "Drop the brackets.")
    special = _special(context, key)
    kind = None if key in maths.FUNCTIONS else casts.visible_class(context, key)
    counts = (special[1], special[2]) if special else (1, 1) if kind else _COUNTS.get(key)
    if counts is None or (owner is not None and program.leaves_out(owner, key)):
        return calls.pass_over(context, nodes, _unknown_function(context, node))
    if not counts[0] <= len(nodes) <= counts[1] or _has_odd_count(key, len(nodes)):
        cause = f"{node.text} cannot take {len(nodes)} arguments"
        most = (
            ""
            if counts[0] == counts[1]
            else " or more"
            if counts[1] == _ANY
            else f" to {counts[1]}"
        )
        return context.error(line, cause, f"Give it {counts[0]}{most}.")
    values = [context.resolve(it) for it in nodes]
    for value in values:
        if value.is_unknown:
            return value
    if special:
        return _call_special(context, special[0], key in _SCRIPT_CALLS, values, line)
    if kind is not None:
        return cast_to(context, values[0], kind)
    if key.removeprefix("c") in _RANDOMS:
        return _random(context, node, values)
    return _builtin(context, key, values, line)


def _has_odd_count(key: str, count: int) -> bool:
    return count == 2 if key == "color" else count == 1 and (key == "random" or key == "crandom")


def _own_function(
    context: Context, function: Function, owner: Class, nodes: list[Node], line: i64
) -> Term:
    if context.function is None:
        return context.error(line, f"a constant cannot call {function.name}", "Give a number.")
    if calls.is_open(context, function, owner, line) and calls.suits_self(context, function, line):
        this = None if function.self_class is None else context.this(line)
        return calls.call(context, function, this, nodes, line, op.CALL_VIRTUAL)
    return calls.pass_over(context, nodes, terms.unknown(line))


def _unknown_function(context: Context, node: Node) -> Term:
    owner, program = context.owner, context.program
    if node.key in program.undeclared or (owner is not None and program.may_have(owner, node.key)):
        return context.cannot_judge(node.line, node.text)
    known = [*member_names(owner), *_COUNTS]
    fix = context.site.suggest(node.text, known, "Define it, or call it on an object that has it.")
    return context.gap(node.line, f"there is no function {node.text} here", fix)


def _special(context: Context, key: str) -> tuple[int, int, int] | None:
    specials = context.program.specials
    if key in _SCRIPT_CALLS:
        return specials["acs_executewithresult"][0], 1, 5
    found = specials.get("teleport" if key == "teleportspecial" else key)
    return None if found is None or found[1] < 0 else found


def _call_special(
    context: Context, number: int, is_named: bool, values: list[Term], line: i64
) -> Term:
    if context.function is None:
        return context.error(line, "a constant cannot call a line special", "Give a number.")
    has_actor = context.self_class is not None and context.is_actor(context.owner)
    parts = [context.this(line) if has_actor else terms.pointer(None, types.NULL, line)]
    parts.append(terms.whole(number, line))
    for index, value in enumerate(values):
        if is_named and index == 0:
            value = casts.to_name(context, value)
        elif value.type.is_number:
            value = casts.to_int(context, value)
        else:
            value = casts.mismatch(context, value, "number")
        if value.is_unknown:
            return value
        parts.append(value)
    parts += [terms.whole(0, line) for _ in range(5 - len(values))]
    return context.builtin("@special", types.INT, parts, line)


def cast_to(context: Context, value: Term, kind: Class) -> Term:
    """FxDynamicCast: null if it is of another class."""
    is_readonly = value.type.is_readonly
    value = casts.cast(context, value, context.program.classes["object"].readonly_pointer)
    if value.is_unknown:
        return value
    type = kind.readonly_pointer if is_readonly else kind.pointer
    wanted = terms.pointer(kind.defaults, kind.class_pointer, value.line)
    return terms.operation(op.CAST, type, [value, wanted])


def _random(context: Context, node: Node, values: list[Term]) -> Term:
    program, line = context.program, node.line
    key = node.key.removeprefix("c")
    spelling = UNNAMED if key == node.key else ""
    if node.form == tree.GENERATOR_CALL:
        spelling = program.names.text(program.names.number(node.parts[0].text))
    generator = program.generator(spelling, key != node.key)
    type = types.DOUBLE if key.startswith("f") else types.INT
    values = [casts.cast(context, it, type) for it in values]
    for value in values:
        if value.is_unknown:
            return value
    if key.endswith("pick"):
        return calls.pick(context, generator, values).as_a(type)
    if not values:
        limits = [0, 255] if key == "random" else [-1]
        values = [terms.whole(it, line) for it in limits]
    parts = [terms.whole(generator, line), *values]
    if key == "setrandomseed":
        return context.builtin("@random_seed", types.VOID, parts, line)
    return context.builtin(f"@{key}", type, parts, line)


def _builtin(context: Context, key: str, values: list[Term], line: i64) -> Term:
    if key == "new":
        return _new(context, values, line)
    if not values:
        return about_class(context, key, context.this(line))
    first = values[0]
    if key in _CASTS:
        return casts.cast(context, first, _CASTS[key], True)
    if key == "min" or key == "max":
        return comparisons.extreme(context, values, key == "min")
    if key == "clamp":
        lifted = comparisons.extreme(context, values[:2], False)
        return comparisons.extreme(context, [lifted, values[2]], True)
    if key == "color":
        return (
            _color(context, values) if len(values) > 1 else casts.cast(context, first, types.COLOR)
        )
    if key == "state":
        return casts.cast(context, first, context.program.struct_pointer("state"))
    if key == "getdefaultbytype":
        return _defaults_of(context, first)
    if key == "quat" or key == "fquat":
        made = vectors.literal(context, values, line)
        return (
            made.as_a(types.QUAT) if made.type.width == 4 else casts.cast(context, made, types.QUAT)
        )
    if len(values) == 1 and (key == "atan2" or key == "vectorangle"):
        if first.type.form != types.VECTOR:
            return casts.mismatch(context, first, "vector")
        return vectors.method(context, first, "angle")
    for value in values:
        if not value.type.is_number:
            return casts.mismatch(context, value, "number")
    if key == "abs" and first.type.form == types.WHOLE:
        return _absolute(first)
    reals = [casts.to_double(context, it) for it in values]
    if len(reals) == 1:
        return vectors.math(maths.ABSOLUTE if key == "abs" else maths.FUNCTIONS[key], reals[0])
    y, x = (reals[0], reals[1]) if key == "atan2" else (reals[1], reals[0])
    if x.is_constant and y.is_constant:
        return terms.real(maths.atan2(y.real, x.real), line)
    return context.builtin("@atan2", types.DOUBLE, [y, x], line)


def _absolute(value: Term) -> Term:
    type, line = value.type, value.line
    if value.is_constant:
        return terms.whole(maths.wrap(-value.whole if value.whole < 0 else value.whole), line, type)
    a = Once(value)
    negated = terms.operation(op.SUBTRACT, type, [terms.whole(0, line), a.get()])
    is_negative = terms.test(op.IF_LESS, [a.get(), terms.whole(0, line)])
    return a.used_in(terms.choice(is_negative, negated, a.get()))


def _color(context: Context, values: list[Term]) -> Term:
    line = values[0].line
    fixed: i64 = 0
    made: Term | None = None
    for index, value in enumerate(values):
        if value.type.form != types.WHOLE:
            return casts.mismatch(context, value, "int")
        shift: i64 = 8 * (len(values) - 1 - index)
        value = comparisons.extreme(context, [value.as_a(types.INT), terms.whole(0, line)], False)
        value = comparisons.extreme(context, [value, terms.whole(255, line)], True)
        if value.is_constant:
            fixed |= value.whole << shift
        else:
            value = terms.operation(op.SHIFT_LEFT, types.INT, [value, terms.whole(shift, line)])
            made = value if made is None else terms.operation(op.OR, types.INT, [made, value])
    rest = terms.whole(maths.wrap(fixed), line, types.COLOR)
    return rest if made is None else terms.operation(op.OR, types.COLOR, [made, rest])


def about_class(context: Context, key: str, subject: Term) -> Term:
    """GetClass, GetParentClass, GetClassName or IsAbstract, of an object or a class."""
    type, line = subject.type, subject.line
    if subject.is_unknown:
        return subject
    if type.form != types.OBJECT and type.form != types.CLASS:
        return casts.mismatch(context, subject, "object")
    if key == "getclass":
        return terms.operation(op.CLASS_OF, type.kind.class_pointer, [subject])
    if key == "getparentclass":
        any_class = context.program.classes["object"].class_pointer
        return context.builtin("@parent_class", any_class, [subject], line)
    if key == "getclassname":
        return context.builtin("@class_name", types.NAME, [subject], line)
    return context.builtin("@is_abstract", types.BOOL, [subject], line)


def _defaults_of(context: Context, value: Term) -> Term:
    if value.is_constant and casts.is_wording(value.type):
        kind = context.program.classes.get(casts.wording(context, value).lower())
        if kind is None:
            known = (it.name for it in context.program.classes.values())
            name = casts.wording(context, value)
            fix = context.site.suggest(name, known, "Define it, or load the file that does.")
            return context.gap(value.line, f"there is no class {name}", fix)
        value = terms.pointer(kind.defaults, kind.class_pointer, value.line)
    if value.type.form != types.CLASS or not context.is_actor(value.type.kind):
        return casts.mismatch(context, value, "class<Actor>")
    return terms.operation(op.CLASS_OF, value.type.kind.readonly_pointer, [value])


def _new(context: Context, values: list[Term], line: i64) -> Term:
    root, owner = context.program.classes["object"], context.owner
    if values:
        wanted = casts.to_class(context, values[0], root)
    elif owner is None or owner.is_struct:
        return context.error(line, "only in a class can new() go without a name", "Name the class.")
    else:
        wanted = terms.pointer(owner.defaults, owner.class_pointer, line)
    if wanted.is_unknown:
        return wanted
    kind = root if wanted.ref is None else wanted.ref.kind
    scope = mod.scope_of(kind.modifiers)
    if kind.modifiers & mod.ABSTRACT:
        return context.error(line, f"{kind.name} is abstract", "Make one of its subclasses.")
    if scope and scope != context.scope and context.knows_scope:
        name = SCOPE_NAMES[scope]
        cause = f"{kind.name} is {name}, and {SCOPE_NAMES[context.scope]} code cannot make one"
        return context.error(line, cause, f"Make it in a {name} function.")
    return context.builtin("@new", kind.pointer, [wanted, terms.whole(context.scope, line)], line)
