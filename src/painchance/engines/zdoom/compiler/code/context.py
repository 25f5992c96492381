"""What is known while one function, or one constant, is resolved."""

from __future__ import annotations

from mypy_extensions import i64

from painchance.engines.zdoom.compiler.code import terms
from painchance.engines.zdoom.compiler.code.terms import Local, Term
from painchance.engines.zdoom.compiler.site import Site
from painchance.engines.zdoom.syntax import modifiers as mod
from painchance.engines.zdoom.syntax.tree import Node
from painchance.engines.zdoom.vm import opcodes as op
from painchance.engines.zdoom.vm.classes import PLAIN, Class
from painchance.engines.zdoom.vm.functions import Function
from painchance.engines.zdoom.vm.symbols import Symbol
from painchance.engines.zdoom.vm.types import Type

SCOPE_NAMES = {0: "data", mod.UI: "ui", mod.PLAY: "play"}


class Context:
    def __init__(self, site: Site, function: Function | None) -> None:
        self.site = site
        self.program = site.program
        self.owner = site.owner
        self.version = site.version
        self.is_decorate = site.is_decorate
        self.function = function
        self.self_class: Class | None = None if function is None else function.self_class
        self.scope: i64 = 0  # UI, PLAY or neither
        if function is not None:
            both = mod.VIRTUALSCOPE | mod.VIRTUAL
            has_own = function.modifiers & both != both
            self.scope = mod.scope_of(function.modifiers if has_own else function.owner.modifiers)
        self.implicit: list[Local] = []  # self, invoker and stateinfo
        self.parameters: list[Local] = []  # those, and the rest
        self.local_bytes: i64 = 0
        # An override of what the built-in library lacks has a scope that we cannot know.
        self.knows_scope = True
        if function is not None and function.modifiers & mod.OVERRIDE:
            parent, key = function.owner.parent, function.name.lower()
            while parent is not None and parent.find(key) is not None:
                found = parent.find(key)
                if found is not None and not found.modifiers & mod.OVERRIDE:
                    break
                parent = parent.parent
            self.knows_scope = parent is not None and parent.find(key) is not None
        self.blocks: list[dict[str, Local]] = []
        self.lacking = ""  # the last name that could not be judged

    def resolve(self, node: Node) -> Term:
        """An expression. The parts of the language call each other through this."""
        raise NotImplementedError

    def error(self, line: i64, cause: str, fix: str) -> Term:
        self.site.error(line, cause, fix)
        return terms.unknown(line)

    def gap(self, line: i64, cause: str, fix: str) -> Term:
        self.site.gap(line, cause, fix)
        return terms.unknown(line)

    def cannot_judge(self, line: i64, name: str) -> Term:
        self.site.cannot_judge(line, name)
        self.lacking = name
        return terms.unknown(line, name)

    def too_new(self, line: i64, name: str, version: i64) -> Term:
        needed = mod.version_text(version)
        if self.is_decorate:
            return self.error(line, f"DECORATE cannot use {name}", "Write this actor in ZScript.")
        cause = f"{name} needs ZScript {needed}, and this is {mod.version_text(self.version)}"
        return self.error(line, cause, f'Begin the ZScript lump with version "{needed}" or later.')

    def is_too_new(self, symbol: Symbol) -> bool:
        return symbol.version > self.version and not symbol.modifiers & mod.DEPRECATED

    def local(self, key: str) -> Local | None:
        for index in range(len(self.blocks) - 1, -1, -1):
            found = self.blocks[index].get(key)
            if found is not None:
                return found
        return None

    def this(self, line: i64) -> Term:
        """The `self` of a member that is named alone."""
        if self.self_class is None:
            return self.error(
                line, "there is no self here", "Use it in a method that is not static."
            )
        return terms.variable(self.implicit[0], line).as_a(
            self.self_class.struct.pointer()
            if self.self_class.is_struct
            else self.self_class.pointer
        )

    def may_write(self, place: Term) -> bool:
        return place.is_writable and (place.scope in (-1, self.scope) or not self.knows_scope)

    def is_actor(self, kind: Class | None) -> bool:
        actor = self.program.classes.get("actor")
        return kind is not None and actor is not None and kind.is_a(actor)

    def builtin(self, key: str, result: Type, arguments: list[Term], line: i64) -> Term:
        """A call of one of the language's own natives."""
        function = self.program.builtins.get((key, result))
        if function is None:
            function = self.program.builtins[key, result] = Function(key[1:], PLAIN)
            function.native = self.program.natives.get(key)
            function.self_class = None
            function.returns = [result] if result.width else []
        made = Term(terms.CALL, result, line, arguments, op.CALL)
        made.function = function
        made.detail = 1  # its results cannot be assigned with [a, b] =
        return made


def member_names(kind: Class | None) -> list[str]:
    return (
        [] if kind is None else [it.name for each in kind.lineage for it in each.symbols.values()]
    )
