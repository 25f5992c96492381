"""The files of a zip, each unpacked only when it is asked for, and no further than its size."""

from __future__ import annotations

import bz2
import copy
import io
import lzma
import zipfile
import zlib

from painchance.diagnostics import InputError, Position
from painchance.formats.limits import MAX_MEMBERS, UnpackingBudget, check_count
from painchance.formats.text import decode_name

_DIRECTORY_ENTRY = b"PK\x01\x02"
_ENCRYPTED = 1
_NAME_IS_UTF8 = 0x800
_LZMA_MEMORY = 1 << 28


class Zipped:
    def __init__(
        self, archive: zipfile.ZipFile, entry: zipfile.ZipInfo, name: str, budget: UnpackingBudget
    ) -> None:
        path = entry.filename
        if not entry.flag_bits & _NAME_IS_UTF8:  # macOS writes UTF-8 without saying so
            path = decode_name(path.encode("cp437", "replace"), "cp437")
        self.path = path.replace("\\", "/").removeprefix("./")
        self.name = f"{name}:{self.path}"
        self.size = entry.file_size
        self._archive, self._entry, self._budget = archive, entry, budget
        self._is_charged = False

    def read(self, count: int) -> bytes:
        """The first `count` bytes, or with -1 all of them."""
        if count < 0 and not self._is_charged:
            self._budget.charge(self.size, self.name)
            self._is_charged = True
        if self._entry.flag_bits & _ENCRYPTED:
            raise InputError("is encrypted: unpack the zip first", Position(self.name))
        wanted = self.size + 1 if count < 0 else count
        try:
            if self._entry.compress_type in (zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA):
                return self._read_bounded(min(wanted, self.size))
            with self._archive.open(self._entry) as file:
                return file.read(wanted)
        except Exception as error:  # each decompressor has errors of its own
            raise InputError(f"cannot be unpacked: {error}", Position(self.name)) from None

    def _read_bounded(self, count: int) -> bytes:
        """zipfile unpacks all that it has read of these, and 4 KiB of bzip2 can hold gigabytes."""
        as_stored = copy.copy(self._entry)
        as_stored.compress_type, as_stored.file_size = zipfile.ZIP_STORED, as_stored.compress_size
        del as_stored.CRC
        with self._archive.open(as_stored) as file:
            packed = file.read(2 * count + (1 << 20))  # bzip2 needs the whole of a block
        if self._entry.compress_type == zipfile.ZIP_BZIP2:
            data = bz2.BZ2Decompressor().decompress(packed, count)
        else:  # the five bytes of properties and an unknown size make the header of an .lzma file
            stream = packed[4:9] + b"\xff" * 8 + packed[9:]
            data = lzma.LZMADecompressor(lzma.FORMAT_ALONE, _LZMA_MEMORY).decompress(stream, count)
        if len(data) < count or (count == self.size and zlib.crc32(data) != self._entry.CRC):
            raise zipfile.BadZipFile("its data is damaged")
        return data


def read_zip(data: bytes, name: str, budget: UnpackingBudget) -> list[Zipped]:
    # Counted first, since zipfile makes an object of every entry.
    check_count(data.count(_DIRECTORY_ENTRY), MAX_MEMBERS, "files and lumps", Position(name))
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except Exception as error:  # zipfile lets many types of error out of a damaged file
        raise InputError(f"truncated or malformed zip: {error}", Position(name)) from None
    files = (Zipped(archive, entry, name, budget) for entry in archive.infolist())
    return [it for it in files if it.path and not it.path.endswith("/")]
