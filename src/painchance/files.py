"""Writing a user's files so that a failure leaves the old ones as they were."""

from __future__ import annotations

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from painchance.diagnostics import InputError, Position

PathLike = str | os.PathLike[str]

_DRAFT_NAME_LENGTH = 50  # of the end of the real name, which may be as long as a name can be


def write_text(path: PathLike, text: str) -> None:
    """The same bytes on every system. A file name that is not Unicode may be quoted in it."""
    with replacing(path) as draft:
        draft.write_bytes(text.encode(errors="replace"))


def check_writable(path: PathLike) -> None:
    """For before a long run, whose result would otherwise be lost."""
    with _draft_of(os.fspath(path)):
        pass


@contextmanager
def replacing(path: PathLike, durable: bool = True) -> Iterator[Path]:
    """Gives a file to write and close, which takes the place of `path` if all goes well."""
    with _draft_of(os.fspath(path)) as (draft, final):
        yield draft
        if draft != final:
            if durable:  # through a power cut; and some disks tell only now that they are full
                with open(draft, "r+b") as file:
                    os.fsync(file.fileno())
            with suppress(OSError):
                shutil.copymode(final, draft)
            os.replace(draft, final)


@contextmanager
def _draft_of(name: str) -> Iterator[tuple[Path, Path]]:
    if os.path.isdir(name) or not name:
        raise InputError("cannot write it: it is a folder", Position(name or "."))
    if not os.path.isdir(os.path.dirname(name) or "."):
        raise InputError("cannot write it: there is no such folder", Position(name))
    is_device = os.path.exists(name) and not os.path.isfile(name)  # such as /dev/stdout or NUL
    draft = final = Path(name)
    try:
        if not is_device:
            final = Path(os.path.realpath(name))
            if final.exists():
                final.open("r+b").close()  # not read-only, nor locked, as a spreadsheet does
            unique = os.urandom(4).hex()
            draft = final.with_name(f".{unique}.{final.name[-_DRAFT_NAME_LENGTH:]}")
            draft.touch(exist_ok=False)
        yield draft, final
    except OSError as error:
        cause = f"cannot write it: {error.strerror}"
        if isinstance(error, PermissionError) and os.name == "nt" and os.path.isfile(name):
            cause += " (is it open in another program?)"
        raise InputError(cause, Position(name)) from None
    finally:
        if draft.name != final.name:
            with suppress(OSError):
                draft.unlink()
