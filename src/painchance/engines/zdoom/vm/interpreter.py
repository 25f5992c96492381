"""Runs instructions. A script's calls use frames of the machine's own, not the real stack."""

from __future__ import annotations

from mypy_extensions import i64

from painchance.engines.zdoom.vm import maths
from painchance.engines.zdoom.vm import opcodes as op
from painchance.engines.zdoom.vm.abort import Abort
from painchance.engines.zdoom.vm.arrays import copy_slot
from painchance.engines.zdoom.vm.functions import Code, Function, FunctionPointer
from painchance.engines.zdoom.vm.integers import calculate, narrow
from painchance.engines.zdoom.vm.machine import Machine
from painchance.engines.zdoom.vm.objects import FLOATS, INTS, REFS, TEXTS, Obj
from painchance.engines.zdoom.vm.stack import FRAME_WORDS, MOST_CALLS, REGISTERS


def run(machine: Machine, code: Code) -> None:
    """VMExec. Its arguments are where the machine points."""
    registers, frames = machine.registers, machine.frames
    ints, floats, texts, refs = registers.ints, registers.floats, registers.texts, registers.refs
    # Where this call's registers begin in each bank.
    i: i64 = machine.int_in
    f: i64 = machine.float_in
    t: i64 = machine.text_in
    r: i64 = machine.ref_in
    floor = machine.depth
    _enter(machine, code, i, f, t, r)
    words = code.words
    at: i64 = 0
    while True:
        word = words[at]
        at += 1
        opcode = word & 255
        a = word >> 8 & 0xFFFF
        b = word >> 24 & 0xFFFF
        c = word >> 40
        # In each group the commonest come first.
        if opcode < op.IF_ZERO:
            if opcode == op.MOVE_REF:
                refs[r + a] = refs[r + b]
            elif opcode == op.LOAD_REF:
                refs[r + a] = _holder(machine, refs[r + b], at, opcode, c).ref(c)
            elif opcode == op.LOAD:
                ints[i + a] = _holder(machine, refs[r + b], at, opcode, c).ints[c]
            elif opcode == op.LOAD_FLOAT:
                floats[f + a] = _holder(machine, refs[r + b], at, opcode, c).floats[c]
            elif opcode == op.CONSTANT_FLOAT:
                floats[f + a] = code.constants.floats[c]
            elif opcode == op.LOAD_BIT:
                holder = _holder(machine, refs[r + b], at, op.LOAD, c >> 5)
                ints[i + a] = holder.ints[c >> 5] >> (c & 31) & 1
            elif opcode == op.MOVE:
                ints[i + a] = ints[i + b]
            elif opcode == op.MOVE_FLOAT:
                floats[f + a] = floats[f + b]
            elif opcode == op.CONSTANT_REF:
                refs[r + a] = code.constants.refs[c]
            elif opcode == op.STORE:
                _holder(machine, refs[r + b], at, opcode, c).ints[c] = ints[i + a]
            elif opcode == op.STORE_FLOAT:
                _holder(machine, refs[r + b], at, opcode, c).floats[c] = floats[f + a]
            elif opcode == op.STORE_REF:
                _holder(machine, refs[r + b], at, opcode, c).refs[c] = refs[r + a]
            elif opcode == op.CONSTANT:
                ints[i + a] = code.constants.ints[c]
            elif opcode == op.CONSTANT_TEXT:
                texts[t + a] = code.constants.texts[c]
            elif opcode == op.MOVE_TEXT:
                texts[t + a] = texts[t + b]
            elif opcode == op.STORE_BIT:
                holder = _holder(machine, refs[r + b], at, op.STORE, c >> 5)
                others = holder.ints[c >> 5] & ~(1 << (c & 31))
                holder.ints[c >> 5] = maths.wrap(others | ints[i + a] << (c & 31))
            else:
                if opcode >= op.LOAD_AT:
                    c = ints[i + c]
                holder, bank = _holder(machine, refs[r + b], at, opcode, c), opcode & 3
                register = a + (
                    i if bank == INTS else f if bank == FLOATS else t if bank == TEXTS else r
                )
                if _is_store(opcode):
                    copy_slot(bank, registers, register, holder, c)
                elif bank == REFS:
                    refs[register] = holder.ref(c)
                else:
                    copy_slot(bank, holder, c, registers, register)
        elif opcode < op.SMALL:
            if opcode == op.IF_ZERO:
                if ints[i + a] == 0:
                    at = c
            elif opcode == op.IF_NOT_ZERO:
                if ints[i + a] != 0:
                    at = c
            elif opcode == op.IF_NULL:
                if refs[r + a] is None:
                    at = c
            elif opcode == op.IF_NOT_NULL:
                if refs[r + a] is not None:
                    at = c
            elif op.CALL <= opcode <= op.CALL_POINTER:
                frames[machine.depth * FRAME_WORDS] = at
                site = code.calls[c]
                function = site.function
                if opcode != op.CALL:
                    subject = refs[r + (site.refs if opcode == op.CALL_VIRTUAL else b)]
                    function = _callee(machine, function, subject, opcode)
                callee = function.code
                if callee is None and function.body is not None:
                    callee = machine.compiled(function)
                if callee is None:
                    machine.point_at(i + site.ints, f + site.floats, t + site.texts, r + site.refs)
                    machine.call_native(function)
                else:
                    i, f, t, r = i + site.ints, f + site.floats, t + site.texts, r + site.refs
                    _enter(machine, callee, i, f, t, r)
                    code, words, at = callee, callee.words, 0
            elif opcode == op.RETURN:
                machine.fuel -= at
                frames[machine.depth * FRAME_WORDS] = at  # `pain` asks which return it was
                machine.depth -= 1
                if machine.depth == floor:
                    return
                caller = machine.running[machine.depth]
                assert caller is not None
                code, words = caller, caller.words
                frame = machine.depth * FRAME_WORDS
                at, i, f = frames[frame], frames[frame + 1], frames[frame + 2]
                t, r = frames[frame + 3], frames[frame + 4]
            elif opcode == op.JUMP:
                at = c
            elif opcode == op.IF_EQUAL:
                if ints[i + a] == ints[i + b]:
                    at = c
            elif opcode == op.IF_NOT_EQUAL:
                if ints[i + a] != ints[i + b]:
                    at = c
            elif opcode == op.IF_LESS:
                if ints[i + a] < ints[i + b]:
                    at = c
            elif opcode == op.IF_NOT_LESS:
                if ints[i + a] >= ints[i + b]:
                    at = c
            elif opcode == op.IF_FLOAT_EQUAL:
                if floats[f + a] == floats[f + b]:
                    at = c
            elif opcode == op.IF_FLOAT_NOT_EQUAL:
                if floats[f + a] != floats[f + b]:
                    at = c
            elif opcode == op.IF_FLOAT_LESS:
                if floats[f + a] < floats[f + b]:
                    at = c
            elif opcode == op.IF_FLOAT_NOT_LESS:
                if not floats[f + a] < floats[f + b]:
                    at = c
            elif opcode == op.IF_FLOAT_AT_MOST:
                if floats[f + a] <= floats[f + b]:
                    at = c
            elif opcode == op.IF_FLOAT_NOT_AT_MOST:
                if not floats[f + a] <= floats[f + b]:
                    at = c
            elif opcode == op.IF_SAME:
                if refs[r + a] is refs[r + b]:
                    at = c
            elif opcode == op.IF_NOT_SAME:
                if refs[r + a] is not refs[r + b]:
                    at = c
            else:  # LOOP
                machine.fuel -= at - c
                if machine.fuel < 0:
                    frames[machine.depth * FRAME_WORDS] = at
                    raise machine.out_of_fuel()
                at = c
        elif opcode == op.SMALL:
            ints[i + a] = c
        elif opcode == op.ADD_SMALL:
            ints[i + a] = maths.wrap(ints[i + b] + c)
        elif opcode == op.ADD:
            ints[i + a] = maths.wrap(ints[i + b] + ints[i + c])
        elif opcode == op.SUBTRACT:
            ints[i + a] = maths.wrap(ints[i + b] - ints[i + c])
        elif opcode == op.MULTIPLY:
            ints[i + a] = maths.wrap(ints[i + b] * ints[i + c])
        elif opcode == op.AND:
            ints[i + a] = ints[i + b] & ints[i + c]
        elif opcode == op.OR:
            ints[i + a] = ints[i + b] | ints[i + c]
        elif opcode == op.XOR:
            ints[i + a] = ints[i + b] ^ ints[i + c]
        elif opcode == op.ADD_FLOAT:
            floats[f + a] = floats[f + b] + floats[f + c]
        elif opcode == op.SUBTRACT_FLOAT:
            floats[f + a] = floats[f + b] - floats[f + c]
        elif opcode == op.MULTIPLY_FLOAT:
            floats[f + a] = floats[f + b] * floats[f + c]
        elif opcode == op.DIVIDE_FLOAT:
            floats[f + a] = maths.divide(floats[f + b], floats[f + c])
        elif opcode == op.TO_FLOAT:
            floats[f + a] = float(ints[i + b] & 0xFFFFFFFF if c else ints[i + b])
        elif opcode == op.MATH:
            floats[f + a] = maths.apply(c, floats[f + b])
        elif opcode == op.CAST:
            subject, wanted = refs[r + b], refs[r + c]
            fits = subject is not None and wanted is not None and subject.kind.is_a(wanted.kind)
            refs[r + a] = subject if fits else None
        elif opcode == op.GLOBALS:
            refs[r + a] = machine.globals
        else:
            frames[machine.depth * FRAME_WORDS] = at
            _rare(machine, code, opcode, a, b, c)


