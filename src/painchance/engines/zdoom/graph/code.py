"""Sums up a program's functions, each when it is first asked for."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property, reduce

from painchance.diagnostics import Position
from painchance.engines.zdoom.compiler.code.bodies import read_function
from painchance.engines.zdoom.compiler.code.terms import Local, Term
from painchance.engines.zdoom.graph import effects, functions
from painchance.engines.zdoom.graph.summary import Call, Question, Summary
from painchance.engines.zdoom.graph.values import (
    ITEM,
    NULL,
    SELF,
    UNKNOWN,
    Draw,
    Label,
    Mark,
    OneOf,
    Spawned,
    Value,
    either,
    options,
    rare,
)
from painchance.engines.zdoom.graph.walk import Walk
from painchance.engines.zdoom.syntax import modifiers as mod
from painchance.engines.zdoom.syntax import tree
from painchance.engines.zdoom.vm import opcodes as op
from painchance.engines.zdoom.vm import types
from painchance.engines.zdoom.vm.classes import PLAIN, Class
from painchance.engines.zdoom.vm.functions import Function
from painchance.engines.zdoom.vm.objects import FLOATS, REFS
from painchance.engines.zdoom.vm.program import Program
from painchance.engines.zdoom.vm.states import State
from painchance.engines.zdoom.vm.symbols import Field

_DEEPEST = 24
_MOST_WALKS = 300  # for one state; past that, a function is followed without its arguments
_MOST_CALLS = 1000
_MOST_OVERRIDES = 64
_RECORDED = frozenset(functions.ROLES).union(
    *(functions.TESTS_ITEM, functions.MOVES, functions.FACES, functions.FLASHES, functions.LAYERS),
    *(functions.SETS_STATE, functions.REMOVES, functions.REVIVES, ("setdamage", "restoredamage")),
)
_DIVISIONS = (op.DIVIDE, op.REMAINDER, op.DIVIDE_FLOAT, op.MODULO_FLOAT)
_STATE_FIELDS = {f"{it}state": it for it in ("spawn", "see", "melee", "missile")}
_STATE_GETTERS = {"getreadystate": "ready", "getupstate": "select", "getdownstate": "deselect"}
_CONDITIONS = {
    **{"checkmeleerange": Mark.IN_REACH, "checkmeleerange2": Mark.IN_REACH},
    **{"depleteammo": Mark.USUALLY, "checkammo": Mark.USUALLY},
}
NOTHING = Summary(result=NULL)
_BUSY = Summary(result=NULL, is_busy=True)
_TOO_DEEP = Summary(is_busy=True, lost="its calls recur, or nest too deeply to follow")


def _is_of_interest(function: Function) -> bool:
    key = function.name.lower()
    is_special = key in functions.SCRIPTS or key == "a_callspecial"
    return (
        is_special or key in _RECORDED or effects.is_known(key) or functions.takes_label(function)
    )


def _plain_summary(action: Function) -> Summary | None:
    """Half of a large mod's actions are a lone call such as A_PlaySound, and need no reading."""
    node = action.body.read() if action.body and action.state_index >= 0 else None
    if (
        node is None
        or node.form != tree.CALL
        or any(it.parts or it.form == tree.CALL for it in node.parts)
    ):
        return None
    called = action.owner.find(node.key)
    if not isinstance(called, Function) or called.index >= 0 or called.returns:
        return None
    if functions.is_followed(called) or _is_of_interest(called):
        return None
    return NOTHING if functions.is_idle(called) else _BUSY


