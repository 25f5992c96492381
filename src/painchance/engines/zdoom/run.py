"""Calls one static function of a mod, to see what it prints."""

from __future__ import annotations

from painchance import spelling
from painchance.diagnostics import InputError, Position, UnknownName
from painchance.engines.zdoom.load import Loaded
from painchance.engines.zdoom.sim.game import Game
from painchance.engines.zdoom.sim.level.plan import Plan, arena
from painchance.engines.zdoom.sim.player import life
from painchance.engines.zdoom.sim.settings import Settings
from painchance.engines.zdoom.sim.start import PLAYER_START, new_world
from painchance.engines.zdoom.syntax import modifiers
from painchance.engines.zdoom.verdict import as_text
from painchance.engines.zdoom.vm.abort import Abort
from painchance.engines.zdoom.vm.functions import Function
from painchance.engines.zdoom.vm.machine import Machine
from painchance.engines.zdoom.vm.objects import FLOATS, INTS, TEXTS
from painchance.engines.zdoom.vm.program import Program
from painchance.formats.mapdata import MapThing
from painchance.results.run import RunResult, ScriptError

_INNERMOST, _OUTERMOST = 12, 4  # the calls that are shown of a long stack


def run_function(loaded: Loaded, title: str, seed: int) -> RunResult:
    if errors := loaded.program.log.errors:
        raise ScriptError("compile-error", [(it.position, as_text(it.cause)) for it in errors])
    function = find_function(loaded.program, title)
    machine = None
    try:
        machine = new_machine(loaded, seed)
        _push_defaults(machine, function)
        machine.call(function)
    except Abort as abort:
        lines = _lines(abort)
        raise ScriptError(abort.code, lines, printed_by(machine) if machine else "") from None
    return RunResult(function.title, printed_by(machine), seed, loaded.library.name)


def find_function(program: Program, title: str) -> Function:
    """One that can be called with nothing."""
    owner, _, name = title.rpartition(".")
    if not owner:
        raise InputError(f"name a function with its class, as in Program.Main, not {title!r}")
    structs = (it.owner for it in program.functions if it.owner.key == owner.lower())
    kind = program.classes.get(owner.lower()) or next(structs, None)
    if kind is None:
        hint = spelling.hint(owner, (it.name for it in program.classes.values()))
        raise UnknownName(f"there is no class {owner!r}{hint}")
    found = kind.find(name.lower())
    if not isinstance(found, Function):
        known = (it.name for it in kind.symbols.values() if isinstance(it, Function))
        raise UnknownName(f"{kind.name} has no function {name!r}{spelling.hint(name, known)}")
    where = Position(found.file, found.line)
    if not found.modifiers & modifiers.STATIC:
        raise InputError(f"{found.title} is not static, so it cannot be run by itself", where)
    if any(it.default is None or it.is_out for it in found.parameters):
        raise InputError(f"{found.title} needs arguments, so it cannot be run by itself", where)
    return found


def new_machine(loaded: Loaded, seed: int) -> Machine:
    """An empty arena in its first tic, just before the event handlers' WorldTick."""
    game = Game(loaded.program, Settings(loaded.lumps, min(3, len(loaded.lumps.mapinfo.skills))))
    world = new_world(game, Plan(arena([MapThing(-300, 10, 0, PLAYER_START)])), seed)
    life.think(world)
    # The function may need nothing of what the player lacks.
    world.unsupported.clear()
    world.printed.clear()
    world.stops_at_unsupported = True
    return world


def printed_by(machine: Machine) -> str:
    return "".join(machine.printed).encode("latin-1").decode("utf-8", "replace")


def _push_defaults(machine: Machine, function: Function) -> None:
    for value in filter(None, (it.default for it in function.parameters)):
        if value.type.bank == INTS:
            machine.push_int(value.whole)
        elif value.type.bank == FLOATS:
            for real in value.reals:
                machine.push_float(real)
        elif value.type.bank == TEXTS:
            machine.push_text(value.text)
        else:
            machine.push_ref(value.ref)


def _lines(abort: Abort) -> list[tuple[Position | None, str]]:
    cause = as_text(abort.cause) + (f" (in {abort.stack[0][0]})" if abort.stack else "")
    lines = [(abort.position, cause)]
    lines += [(where, f"called from {title}") for title, where in abort.stack[1:]]
    if (hidden := len(lines) - _INNERMOST - _OUTERMOST) > 1:
        lines[_INNERMOST:-_OUTERMOST] = [(None, f"... {hidden} more calls ...")]
    return lines
