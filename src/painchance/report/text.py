"""Text that is safe to show, whatever a mod has put in it."""

from __future__ import annotations


def printable(text: str) -> str:
    """Without control characters, with which a name could rewrite the terminal."""
    return "".join(c if c.isprintable() else "?" for c in text)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def printable_lines(text: str) -> str:
    return "\n".join(map(printable, text.split("\n")))
