"""The words that qualify a declaration, as bits, and the versions of the language."""

from typing import Final

from mypy_extensions import i64

NATIVE: Final = 1 << 0
STATIC: Final = 1 << 1
PRIVATE: Final = 1 << 2
PROTECTED: Final = 1 << 3
FINAL: Final = 1 << 5
META: Final = 1 << 6
TRANSIENT: Final = 1 << 7
READONLY: Final = 1 << 8
INTERNAL: Final = 1 << 9
VIRTUAL: Final = 1 << 10
OVERRIDE: Final = 1 << 11
ABSTRACT: Final = 1 << 12
VARARG: Final = 1 << 13
ACTION: Final = 1 << 14
DEPRECATED: Final = 1 << 15
VERSIONED: Final = 1 << 16
SEALED: Final = 1 << 17
CONST: Final = 1 << 18  # after a method's parameters
UNSAFE_CONST: Final = 1 << 19
UNSAFE_CLEARSCOPE: Final = 1 << 20
UNSAFE_INTERNAL: Final = 1 << 21
IN: Final = 1 << 22
OUT: Final = 1 << 23

# Scopes. With none of them, it is plain data.
UI: Final = 1 << 25
PLAY: Final = 1 << 26
CLEARSCOPE: Final = 1 << 27
VIRTUALSCOPE: Final = 1 << 28
SCOPES: Final = UI | PLAY | CLEARSCOPE | VIRTUALSCOPE

# What a state or an action function may be used for.
FOR_ACTOR: Final = 1
FOR_OVERLAY: Final = 2
FOR_WEAPON: Final = 4
FOR_ITEM: Final = 8
FOR_ALL: Final = 15

DECORATE_VERSION: Final = 20000
DEFAULT_VERSION: Final = 20300  # of a ZScript file that declares none
NEWEST_VERSION: Final = 41501


def scope_of(modifiers: i64) -> i64:
    """UI, PLAY, or 0 for plain data."""
    return UI if modifiers & UI else modifiers & PLAY


def version(major: i64, minor: i64, revision: i64 = 0) -> i64:
    """As one number, so that 4.14.2 is 41402."""
    return major * 10000 + min(minor, 99) * 100 + min(revision, 99)


def version_text(number: i64) -> str:
    return f"{number // 10000}.{number // 100 % 100}.{number % 100}"
