"""Finds the line of a mod that did something."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from painchance.diagnostics import Position
from painchance.engines.zdoom.sim.world import World
from painchance.engines.zdoom.vm import opcodes as op
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.functions import Code, Function
from painchance.engines.zdoom.vm.program import Program
from painchance.engines.zdoom.vm.stack import FRAME_WORDS, MOST_CALLS

_LONGEST_CHAIN = 8  # of overrides that call their parents'


class Place(NamedTuple):
    title: str
    position: Position

    def __str__(self) -> str:
        return f"{self.title} ({self.position})"


def place_of(function: Function, line: int) -> Place:
    title = f"A state of {function.owner.name}" if function.is_anonymous else function.title
    return Place(title, Position(function.file, line))


def _running(world: World, depth: int) -> tuple[Code, int] | None:
    code = world.running[depth]
    if code is None:
        return None
    return code, code.lines[min(max(world.frames[depth * FRAME_WORDS] - 1, 0), len(code.lines) - 1)]


def callers(world: World, floor: int) -> Iterator[tuple[Function, int]]:
    """The scripts that are running above that depth, each with its line, the innermost first."""
    for depth in range(world.depth, floor, -1):
        if found := _running(world, depth):
            yield found[0].function, found[1]


def is_calling(world: World, key: str) -> bool:
    """Whether the innermost script is in a call of that native."""
    code = world.running[world.depth] if world.depth else None
    if code is None:
        return False
    word = code.words[max(world.frames[world.depth * FRAME_WORDS] - 1, 0)]
    is_call = word & 255 in (op.CALL, op.CALL_VIRTUAL)
    return is_call and code.calls[word >> 40].function.name.lower() == key


def forget_returns(world: World) -> None:
    for depth in range(world.depth + 1, min(world.depth + _LONGEST_CHAIN, MOST_CALLS) + 1):
        world.running[depth] = None


def returned_from(world: World, function: Function) -> Place:
    """Just after a call: its `return`, or that of the parent's function which it called last."""
    place = place_of(function, function.line)
    if function.body is not None:
        for depth in range(world.depth + 1, min(world.depth + _LONGEST_CHAIN, MOST_CALLS) + 1):
            found = _running(world, depth)
            if found is None or found[0].function.index != function.index:
                break
            if not function.owner.is_a(found[0].function.owner):
                break
            place = place_of(found[0].function, found[1])
    return place


def _lines_with(code: Code, opcode: int, operand: int | None = None) -> list[int]:
    found = (
        code.lines[at]
        for at, word in enumerate(code.words)
        if word & 255 == opcode and operand in (None, word >> 40)
    )
    return list(dict.fromkeys(found))


def assignment_in(function: Function) -> Place:
    """To its `out` parameter, if there is only one such line. Otherwise its heading."""
    lines = _lines_with(function.code, op.STORE_AT) if function.code else []
    return place_of(function, lines[0] if len(lines) == 1 else function.line)


def written(kind: Class, name: str, first_value: str | None = None) -> Position | None:
    """Where the mod gives the class a property or a flag. A typed one has its type first."""
    for owner in reversed(list(kind.lineage)):
        if owner.info is not None and not owner.namespace.is_library:
            for it in reversed(owner.info.written):
                typed = it.values[0].text.lower() if len(it.values) > 1 else None
                if it.name.lower() == name.lower() and typed == first_value:
                    return Position(it.file, it.line)
    return None


class Places:
    def __init__(self, program: Program) -> None:
        self._program = program
        self._places: dict[tuple[Function, int], Place] = {}
        self._writers: dict[tuple[int, int], list[tuple[Class, Place]]] = {}

    def drawing(self, world: World) -> Place | None:
        """The innermost of the mod's scripts that are running."""
        for key in callers(world, 0):
            if not key[0].namespace.is_library:
                if key not in self._places:
                    self._places[key] = place_of(*key)
                return self._places[key]
        return None

    def writers(self, opcode: int, slot: int, involved: Iterable[Class]) -> list[Place]:
        """The lines that assign to a field, in those classes' functions that have ever run."""
        if (opcode, slot) not in self._writers:
            self._writers[opcode, slot] = [
                (it.owner, place_of(it, line))
                for it in self._program.functions
                if it.code is not None and not it.namespace.is_library
                for line in _lines_with(it.code, opcode, slot)
            ]
        kinds = list(involved)
        found = self._writers[opcode, slot]
        return [place for owner, place in found if any(it.is_a(owner) for it in kinds)]
