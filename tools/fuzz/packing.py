"""Small archives, for tests and tools."""

from __future__ import annotations

import io
import struct
import zipfile
from collections.abc import Mapping


def make_zip(files: Mapping[str, bytes], method: int = zipfile.ZIP_DEFLATED) -> bytes:
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data, method)
    return stream.getvalue()


def make_pak(files: Mapping[str, bytes]) -> bytes:
    body = directory = b""
    for name, data in files.items():
        directory += struct.pack("<56sii", name.encode(), 12 + len(body), len(data))
        body += data
    return struct.pack("<4sii", b"PACK", 12 + len(body), len(directory)) + body + directory