def _enter(machine: Machine, code: Code, i: i64, f: i64, t: i64, r: i64) -> None:
    most = max(max(i + code.ints, f + code.floats), max(t + code.texts, r + code.refs))
    if most > machine.reached:
        if most > REGISTERS:
            raise machine.too_deep()
        machine.reached = most
    if machine.depth >= MOST_CALLS:
        raise machine.too_deep()
    if machine.fuel < 0:
        raise machine.out_of_fuel()
    machine.depth += 1
    machine.running[machine.depth] = code
    frames, frame = machine.frames, machine.depth * FRAME_WORDS
    frames[frame], frames[frame + 1], frames[frame + 2] = 0, i, f
    frames[frame + 3], frames[frame + 4] = t, r


def _callee(machine: Machine, function: Function, subject: Obj | None, opcode: i64) -> Function:
    if subject is None:
        raise machine.abort("tried to read from address zero")
    if opcode == op.CALL_VIRTUAL:
        virtuals = subject.kind.virtuals
        return virtuals[function.index] if function.index < len(virtuals) else function
    assert isinstance(subject, FunctionPointer)
    return subject.function


def _holder(machine: Machine, holder: Obj | None, at: i64, opcode: i64, slot: i64) -> Obj:
    """For a load or a store, which must find the slot."""
    if holder is None or not 0 <= slot < holder.length(opcode & 3):
        raise _missed(machine, holder, at, opcode, slot)
    return holder


