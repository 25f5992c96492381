"""Which class comes in place of another."""

from __future__ import annotations

from functools import cached_property

from painchance.diagnostics import InputError
from painchance.engines.zdoom.compiler.code import terms
from painchance.engines.zdoom.compiler.code.bodies import read_function
from painchance.engines.zdoom.graph.walk import pieces
from painchance.engines.zdoom.sim.actors.replacement import replacement_of
from painchance.engines.zdoom.sim.world import World
from painchance.engines.zdoom.stage import Stage
from painchance.engines.zdoom.vm import types
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.functions import Function
from painchance.engines.zdoom.vm.machine import FUEL
from painchance.engines.zdoom.vm.program import Program

_TRIES = 64  # of a handler that names the class, since it may choose by chance


def replaced(kind: Class) -> Class:
    """By `replaces` alone."""
    passed = set()
    while kind.info and kind.info.replacement and kind not in passed:
        passed.add(kind)
        kind = kind.info.replacement
    return kind


class Replacements:
    """It goes by `replaces`, and leaves event handlers out."""

    def __init__(self, program: Program) -> None:
        self._program = program

    def of(self, kind: Class) -> Class | None:
        """None if it is decided as the game runs."""
        return replaced(kind)

    @cached_property
    def _handlers(self) -> list[Function]:
        own = (it for it in self._program.functions if not it.namespace.is_library)
        return [it for it in own if it.name.lower() == "checkreplacement"]

    @cached_property
    def handled(self) -> set[str]:
        """The keys of the classes that a CheckReplacement names."""
        found: set[str] = set()
        for function in self._handlers:
            for it in pieces(read_function(self._program, function)[1]):
                if it.form == terms.CASE or (it.is_constant and it.type is types.NAME):
                    found.add(self._program.names.text(it.whole).lower())
                elif it.is_constant:
                    found.add(it.ref.kind.key if it.ref else it.text.lower())
        return found


class AskedReplacements(Replacements):
    """It asks the mod's event handlers, as at the start of a map."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage.program)
        self._stage = stage
        self._world: World | None = None
        self._found: dict[Class, Class | None] = {}
        skills = stage.loaded.lumps.mapinfo.skills
        self._by_skill = {key for it in skills for key in it.replacements}

    def of(self, kind: Class) -> Class | None:
        if self._by_skill & {kind.key, replaced(kind).key}:
            return None
        if self._handlers and kind not in self._found:
            self._found[kind] = self._ask(kind)
        return self._found.get(kind, replaced(kind))

    def _ask(self, kind: Class) -> Class | None:
        is_named = bool(self.handled & {it.key for it in (*kind.lineage, replaced(kind))})
        try:
            world = self._world = self._world or self._stage.world(0)
            world.fuel = FUEL
            found = {replacement_of(world, kind) for _ in range(_TRIES if is_named else 1)}
        except InputError:  # it aborts, or the mod does not compile
            self._world = None
            return None if is_named else replaced(kind)
        return found.pop() if len(found) == 1 else None
