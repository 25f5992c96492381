"""The part of a Quake mod that a duel can reach, as a digest.

That is every function that those which the engine calls, and the fighters' spawn functions, can
come to name; and the globals that all of these use. Nothing counts by its offset, since a compiler
moves most of them at any change.
"""

from __future__ import annotations

import struct
from bisect import bisect_right
from functools import cache, cached_property

from painchance.engines.quake.progs import Type
from painchance.engines.quake.sim.gunner import START_SPOT
from painchance.engines.quake.vm import opcodes as op
from painchance.engines.quake.vm.program import Program
from painchance.model.reach import Key, Reach, Tangled, Walk
from painchance.model.setup import DuelSetup

_CALLED_BY_NAME = (
    *("worldspawn", "StartFrame", "PlayerPreThink", "PlayerPostThink", "SetNewParms"),
    *("ClientConnect", "PutClientInServer", "FoundTarget", START_SPOT),
)
_FLOATS = 1 << 23  # a word below this is a string's offset, a field's, or a function's number
_SHAPES = [op.shape(it) for it in range(op.BITOR + 1)]
_ENDS = op.RETURN, op.DONE, op.GOTO
# What an instruction shows of its first two operands, for a constant that has no definition.
_SEEN_AS = {
    **dict.fromkeys((op.STORE_S, op.STOREP_S, op.NOT_S), (Type.STRING, None)),
    **dict.fromkeys((op.EQ_S, op.NE_S), (Type.STRING, Type.STRING)),
    **dict.fromkeys(range(op.LOAD_F, op.ADDRESS + 1), (None, Type.FIELD)),
    **dict.fromkeys((op.STORE_FLD, op.STOREP_FLD), (Type.FIELD, None)),
    **dict.fromkeys((op.STORE_FNC, op.STOREP_FNC), (Type.FUNCTION, None)),
    **dict.fromkeys(range(op.CALL0, op.CALL8 + 1), (Type.FUNCTION, None)),
    **dict.fromkeys((op.EQ_FNC, op.NE_FNC), (Type.FUNCTION, Type.FUNCTION)),
    op.STATE: (None, Type.FUNCTION),
}

_Vertex = int  # a function's number, or a variable's offset as `~offset`


class QuakeReach(Reach):
    def __init__(self, program: Program, damage_function: str, settings: object) -> None:
        """`settings` are all else that bears on a duel, as plain values."""
        self._program, self._progs = program, program.progs
        self._damage_function, self._settings = damage_function, settings
        self._words = struct.unpack(f"<{program.global_count}I", self._progs.globals)
        functions = self._progs.functions
        self._starts = sorted({*(it.first_statement for it in functions), program.statement_count})
        self._variables = set(program.variables)
        for number, function in enumerate(functions):
            self._variables.update(self._locals(number, function.first_local))
        self._types: dict[int, int | None] = {}
        for it in self._progs.global_names:  # where two differ, it may be either
            is_agreed = self._types.get(it.offset, it.type) == it.type
            self._types[it.offset] = it.type if is_agreed else None
        self._of_fighters = cache(self._walk_fighters)

    def key(self, setup: DuelSetup) -> Key:
        try:
            walk = self._walk(setup)
        except Tangled:
            return Key()
        return Key(walk.digest, ascii(self._progs.position).encode())

    def reached(self, setup: DuelSetup) -> set[int]:
        """The functions."""
        return {it for it in self._walk(setup).places if it >= 0}

    def _walk(self, setup: DuelSetup) -> Walk[_Vertex]:
        members = (*setup.a.members, *setup.b.members)
        return self._of_fighters(tuple(it.name for it in members if it.kind == "thing"))

    @cached_property
    def _of_game(self) -> Walk[_Vertex]:
        program, progs = self._program, self._progs
        walk = Walk[_Vertex](cache(self._read))
        walk.digest = ascii((self._settings, progs.entity_words, progs.field_names)).encode()
        shared = [*range(op.RESERVED_GLOBALS)]
        shared += (slot + part for slot in program.globals.all for part in range(3))
        named = map(program.find, (*_CALLED_BY_NAME, self._damage_function))
        return walk.further([*(~it for it in shared), *named])

    def _walk_fighters(self, names: tuple[str, ...]) -> Walk[_Vertex]:
        return self._of_game.further(map(self._program.find, names))

    def _locals(self, function: int, first: int) -> range:
        return range(first, first + self._program.local_count[function])

    def _read(self, vertex: _Vertex) -> tuple[bytes, list[_Vertex]]:
        leads_to: list[_Vertex] = []
        if vertex < 0:
            return ascii(self._value(~vertex, None, leads_to)).encode(), leads_to
        function = self._progs.functions[vertex]
        first = function.first_statement if vertex else 0
        values: list[object] = [function.name, function.source, function.parameters, min(first, 1)]
        if first > 0:
            leads_to += (~it for it in self._locals(vertex, function.first_local))
            values.append(len(leads_to))
            end = self._starts[bisect_right(self._starts, first)]
            code = list(struct.iter_unpack("<4H", self._progs.statements[8 * first : 8 * end]))
            if code[-1][0] not in _ENDS:
                raise Tangled  # it runs on into the next function
            for place, (opcode, *operands) in enumerate(code):
                values.append(opcode)
                shape = _SHAPES[opcode] if opcode < len(_SHAPES) else "000"
                seen = (*_SEEN_AS.get(opcode, (None, None)), None)
                for size, operand, kind in zip(shape, operands, seen, strict=True):
                    if size == "j":
                        if not 0 <= place + (operand ^ 0x8000) - 0x8000 < len(code):
                            raise Tangled
                        values.append(operand)
                    elif size != "0":
                        values.append(self._operand(operand, int(size), kind, leads_to))
        return ascii(values).encode(), leads_to

    def _operand(self, slot: int, size: int, kind: int | None, leads_to: list[_Vertex]) -> object:
        """A compiler copies three words even to pass one, so the others may be anything."""
        values: list[object] = []
        for at in range(slot, slot + size):
            if at in self._variables:
                leads_to.append(~at)
                values.append(None)
            elif at == slot:
                values.append(self._value(at, kind, leads_to))
            else:  # which mean something only as parts of a vector
                values.append(self._words[at] if self._words[at] >= _FLOATS else 0)
        return values

    def _value(self, slot: int, kind: int | None, leads_to: list[_Vertex]) -> object:
        """Where nothing tells what a word is, it counts as each thing that it could be."""
        word = self._words[slot] if slot < len(self._words) else 0
        if not 0 < word < _FLOATS:
            return word
        kind = kind or self._types.get(slot)
        is_function = word < len(self._progs.functions)
        end = self._progs.strings.find(b"\0", word)
        if kind == Type.STRING and end >= 0:
            return self._progs.strings[word:end]
        if kind == Type.FIELD:
            return word
        leads_to += [word] * is_function
        if kind == Type.FUNCTION and is_function:
            return "function"
        return word, is_function, self._progs.strings[word : end if end >= 0 else None]
