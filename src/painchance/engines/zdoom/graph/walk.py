"""Goes once through a function's terms, keeping what is known of its variables.

A call under a condition that is not known has no count. The same goes for all that follows a
`return` that may have been taken, unless only the lack of a target or of ammunition leads to it.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import reduce
from typing import NamedTuple

from painchance.engines.zdoom.compiler.code import terms
from painchance.engines.zdoom.compiler.code.terms import Local, Term
from painchance.engines.zdoom.graph import values
from painchance.engines.zdoom.graph.values import NULL, UNKNOWN, Draw, Label, Mark, Value, either
from painchance.engines.zdoom.vm import types
from painchance.engines.zdoom.vm.objects import FLOATS, INTS, TEXTS
from painchance.engines.zdoom.vm.program import Program
from painchance.model.effects import FAR, NEAR

_MOST_LAPS = 512
_CASES: dict[Value, str] = {Mark.IN_REACH: NEAR, Mark.OUT_OF_REACH: FAR}

Known = dict[Local, Value]


class Way(NamedTuple):
    """How a place in the code is reached."""

    times: int | None = 1
    case: str = ""
    is_rare: bool = False

    @property
    def unsure(self) -> Way:
        return Way(None, self.case, self.is_rare)

    def where(self, condition: Value) -> Way:
        if condition is Mark.USUALLY:
            return self
        if condition in _CASES and self.case in ("", _CASES[condition]):
            return self._replace(case=_CASES[condition])
        return Way(None, self.case, self.is_rare or condition is Mark.RARELY)


def pieces(term: Term) -> Iterator[Term]:
    waiting = [term]
    while waiting:
        yield (piece := waiting.pop())
        waiting += piece.parts


def _assigned(term: Term) -> set[Local]:
    changes = (it for it in pieces(term) if it.form in (terms.ASSIGN, terms.ADDRESS) and it.parts)
    return {local for it in changes if (local := it.parts[0].local)}


def _merge(one: Known, other: Known) -> Known:
    return {local: either(value, other[local]) for local, value in one.items() if local in other}


class Walk:
    """The language's statements and operators. A subclass has all that reaches outside them."""

    def __init__(self, program: Program, known: Known) -> None:
        self.program = program
        self.known = known
        self.way = Way()
        self.results: list[Value] = []
        self._is_reached = True
        self._exits = 0  # how many returns, breaks and continues it has met, but for the rare
        self._returns = 0
        self._breaks: list[Known] = []
        self._old: Value = UNKNOWN

    def call(self, term: Term) -> Value:
        raise NotImplementedError

    def read(self, term: Term, holder: Value) -> Value:
        raise NotImplementedError

    def write(self, place: Term, holder: Value) -> None:
        raise NotImplementedError

    def operate(self, term: Term, parts: list[Value]) -> Value:
        return values.operate(term.whole, term.detail, parts)

    def lose(self, term: Term) -> None:
        raise NotImplementedError

    def run(self, body: Term) -> Value:
        """Gives what it returns."""
        self.value(body)
        return reduce(either, self.results + [NULL] * (self._is_reached or not self.results))

    def value(self, term: Term) -> Value:
        form, parts = term.form, term.parts
        if form == terms.CONSTANT:
            return self._constant(term)
        if form == terms.LOCAL:
            return self.known.get(term.local, UNKNOWN) if term.local else UNKNOWN
        if form == terms.CALL:
            return self.call(term)
        if form >= terms.BLOCK:
            self._statement(term)
        elif form in (terms.SLOT, terms.COMPUTED):
            return self.read(term, self._holder(term))
        elif form == terms.OPERATION:
            return self.operate(term, [self.value(it) for it in parts])
        elif form == terms.TEST:
            sides = [self.value(it) for it in parts]
            return values.compare(term.whole, sides[::-1] if term.detail else sides)
        elif form == terms.ASSIGN:
            return self._assign(term)
        elif form == terms.OLD_VALUE:
            return self._old
        elif form == terms.NOT:
            return values.opposite(self.value(parts[0]))
        elif form in (terms.AND, terms.OR):
            return self._logical(term)
        elif form == terms.CHOICE:
            return self._choose(term)
        elif form == terms.PICK:
            return self._pick(parts[1:])
        elif form == terms.BIND:
            self._set(term.local, self.value(parts[0]))
            return self.value(parts[1])
        elif form == terms.ADDRESS and parts:
            self._store(parts[0], UNKNOWN)
        elif form == terms.UNKNOWN:
            self.lose(term)
        else:
            for part in parts:
                self.value(part)
        return UNKNOWN

    def _constant(self, term: Term) -> Value:
        type = term.type
        if type.bank == FLOATS:
            return term.real
        if type is types.LABEL:
            return Label(term.whole) if term.whole else NULL
        if type.bank == INTS:
            return self.program.names.text(term.whole) if type is types.NAME else term.whole
        if type.bank == TEXTS:
            return term.text
        if term.ref is None:
            return NULL
        return term.ref.kind if type.form == types.CLASS else UNKNOWN

    def _set(self, local: Local | None, value: Value) -> None:
        if local is not None:
            is_single = local.type.width == 1 and local.type is not types.COLOR
            self.known[local] = value if is_single else UNKNOWN

    def _store(self, place: Term, value: Value) -> None:
        if place.form == terms.LOCAL:
            self._set(place.local, value)
        elif place.parts:
            self.write(place, self._holder(place))

    def _holder(self, place: Term) -> Value:
        holder, *_index = map(self.value, place.parts)
        return holder

    def _assign(self, term: Term) -> Value:
        place, outer = term.parts[0], self._old
        old = self._old = self.value(place) if place.form == terms.LOCAL else UNKNOWN
        value = self.value(term.parts[1])
        self._old = outer
        self._store(place, value)
        return old if term.detail == terms.GIVES_OLD else value

    def _logical(self, term: Term) -> Value:
        flip: Callable[[Value], Value] = values.opposite if term.form == terms.OR else lambda it: it
        first = flip(self.value(term.parts[0]))
        if first == 0:
            return flip(0)
        second = flip(self._fork(first, term.parts[1], None)[0])
        return flip(values.both(first, second))

    def _choose(self, term: Term) -> Value:
        condition, then, otherwise = term.parts
        return reduce(either, self._fork(self.value(condition), then, otherwise))

    def _pick(self, choices: list[Term]) -> Value:
        before, self.way = self.way, self.way.unsure
        found = [self.value(it) for it in choices]
        self.way = before
        numbers = [it for it in found if isinstance(it, int)]
        return Draw(numbers) if len(numbers) == len(found) else reduce(either, found)

    def _fork(self, condition: Value, then: Term, otherwise: Term | None) -> list[Value]:
        """Gives the value of each side that may be taken."""
        if isinstance(condition, int):
            taken = then if condition else otherwise
            return [UNKNOWN if taken is None else self.value(taken)]
        before, known, exits = self.way, self.known, self._exits
        found: list[Value] = []
        ends: list[tuple[Value, Way, Known]] = []
        for holds, side in ((condition, then), (values.opposite(condition), otherwise)):
            self.way, self.known, self._is_reached = before.where(holds), known.copy(), True
            found.append(UNKNOWN if side is None else self.value(side))
            if self._is_reached:
                ends.append((holds, self.way, self.known))
        self._is_reached = bool(ends)
        self.known = reduce(_merge, [it for _, _, it in ends] or [known])
        if len(ends) == 1:
            self.way = ends[0][1]
        else:
            self.way = before if exits == self._exits else before.unsure
        return found

    def _statement(self, term: Term) -> None:
        form, parts = term.form, term.parts
        if form in (terms.BLOCK, terms.SEQUENCE):
            for part in parts:
                if self._is_reached:
                    self.value(part)
        elif form == terms.IF:
            self._fork(self.value(parts[0]), parts[1], parts[2])
        elif form == terms.DECLARE and term.local is not None:
            type = term.local.type
            blank = 0 if type.is_number else NULL if type.is_pointer else UNKNOWN
            self._set(term.local, self.value(parts[0]) if parts else blank)
        elif form == terms.LOOP:
            self._loop(term)
        elif form == terms.SWITCH:
            self._switch(parts[0], parts[1:])
        elif form == terms.RESULTS:
            first = self.value(parts[0])
            for place, it in enumerate(parts[1:-1]):
                self._set(it.local, UNKNOWN if place else first)
            self.value(parts[-1])
        elif form in (terms.RETURN, terms.BREAK, terms.CONTINUE):
            if form == terms.RETURN:
                given = [*map(self.value, parts), NULL][0]
                self.results.append(values.rare(given) if self.way.is_rare else given)
                self._returns += not self.way.is_rare
            elif form == terms.BREAK:
                self._breaks.append(self.known)
            self._exits += not self.way.is_rare
            self._is_reached = False

    def _forget(self, locals: set[Local]) -> None:
        self.known = {local: it for local, it in self.known.items() if local not in locals}

    def _loop(self, term: Term) -> None:
        condition, body, step = term.parts
        before, exits, returns, breaks = self.way, self._exits, self._returns, self._breaks
        laps = self._laps(term)
        if laps == 0:
            return
        self._forget(_assigned(term))
        known, self._breaks = self.known.copy(), []
        is_counted = laps is not None and before.times is not None
        self.way = before._replace(times=(laps or 0) * (before.times or 0) if is_counted else None)
        for part in (condition, body, step):
            self._is_reached = True
            self.value(part)
        self.known, self._breaks, self._is_reached = known, breaks, True
        self._leave(before, exits, returns == self._returns)

    def _leave(self, before: Way, exits: int, comes_out: bool) -> None:
        """After a loop or a switch, whose breaks mean nothing to the code round it."""
        self.way, self._exits = (before, exits) if comes_out else (before.unsure, self._exits)

    def _laps(self, term: Term) -> int | None:
        """Of a loop that only counts, as most `for` loops do."""
        condition, body, step = term.parts
        head = (it.form for each in (condition, step) for it in pieces(each))
        leaves = any(it.form in (terms.BREAK, terms.RETURN) for it in pieces(body))
        if term.detail or leaves or terms.CALL in head:
            return None
        known = self.known
        self._forget(_assigned(body))
        laps = 0
        while laps <= _MOST_LAPS and (holds := self.value(condition)) == 1:
            self.value(step)
            laps += 1
        self.known = known
        return laps if holds == 0 else None

    def _switch(self, subject: Term, statements: list[Term]) -> None:
        chosen = self.value(subject)
        if isinstance(chosen, str):
            chosen = self.program.names.number(chosen)
        cases = [it for it in statements if it.form == terms.CASE]
        entries = cases
        if isinstance(chosen, int):
            fitting = [it for it in cases if not it.detail and it.whole == chosen]
            entries = fitting[:1] or [it for it in cases if it.detail]
        is_entered = bool(entries) if isinstance(chosen, int) else any(it.detail for it in cases)
        before, known, returns, breaks = self.way, self.known, self._returns, self._breaks
        self.way, exits = before if isinstance(chosen, int) else before.unsure, self._exits
        self._breaks, self._is_reached, starts = [], False, set(entries)
        for statement in statements:
            if statement in starts:
                self.known = _merge(known, self.known) if self._is_reached else known.copy()
                self._is_reached = True
            elif self._is_reached:
                self.value(statement)
        ends = self._breaks + [self.known] * self._is_reached + [known] * (not is_entered)
        self.known, self._is_reached = reduce(_merge, ends or [known]), bool(ends)
        skips = any(it.form == terms.CONTINUE for each in statements for it in pieces(each))
        self._leave(before, exits, returns == self._returns and not skips)
        self._breaks = breaks
