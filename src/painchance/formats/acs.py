"""Compiled ACS, read only far enough to tell which scripts it has."""

from __future__ import annotations

import struct


def script_types(code: bytes) -> set[int] | None:
    """None if the code cannot be read."""
    try:
        magic, start = struct.unpack_from("<4sI", code)
        if magic == b"ACS\0":
            if code[start - 4 : start] not in (b"ACSE", b"ACSe"):
                (count,) = struct.unpack_from("<I", code, start)
                table = code[start + 4 : start + 4 + 12 * count]
                return {it[0] // 1000 for it in struct.iter_unpack("<III", table)}
            (start,) = struct.unpack_from("<I", code, start - 8)
        elif magic not in (b"ACSE", b"ACSe"):
            return None
        while start + 8 <= len(code):
            name, size = struct.unpack_from("<4sI", code, start)
            if name == b"SPTR":
                step = 8 if magic == b"ACS\0" else 12
                return set(code[start + 10 : start + 8 + size : step])
            start += 8 + size
    except struct.error:
        return None
    return set()


def has_scripts(code: bytes) -> bool:
    """A map with none may have only a header. One that imports a library has the library's."""
    return len(code) > 8 and (script_types(code) != set() or b"LOAD" in code)
