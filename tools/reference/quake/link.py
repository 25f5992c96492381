"""Appends compiled QuakeC of ours to a ready progs.dat, so that no source of the mod is needed.

A name of ours that starts with `r_` is our own. Any other is looked up in the mod.
"""

from __future__ import annotations

import re
import struct
from collections.abc import Mapping
from typing import Any

from painchance.diagnostics import InputError
from painchance.engines.quake.progs import Type
from painchance.engines.quake.vm.opcodes import GOTO, IF, IFNOT, RESERVED_GLOBALS

_FORMATS = {
    "statements": "<4H",
    "global_names": "<2Hi",
    "field_names": "<2Hi",
    "functions": "<7i8s",
    "strings": "<B",
    "globals": "<i",
}
_HEADER = struct.Struct("<15i")
_NAME = 4  # of a function's row


class _Tables:
    def __init__(self, data: bytes) -> None:
        self.header = _HEADER.unpack_from(data)
        self.rows: dict[str, list[list[Any]]] = {}
        for number, (table, form) in enumerate(_FORMATS.items()):
            start, count = self.header[2 + 2 * number : 4 + 2 * number]
            raw = data[start : start + count * struct.calcsize(form)]
            self.rows[table] = [list(it) for it in struct.iter_unpack(form, raw)]
        self.text = bytes(it[0] for it in self.rows["strings"])

    def name(self, at: int) -> str:
        return self.text[at : self.text.index(0, at)].decode("latin-1")

    def offsets(self, table: str) -> dict[str, int]:
        """Of each global or field. Compilers may leave out the names of a vector's parts."""
        found = {}
        for kind, at, label in reversed(self.rows[table]):
            name = self.name(label)
            found[name] = at
            if kind & 0x7FFF == Type.VECTOR:
                found |= {f"{name}_{axis}": at + step for step, axis in enumerate("xyz")}
        return found

    def function_numbers(self) -> dict[str, int]:
        return {self.name(it[_NAME]): number for number, it in enumerate(self.rows["functions"])}

    def pack(self) -> bytes:
        places, body = [], b""
        for table, form in _FORMATS.items():
            places += [_HEADER.size + len(body), len(self.rows[table])]
            body += b"".join(struct.pack(form, *it) for it in self.rows[table])
            body += bytes(-len(body) % 4)
        return _HEADER.pack(*self.header[:2], *places, self.header[-1]) + body


def link(mod_data: bytes, our_data: bytes, in_place_of_builtins: Mapping[int, str]) -> bytes:
    """None of the mod's statements changes. Its calls to some builtins go to functions of ours."""
    mod, ours = _Tables(mod_data), _Tables(our_data)
    base = {table: len(rows) for table, rows in mod.rows.items()}
    shared = _resolve(mod, ours, base)

    def place(at: int) -> int:
        return at if at < RESERVED_GLOBALS else shared.get(at, at + base["globals"])

    for op, a, b, c in ours.rows["statements"]:
        a, b = a if op == GOTO else place(a), b if op in (IF, IFNOT) else place(b)
        mod.rows["statements"].append([op, a, b, place(c)])
    added = [
        [
            first + base["statements"] * (first > 0),
            *(start + base["globals"], size, 0),
            *(name + base["strings"], file + base["strings"], count, sizes),
        ]
        for first, start, size, _, name, file, count, sizes in ours.rows["functions"]
    ]
    numbers = ours.function_numbers()
    stand_ins = {-builtin: added[numbers[name]] for builtin, name in in_place_of_builtins.items()}
    mod.rows["functions"] = [stand_ins.get(it[0], it) for it in mod.rows["functions"]] + added
    mod.rows["strings"] += ours.rows["strings"]
    mod.rows["globals"] += ours.rows["globals"]
    return mod.pack()


def _resolve(mod: _Tables, ours: _Tables, base: Mapping[str, int]) -> dict[int, int]:
    """Correct our constants. Gives the globals of ours that are the mod's, with their places."""
    variables = mod.offsets("global_names")
    constants: dict[int, dict[str, int]] = {
        Type.FIELD: mod.offsets("field_names"),
        Type.FUNCTION: mod.function_numbers(),
    }
    values = ours.rows["globals"]
    shared, done = {}, set()
    for kind, at, label in ours.rows["global_names"]:
        kind, name = kind & 0x7FFF, ours.name(label)
        if at < RESERVED_GLOBALS or (kind, at) in done:
            continue
        done.add((kind, at))
        if re.fullmatch(r"r_.*|IMMEDIATE|", name):
            if values[at][0] and kind in (Type.STRING, Type.FUNCTION):
                values[at][0] += base["strings" if kind == Type.STRING else "functions"]
        elif name not in constants.get(kind, variables):
            raise InputError(f"the referee needs {name}, which the mod does not have")
        elif kind in constants:
            values[at][0] = constants[kind][name]
        else:
            shared[at] = variables[name]
    return shared
