"""How a ZDoom function is declared: one class, with a `spec` and a `run`.

A signature lists the parameters in order, under the engine's names:

    damage  range=64          a number, required or with a default
    puff:class=BulletPuff     or a state, name, flag or variable; "=" alone is a default of none
    ~sound                    only for show, so never evaluated
    !lifesteal                not simulated: a call that sets it says so
    *labels:state   ...       any number more, read or only for show
"""

from __future__ import annotations

from typing import ClassVar, Final

from painchance.engines.zdoom.fixed.vm.code import Function
from painchance.model.effects import Spec as Spec

# How far a function's effect goes.
PRIVATE: Final = "private"  # to the caller, and what it spawns
SHARED: Final = "shared"
HURTS: Final = "hurts"


class Declared(Function):
    spec: ClassVar[Spec]

    def __init__(self, name: str) -> None:
        self.name = name  # the one of its names that was called, in lower case
