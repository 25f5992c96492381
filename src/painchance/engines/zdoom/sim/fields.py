"""Fields by their keys, for what is not hot. One that the library lacks is passed over."""

from __future__ import annotations

from mypy_extensions import i64

from painchance.engines.zdoom.vm.objects import Obj


def put_int(into: Obj, key: str, value: i64) -> None:
    slot = into.kind.slot(key)
    if slot >= 0:
        into.ints[slot] = value


def put_bool(into: Obj, key: str, value: bool) -> None:
    put_int(into, key, 1 if value else 0)


def put_float(into: Obj, key: str, value: float) -> None:
    slot = into.kind.slot(key)
    if slot >= 0:
        into.floats[slot] = value


def put_floats(into: Obj, key: str, values: list[float]) -> None:
    """A vector, or a fixed array."""
    slot = into.kind.slot(key)
    if slot >= 0:
        for index, value in enumerate(values):
            into.floats[slot + index] = value


def put_text(into: Obj, key: str, value: str) -> None:
    slot = into.kind.slot(key)
    if slot >= 0:
        into.texts[slot] = value


def put_ref(into: Obj, key: str, value: Obj | None, index: i64 = 0) -> None:
    slot = into.kind.slot(key)
    if slot >= 0:
        into.refs[slot + index] = value


def get_int(source: Obj, key: str) -> i64:
    slot = source.kind.slot(key)
    return source.ints[slot] if slot >= 0 else 0


def get_float(source: Obj, key: str, index: i64 = 0) -> float:
    slot = source.kind.slot(key)
    return source.floats[slot + index] if slot >= 0 else 0.0


def get_ref(source: Obj, key: str) -> Obj | None:
    slot = source.kind.slot(key)
    return source.ref(slot) if slot >= 0 else None
