"""Digests that tell whether two runs are the same run."""

from __future__ import annotations

import io
import os
import pickle
from collections.abc import Callable
from functools import cache
from hashlib import blake2b

_SOURCES = (".py", ".toml", ".dec", ".zs", ".txt")


@cache
def of_painchance() -> str:
    """Of the code and the stock content, since two installs from git share a version number."""
    package = os.path.dirname(os.path.dirname(__file__))
    digest = blake2b(digest_size=16)
    for folder, below, names in os.walk(package):  # pathlib would double the time
        below[:] = sorted(it for it in below if it != "__pycache__")
        inside = folder.removeprefix(package).replace(os.sep, "/")
        for name in sorted(it for it in names if it.endswith(_SOURCES)):
            with open(os.path.join(folder, name), "rb", buffering=0) as file:
                text = file.read().replace(b"\r", b"")
            digest.update(f"{inside}/{name}\0".encode() + text + b"\0")
    return digest.hexdigest()


def of_value(value: object, stand_in: Callable[[object], object] | None = None) -> str:
    """Of anything that pickles, by its content alone.

    `stand_in` is asked of each part, and gives what counts in its place, or None.
    """
    stream = io.BytesIO()
    pickler = _Substituting(stream, stand_in) if stand_in else pickle.Pickler(stream, protocol=4)
    pickler.fast = True  # or the bytes would depend on which equal parts are one object
    pickler.dump(value)
    return blake2b(stream.getbuffer(), digest_size=16).hexdigest()


def of_files(value: object) -> str:
    """Likewise, for something whose parts share whole files, as the lumps of a WAD do."""
    digests: dict[int, tuple[bytes, str]] = {}  # it holds the bytes, so that no id is used twice

    def stand_in(part: object) -> str | None:
        if not isinstance(part, bytes):
            return None
        if id(part) not in digests:
            digests[id(part)] = part, blake2b(part, digest_size=16).hexdigest()
        return digests[id(part)][1]

    return of_value(value, stand_in)


class _Substituting(pickle.Pickler):
    def __init__(self, stream: io.BytesIO, stand_in: Callable[[object], object]) -> None:
        self._stand_in = stand_in
        super().__init__(stream, protocol=4)

    def persistent_id(self, obj: object) -> object:
        return self._stand_in(obj)