class Code:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.state_type = program.struct_pointer("state")
        self.specials = {number: key for key, (number, _, _) in program.specials.items()}
        self._inventory = program.classes.get("inventory", PLAIN)
        self._bodies: dict[Function, tuple[list[Local], Term]] = {}
        self._summaries: dict[object, list[Summary]] = {}
        self._open: list[Function] = []
        self._walks = 0

    def own(self, kind: Class) -> Mark:
        """How an instance of the class stands in its own code."""
        return ITEM if kind.is_a(self._inventory) else SELF

    def summary(self, function: Function | None, kind: Class) -> Summary:
        """Of a state's action or a virtual, as this class runs it."""
        if function is None:
            return NOTHING
        if (plain := _plain_summary(function)) is not None:
            return plain
        self._walks = 0
        own = self.own(kind)
        acts = function.is_anonymous and function.state_index >= 0
        return self.follow(function, kind, (SELF if acts else own, own)[: function.implicit])

    def summaries(self, kind: Class, states: Iterable[State]) -> list[Summary]:
        return [self.summary(it, kind) for it in dict.fromkeys(it.action for it in states)]

    def follow(self, function: Function, kind: Class, given: tuple[Value, ...]) -> Summary:
        if self._walks > _MOST_WALKS:
            given = tuple(it if isinstance(it, Mark) else UNKNOWN for it in given)
        made = self._summaries.setdefault((function, self.own(kind), given), [])
        for it in made:
            if all(self.answer(kind, question) == was for question, was in it.asked.items()):
                return it
        if function in self._open or len(self._open) > _DEEPEST:
            return _TOO_DEEP
        parameters, body = self._bodies.get(function) or read_function(self.program, function)
        if not function.is_anonymous:
            self._bodies[function] = parameters, body
        self._walks += 1
        self._open.append(function)
        try:
            known = {it: value for it, value in zip(parameters, given) if it.slot is None}  # noqa: B905
            walk = _FunctionWalk(self, function, kind, known)
            walk.summary.result = walk.run(body)
        except RecursionError:  # each function's nesting is bounded, but not that of several
            return _TOO_DEEP
        finally:
            self._open.pop()
        made.append(walk.summary)
        return walk.summary

    def answer(self, kind: Class, question: Question) -> object:
        if isinstance(question, int):
            return kind.virtuals[question] if question < len(kind.virtuals) else None
        return kind.is_a(question) if isinstance(question, Class) else self.meta(kind, question)

    def meta(self, kind: Class, field: object) -> Value:
        meta = kind.meta
        if not isinstance(field, Field) or meta is None or not kind.is_a(field.owner):
            return UNKNOWN
        type, slot = field.type, field.slot
        if not field.modifiers & mod.META or type.width != 1 or field.bit >= 0:
            return UNKNOWN
        if type is types.NAME:
            return self.program.names.text(meta.ints[slot])
        if type.bank == REFS:
            found = meta.refs[slot]
            return NULL if found is None else found.kind if type.form == types.CLASS else UNKNOWN
        if type.is_number:
            return meta.floats[slot] if type.bank == FLOATS else meta.ints[slot]
        return UNKNOWN

    def overrides(self, function: Function) -> list[Function]:
        """All that a virtual call may come to, on an object whose class is not known."""
        found = self._by_name.get(function.name.lower(), [])
        return [it for it in found if it.owner.is_a(function.owner)]

    @cached_property
    def _by_name(self) -> dict[str, list[Function]]:
        found: dict[str, list[Function]] = {}
        for it in self.program.functions:
            if it.index >= 0:
                found.setdefault(it.name.lower(), []).append(it)
        return found


