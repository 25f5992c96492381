"""The memory that calls use. It is too large to make for each trial, so it is handed on."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from painchance.engines.zdoom.vm.classes import PLAIN
from painchance.engines.zdoom.vm.functions import Code
from painchance.engines.zdoom.vm.objects import Obj

REGISTERS: Final = 1 << 15  # in each bank
SPARE_REGISTERS: Final = 256  # for natives to push into
MOST_CALLS: Final = 4096
FRAME_WORDS: Final = 5  # where a caller goes on, and where its registers begin


@final
class Stack:
    def __init__(self, registers: i64, calls: i64) -> None:
        self.registers = Obj(PLAIN)
        self.registers.ints = vec[i64]([0] * registers)
        self.registers.floats = vec[float]([0.0] * registers)
        self.registers.texts = vec[str]([""] * registers)
        self.registers.refs = vec[Obj | None]([None] * registers)
        self.running = vec[Code | None]([None] * calls)
        self.frames = vec[i64]([0] * (calls * FRAME_WORDS))

    def wipe(self, count: i64) -> None:
        """The first registers of each bank, so that they keep nothing of a finished world."""
        registers = self.registers
        for at in range(count):
            registers.ints[at] = 0
            registers.floats[at] = 0.0
            registers.texts[at] = ""
            registers.refs[at] = None


def new_stack() -> Stack:
    return Stack(REGISTERS + SPARE_REGISTERS, MOST_CALLS + 1)


NO_STACK: Final = Stack(0, 0)
