"""Calls one static function of a mod, to see what it prints."""

from __future__ import annotations

from painchance.diagnostics import InputError, Position, UnknownName
from painchance.engines.zdoom.load import Loaded
from painchance.engines.zdoom.vm import interpreter
from painchance.engines.zdoom.vm.functions import Function
from painchance.engines.zdoom.vm.machine import Machine
from painchance.engines.zdoom.vm.program import Program


def find_function(program: Program, title: str) -> Function:
    owner, _, name = title.rpartition(".")
    found = program.classes[owner.lower()].find(name.lower())
    assert isinstance(found, Function)
    return found


def new_machine(loaded: Loaded, seed: int) -> Machine:
    machine = Machine(loaded.program, seed, interpreter.run)
    machine.stops_at_unsupported = True
    return machine


def printed_by(machine: Machine) -> str:
    return "".join(machine.printed).encode("latin-1").decode("utf-8", "replace")
