"""Text files as people save them: any common encoding, any line ending, a DOS end mark."""

from __future__ import annotations

import codecs
import re
import unicodedata
from dataclasses import dataclass

from painchance.diagnostics import InputError, Position
from painchance.formats.limits import MAX_TEXT_BYTES

_MARKS = (
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF32_LE, "utf-32-le"),  # before UTF-16's, with which it begins
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
# Every format begins in ASCII, though a first comment may go straight on in another script.
_OPENS_AS_TEXT = re.compile(r"[\t\n\r -~][^\0]*[\t\n\r -~][^\0]*\0*")
_END_MARK = "\x1a"  # DOS ends a file with Ctrl-Z
_PADDING = "\0" + _END_MARK  # lump editors pad with either


@dataclass(frozen=True, slots=True)
class Text:
    """Decoded text, with every line ending turned into a line feed."""

    text: str
    encoding: str  # "utf-8", "cp1252", or UTF-16 or UTF-32 with its order, as in "utf-16-le"
    has_byte_order_mark: bool
    has_bare_returns: bool  # its lines end in a carriage return alone, as on old Macs
    has_end_mark: bool

    @property
    def is_wide(self) -> bool:
        return self.encoding not in ("utf-8", "cp1252")

    @property
    def narrow_encoding(self) -> str:
        return "utf-8" if self.encoding == "utf-8" else "cp1252"

    def by_bytes(self) -> str:
        """With one character for each byte that a port would read, where lengths matter."""
        return self.text.encode(self.narrow_encoding, "replace").decode("latin-1")


def encoding_of(data: bytes) -> tuple[str, int]:
    """The encoding that the first bytes suggest, and the length of the byte-order mark."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding, len(mark)
    if 0 in data[:2]:
        encoding = "utf-16-le" if data[0] else "utf-16-be"
        if _OPENS_AS_TEXT.fullmatch(data[:256].decode(encoding, "ignore")):
            return encoding, 0
    return "utf-8", 0


def is_wide(data: bytes) -> bool:
    """Whether it is text in which zero bytes are parts of characters."""
    return encoding_of(data)[0] != "utf-8"


def skim(data: bytes) -> str:
    """Any bytes, or the start of them, as text to search. Nothing is refused."""
    encoding, mark_length = encoding_of(data)
    try:
        text = codecs.getincrementaldecoder(encoding)().decode(data[mark_length:])
    except UnicodeDecodeError:
        text = data[mark_length:].decode("cp1252" if encoding == "utf-8" else encoding, "replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def decode_name(raw: bytes, otherwise: str) -> str:
    """A file's name in an archive that does not say how it is encoded."""
    try:
        return raw.decode("utf-8")
    except UnicodeDecodeError:
        return raw.decode(otherwise)


def path_key(path: str) -> str:
    """Mods are written where names have no case, and macOS stores an accent apart."""
    return unicodedata.normalize("NFC", path).lower()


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
            cause = f"truncated or malformed {encoding[:6].upper()} text: {error.reason}"
            raise InputError(cause, Position(name, line)) from None
        encoding = "cp1252"
        text = data.decode(encoding, "replace")

    has_end_mark = False
    before_line_ends = text.rstrip("\r\n")
    if before_line_ends.endswith(tuple(_PADDING)):
        text = before_line_ends.rstrip(_PADDING)
        has_end_mark = before_line_ends[len(text)] == _END_MARK
    has_bare_returns = False
    if "\r" in text:
        text = text.replace("\r\n", "\n")
    if "\r" in text:
        text = re.sub(r"(?<!\r)\r++\n", "\n", text)  # converted twice
        # A few among line feeds are strays, which no port takes for the end of a line.
        has_bare_returns = text.rstrip("\r").count("\r") >= max(text.count("\n"), 1)
        if has_bare_returns:
            text = text.replace("\r", "\n")
        elif text.endswith("\r"):  # cut between the two characters
            text = text.rstrip("\r") + "\n"
    if (zero := text.find("\0")) >= 0:
        here = Position(name, text.count("\n", 0, zero) + 1)
        raise InputError("holds a zero byte, so it is binary data or damaged text", here)
    return Text(text, encoding, mark_length > 0, has_bare_returns, has_end_mark)


def decode_lump(data: bytes, name: str) -> Text:
    """For a lump that the engine reads only as far as its first zero byte."""
    return decode_text(data if is_wide(data) else data.partition(b"\0")[0], name)
