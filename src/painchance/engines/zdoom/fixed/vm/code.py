"""A state's action, as a tree of data, and the evaluator that walks it."""

from __future__ import annotations

import math
from typing import Final, final

from mypy_extensions import i64

from painchance.diagnostics import Fault, Problem
from painchance.engines.doom.sim.action import Action
from painchance.engines.doom.sim.content import Frame, ThingType
from painchance.engines.doom.sim.math.fixed import quotient, remainder, wrap
from painchance.engines.doom.sim.player.player import Layer, Player
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World
from painchance.engines.zdoom.fixed.sim import guns, states
from painchance.engines.zdoom.fixed.sim.actor import actor_of, unsupported
from painchance.engines.zdoom.fixed.sim.units import turn, whole
from painchance.engines.zdoom.fixed.vm import fields

# What a piece of code is.
NUMBER: Final = 0
TEXT: Final = 1  # a name, a class or a state
UNSUPPORTED: Final = 2  # `text` says what
CALL: Final = 3
FIELD: Final = 4  # of the actor, or a user variable, or a flag
ASSIGN: Final = 5
CHOICE: Final = 6
AND: Final = 7
OR: Final = 8
OPERATOR: Final = 9  # `text` is its sign
BLOCK: Final = 10
IF: Final = 11
WHILE: Final = 12
RETURN: Final = 13
BREAK: Final = 14
CONTINUE: Final = 15

# A selector of an actor.
SELF: Final = 0
NOBODY: Final = 1
TARGET: Final = 2
MASTER: Final = 4
TRACER: Final = 8
FIRST_PLAYER: Final = 64

_GOES_ON: Final = -1


class Function:
    """Something that a state can call. The functions themselves are in `actions.zdoom`."""

    def run(self, call: Call) -> None:
        raise NotImplementedError


@final
class Code:
    def __init__(self, form: i64, text: str, number: float, parts: list[Code]) -> None:
        self.form = form
        self.text = text
        self.number = number
        self.parts = parts
        self.is_whole = False
        self.kind: ThingType | None = None
        self.frame: Frame | None = None  # a state that is the same for every caller
        self.function: Function | None = None
        self.arguments: dict[str, Code] = {}


@final
class Script(Action):
    def __init__(self, name: str, frame: Frame, body: Code | None, tics: Code | None) -> None:
        super().__init__(name, False)
        self.frame = frame
        self.body = body
        self.tics = tics  # where they are random
        self.no_delay = False
        self.resumes = False  # it looks or chases, so any pain is over

    def run(self, world: World, thing: Thing) -> None:
        jump = perform(world, thing, self.frame, None, thing.kind)
        if jump is not None:
            states.enter(world, thing, jump)

    def run_on_weapon(self, world: World, player: Player, layer: Layer) -> None:
        guns.enter(world, layer, self.frame)


@final
class Call:
    """One run of an action. A function reads its arguments from it, and leaves its result."""

    def __init__(
        self, world: World, thing: Thing, frame: Frame, layer: Layer | None, owner: ThingType
    ) -> None:
        self.world = world
        self.thing = thing
        self.actor = actor_of(thing)
        self.frame = frame
        self.layer = layer  # set when a weapon calls
        self.owner = owner  # whose labels a jump means
        self.code: Code | None = None
        self.result = 0.0
        self.destination: Frame | None = None

    def argument(self, name: str) -> Code:
        assert self.code is not None
        return self.code.arguments[name]

    def rest(self) -> list[Code]:
        """The arguments of which there may be any number."""
        assert self.code is not None
        return self.code.parts

    def real(self, name: str) -> float:
        return evaluate(self, self.argument(name))

    def whole(self, name: str) -> i64:
        return whole(self.real(name))

    def fixed(self, name: str) -> i64:
        return whole(self.real(name) * 65536.0)

    def angle(self, name: str) -> i64:
        return turn(self.real(name))

    def switch(self, name: str) -> bool:
        return self.real(name) != 0.0

    def options(self, name: str, known: i64) -> i64:
        bits = self.whole(name)
        if bits & ~known and self.code is not None:
            self.unsupported(f"{self.code.text} with the flag value {bits & ~known}")
        return bits

    def text(self, name: str) -> str:
        return self._chosen(self.argument(name)).text

    def kind(self, name: str) -> ThingType | None:
        return self._chosen(self.argument(name)).kind

    def state(self, name: str) -> Frame | None:
        return self.state_of(self.argument(name))

    def state_of(self, code: Code) -> Frame | None:
        code = self._chosen(code)
        if code.frame is not None or code.form != TEXT or not code.text:
            return code.frame
        return states.nearest(self.owner, code.text)

    def jump_if(self, condition: bool, name: str) -> None:
        self.go(self.state(name) if condition else None)

    def go(self, frame: Frame | None) -> None:
        self.destination = frame
        self.result = 0.0 if frame is None else 1.0

    def pointer(self, name: str) -> Thing | None:
        return self.select(self.thing, self.whole(name))

    def select(self, thing: Thing, selector: i64) -> Thing | None:
        found: Thing | None = None
        if selector == SELF:
            found = thing
        elif selector == TARGET:
            found = thing.target
        elif selector == MASTER:
            found = actor_of(thing).master
        elif selector == TRACER:
            found = thing.tracer
        elif selector == FIRST_PLAYER:
            body = self.world.player.body
            found = None if body is self.world.nobody else body
        elif selector != NOBODY and not 128 <= selector <= 8192:  # those are the other players
            self.unsupported(f"the actor pointer {selector}")
        return None if found is None or found.removed else found

    def target(self) -> Thing | None:
        return self.select(self.thing, TARGET)

    def unsupported(self, what: str) -> None:
        unsupported(self.world, f"{what} is not supported")

    def _chosen(self, code: Code) -> Code:
        while code.form == CHOICE:
            code = code.parts[1 if evaluate(self, code.parts[0]) != 0.0 else 2]
        if code.form == UNSUPPORTED:
            unsupported(self.world, code.text)
        return code