def _is_store(opcode: i64) -> bool:
    return opcode & 4 != 0


def _missed(machine: Machine, holder: Obj | None, at: i64, opcode: i64, slot: i64) -> Abort:
    if holder is not None:
        return _outside(machine, at, slot, holder.length(opcode & 3))
    machine.frames[machine.depth * FRAME_WORDS] = at
    return machine.abort(
        f"tried to {'write to' if _is_store(opcode) else 'read from'} address zero"
    )


def _outside(machine: Machine, at: i64, index: i64, size: i64) -> Abort:
    machine.frames[machine.depth * FRAME_WORDS] = at
    return machine.abort(f"array access out of bounds: the size is {size}, and the index {index}")


def _rare(machine: Machine, code: Code, opcode: i64, a: i64, b: i64, c: i64) -> None:
    registers, frames, frame = machine.registers, machine.frames, machine.depth * FRAME_WORDS
    ints, floats, texts, refs = registers.ints, registers.floats, registers.texts, registers.refs
    at, i, f = frames[frame], frames[frame + 1], frames[frame + 2]
    t, r = frames[frame + 3], frames[frame + 4]
    if opcode <= op.SHIFT_RIGHT_UNSIGNED:
        if opcode <= op.REMAINDER_UNSIGNED and ints[i + c] == 0:
            raise machine.abort("division by zero")
        ints[i + a] = calculate(opcode, ints[i + b], ints[i + c])
    elif opcode == op.MODULO_FLOAT:
        if floats[f + c] == 0.0:
            raise machine.abort("division by zero")
        floats[f + a] = maths.floored_modulo(floats[f + b], floats[f + c])
    elif opcode == op.TO_INT:
        ints[i + a] = maths.to_uint(floats[f + b]) if c else maths.to_int(floats[f + b])
    elif opcode == op.NARROW:
        ints[i + a] = narrow(ints[i + b], c)
    elif opcode == op.COMPARE_TEXT:
        left, right = texts[t + b], texts[t + c]
        machine.spend(min(len(left), len(right)) >> 4)
        ints[i + a] = 0 if left == right else -1 if left < right else 1
    elif opcode == op.CONCATENATE:
        machine.check_text(len(texts[t + b]) + len(texts[t + c]))
        texts[t + a] = texts[t + b] + texts[t + c]
    elif opcode == op.CHECK_INDEX:
        if not 0 <= ints[i + a] < c:
            raise _outside(machine, at, ints[i + a], c)
    elif opcode == op.REGISTERS:
        refs[r + a] = registers
    elif opcode == op.ADDRESS:
        ints[i + a] = b + (i if c == INTS else f if c == FLOATS else t if c == TEXTS else r)
    elif opcode == op.UNSUPPORTED:
        machine.cannot(texts[t + a])
    else:
        source = code.constants.refs[c] if opcode == op.COPY else refs[r + b]
        source = refs[r + a] if opcode == op.EMPTY else source
        if source is None:
            raise _missed(machine, None, at, op.LOAD, 0)
        if opcode == op.LENGTH:
            ints[i + a] = source.length(c)
        elif opcode == op.CHECK_SLOT:
            if not 0 <= ints[i + a] < source.length(c):
                raise _outside(machine, at, ints[i + a], source.length(c))
        elif opcode == op.CLASS_OF:
            refs[r + a] = source.kind.defaults
        elif opcode == op.META_OF:
            refs[r + a] = source.kind.meta
        elif opcode == op.EMPTY:
            source.resize(c, 0)
        else:
            slots = len(source.ints) + len(source.floats) + len(source.texts) + len(source.refs)
            machine.spend(10 + slots + source.kind.weight)
            refs[r + a] = source.copy()
