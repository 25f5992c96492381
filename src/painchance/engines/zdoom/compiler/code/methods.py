"""A call after a dot."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.compiler.code import (
    assignments,
    builtins,
    calls,
    casts,
    comparisons,
    containers,
    members,
    terms,
    vectors,
)
from painchance.engines.zdoom.compiler.code.context import Context, member_names
from painchance.engines.zdoom.compiler.code.terms import NO_TERMS, Term
from painchance.engines.zdoom.syntax import modifiers as mod
from painchance.engines.zdoom.syntax import tree
from painchance.engines.zdoom.syntax.tree import NO_PARTS, Node
from painchance.engines.zdoom.vm import opcodes as op
from painchance.engines.zdoom.vm import types
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.functions import Function
from painchance.engines.zdoom.vm.pointers import as_static

_STRUCTS: Final = {"string": "stringstruct", "quat": "quatstruct", "fquat": "quatstruct"}
# What these ask of the number, or with "=" set it to.
_OF_TEXTURES: Final = {
    **{"isvalid": (">", 0), "isnull": ("==", 0), "exists": (">=", 0)},
    **{"setinvalid": ("=", -1), "setnull": ("=", 0)},
}
_OF_SPRITES: Final = {
    **{"isvalid": (">=", 0), "isempty": ("==", 0), "isfixed": ("==", 1), "iskeep": ("==", 2)},
    **{"exists": (">=", 3), "setinvalid": ("=", -1), "setempty": ("=", 0), "setfixed": ("=", 1)},
    **{"setkeep": ("=", 2)},
}


def call(context: Context, node: Node) -> Term:
    """FxMemberFunctionCall."""
    left, nodes, line = node.parts[0], node.parts[1:], node.line
    if context.owner is None:
        return context.error(line, f"a constant cannot call {node.text}", "Give a plain value.")
    if left.form == tree.SUPER:
        parent = None if context.self_class is None else context.self_class.parent
        if parent is None:
            return context.error(line, "there is no Super here", "Use it in a class's method.")
        return _on_class(context, parent, context.this(line), node, True)
    if left.key == "levellocals" and left.form == tree.IDENTIFIER:  # its methods were once static
        left = Node(tree.IDENTIFIER, left.line, NO_PARTS, "Level", "level")
    kind = members.named_type(context, left)
    if left.form == tree.IDENTIFIER and left.key in _STRUCTS:
        kind = context.program.library_class(_STRUCTS[left.key])
    this = context.resolve(left) if kind is None else members.nearby(context, left)
    if this is not None:
        return on_value(context, this, node.key, node.text, nodes, line)
    assert kind is not None
    return _on_class(context, kind, None, node, False)


def _on_class(context: Context, kind: Class, this: Term | None, node: Node, is_super: bool) -> Term:
    """A static function, or an ancestor's own version of a method."""
    nodes, line, own = node.parts[1:], node.line, context.self_class
    function = _find(context, kind, node.key, node.text, line)
    if function is None or not calls.is_open(context, function, kind, line):
        return calls.pass_over(context, nodes, terms.unknown(line))
    if context.function is None:
        return context.error(line, f"a constant cannot call {function.name}", "Give a number.")
    if function.self_class is None:
        return calls.call(context, function, None, nodes, line, op.CALL)
    if not is_super:
        if own is None or not own.is_a(kind) or not function.modifiers & mod.VIRTUAL:
            fix = "Call it on an object, or as Super's."
            return context.error(line, f"{function.title} is not static", fix)
        this = context.this(line)
    if not calls.suits_self(context, function, line):
        return terms.unknown(line)
    return calls.call(context, function, this, nodes, line, op.CALL)


def _find(context: Context, kind: Class, key: str, name: str, line: i64) -> Function | None:
    found = kind.find(key)
    if isinstance(found, Function):
        return found
    if found is None and context.program.may_have(kind, key):
        context.cannot_judge(line, f"{kind.name}.{name}")
    else:
        otherwise = "If a subclass has it, cast to that class first."
        fix = context.site.suggest(name, member_names(kind), otherwise)
        context.error(line, f"{kind.name} has no function {name}", fix)
    return None


def on_value(
    context: Context, this: Term, key: str, name: str, nodes: list[Node], line: i64
) -> Term:
    type = this.type
    if type is types.UNKNOWN:
        return calls.pass_over(context, nodes, this)
    held = type.of if type.form == types.POINTER else type
    if held.form >= types.DYNAMIC_ARRAY:
        return _on_container(context, this.as_a(held), key, name, nodes, line)
    if key == "plusz" and type.form == types.VECTOR and type.width == 3 and len(nodes) == 1:
        height = casts.to_double(context, context.resolve(nodes[0]))
        return height if height.is_unknown else vectors.plus_z(this, height)
    made = _built_in(context, this, key)
    if made is not None:
        if nodes and type is not types.STRING:
            return context.error(line, f"{name} takes no arguments", "Leave the brackets empty.")
        return made
    if type.form == types.FUNCTION and key == "call" and type.signature is not None:
        if not calls.is_open(context, type.signature, type.signature.owner, line):
            return terms.unknown(line)
        signature = as_static(type.signature)
        return calls.call(context, signature, this, nodes, line, op.CALL_POINTER)
    kind = members.class_of(type)
    if type is types.STRING or type.form == types.QUATERNION:
        kind = context.program.library_class(_STRUCTS["string" if type.width == 1 else "quat"])
    if kind is None:
        cause = f"{name} is called on {type.name}, which has no such function"
        return calls.pass_over(
            context, nodes, context.error(line, cause, "Check what is before it.")
        )
    function = _find(context, kind, key, name, line)
    if function is None or not _can_use(context, this, function, line):
        return calls.pass_over(context, nodes, terms.unknown(line))
    if not calls.is_open(context, function, kind, line):
        return calls.pass_over(context, nodes, terms.unknown(line))
    if function.self_class is None:
        return calls.call(context, function, None, nodes, line, op.CALL)
    if type is types.STRING and not function.returns and not function.modifiers & mod.READONLY:
        return _changing_string(context, this, function, nodes, line)
    return calls.call(context, function, this, nodes, line, op.CALL_VIRTUAL)


