"""Text files as people save them: any common encoding, any line ending, a DOS end mark."""

from __future__ import annotations

import math
import re
import unicodedata
from dataclasses import dataclass

from charset_normalizer import CharsetMatch, from_bytes

from painchance.diagnostics import InputError, Position
from painchance.formats.limits import MAX_TEXT_BYTES

# Left free, the library takes Windows-1252 for 1250.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "latin_1"]
_WIDE = ("utf_16", "utf_32")
_HEAD_BYTES = 256
_END_MARK = "\x1a"  # DOS ends a file with Ctrl-Z
_PADDING = "\0" + _END_MARK  # lump editors pad with either


@dataclass(frozen=True, slots=True)
class Text:
    """Decoded text, with every line ending turned into a line feed."""

    text: str
    encoding: str  # as Python names it, such as "utf_8", "cp1252" or "utf_16_le"
    has_byte_order_mark: bool
    has_bare_returns: bool  # its lines end in a carriage return alone, as on old Macs
    has_end_mark: bool

    @property
    def is_wide(self) -> bool:
        return self.encoding.startswith(_WIDE)

    @property
    def narrow_encoding(self) -> str:
        return "cp1252" if self.is_wide else self.encoding

    def by_bytes(self) -> str:
        """With one character for each byte that a port would read, where lengths matter."""
        return self.text.encode(self.narrow_encoding, "replace").decode("latin-1")


def _read(data: bytes, encodings: list[str] = _ENCODINGS) -> CharsetMatch | None:
    found = from_bytes(data, cp_isolation=encodings, threshold=math.inf, preemptive_behaviour=False)
    # The library ranks readings as prose, and would take a short line of code for Chinese UTF-16.
    return max(found, key=lambda it: (_plainness(it), -encodings.index(it.encoding)), default=None)


def _plainness(reading: CharsetMatch) -> tuple[bool, float]:
    """A mod's text is mostly ASCII."""
    text = str(reading)
    return reading.bom, len(text.encode("ascii", "ignore").replace(b"\0", b"")) / max(len(text), 1)


def _read_head(data: bytes) -> CharsetMatch | None:
    """In whole 16-bit units, so that a text that is cut short still shows what it was."""
    return _read(data[: min(_HEAD_BYTES, len(data) // 2 * 2)])


def is_wide(data: bytes) -> bool:
    """Whether it is text in which zero bytes are parts of characters."""
    found = _read_head(data)
    return found is not None and found.encoding.startswith(_WIDE)


def skim(data: bytes) -> str:
    """The ASCII in any bytes, to search for keywords. It needs no encoding, and refuses nothing."""
    text = data.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xfe\xff").decode("ascii", "replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def decode_name(raw: bytes, otherwise: str) -> str:
    """A file's name in an archive that does not say how it is encoded."""
    found = _read(raw, ["utf_8", otherwise])
    return raw.decode(found.encoding if found else otherwise)


def path_key(path: str) -> str:
    """Mods are written where names have no case, and macOS stores an accent apart."""
    return unicodedata.normalize("NFC", path).lower()


def decode_text(data: bytes, name: str) -> Text:
    """Decode a file, or raise InputError where it is not text."""
    if len(data) > MAX_TEXT_BYTES:
        cause = f"larger than the limit of {MAX_TEXT_BYTES >> 20} MiB for text"
        raise InputError(cause, Position(name))
    unpadded = data.rstrip(b"\0")  # padding would count against UTF-8
    found = _read(data if 0 in unpadded else unpadded)
    if found is None:
        raise _not_text(data, name, data.count(b"\n", 0, max(data.find(0), 0)) + 1)
    text = str(found).removeprefix("ï»¿")  # a UTF-8 mark, kept by an editor that wrote cp1252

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
        raise _not_text(data, name, text.count("\n", 0, zero) + 1)
    return Text(text, found.encoding, found.bom, has_bare_returns, has_end_mark)


def _not_text(data: bytes, name: str, line: int) -> InputError:
    cause = "holds a zero byte, so it is" if 0 in data else "is"
    cause += " binary data or damaged text"
    if (head := _read_head(data)) and head.encoding.startswith(_WIDE):
        try:
            data.decode(head.encoding)
        except UnicodeDecodeError as error:
            line = data[: error.start].decode(head.encoding, "replace").count("\n") + 1
            cause = f"truncated or malformed UTF-{head.encoding[4:6]} text: {error.reason}"
    return InputError(cause, Position(name, line))


def decode_lump(data: bytes, name: str) -> Text:
    """For a lump that the engine reads only as far as its first zero byte."""
    return decode_text(data if is_wide(data) else data.partition(b"\0")[0], name)


def lump_name_of(path: str) -> str:
    """What Doom's ports call a file: up to its first dot, in eight capitals."""
    return re.split(r"[/\\]", path)[-1].partition(".")[0].upper()[:8]
