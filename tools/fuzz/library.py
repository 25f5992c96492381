"""ZDoom's built-in library, declared once for many inputs.

Declaring it, and collecting it as garbage, takes several times as long as a small mod does. A load
adds to it, so each input must use it in a forked process of its own.
"""

from __future__ import annotations

import importlib
import os
import pkgutil
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any
from unittest import mock

from painchance.engines import zdoom
from painchance.engines.zdoom import load
from painchance.engines.zdoom.library import BUILT_IN, ENVIRONMENT_VARIABLE
from painchance.engines.zdoom.stock.library import declare_built_in
from painchance.engines.zdoom.vm.program import Program

CAN_BE_SHARED = hasattr(os, "fork") and not os.environ.get(ENVIRONMENT_VARIABLE)


@cache
def declared() -> Program:
    for module in pkgutil.walk_packages(zdoom.__path__, f"{zdoom.__name__}."):
        importlib.import_module(module.name)  # or each fork would
    program = load.new_program(BUILT_IN)
    declare_built_in(program)
    return program


@contextmanager
def shared() -> Iterator[None]:
    """The first load takes the declared one, and any later load makes its own."""
    unused, make = [declared()], load.new_program

    def new_program(*given: Any) -> Program:
        return unused.pop() if unused else make(*given)

    def declare(program: Program) -> None:
        if program is not declared():
            declare_built_in(program)

    with mock.patch.multiple(load, new_program=new_program, declare_built_in=declare):
        yield
