"""Writing a user's files so that a failure leaves the old ones as they were."""

from __future__ import annotations

import ntpath
import os
import re
import shutil
import signal
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from painchance.diagnostics import InputError, Position

PathLike = str | os.PathLike[str]

_DRAFT_NAME_LENGTH = 50  # of the end of the real name, which may be as long as a name can be
_KILLERS = [it for it in signal.Signals if it.name in ("SIGTERM", "SIGHUP")]
_WINDOWS_DEVICE = re.compile(r"(?:NUL|CON):?|\\\\\.\\.+", re.IGNORECASE)
_WINDOWS_RESERVED = re.compile(r"(NUL|CON|AUX|PRN|COM[1-9]|LPT[1-9]) *(?:\..*)?", re.IGNORECASE)

_drafts: list[Path] = []


def write_text(path: PathLike, text: str) -> None:
    """The same bytes on every system. A file name that is not Unicode may be quoted in it."""
    with replacing(path) as draft:
        draft.write_bytes(text.encode(errors="replace"))


def check_writable(path: PathLike) -> None:
    """For before a long run, whose result would otherwise be lost."""
    with _draft_of(os.fspath(path)):
        pass


def is_device(name: str) -> bool:
    """Such as /dev/stdout or NUL."""
    if os.name == "nt":
        return _WINDOWS_DEVICE.fullmatch(name) is not None
    return os.path.exists(name) and not os.path.isfile(name) and not os.path.isdir(name)


def check_name(name: str, windows: bool = os.name == "nt") -> None:
    """Windows would write aux.csv to a device, and 12:30.csv to a hidden stream of the file 12."""
    for part in re.split(r"[/\\]", ntpath.splitdrive(name)[1]) if windows else ():
        if found := re.search(r'[<>:"|?*]', part):
            raise InputError(f"on Windows a name cannot have {found[0]} in it", Position(name))
        if found := _WINDOWS_RESERVED.fullmatch(part):
            cause = f"on Windows {found[1].upper()} is a device: choose another name"
            raise InputError(cause, Position(name))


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
    if not is_device(name) and not os.path.isdir(os.path.dirname(name) or "."):
        raise InputError("cannot write it: there is no such folder", Position(name))
    draft = final = Path(name)
    cleanup = ExitStack()
    try:
        if not is_device(name):
            check_name(name)
            final = Path(os.path.realpath(name))
            if final.exists():
                final.open("r+b").close()  # not read-only, nor locked, as a spreadsheet does
            unique = os.urandom(4).hex()
            draft = final.with_name(f".{unique}.{final.name[-_DRAFT_NAME_LENGTH:]}")
            _remove_if_killed(draft, cleanup)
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
        cleanup.close()


def _remove_if_killed(draft: Path, cleanup: ExitStack) -> None:
    """These signals end Python with no `finally`. They still end it, once the drafts are gone."""
    _drafts.append(draft)
    cleanup.callback(_drafts.remove, draft)
    if threading.current_thread() is threading.main_thread():
        for number in (it for it in _KILLERS if signal.getsignal(it) == signal.SIG_DFL):
            cleanup.callback(signal.signal, number, signal.SIG_DFL)
            signal.signal(number, _die)


def _die(number: int, frame: object) -> None:
    for draft in _drafts:
        with suppress(OSError):
            draft.unlink()
    signal.signal(number, signal.SIG_DFL)
    signal.raise_signal(number)
