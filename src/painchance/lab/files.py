"""Writing a user's files so that a failure leaves the old ones as they were."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from painchance.diagnostics import InputError, Position
from painchance.formats.archives import PathLike


@contextmanager
def replacing(path: PathLike) -> Iterator[Path]:
    """Gives a file to write, which takes the place of `path` if all goes well."""
    name = os.fspath(path)
    if os.path.isdir(name) or not name:
        raise InputError("cannot write it: it is a folder", Position(name or "."))
    is_device = os.path.exists(name) and not os.path.isfile(name)  # such as /dev/stdout
    final = Path(name if is_device else os.path.realpath(name))
    draft = final if is_device else final.with_name(f".{os.getpid()}.{final.name}")
    try:
        if not is_device:
            draft.touch()
        yield draft
        if not is_device:
            os.replace(draft, final)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError(f"cannot write it: {error.strerror}", Position(name)) from None
    finally:
        if not is_device:
            with suppress(OSError):
                draft.unlink()
