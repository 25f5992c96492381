"""From an expression as written to a term."""

from __future__ import annotations

from typing import Final, final

from painchance.engines.zdoom.compiler.code import (
    arithmetic,
    assignments,
    builtins,
    casts,
    comparisons,
    members,
    methods,
    terms,
    vectors,
)
from painchance.engines.zdoom.compiler.code.context import Context
from painchance.engines.zdoom.compiler.code.terms import Term
from painchance.engines.zdoom.compiler.declare import typenames
from painchance.engines.zdoom.compiler.declare.layout import alignment
from painchance.engines.zdoom.syntax import tree
from painchance.engines.zdoom.syntax.tree import Node
from painchance.engines.zdoom.vm import opcodes as op
from painchance.engines.zdoom.vm import types
from painchance.engines.zdoom.vm.pointers import function_fits

_WHOLES: Final = {tree.INT: types.INT, tree.UINT: types.UINT, tree.BOOL: types.BOOL}


@final
class Resolver(Context):
    def resolve(self, node: Node) -> Term:
        form, line, parts = node.form, node.line, node.parts
        if form == tree.IDENTIFIER:
            return members.identifier(self, node)
        if form == tree.INT or form == tree.UINT or form == tree.BOOL:
            return terms.whole(node.whole, line, _WHOLES[form])
        if form == tree.FLOAT:
            return terms.real(node.real, line)
        if form == tree.STRING:
            return terms.text(node.text, line)
        if form == tree.NAME:
            return terms.whole(self.program.names.number(node.text), line, types.NAME)
        if form == tree.NULL:
            return terms.pointer(None, types.NULL, line)
        if form == tree.MEMBER:
            return members.member(self, node)
        if form == tree.CALL or form == tree.GENERATOR_CALL:
            return builtins.call(self, node)
        if form == tree.METHOD_CALL:
            return methods.call(self, node)
        if form == tree.BINARY:
            return self._binary(node.key, self.resolve(parts[0]), self.resolve(parts[1]))
        if form == tree.ASSIGN:
            place, value = self.resolve(parts[0]), self.resolve(parts[1])
            if node.key:
                return assignments.update(self, node.key, place, value)
            return assignments.assign(self, place, value)
        if form == tree.UNARY:
            return self._unary(node, self.resolve(parts[0]))
        if form == tree.PREFIX or form == tree.POSTFIX:
            return assignments.step(self, node.key, self.resolve(parts[0]), form == tree.POSTFIX)
        if form == tree.INDEX:
            return members.element(self, self.resolve(parts[0]), self.resolve(parts[1]))
        if form == tree.CHOICE:
            condition, then = self.resolve(parts[0]), self.resolve(parts[1])
            return comparisons.choose(self, condition, then, self.resolve(parts[2]))
        if form == tree.VECTOR:
            return vectors.literal(self, [self.resolve(it) for it in parts], line)
        if form == tree.CLASS_CAST:
            return self._class_cast(node)
        if form == tree.FUNCTION_CAST:
            return self._function_cast(node)
        if form == tree.SUPER:
            return self.error(line, "Super can only call a function", "Write Super.Function().")
        return self.error(line, "a plain value is needed here", "Give one, with no name before it.")

    def _binary(self, mark: str, left: Term, right: Term) -> Term:
        if left.is_unknown or right.is_unknown:
            return left if left.is_unknown else right
        if mark == "&&" or mark == "||":
            return comparisons.logical(self, mark, left, right)
        if mark == "==" or mark == "!=" or mark == "~==":
            return comparisons.equality(self, mark, left, right)
        if mark == "<" or mark == ">" or mark == "<=" or mark == ">=":
            return comparisons.order(self, mark, left, right)
        if mark == "<>=" or mark == "<=>":
            return comparisons.three_way(self, mark, left, right)
        if mark == "is":
            return comparisons.is_a(self, left, right)
        return arithmetic.binary(self, mark, left, right)

    def _unary(self, node: Node, value: Term) -> Term:
        mark = node.key
        if value.is_unknown:
            return value
        if mark == "!":
            return comparisons.negation(casts.to_bool(self, value))
        if len(mark) == 1:
            return arithmetic.unary(self, mark, value, node.line)
        if not value.is_place:
            return self.error(value.line, f"{mark} needs a variable", "Name one.")
        size = value.type.size if mark == "sizeof" else alignment(value.type)
        return terms.whole(size, value.line)

    def _class_cast(self, node: Node) -> Term:
        kind, line = self.program.classes.get(node.key), node.line
        if kind is None:
            casts.no_such_class(self, line, node.text)
            return terms.unknown(line)
        if len(node.parts) != 1:
            return self.error(line, "a cast takes one value", "Give it exactly one.")
        value = self.resolve(node.parts[0])
        if value.type.form == types.CLASS and kind.is_a(value.type.kind):
            wanted = terms.pointer(kind.defaults, kind.class_pointer, line)
            return terms.operation(op.CAST, kind.class_pointer, [value, wanted])
        return casts.to_class(self, value, kind, True)

    def _function_cast(self, node: Node) -> Term:
        assert node.type is not None
        wanted = typenames.resolve_type(self.site, node.type, False)
        value = self.resolve(node.parts[0])
        if value.form == terms.FUNCTION:
            value = casts.function_pointer(self, value)
        if value.is_unknown or wanted is types.UNKNOWN:
            return terms.unknown(node.line)
        if value.type.form == types.FUNCTION and function_fits(wanted, value.type):
            return value.as_a(wanted)
        if value.type is not types.ANY_FUNCTION or wanted.signature is None:
            return casts.mismatch(self, value, wanted.name)
        like = terms.pointer(wanted.signature.pointer, wanted, node.line)
        return self.builtin("@function_cast", wanted, [value, like], node.line)
