"""Digests that tell whether two runs are the same run."""

from __future__ import annotations

import io
import pickle
from functools import cache
from hashlib import blake2b
from pathlib import Path

_SOURCES = (".py", ".toml", ".dec", ".zs", ".txt")


@cache
def of_painchance() -> str:
    """Of the code and the stock content, since two installs from git share a version number."""
    package = Path(__file__).parents[1]
    files = (it for it in package.rglob("*") if it.suffix in _SOURCES)
    digest = blake2b(digest_size=16)
    for name, file in sorted((it.relative_to(package).as_posix(), it) for it in files):
        digest.update(name.encode() + b"\0" + file.read_bytes().replace(b"\r\n", b"\n") + b"\0")
    return digest.hexdigest()


def of_value(value: object) -> str:
    """Of anything that pickles, by its content alone."""
    stream = io.BytesIO()
    pickler = pickle.Pickler(stream, protocol=4)
    pickler.fast = True  # or the bytes would depend on which equal parts are one object
    pickler.dump(value)
    return blake2b(stream.getbuffer(), digest_size=16).hexdigest()