def perform(
    world: World, thing: Thing, frame: Frame, layer: Layer | None, owner: ThingType
) -> Frame | None:
    """Runs a state's action, and gives the state that it jumps to."""
    script = frame.action
    if not isinstance(script, Script):
        return None
    call = Call(world, thing, frame, layer, owner)
    if script.tics is not None:
        tics = max(whole(evaluate(call, script.tics)), i64(-1))
        if layer is not None:
            layer.tics = tics
        elif thing.frame is frame:
            thing.tics = tics
    return run(call, script)


def run(call: Call, script: Script) -> Frame | None:
    if script.body is None:
        return None
    call.world.depth += 1
    ending = _execute(call, script.body)
    call.world.depth -= 1
    return call.destination if ending == RETURN else None


def roll_tics(world: World, thing: Thing) -> None:
    script = thing.frame.action
    if isinstance(script, Script) and script.tics is not None:
        thing.tics = max(whole(value_for(world, thing, script.tics)), i64(-1))


def value_for(world: World, thing: Thing, code: Code) -> float:
    return evaluate(Call(world, thing, thing.frame, None, thing.kind), code)


def _execute(call: Call, code: Code) -> i64:
    """Gives RETURN, BREAK or CONTINUE if it met one."""
    form = code.form
    parts = code.parts
    if form == RETURN:
        call.destination = None
        if parts:
            call.result = evaluate(call, parts[0])
        return RETURN
    if form == BLOCK:
        for part in parts:
            ending = _execute(call, part)
            if ending != _GOES_ON:
                return ending
    elif form == IF:
        if evaluate(call, parts[0]) != 0.0:
            return _execute(call, parts[1])
        if len(parts) > 2:
            return _execute(call, parts[2])
    elif form == WHILE:
        return _repeat(call, code)
    elif form == BREAK or form == CONTINUE:
        return form
    else:
        evaluate(call, code)
    return _GOES_ON


def _repeat(call: Call, code: Code) -> i64:
    parts = code.parts
    _execute(call, parts[3])
    skips_test = code.text == "do"
    while skips_test or evaluate(call, parts[0]) != 0.0:
        skips_test = False
        states.count_step(call.world, call.frame)
        ending = _execute(call, parts[1])
        if ending == RETURN:
            return RETURN
        if ending == BREAK:
            break
        _execute(call, parts[2])
    return _GOES_ON


def evaluate(call: Call, code: Code) -> float:
    form = code.form
    if form == NUMBER:
        return code.number
    parts = code.parts
    function = code.function
    if function is not None:
        outer = call.code
        call.code = code
        call.result = 1.0
        function.run(call)
        call.code = outer
        return call.result
    if form == FIELD:
        return fields.read(call, code)
    if form == OPERATOR:
        left = evaluate(call, parts[0])
        right = evaluate(call, parts[1])
        if right == 0.0 and code.text in ("/", "%"):
            raise Fault(
                Problem(
                    "zero-divisor",
                    "it divides by zero, so the engine would stop",
                    call.frame.name,
                    frame=call.frame.number,
                )
            )
        return operate(code.text, left, right, code.is_whole)
    if form == AND:
        return _truth(evaluate(call, parts[0]) != 0.0 and evaluate(call, parts[1]) != 0.0)
    if form == OR:
        return _truth(evaluate(call, parts[0]) != 0.0 or evaluate(call, parts[1]) != 0.0)
    if form == CHOICE:
        return evaluate(call, parts[1 if evaluate(call, parts[0]) != 0.0 else 2])
    if form == ASSIGN:
        value = evaluate(call, parts[1])
        value = float(whole(value)) if parts[0].is_whole else value
        fields.write(call, parts[0], value)
        return value
    if form == UNSUPPORTED:
        unsupported(call.world, code.text)
    return 0.0


def _truth(condition: bool) -> float:
    return 1.0 if condition else 0.0


def operate(sign: str, left: float, right: float, is_whole: bool) -> float:
    """A divisor must not be 0."""
    if sign == "==" or sign == "!=":
        return _truth((left == right) == (sign == "=="))
    if sign == "<" or sign == ">=":
        return _truth((left < right) == (sign == "<"))
    if sign == ">" or sign == "<=":
        return _truth((left > right) == (sign == ">"))
    if is_whole:
        return float(wrap(_operate_on_whole(sign, whole(left), whole(right))))
    if sign == "%":
        result = left - right * float(math.floor(max(min(left / right, 1e15), -1e15)))
    elif sign == "+" or sign == "-":
        result = left + right if sign == "+" else left - right
    else:
        result = left * right if sign == "*" else left / right
    return max(min(result, 1e100), -1e100)  # so that no infinity, and then no NaN, comes of it


def _operate_on_whole(sign: str, left: i64, right: i64) -> i64:
    if sign == "+" or sign == "-":
        return left + right if sign == "+" else left - right
    if sign == "*":
        return left * right
    if sign == "/" or sign == "%":
        return quotient(left, right) if sign == "/" else remainder(left, right)
    if sign == "&" or sign == "|":
        return left & right if sign == "&" else left | right
    if sign == "^":
        return left ^ right
    if sign == "<<":
        return left << (right & 31)
    return (left if sign == ">>" else left & 0xFFFFFFFF) >> (right & 31)
