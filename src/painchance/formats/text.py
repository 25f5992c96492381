"""Text files as people save them: any common encoding, any line ending, a DOS end mark."""

from __future__ import annotations

import codecs
import re
from dataclasses import dataclass

from painchance.diagnostics import InputError, Position

MAX_TEXT_BYTES = 64 << 20

_MARKS = (
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_PADDING = "\0\x1a"  # DOS ends a file with Ctrl-Z, and lump editors pad with either


@dataclass(frozen=True, slots=True)
class Text:
    """Decoded text, with every line ending turned into a line feed."""

    text: str
    encoding: str  # "utf-8", "utf-16-le", "utf-16-be" or "cp1252"
    has_byte_order_mark: bool
    has_bare_returns: bool  # its lines end in a carriage return alone, as on old Macs


def encoding_of(data: bytes) -> tuple[str, int]:
    """The encoding that the first bytes suggest, and the length of the byte-order mark."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding, len(mark)
    head = data[:16]
    if len(head) == 16:
        for zeros, letters, encoding in ((1, 0, "utf-16-le"), (0, 1, "utf-16-be")):
            if not any(head[zeros::2]) and all(head[letters::2]):
                return encoding, 0
    return "utf-8", 0


def decode_text(data: bytes, name: str) -> Text:
    """Decode a file, or raise InputError where it is not text."""
    if len(data) > MAX_TEXT_BYTES:
        cause = f"larger than the limit of {MAX_TEXT_BYTES >> 20} MiB for text"
        raise InputError(cause, Position(name))
    encoding, mark_length = encoding_of(data)
    data = data[mark_length:]
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        if encoding != "utf-8":
            line = data[: error.start].decode(encoding, "replace").count("\n") + 1
            cause = f"truncated or malformed UTF-16 text: {error.reason}"
            raise InputError(cause, Position(name, line)) from None
        encoding = "cp1252"
        text = data.decode(encoding, "replace")

    before_line_ends = text.rstrip("\r\n")
    if before_line_ends.endswith(tuple(_PADDING)):
        text = before_line_ends.rstrip(_PADDING)
    has_bare_returns = "\n" not in text and "\r" in text.rstrip("\r")
    if has_bare_returns:
        text = text.replace("\r", "\n")
    elif "\r" in text:
        text = text.replace("\r\n", "\n")
        if "\r" in text:  # converted twice, or cut between the two characters
            text = re.sub(r"(?<!\r)\r+(?:\n|\Z)", "\n", text)
    if (zero := text.find("\0")) >= 0:
        here = Position(name, text.count("\n", 0, zero) + 1)
        raise InputError("holds a zero byte, so it is binary data or damaged text", here)
    return Text(text, encoding, mark_length > 0, has_bare_returns)
