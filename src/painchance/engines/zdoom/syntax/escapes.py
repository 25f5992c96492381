"""Backslashes in a string, which ZScript, DECORATE and String.Filter all read alike."""

import re
from typing import Final

_ESCAPE: Final = re.compile(r"\\(?:[xX]([0-9a-fA-F]{0,2})|([0-7]{1,3})|(.?))", re.DOTALL)
_LETTERS: Final = dict(zip("abcfntrv\n", [*"\a\b\x1c\f\n\t\r\v", ""], strict=True))


def unescaped(text: str) -> str:
    """strbin."""
    return _ESCAPE.sub(_meaning, text) if "\\" in text else text


def _meaning(found: re.Match[str]) -> str:
    hexadecimal, octal, letter = found.groups()
    if letter is not None:
        return _LETTERS.get(letter, letter)
    return chr(int(octal, 8) & 255 if octal else int("0" + hexadecimal, 16))
