"""What the tools' command lines have in common."""

from __future__ import annotations

import argparse
import lzma
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

from painchance.diagnostics import InputError
from tools.reference.dsda.engine import Crashed, Missing


def parser(description: str | None) -> argparse.ArgumentParser:
    return argparse.ArgumentParser(
        description=description, formatter_class=argparse.RawDescriptionHelpFormatter
    )


def run(main: Callable[[], int]) -> NoReturn:
    try:
        sys.exit(main())
    except (InputError, Missing, Crashed, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(2)


def children_seconds() -> float:
    """The CPU time of all the child processes that have ended."""
    times = os.times()
    return times.children_user + times.children_system


def write(path: str | Path, data: bytes) -> None:
    """To a file, compressed if it ends in .xz, or to stdout for "-"."""
    if path == "-":
        sys.stdout.buffer.write(data)
    else:
        Path(path).write_bytes(lzma.compress(data) if str(path).endswith(".xz") else data)
