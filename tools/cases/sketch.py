"""A small map without nodes, as a row of rooms along the x axis, in any of the three formats."""

from __future__ import annotations

import struct
from dataclasses import dataclass, field
from typing import NamedTuple

from painchance.formats import mapdata

Lumps = list[tuple[str, bytes]]


class Special(NamedTuple):
    number: int = 0
    tag: int = 0  # the Doom format's, or UDMF's id
    args: tuple[int, ...] = ()
    is_used: bool = False  # where specials take arguments; otherwise it is crossed
    fields: str = ""  # more of UDMF's


class _Thing(NamedTuple):
    number: int
    x: int
    y: int
    skills: int
    is_single: bool
    tid: int


@dataclass
class Sketch:
    name: str = "MAP01"
    end: int = 0  # the x at which the next room begins
    sectors: list[tuple[int, int, int]] = field(default_factory=list)
    lines: list[tuple[int, int, int, int, int, int, Special]] = field(default_factory=list)
    things: list[_Thing] = field(default_factory=list)
    _half: int = 0  # of the last room's depth; 0 if the next is not to join it

    def room(
        self,
        length: int = 256,
        depth: int = 256,
        floor: int = 0,
        ceiling: int = 128,
        tag: int = 0,
        entry: Special | None = None,
    ) -> int:
        """Gives the x of its middle. `entry` is on the line to it, which faces the room before."""
        sector, x, half = len(self.sectors), self.end, depth // 2
        self.sectors.append((floor, ceiling, tag))
        shared = min(half, self._half)
        if shared:
            del self.lines[-1]
            self.lines.append((x, shared, x, -shared, sector - 1, sector, entry or Special()))
            self._wall(x, self._half, x, shared, sector - 1)
            self._wall(x, -shared, x, -self._half, sector - 1)
        self._wall(x, -half, x, -shared, sector)
        self._wall(x, shared, x, half, sector)
        self.end, self._half = x + length, half
        self._wall(x, half, self.end, half, sector)
        self._wall(self.end, -half, x, -half, sector)
        self._wall(self.end, half, self.end, -half, sector)
        return x + length // 2

    def door(self, special: Special | None = None, tag: int = 0) -> None:
        self.room(16, 128, ceiling=0, tag=tag, entry=special)

    def gap(self) -> None:
        """The next room is cut off from the last."""
        self.end, self._half = self.end + 128, 0

    def put(
        self, number: int, x: int, y: int = 0, skills: int = 7, single: bool = True, tid: int = 0
    ) -> None:
        """`skills` are the Doom format's three bits."""
        self.things.append(_Thing(number, x, y, skills, single, tid))

    def _wall(self, x: int, y: int, x2: int, y2: int, sector: int) -> None:
        if (x, y) != (x2, y2):
            self.lines.append((x, y, x2, y2, sector, -1, Special()))

    def doom(self) -> Lumps:
        things = (
            mapdata.THING.pack(it.x, it.y, 0, it.number, it.skills | 16 * (not it.is_single))
            for it in self.things
        )
        lines = (
            mapdata.LINE.pack(2 * n, 2 * n + 1, 1 if back < 0 else 4, *it[:2], front, back & 0xFFFF)
            for n, (*_, front, back, it) in enumerate(self.lines)
        )
        return self._binary(b"".join(things), b"".join(lines))

    def hexen(self, scripts: bytes = b"") -> Lumps:
        things = (
            struct.pack(
                "<7h6x", it.tid, it.x, it.y, 0, 0, it.number, it.skills | 0x6E0 | it.is_single << 8
            )
            for it in self.things
        )
        lines = (
            struct.pack("<3HB", 2 * n, 2 * n + 1, 0x400 * it.is_used | 0x200, it.number)
            + bytes(it.args).ljust(5, b"\0")
            + struct.pack("<2h", front, back)
            for n, (*_, front, back, it) in enumerate(self.lines)
        )
        return [*self._binary(b"".join(things), b"".join(lines)), ("BEHAVIOR", scripts)]

    def _binary(self, things: bytes, lines: bytes) -> Lumps:
        sides = (mapdata.SIDE.pack(0, 0, b"-", b"-", b"-", it) for it in range(len(self.sectors)))
        sectors = (
            mapdata.SECTOR.pack(a, b, b"FLAT1", b"FLAT1", 160, 0, c) for a, b, c in self.sectors
        )
        vertices = (struct.pack("<4h", *it[:4]) for it in self.lines)
        rest = zip(("SIDEDEFS", "VERTEXES", "SECTORS"), (sides, vertices, sectors), strict=True)
        return [
            (self.name, b""),
            ("THINGS", things),
            ("LINEDEFS", lines),
            *((name, b"".join(it)) for name, it in rest),
        ]

    def textmap(self, namespace: str = "dsda") -> str:
        blocks = []
        for it in self.things:
            skills = (n for n, bit in enumerate((1, 1, 2, 4, 4), 1) if it.skills & bit)
            flags = [*(f"skill{n}" for n in skills), "coop", *["single"] * it.is_single]
            values = f"x = {it.x}.0;\ny = {it.y}.0;\ntype = {it.number};\nid = {it.tid};\n"
            blocks.append(("thing", values + "".join(f"{flag} = true;\n" for flag in flags)))
        for n, (x, y, x2, y2, front, back, does) in enumerate(self.lines):
            values = f"v1 = {2 * n};\nv2 = {2 * n + 1};\nsidefront = {front};\nsideback = {back};\n"
            if does != Special():
                values += f"special = {does.number};\nid = {does.tag};\n{does.fields}\n"
                values += "".join(f"arg{at} = {it};\n" for at, it in enumerate(does.args))
                values += f"{'playeruse' if does.is_used else 'playercross'} = true;\n"
            blocks += [("linedef", values), ("vertex", f"x = {x};\ny = {y};\n")]
            blocks.append(("vertex", f"x = {x2};\ny = {y2};\n"))
        for n, (floor, ceiling, tag) in enumerate(self.sectors):
            values = (
                f'heightfloor = {floor};\nheightceiling = {ceiling};\ntexturefloor = "FLAT1";\n'
            )
            blocks += [("sector", f"{values}id = {tag};\n"), ("sidedef", f"sector = {n};\n")]
        body = "".join(f"{kind} // {n}\n{{\n{it}}}\n\n" for n, (kind, it) in enumerate(blocks))
        return f'namespace = "{namespace}";\n\n{body}'

    def udmf(self, namespace: str = "dsda", scripts: bytes = b"") -> Lumps:
        text = [("TEXTMAP", self.textmap(namespace).encode())]
        return [(self.name, b""), *text, *[("BEHAVIOR", scripts)] * bool(scripts), ("ENDMAP", b"")]
