"""A script that cannot go on."""

from __future__ import annotations

from mypy_extensions import mypyc_attr

from painchance.diagnostics import InputError, Position


# A native class would keep its attributes where its interpreted parent keeps weak references,
# which crashes the garbage collector.
@mypyc_attr(native_class=False)
class Abort(InputError):
    """The engine would stop with "VM execution aborted"; or `code` says why else we did."""

    def __init__(self, cause: str, stack: list[tuple[str, Position]], code: str) -> None:
        super().__init__(cause, stack[0][1] if stack else None)
        self.args = cause, stack, code
        self.stack = stack  # each script function and its line, innermost first
        self.code = code  # vm-abort, endless, unsupported or compile-error
