"""From a function's statements as written to terms."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64

from painchance.engines.zdoom.compiler.code import casts, foreach, terms, variables, vectors
from painchance.engines.zdoom.compiler.code.context import Context
from painchance.engines.zdoom.compiler.code.terms import NO_TERMS, Term
from painchance.engines.zdoom.syntax import tree
from painchance.engines.zdoom.syntax.tree import Node
from painchance.engines.zdoom.vm import types
from painchance.engines.zdoom.vm.pointers import pointer_fits
from painchance.engines.zdoom.vm.types import Type


@final
class Statements:
    def __init__(self, context: Context, returns: list[Type] | None, is_anonymous: bool) -> None:
        self.context = context
        self.returns = returns  # None until a state's code first returns
        self.is_anonymous = is_anonymous
        self.loops: i64 = 0
        self.switches: i64 = 0

    def read(self, node: Node) -> Term:
        """What the built-in library cannot judge becomes one term, which is reported if it runs."""
        context = self.context
        outer, context.lacking = context.lacking, ""
        made = self._read(node)
        if context.lacking:
            made = terms.unknown(node.line, context.lacking)
        context.lacking = outer
        return made

    def _read(self, node: Node) -> Term:
        form, line, parts, context = node.form, node.line, node.parts, self.context
        if form == tree.EMPTY:
            return terms.statement(terms.SEQUENCE, line, NO_TERMS)
        if form < tree.BLOCK:
            return context.resolve(node)
        if form == tree.BLOCK:
            return self.block(parts, line)
        if form == tree.SEQUENCE:
            return terms.statement(terms.SEQUENCE, line, [self.read(it) for it in parts])
        if form == tree.IF:
            return self._if(node)
        if form == tree.DECLARE:
            return variables.declare(context, node)
        if form == tree.RETURN:
            return self.give_back([context.resolve(it) for it in parts], line)
        if form == tree.BREAK or form == tree.CONTINUE:
            if self.loops == 0 and (form == tree.CONTINUE or self.switches == 0):
                word = "break" if form == tree.BREAK else "continue"
                return context.error(line, f"this {word} is in no loop", "Use return to leave.")
            return terms.statement(terms.BREAK if form == tree.BREAK else terms.CONTINUE, line, [])
        if form == tree.SWITCH:
            return self._switch(node)
        if form == tree.CASE:
            return context.error(
                line, "this case is not right inside a switch", "Check the braces."
            )
        if form == tree.STATIC_ARRAY:
            return variables.declare_static(context, node)
        if form == tree.MULTI_ASSIGN or form == tree.MULTI_DECLARE:
            return variables.assign_results(context, node)
        context.blocks.append({})
        made = self._loop(node)
        context.blocks.pop()
        return made

    def block(self, nodes: list[Node], line: i64) -> Term:
        self.context.blocks.append({})
        made = terms.statement(terms.BLOCK, line, [self.read(it) for it in nodes])
        self.context.blocks.pop()
        return made

    def _scoped(self, node: Node) -> Term:
        is_declaration = node.form == tree.DECLARE or node.form == tree.STATIC_ARRAY
        return self.block([node], node.line) if is_declaration else self.read(node)

    def _condition(self, node: Node) -> Term:
        if node.form == tree.EMPTY:
            return terms.truth(True, node.line)
        return casts.to_bool(self.context, self.context.resolve(node))

    def _if(self, node: Node) -> Term:
        condition, then = self._condition(node.parts[0]), self._scoped(node.parts[1])
        otherwise = terms.statement(terms.SEQUENCE, node.line, NO_TERMS)
        if len(node.parts) > 2:
            otherwise = self._scoped(node.parts[2])
        if condition.is_constant:
            return then if condition.whole else otherwise
        return terms.statement(terms.IF, node.line, [condition, then, otherwise])

    def _loop(self, node: Node) -> Term:
        form, line, parts = node.form, node.line, node.parts
        start: list[Term] = []
        each: list[Term] = []
        if form == tree.FOREACH or form == tree.TYPED_FOREACH:
            start, condition, each, step = foreach.head(self.context, node)
        elif form == tree.FOR:
            start.append(self.read(parts[0]))
            condition, step = self._condition(parts[1]), self.read(parts[2])
        else:
            condition, step = self._condition(parts[0]), terms.statement(terms.SEQUENCE, line, [])
        self.loops += 1
        each.append(self._scoped(parts[3] if form == tree.FOR else parts[1]))
        self.loops -= 1
        body = terms.statement(terms.BLOCK, line, each)
        loop = terms.statement(terms.LOOP, line, [condition, body, step])
        loop.detail = 1 if form == tree.DO else 0
        return terms.statement(terms.BLOCK, line, [*start, loop])

    def _switch(self, node: Node) -> Term:
        """Its braces make no scope."""
        context = self.context
        value = context.resolve(node.parts[0])
        if value.type is not types.NAME:
            value = casts.to_int(context, value)
        parts = [value]
        self.switches += 1
        for it in node.parts[1].parts:
            parts.append(self._case(it, value) if it.form == tree.CASE else self.read(it))
        self.switches -= 1
        return terms.statement(terms.SWITCH, node.line, parts)

    def _case(self, node: Node, subject: Term) -> Term:
        context, made = self.context, terms.statement(terms.CASE, node.line, NO_TERMS)
        if not node.parts:
            made.detail = 1
            return made
        value = context.resolve(node.parts[0])
        if not value.is_constant and not value.is_unknown:
            return context.error(node.line, "a case must be a constant", "Use if and else instead.")
        is_name = value.type is types.NAME
        if subject.is_constant and not value.is_unknown and is_name != (subject.type is types.NAME):
            return casts.mismatch(context, value, subject.type.name)
        made.whole = value.whole if is_name else casts.to_int(context, value).whole
        return made

    def give_back(self, values: list[Term], line: i64) -> Term:
        """FxReturnStatement."""
        context, returns = self.context, self.returns
        made = terms.statement(terms.RETURN, line, values)
        for value in values:
            if value.is_unknown:
                self.returns = [types.UNKNOWN] if returns is None else returns
                return made
        if returns is not None and types.UNKNOWN in returns:
            return made
        if (
            returns is not None
            and len(values) != len(returns)
            and not self._may_differ(len(values))
        ):
            cause = f"this returns {len(values)} values, where {len(returns)} are needed"
            context.error(line, cause, "Make every return give the same kinds of value.")
        elif returns and (len(values) > 1 or not self.is_anonymous) and values:
            for index, value in enumerate(values):
                values[index] = casts.cast(context, value, returns[index])
        elif len(values) > 1:
            context.error(line, "a state's code can return only one value", "Drop the others.")
        else:
            self._agree(_results(values), line)
        return made

    def _may_differ(self, count: int) -> bool:
        """Older versions only warn."""
        wanted, version = len(self.returns or []), self.context.version
        return version < 30700 if wanted == 0 and count == 1 else count < wanted and version < 41200

    def _agree(self, given: list[Type], line: i64) -> None:
        wanted = self.returns
        if wanted is None:
            self.returns = given
            return
        if not wanted and not given:
            return
        if wanted and given and (wanted[0] is given[0] or pointer_fits(wanted[0], given[0])):
            return
        before, now = (it[0].name if it else "nothing" for it in (wanted, given))
        fix = "Return one type everywhere. For no state, write return ResolveState(null)."
        self.context.error(line, f"this returns {now}, where {before} is needed", fix)


def _results(values: list[Term]) -> list[Type]:
    if not values or values[0].type is types.VOID:
        return []
    return [vectors.in_doubles(values[0].type)]


def always_returns(term: Term) -> bool:
    """As the engine judges it: by the last statement, and never through a loop."""
    form, parts = term.form, term.parts
    if form == terms.IF:
        return always_returns(parts[1]) and always_returns(parts[2])
    if form == terms.SWITCH:
        if not any(it.form == terms.CASE and it.detail for it in parts):
            return False
        if any(it.form == terms.BREAK or it.form == terms.CONTINUE for it in parts):
            return False
    if form == terms.BLOCK or form == terms.SEQUENCE or form == terms.SWITCH:
        return bool(parts) and always_returns(parts[-1])
    return form == terms.RETURN or form == terms.UNKNOWN