def _can_use(context: Context, this: Term, function: Function, line: i64) -> bool:
    type = this.type
    is_fixed = not type.is_pointer and not context.may_write(this)
    is_fixed = is_fixed or (
        type.form == types.POINTER and type.is_readonly and context.version >= 41200
    )
    if is_fixed and not function.modifiers & mod.READONLY:
        cause = f"{function.name} could change this {type.name}, which cannot be changed here"
        context.error(line, cause, "Copy it to a variable first, or declare the function const.")
    elif function.self_class is not None and not function.uses & mod.FOR_ACTOR:
        fix = "Call it from a state of the weapon or item, with nothing before it."
        context.error(line, f"{function.name} cannot be called on an object", fix)
    elif context.function is None:
        context.error(line, f"a constant cannot call {function.name}", "Give a plain value.")
    else:
        return True
    return False


def _changing_string(
    context: Context, this: Term, function: Function, nodes: list[Node], line: i64
) -> Term:
    """The native gives the new string."""
    old = Term(terms.OLD_VALUE, types.STRING, line, NO_TERMS)
    made = calls.call(context, function, old, nodes, line, op.CALL)
    if made.is_unknown:
        return made
    return terms.statement(terms.SEQUENCE, line, [assignments.store(this, made.as_a(types.STRING))])


def _built_in(context: Context, this: Term, key: str) -> Term | None:
    type, line = this.type, this.line
    if type.form == types.OBJECT or type.form == types.CLASS:
        own = "getclass" if type.form == types.OBJECT else "isabstract"
        if key == own or key == "getclassname" or key == "getparentclass":
            return builtins.about_class(context, key, this)
    elif type is types.STRING and key == "length":
        if this.is_constant:
            return terms.whole(len(this.text), line)
        return context.builtin("@text_length", types.UINT, [this], line)
    elif vectors.is_compound(type):
        is_vector = type.form == types.VECTOR
        if key in (vectors.VECTOR_METHODS if is_vector else vectors.QUATERNION_METHODS):
            return vectors.method(context, this, key)
    elif type.form == types.ARRAY and key == "size":
        return terms.whole(type.count, line, types.UINT)
    elif type.is_number and key == "tovector":
        return vectors.from_angle(casts.to_double(context, this))
    elif type is types.TEXTURE or (context.version >= 41401 and type is types.TRANSLATION):
        return _of_handle(context, this, _OF_TEXTURES.get(key))
    elif context.version >= 41401 and type is types.SPRITE:
        return _of_handle(context, this, _OF_SPRITES.get(key))
    return None


def _of_handle(context: Context, this: Term, meaning: tuple[str, int] | None) -> Term | None:
    if meaning is None:
        return None
    mark, number = meaning[0], terms.whole(meaning[1], this.line)
    this = this.as_a(types.INT)
    if mark == "=":
        return terms.statement(
            terms.SEQUENCE, this.line, [assignments.assign(context, this, number)]
        )
    if mark == "==":
        return comparisons.equality(context, mark, this, number)
    return comparisons.order(context, mark, this, number)


def _on_container(
    context: Context, this: Term, key: str, name: str, nodes: list[Node], line: i64
) -> Term:
    type = this.type
    if key == "size" and type.form == types.DYNAMIC_ARRAY:
        return size_of(this)
    function = containers.find_method(context, type, key)
    if function is None:
        known = [*containers.method_names(type), "Size"]
        fix = context.site.suggest(name, known, "Check the function's name.")
        return context.error(line, f"{type.name} has no function {name}", fix)
    if not _can_use(context, this, function, line):
        return calls.pass_over(context, nodes, terms.unknown(line))
    made = calls.call(context, function, this, nodes, line, op.CALL)
    if made.form == terms.CALL and key in ("push", "insert", "find", "setvalue"):
        made.parts[-1] = terms.as_stored(made.parts[-1], type.of)
    return made


def size_of(array: Term) -> Term:
    held = array.type.of
    slots = terms.operation(op.LENGTH, types.INT, [array], held.bank)
    if held.width == 1:
        return slots
    return terms.operation(op.DIVIDE, types.INT, [slots, terms.whole(held.width, array.line)])
