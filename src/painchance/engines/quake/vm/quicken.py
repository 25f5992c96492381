"""Rewrites statements into forms that do the same with less work. None moves, so jumps hold."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from librt.vecs import vec
from mypy_extensions import i64

from painchance.engines.quake.sim.layout import SPARE_WORDS
from painchance.engines.quake.vm import opcodes as op
from painchance.engines.quake.vm.words import reference

if TYPE_CHECKING:
    from painchance.engines.quake.vm.program import Program

_CVAR: Final = 45  # the builtin's number
_WITH_IFNOT: Final = {
    op.EQ_F: op.EQ_IFNOT,
    op.NE_F: op.NE_IFNOT,
    op.LE: op.LE_IFNOT,
    op.LT: op.LT_IFNOT,
    op.NOT_F: op.NOT_IFNOT,
    op.BITAND: op.BITAND_IFNOT,
    op.GET_F: op.GET_IFNOT,
}


def quicken(program: Program) -> vec[i64]:
    """A jump holds its goal from bit 24 up, and a call its count of arguments, and then whom."""
    constants = _constant_references(program)
    code = program.code[:]
    for index in range(program.statement_count):
        code[index] = _quick_form(program, constants, index)
    for index in range(program.statement_count):
        statement: i64 = code[index]
        following: i64 = code[index + 1]
        if following & 0xFF == op.IFNOT and (following >> 8) & 0xFFFF == statement >> 40:
            code[index] = statement & ~0xFF | _WITH_IFNOT.get(statement & 0xFF, statement & 0xFF)
    return code


def _constant_references(program: Program) -> vec[i64]:
    """For each global, the reference that it always holds, or -1."""
    count: i64 = len(program.initial_globals)
    borrowers = vec[i64]([0] * (count + 1))  # the change in how many functions have it as a local
    for function in range(program.function_count):
        if program.local_count[function] > 0:
            borrowers[program.first_local[function]] += 1
            borrowers[program.first_local[function] + program.local_count[function]] -= 1
    found = vec[i64]([-1] * 0x10000)
    borrowed: i64 = 0
    for slot in range(min(count, i64(0x10000))):
        borrowed += borrowers[slot]
        if borrowed == 0:
            found[slot] = reference(program.initial_globals[slot])
    for slot in program.variables:
        if slot < 0x10000:
            found[slot] = -1
    return found


def _quick_form(program: Program, constants: vec[i64], index: i64) -> i64:
    statement: i64 = program.code[index]
    opcode: i64 = statement & 0xFF
    a: i64 = (statement >> 8) & 0xFFFF
    b: i64 = (statement >> 24) & 0xFFFF
    c: i64 = statement >> 40
    if opcode == op.IF or opcode == op.IFNOT:
        return opcode | a << 8 | (index + (b ^ 0x8000) - 0x8000) << 24
    if opcode == op.GOTO:
        return opcode | (index + (a ^ 0x8000) - 0x8000) << 24
    if opcode == op.GE or opcode == op.GT:
        return _packed(op.LE if opcode == op.GE else op.LT, b, a, c)
    if opcode == op.MUL_VF:
        return _packed(op.MUL_FV, b, a, c)
    if op.CALL0 <= opcode <= op.CALL8:
        function: i64 = constants[a]
        if not 0 < function < program.function_count:
            return _packed(op.CALL0, a, opcode - op.CALL0, 0)
        if program.first_statement[function] == -_CVAR:
            return op.CVAR
        call: i64 = op.CALL if program.first_statement[function] > 0 else op.CALL_BUILTIN
        return _packed(call, 0, opcode - op.CALL0, function)
    field: i64 = constants[b]
    if 0 <= field < program.entity_words - SPARE_WORDS:
        if opcode == op.LOAD_F or opcode == op.LOAD_V:
            return _packed(op.GET_F if opcode == op.LOAD_F else op.GET_V, a, field, c)
        at = program.fields
        if opcode == op.ADDRESS and field != at.think and field != at.nextthink:
            return _packed(op.POINT, a, field, c)
    return statement


def _packed(opcode: i64, a: i64, b: i64, c: i64) -> i64:
    return opcode | a << 8 | b << 24 | c << 40
