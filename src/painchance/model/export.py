"""Writes the folder of an exported fight."""

from __future__ import annotations

import os
import time
from collections.abc import Iterable
from contextlib import ExitStack
from pathlib import Path

from painchance.diagnostics import InputError, Position
from painchance.files import check_name, replacing

_SAME_MOMENT = 2  # seconds, which is as finely as some disks keep a file's time


def write_export(folder: Path, files: dict[str, bytes], earlier: Iterable[str]) -> None:
    """No file is replaced until all are written, and none but an `earlier` export's, unedited."""
    unedited = _unedited(folder, earlier)
    for name in files:
        check_name(str(folder / name))
        if name not in unedited and os.path.lexists(folder / name):
            cause = "the export would overwrite this: choose an empty folder"
            raise InputError(cause, Position(str(folder / name)))
    written = time.time() - 2 * _SAME_MOMENT  # so that even an edit made at once is later
    with ExitStack() as drafts:
        for name, data in reversed(files.items()):
            try:
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
            except OSError as error:
                cause = f"cannot make the folder: {error.strerror}"
                raise InputError(cause, Position(str(folder))) from None
            draft = drafts.enter_context(replacing(folder / name))
            draft.write_bytes(data)
            os.utime(draft, (written, written))


def _unedited(folder: Path, names: Iterable[str]) -> set[str]:
    try:
        latest = (folder / "case.json").stat().st_mtime + _SAME_MOMENT
        there = (it for it in names if (folder / it).is_file())
        return {it for it in there if (folder / it).lstat().st_mtime <= latest}
    except (OSError, ValueError, TypeError):
        return set()