class _FunctionWalk(Walk):
    def __init__(
        self, code: Code, function: Function, kind: Class, known: dict[Local, Value]
    ) -> None:
        super().__init__(code.program, known)
        self.summary = Summary()
        self._code, self._function, self._kind, self._own = code, function, kind, code.own(kind)

    def _ask(self, question: Question) -> object:
        answer = self.summary.asked[question] = self._code.answer(self._kind, question)
        return answer

    def _give_up(self, reason: str) -> Value:
        self.summary.lost = self.summary.lost or reason
        self.summary.is_busy = True
        return UNKNOWN

    def lose(self, term: Term) -> None:
        lack = f"the built-in library lacks {term.text}"
        self._give_up(lack if term.text else "its code does not compile")

    def read(self, term: Term, holder: Value) -> Value:
        field = term.field
        if field is None or not isinstance(holder, Mark) or holder is UNKNOWN:
            return UNKNOWN
        if field.modifiers & mod.META and holder is self._own and term.type is field.type:
            self._ask(field)
            return self._code.meta(self._kind, field)
        key = field.name.lower() if field.owner.namespace.is_library else ""
        if holder is self._own and key in _STATE_FIELDS:
            return Label(self.program.label(_STATE_FIELDS[key]))
        if holder is SELF and key in ("target", "player"):
            return Mark.TARGET if key == "target" else Mark.PLAYER
        if (holder, key) in ((ITEM, "owner"), (Mark.PLAYER, "mo")):
            return SELF
        return ITEM if (holder, key, self._own) == (Mark.PLAYER, "readyweapon", ITEM) else UNKNOWN

    def write(self, place: Term, holder: Value) -> None:
        field = place.field
        key = field.name.lower() if field and field.owner.namespace.is_library else ""
        self.summary.writes.add((holder is self._own, key))

    def operate(self, term: Term, parts: list[Value]) -> Value:
        opcode = term.whole
        if opcode == op.META_OF:
            return parts[0]
        if opcode == op.CAST:
            return self._cast(*parts)
        if opcode in _DIVISIONS and term.parts[1].is_constant and parts[1] == 0:
            self.summary.zero_divisors.append(Position(self._function.file, term.line))
        return super().operate(term, parts)

    def _cast(self, value: Value, kind: Value) -> Value:
        if not isinstance(kind, Class):
            return UNKNOWN
        if value is self._own:
            return value if self._ask(kind) else NULL
        fits = isinstance(value, Spawned) and value.kind.is_a(kind)
        return value if fits or (value is SELF and kind.key == "playerpawn") else UNKNOWN

    def call(self, term: Term) -> Value:
        function, given = term.function, tuple(map(self.value, term.parts))
        assert function is not None
        if term.whole == op.CALL_POINTER:
            return self._give_up("it calls through a function pointer")
        if function.owner is PLAIN:
            return self._builtin(function, given)
        is_hit = function.name.lower() == "damagemobj"  # what a victim makes of it is not shown
        if term.whole == op.CALL_VIRTUAL and not is_hit:
            if given[0] is self._own:
                found = self._ask(function.index)
                function = found if isinstance(found, Function) else function
            elif not function.namespace.is_library:
                return self._any_of(function, given)
        if functions.is_followed(function) and not is_hit:
            return self._take(self._code.follow(function, self._kind, given), self.way.times)
        this = given[0] if function.implicit else SELF
        return self._library(function, this, given[function.implicit :])

    def _any_of(self, function: Function, given: tuple[Value, ...]) -> Value:
        known = self._code.overrides(function)
        if isinstance(given[0], Spawned) or not known or len(known) > _MOST_OVERRIDES:
            kind = given[0].kind if isinstance(given[0], Spawned) else PLAIN
            chosen = self._code.answer(kind, function.index)
            if chosen not in known or not isinstance(chosen, Function):
                return self._give_up(f"which {function.name} it calls is decided as the game runs")
            known = [chosen]
        times = self.way.times if len(known) == 1 else None
        found = [self._take(self._code.follow(it, self._kind, given), times) for it in known]
        return reduce(either, found)

    def _take(self, inner: Summary, times: int | None) -> Value:
        own = self.summary
        for call, count in inner.calls.items():
            self._count(call, None if times is None or count is None else times * count)
        own.writes |= inner.writes
        own.asked |= inner.asked
        own.is_busy, own.is_direct = own.is_busy or inner.is_busy, False
        own.lost = own.lost or inner.lost
        return inner.result

    def _count(self, call: Call, times: int | None) -> None:
        calls, case = self.summary.calls, self.way.case
        if case and case != call.case:
            times = None if call.case else times
            call = Call(call.key, call.function, call.this, call.arguments, case)
        if len(calls) >= _MOST_CALLS:
            self._give_up("it does too much to follow")
        else:
            before = calls.get(call, 0)
            calls[call] = None if before is None or times is None else before + times

    def _builtin(self, function: Function, given: tuple[Value, ...]) -> Value:
        name, first = function.name, given[0] if given else UNKNOWN
        if name == "random":
            low, high = given[1:]
            if isinstance(low, int) and isinstance(high, int):
                return Draw(range(min(low, high), max(low, high) + 1))
        elif name in ("text_name", "name_text"):
            return first
        elif name == "name_class":
            classes = self.program.classes
            named = (
                classes.get(it.lower(), NULL) if isinstance(it, str) else UNKNOWN
                for it in options(first)
            )
            return reduce(either, list[Value](named))
        elif name == "special":
            self._special(function, given[1:])
        elif name == "new":
            self._count(Call(name, function, SELF, given[:1]), self.way.times)
        return UNKNOWN

    def _special(self, function: Function, given: tuple[Value, ...]) -> None:
        key = self._code.specials.get(given[0], "") if isinstance(given[0], int) else None
        self.summary.is_busy = True
        if key is None or key in functions.SCRIPTS:
            self._give_up("it calls ACS" if key else "it calls a line special by its number")
        elif key in _RECORDED or effects.is_known(key):
            self._count(Call(key, function, SELF, ()), self.way.times)

    def _library(self, function: Function, this: Value, given: tuple[Value, ...]) -> Value:
        key = function.name.lower()
        if key == "a_callspecial":
            self._special(function, given)
            return UNKNOWN
        if key in functions.SCRIPTS:
            return self._give_up("it calls ACS")
        if function.owner.key == "custominventory" and key in functions.ROLES:
            return UNKNOWN  # there, a weapon's functions do nothing
        self.summary.is_busy = self.summary.is_busy or not functions.is_idle(function)
        call = Call(key, function, this, given)
        if _is_of_interest(function):
            self._count(call, self.way.times)
        returned = function.returns[0] if function.returns else types.VOID
        if returned is self._code.state_type and this in (SELF, ITEM):
            is_known = functions.takes_label(function) or key in _STATE_GETTERS
            return self._state(call) if is_known else UNKNOWN
        if key.startswith("__decorate_internal"):
            return given[0]
        if effects.is_known(key) and returned.form == types.OBJECT:
            made = [it for it in given if isinstance(it, Class)]
            return Spawned(made[0]) if len(made) == 1 and key != "lineattack" else UNKNOWN
        return _CONDITIONS.get(key, UNKNOWN) if this in (SELF, ITEM) else UNKNOWN

    def _state(self, call: Call) -> Value:
        """What a function gives that jumps, or looks a label up."""
        if call.key in _STATE_GETTERS:
            return Label(self.program.label(_STATE_GETTERS[call.key]))
        pairs = zip(call.function.parameters, call.arguments, strict=False)
        found = reduce(either, (value for it, value in pairs if it.type is types.LABEL))
        odds = call.arguments[0]
        if call.key == "a_jumpif" and odds in (0, 1, Mark.RARELY):
            return found if odds == 1 else either(rare(found), NULL) if odds != 0 else NULL
        is_sure = call.key == "a_jump" and isinstance(odds, int) and odds >= 256
        if is_sure or call.key in ("resolvestate", "findstate"):
            return found
        if found is UNKNOWN or found is NULL:
            return found
        return OneOf((*options(rare(found) if call.key in functions.JUMPS_RARELY else found), NULL))
