"""Instructions for expressions."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64

from painchance.engines.zdoom.compiler.code import terms
from painchance.engines.zdoom.compiler.code.terms import Local, Term
from painchance.engines.zdoom.compiler.declare.layout import fresh
from painchance.engines.zdoom.compiler.emit.assembler import Assembler, is_small
from painchance.engines.zdoom.vm import opcodes as op
from painchance.engines.zdoom.vm import types
from painchance.engines.zdoom.vm.functions import Function
from painchance.engines.zdoom.vm.objects import INTS, NO_BANK, REFS
from painchance.engines.zdoom.vm.symbols import NO_BIT


@final
class Place:
    """A place whose object and index have been worked out."""

    def __init__(self, term: Term, holder: i64, index: i64) -> None:
        self.term = term
        self.holder = holder  # the register of the object, or of a LOCAL itself
        self.index = index  # a register, or -1


class Values(Assembler):
    def __init__(self, function: Function) -> None:
        super().__init__(function)
        self._targets: list[Place] = []

    def statement(self, term: Term) -> None:
        raise NotImplementedError

    def note_use(self, term: Term) -> None:
        """Told of each term that the engine would need a spare register for."""

    def value(self, term: Term) -> i64:
        """The register that holds it: a local's own, or a new one."""
        if term.form == terms.LOCAL:
            return _local(term).register + term.whole
        # The engine reads these from the local when it needs them, after any later change.
        if term.form == terms.OLD_VALUE and self._targets[-1].term.form == terms.LOCAL:
            return self._targets[-1].holder
        is_step = term.form == terms.ASSIGN and term.detail == terms.GIVES_PLACE
        if is_step and term.parts[0].form == terms.LOCAL:
            self.discard(term)
            return self.value(term.parts[0])
        return self.push(term)

    def push(self, term: Term) -> i64:
        """Puts it in the next registers."""
        type = term.type
        if term.form == terms.CALL:
            self.call(term)
            self.note_use(term)
            return self.take(type.bank, type.width)
        to = self.take(type.bank, type.width)
        self.into(term, to)
        return to

    def discard(self, term: Term) -> None:
        taken, form = self.taken, term.form
        if form == terms.CALL:
            self.call(term)
        elif form == terms.ASSIGN:
            self._assign(term, -1)
        elif form == terms.BIND:
            self._bind(term)
            self.statement(term.parts[1])
        elif term.type.bank != NO_BANK and term.type.form != types.ARRAY:
            self.value(term)
        self.taken = taken

    def into(self, term: Term, to: i64) -> None:
        """A single value is written last, so it may use `to` too. A vector may not."""
        form, parts, type, taken = term.form, term.parts, term.type, self.taken
        if form == terms.CONSTANT or form == terms.FUNCTION:
            self.load_constant(to, term)
            return
        if form == terms.LOCAL:
            self.move(type.bank, to, self.value(term), type.width)
            return
        self.note_use(term)
        if form == terms.CALL:
            self.move(type.bank, to, self.push(term), type.width)
        elif form == terms.SLOT or form == terms.COMPUTED:
            self._load(self._locate(term), to)
        elif form == terms.OPERATION:
            self._operation(term, to)
        elif terms.TEST <= form <= terms.OR:
            line = term.line
            self._choose(term, terms.truth(True, line), terms.truth(False, line), to)
        elif form == terms.CHOICE:
            self._choose(parts[0], parts[1], parts[2], to)
        elif form == terms.VECTOR:
            for part in parts:
                self.into(part, to)
                to += part.type.width
        elif form == terms.BIND:
            self._bind(term)
            self.into(parts[1], to)
        elif form == terms.ASSIGN:
            self._assign(term, to)
        elif form == terms.OLD_VALUE:
            self._load(self._targets[-1], to)
        elif form == terms.INDEX:
            self.into(parts[0], to)
            self.emit(op.CHECK_INDEX, to, 0, term.whole)
        elif form == terms.PICK:
            self._pick(term, to)
        elif form == terms.PART:
            self.move(type.bank, to, self.value(parts[0]) + term.whole, type.width)
        else:
            assert form == terms.CHANNEL
            shift = terms.whole(term.whole, term.line)
            self.into(terms.operation(op.SHIFT_RIGHT, types.INT, [parts[0], shift]), to)
            self.emit(op.NARROW, to, to, 8)
        self.taken = taken

    def _operation(self, term: Term, to: i64) -> None:
        opcode, parts = term.whole, term.parts
        b = self.value(parts[0]) if parts else 0
        c = term.detail
        if len(parts) > 1:
            right = parts[1]
            if right.is_constant and is_small(right.whole) and opcode in (op.ADD, op.SUBTRACT):
                opcode, c = op.ADD_SMALL, right.whole if opcode == op.ADD else -right.whole
            else:
                c = self.value(right)
        self.emit(opcode, to, b, c)

    def _bind(self, term: Term) -> None:
        _local(term).register = self.value(term.parts[0])

    def _choose(self, condition: Term, then: Term, otherwise: Term, to: i64) -> None:
        skip = self.jump_if(condition, False)
        self.into(then, to)
        end = self.emit(op.JUMP)
        self.land(skip)
        self.into(otherwise, to)
        self.land([int(end)])

    def _pick(self, term: Term, to: i64) -> None:
        number = self.push(term.parts[0])
        ends: list[int] = []
        for choice in term.parts[1:]:
            skip = self.emit(op.IF_NOT_ZERO, number)
            self.into(choice, to)
            ends.append(self.emit(op.JUMP))
            self.land([int(skip)])
            self.emit(op.ADD_SMALL, number, number, -1)
        self.land(ends)

    def jump_if(self, condition: Term, is_wanted: bool) -> list[int]:
        """Gives the jumps, to be landed. Otherwise it falls through."""
        form, parts, taken = condition.form, condition.parts, self.taken
        jumps: list[int] = []
        if form == terms.CONSTANT:
            if (condition.whole != 0) == is_wanted:
                jumps.append(self.emit(op.JUMP))
        elif form == terms.NOT:
            jumps = self.jump_if(parts[0], not is_wanted)
        elif form == terms.AND or form == terms.OR:
            decides = form == terms.OR  # the value of a part that settles the whole
            early: list[int] = []
            for part in parts[:-1]:
                early += self.jump_if(part, decides)
            jumps = self.jump_if(parts[-1], is_wanted)
            if decides == is_wanted:
                jumps += early
            else:
                self.land(early)
        elif form == terms.TEST:
            a = self.value(parts[0])
            b = self.value(parts[1]) if len(parts) > 1 else 0
            opcode = condition.whole if is_wanted else condition.whole ^ 1
            jumps.append(self.emit(opcode, b, a) if condition.detail else self.emit(opcode, a, b))
        elif form == terms.BIND:
            self._bind(condition)
            jumps = self.jump_if(parts[1], is_wanted)
        else:
            jumps.append(
                self.emit(op.IF_NOT_ZERO if is_wanted else op.IF_ZERO, self.value(condition))
            )
        self.taken = taken
        return jumps

    def _locate(self, term: Term) -> Place:
        holder = self.value(term if term.form == terms.LOCAL else term.parts[0])
        if len(term.parts) < 2:
            return Place(term, holder, -1)
        index = self.value(term.parts[1])
        return Place(term, holder, index)

    def _index(self, place: Place, offset: i64) -> i64:
        offset += place.term.whole
        if offset == 0:
            return place.index
        index = self.take(INTS)
        self.emit(op.ADD_SMALL, index, place.index, offset)
        return index

    def _load(self, place: Place, to: i64) -> None:
        term = place.term
        if term.form == terms.LOCAL:
            self.move(term.type.bank, to, place.holder, term.type.width)
        elif term.form == terms.COMPUTED:
            assert term.field is not None and term.field.getter is not None
            self.move(
                term.type.bank, to, self._accessor(place, term.field.getter, -1), term.type.width
            )
        elif term.bit != NO_BIT:
            self.emit(op.LOAD_BIT, to, place.holder, 32 * term.whole + term.bit)
        else:
            self._transfer(place, to, op.LOAD, op.LOAD_AT)

    def _transfer(self, place: Place, register: i64, direct: i64, indexed: i64) -> None:
        term, bank = place.term, place.term.type.bank
        for offset in range(term.type.width):
            if place.index < 0:
                self.emit(direct + bank, register + offset, place.holder, term.whole + offset)
            else:
                self.emit(
                    indexed + bank, register + offset, place.holder, self._index(place, offset)
                )

    def _accessor(self, place: Place, function: Function, source: i64) -> i64:
        """Calls a computed field's getter, or with `source` its setter."""
        type, taken, site = place.term.type, self.taken, self.call_site(function)
        self.move(REFS, self.take(REFS), place.holder)
        self.emit(op.SMALL, self.take(INTS), 0, place.term.whole)
        if source >= 0:
            self.move(type.bank, self.take(type.bank, type.width), source, type.width)
        self.emit(op.CALL, 0, 0, site)
        self.taken = taken
        return self.take(type.bank, type.width)

    def _assign(self, term: Term, to: i64) -> None:
        """With `to` as -1, its value is not wanted."""
        target, value, type = term.parts[0], term.parts[1], term.parts[0].type
        place = self._locate(target)
        old: i64 = -1
        if term.detail == terms.GIVES_OLD and to >= 0:
            old = self.take(type.bank)
            self._load(place, old)
        self._targets.append(place)
        if target.form == terms.LOCAL and type.width == 1:
            source = place.holder
            self.into(value, source)
        elif target.form == terms.LOCAL:
            source = self.value(value)
            self.move(type.bank, place.holder, source, type.width)
        else:
            source = self.value(value)
            held = Local("", value.type)
            held.register = source
            self._store(place, self.value(terms.as_stored(terms.variable(held, term.line), type)))
        self._targets.pop()
        if to >= 0:
            self.move(type.bank, to, source if old < 0 else old, type.width)

    def _store(self, place: Place, source: i64) -> None:
        term = place.term
        if term.form == terms.COMPUTED:
            assert term.field is not None
            if term.field.setter is None:
                self.unsupported(f"changing {term.field.owner.name}.{term.field.name}")
            else:
                self._accessor(place, term.field.setter, source)
        elif term.bit != NO_BIT:
            self.emit(op.STORE_BIT, source, place.holder, 32 * term.whole + term.bit)
        else:
            self._transfer(place, source, op.STORE, op.STORE_AT)

    def unsupported(self, what: str) -> None:
        taken, name = self.taken, self.value(terms.text(what, self.line))
        self.emit(op.UNSUPPORTED, name)
        self.taken = taken

    def call(self, term: Term) -> None:
        """Its results are left in the next registers, which it does not take."""
        function, arguments, taken = term.function, term.parts, self.taken
        assert function is not None
        pointer: i64 = 0
        if term.whole == op.CALL_POINTER:
            pointer, arguments = self.value(arguments[-1]), arguments[:-1]
            if self.taken != taken:  # the results must begin where the pointer now is
                self._call_above(term, pointer, taken)
                return
        self._make_call(term, arguments, pointer)

    def _call_above(self, term: Term, pointer: i64, taken: i64) -> None:
        self._make_call(term, term.parts[:-1], pointer)
        assert term.function is not None
        count = len([it for it in term.function.returns if it.bank == REFS])
        self.move(REFS, pointer, pointer + 1, count)
        self.taken = taken

    def _make_call(self, term: Term, arguments: list[Term], pointer: i64) -> None:
        function, taken = term.function, self.taken
        assert function is not None
        site = self.call_site(function)
        # The engine reads a local only at the call, after what any later argument did to it.
        late: list[tuple[Term, int]] = []
        for argument in arguments:
            if argument.form == terms.LOCAL:
                late.append((argument, self.take(argument.type.bank, argument.type.width)))
            elif argument.form == terms.ADDRESS:
                self._address(argument)
            else:
                self.push(argument)
        for argument, register in late:
            self.into(argument, register)
        self.emit(term.whole, 0, pointer, site)
        self.taken = taken
        for type in function.returns:
            if type.width:
                self.take(type.bank, type.width)
        self.taken = taken

    def _address(self, term: Term) -> None:
        holder, index = self.take(REFS), self.take(INTS)
        taken, target = self.taken, term.parts[0] if term.parts else None
        if target is None:
            self.load_constant(holder, terms.pointer(None, types.NULL, term.line))
            self.emit(op.SMALL, index, 0, 0)
        elif target.form == terms.LOCAL:
            self.emit(op.REGISTERS, holder)
            self.emit(op.ADDRESS, index, self.value(target), target.type.bank)
        elif target.form == terms.SLOT and target.bit == NO_BIT:
            place = self._locate(target)
            self.move(REFS, holder, place.holder)
            if place.index < 0:
                self.emit(op.SMALL, index, 0, target.whole)
            else:
                self.move(INTS, index, self._index(place, 0))
            self.emit(op.CHECK_SLOT, index, holder, target.type.bank)
        else:  # it has no slot, so the callee gets a copy
            self.emit(op.COPY, holder, 0, self.pointer(fresh(term.type.array(1))))
            self.emit(op.SMALL, index, 0, 0)
            slot = Term(terms.SLOT, term.type, term.line, terms.NO_TERMS)
            self._store(Place(slot, holder, -1), self.value(target))
        self.taken = taken


def _local(term: Term) -> Local:
    assert term.local is not None
    return term.local
