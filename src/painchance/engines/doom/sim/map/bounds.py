"""A box's four edges in one number, to the nearest four units, so one subtraction compares two."""

from typing import Final

from mypy_extensions import i64

_MOST: Final = (1 << 14) - 1
# The bit above each edge, which a greater edge borrows.
_GUARDS: Final = 1 << 14 | 1 << 29 | 1 << 44 | 1 << 59


def of_line(left: i64, right: i64, bottom: i64, top: i64) -> i64:
    return _pack(_edge(left), _MOST - _edge(right), _edge(bottom), _MOST - _edge(top))


def of_box(left: i64, right: i64, bottom: i64, top: i64) -> i64:
    return _pack(_edge(right), _MOST - _edge(left), _edge(top), _MOST - _edge(bottom)) | _GUARDS


def may_overlap(box: i64, line: i64) -> bool:
    return (box - line) & _GUARDS == _GUARDS


def _edge(position: i64) -> i64:
    return max(i64(0), min((position >> 18) + (1 << 13), i64(_MOST)))


def _pack(first: i64, second: i64, third: i64, fourth: i64) -> i64:
    return first | second << 15 | third << 30 | fourth << 45
