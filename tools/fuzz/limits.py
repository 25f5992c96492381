"""Go just past each limit in docs/reference/formats.md, under caps on memory and time.

python -m tools.fuzz.limits           # all of them
python -m tools.fuzz.limits includes  # those whose names hold this
"""

from __future__ import annotations

import os
import re
import struct
import subprocess
import sys
import tempfile
import zlib
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

from painchance.engines.doom.checks.graph import MAX_REACHED
from painchance.engines.doom.formats.dehacked import blocks
from painchance.engines.doom.formats.edf import parser as edf
from painchance.engines.doom.formats.edf.weapons import MAX_WEAPONS
from painchance.engines.quake import progs
from painchance.engines.zdoom.compiler.actors.states import MOST_STATES
from painchance.engines.zdoom.compiler.declare import layout
from painchance.engines.zdoom.compiler.decorate.lump import MOST_INCLUDE_DEPTH
from painchance.engines.zdoom.syntax.decorate.expressions import MOST_NESTING
from painchance.engines.zdoom.syntax.log import MOST_ERRORS
from painchance.engines.zdoom.syntax.zscript.errors import MOST_DEPTH
from painchance.formats import limits
from painchance.formats.wad import read_wad, write_wad
from painchance.mods import includes
from painchance.mods.members import MAX_LOOSE_INCLUDES
from tools import command
from tools.cases.case import CASES, ROOT
from tools.fuzz.packing import make_zip
from tools.fuzz.samples import PROGS
from tools.fuzz.shapes import SHAPES, Shape

MEMORY = 1 << 30
SECONDS = 30  # of CPU time

Files = Mapping[str, str | bytes | int]  # a number is the length of a file of zeros


class Probe(NamedTuple):
    refusal: str  # a pattern
    files: Callable[[], Files]  # the first is the one that the user names
    question: str = "check"


class Outcome(NamedTuple):
    status: int
    message: str
    seconds: float
    megabytes: int

    def is_refusal(self, probe: Probe) -> bool:
        return self.status == 2 and re.search(probe.refusal, self.message) is not None


def _zeros_in_zip(size: int) -> bytes:
    """The header tells the truth; the data need not be there, since it must never be read."""
    data = make_zip({"DEHACKED.wad": b"PWAD" + bytes(99)})
    return data.replace(struct.pack("<I", 103), struct.pack("<I", size))


def _nested(depth: int) -> bytes:
    return make_zip({"a.zip": _nested(depth - 1)} if depth > 1 else {"a.deh": b"Thing 1\n"})


def _chain(line: str, first: str, depth: int) -> Files:
    return {str(n): line.format(n + 1) + first * (n == 0) for n in range(depth + 2)}


def _many(line: str, first: str, count: int) -> Files:
    return {"mod": "".join(map(line.format, range(count))) + first} | dict.fromkeys(
        map(str, range(count)), ""
    )


def _one(text: Callable[[], str | bytes]) -> Callable[[], Files]:
    return lambda: {"mod": text()}


def _repeated(part: str, count: int, head: str = "", tail: str = "") -> Callable[[], Files]:
    return _one(lambda: Shape(part, head, tail).text(count))


def _progs_with(table: int, count: int) -> Callable[[], Files]:
    """The table runs on into padding, so that only its length is at fault."""

    def make() -> Files:
        data = bytearray(PROGS.read_bytes() + bytes(count * (36 if table == 3 else 8)))
        struct.pack_into("<i", data, 12 + 8 * table, count)
        return {"progs.dat": bytes(data)}

    return make


def _map_with(name: str, change: Callable[[bytes], bytes]) -> Callable[[], Files]:
    def make() -> Files:
        case = CASES / "arena-weapon-pistol"
        lumps = read_wad((case / "map.wad").read_bytes(), "").lumps
        changed = [(it.name, change(it.data) if it.name == name else it.data) for it in lumps]
        return {"map.wad": write_wad(changed), "demo.lmp": (case / "demo.lmp").read_bytes()}

    return make


def _shared_lists(blockmap: bytes) -> bytes:
    """Each of 130 by 130 cells has the same list of 1000 lines."""
    cells = 130 * 130
    header = blockmap[:4] + struct.pack("<2H", 130, 130)
    return header + struct.pack("<H", 4 + cells) * cells + bytes(2002) + b"\xff\xff"


def _hostile() -> Files:
    return {"progs.dat": (ROOT / "tests/engines/quake/odd/progs.dat").read_bytes()}


def _actor(states: str, more: str = "") -> Callable[[], Files]:
    """It must not flinch, since the Pain that it inherits goes to its parent's See."""
    head = "actor A : DoomImp replaces DoomImp { PainChance 0 Health 600"
    return _one(lambda: f"{head} States {{ {states}\n}} }}\n{more}")


def _breeder(body: str) -> Callable[[], Files]:
    spawn = 'A_SpawnItemEx("B", random(-900, 900), random(-900, 900), 0, 0, 0, 0, 0, 32)'
    heir = f"actor B {{ {body} States {{ Spawn: TNT1 A 1 {spawn}\nLoop\n}} }}"
    return _actor(f"See: TROO A 1 {spawn}\nLoop", heir)


def _bracketed(depth: int) -> str:
    return f"{'(' * (depth + 1)}1{')' * (depth + 1)}"


def _main(body: str) -> Callable[[], Files]:
    return _one(lambda: f"{_VERSION}class P {{ static void Main() {{ {body} }} }}")


_VERSION = 'version "4.12"\n'
_RUN = "run P.Main -f"
_DUEL = "duel pistol imp --trials 1 --jobs 1 -f"
_PLAY = "play demo.lmp -f"
_THING = "Thing 12\nMass = 5\n"
_FULL_LINE = f"TROO {'A' * 4000} 1\n"
_LARGE_MIXIN = Shape("int a<n>;", "mixin class M {", "}\n").text(1000)
_MANY_LABELS = Shape("L<n>: TNT1 A 1\n", "actor A { States {\n", "Stop } }\n").text(10_000)
_SPAWNS_ITSELF = (
    "Thing 200\nInitial frame = 2000\nBits = NOBLOCKMAP\n\n"
    "Frame 2000\nDuration = 1\nNext frame = 2000\nUnknown 1 = 200\n\n"
    "Frame 444\nUnknown 1 = 200\n\n[CODEPTR]\nFRAME 444 = Spawn\nFRAME 2000 = Spawn\n"
)
_LEAVES_FLICKERS = (
    "Thing 12\nHit points = 100000\nPain chance = 0\n\n"
    "Thing 200\nInitial frame = 2000\nBits = NOBLOCKMAP\n\n"
    "Frame 2000\nDuration = 1\nNext frame = 2001\n\nFrame 2001\nDuration = 1\nNext frame = 2000\n\n"
    "Frame 444\nDuration = 1\nNext frame = 444\nUnknown 1 = 200\n\n[CODEPTR]\nFRAME 444 = Spawn\n"
)
_JUMPS_TO_ITSELF = (
    "Frame 444\nUnknown 1 = 444\nUnknown 2 = 256\n\n[CODEPTR]\nFRAME 444 = RandomJump\n"
)
_STEAMS_ITSELF = (
    'thingtype B { radius 9.0 states @"\nSpawn:\nTNT1 A 1\n'
    'TNT1 AA 0 A_SteamSpawn(B, 0, 0, 0, 9)\nTNT1 A -1\nstop\n"@ }\n'
    'thingdelta { name DoomImp states @"\nSee:\nTROO A 1 A_SteamSpawn(B, 0, 0, 0, 9)\nloop\n"@ }'
)
_SEARCHES_ITS_BROOD = (
    'thingtype B { flags NOBLOCKMAP states @"\nSpawn:\nTNT1 A -1\nstop\n"@ }\n'
    f'thingdelta {{ name DoomImp states @"\nSee:\nTROO {"A" * 11000} 0 A_SpawnEx(B)\n'
    f'TROO {"A" * 11000} 0 A_KillChildren("kill")\nTROO A -1\nstop\n"@ }}'
)
_HEAP = (
    'thingtype B { radius 9.0 speed 1 states @"\nSpawn:\n'
    'TNT1 A 1 A_Chase\nloop\n"@ }\nthingdelta { name DoomImp states @"\nSee:\n'
    f'TROO {"A" * 6000} 0 A_SpawnEx(B)\nTROO A -1\nstop\n"@ }}'
)
_NEVER_READY = "Frame 13\nDuration = 0\nNext frame = 13\n"

PROBES = {
    "a file": Probe("limit of 1024 MiB", lambda: {"mod": limits.MAX_FILE_BYTES + 1}),
    "unpacked size": Probe(
        "unpacks to more than the limit of 512 MiB",
        _one(lambda: _zeros_in_zip(limits.MAX_UNPACKED_BYTES + 1)),
    ),
    "lumps": Probe(
        "limit of 200,000 files and lumps",
        _one(lambda: write_wad([("A", b"")] * (limits.MAX_MEMBERS + 1))),
    ),
    "nested archives": Probe("nested more than 3", _one(lambda: _nested(limits.MAX_NESTING + 2))),
    "one text": Probe("limit of 32 MiB", _one(lambda: _THING + "#" * limits.MAX_TEXT_BYTES)),
    "all texts": Probe(
        "text past the limit of 32 MiB",
        _one(lambda: make_zip({f"decorate.{n}": b"/" * (1 << 20) for n in range(33)})),
    ),
    "patches": Probe(
        "limit of 1,000 patches",
        _one(lambda: write_wad([("DEHACKED", _THING.encode())] * (limits.MAX_PATCHES + 1))),
    ),
    "DeHackEd includes, deep": Probe(
        "nested more than 16", lambda: _chain("INCLUDE {}\n", _THING, includes.MAX_INCLUDE_DEPTH)
    ),
    "DeHackEd includes, many": Probe(
        "limit is 256 includes", lambda: _many("INCLUDE {}\n", _THING, includes.MAX_INCLUDES + 1)
    ),
    "EDF includes, deep": Probe(
        "nested more than 16",
        lambda: _chain('include("{}")\n', "frame A {}", edf.MAX_INCLUDE_DEPTH),
    ),
    "DECORATE includes, deep": Probe(
        "nested more than 100",
        lambda: _chain('#include "{}"\n', "actor A {}", MOST_INCLUDE_DEPTH),
    ),
    "loose includes, many": Probe(
        "limit of 10,000 included files",
        _repeated('#include "<n>"\n', MAX_LOOSE_INCLUDES + 1, "actor A {}\n"),
    ),
    "a DECORATE expression": Probe(
        "more than 100", _actor(f"See: TROO A 1 A_SetTics({_bracketed(MOST_NESTING)})\nLoop")
    ),
    "a ZScript expression": Probe(
        "more than 200 deep", _main(f"int a = {_bracketed(MOST_DEPTH)};")
    ),
    "ancestry": Probe(
        "more than 500 ancestors",
        _repeated("actor A<n+1> : A<n> {}\n", layout.MOST_ANCESTORS, "actor A2000 {}\n"),
    ),
    "mixins": Probe(
        "more than 500000 members",
        _repeated("class A<n> { mixin M; }\n", 501, _VERSION + _LARGE_MIXIN),
    ),
    "one class's variables": Probe(
        "more than 4194304 slots",
        _one(lambda: f"{_VERSION}class A {{ int a[{layout.MOST_SLOTS + 1}]; }}"),
    ),
    "structs in structs": Probe(
        "nested more than 32",
        _repeated(
            "struct S<n+1> { S<n> a; }\n",
            layout.MOST_NESTING + 1,
            _VERSION + "struct S2000 {int a;}",
        ),
    ),
    "compile errors": Probe(
        "more than 1000 errors",
        _repeated("class A<n> : Actor { Default { Nope; } }\n", MOST_ERRORS + 1, _VERSION),
    ),
    "a frame's number": Probe(
        "above the limit of 1128267775",
        _one(lambda: f"Frame {blocks.MAX_FRAME_NUMBER + 1}\nDuration = 1\n"),
    ),
    "a thing's number": Probe(
        "beyond the limit of 2147483647", _one(lambda: f"Thing {blocks.MAX_NUMBER + 1}\nMass = 1\n")
    ),
    "DeHackEd things": Probe(
        "limit of 100,000 things", _repeated("Thing <n>\nMass = 1\n\n", limits.MAX_THINGS)
    ),
    "DeHackEd frames": Probe(
        "limit of 500,000 frames", _repeated("Frame <n>\nDuration = 1\n\n", limits.MAX_FRAMES)
    ),
    "DeHackEd faults": Probe(
        "limit of 100,000 faulty lines", _repeated("what\n", limits.MAX_NOTICES + 2, _THING + "\n")
    ),
    "EDF things": Probe(
        "limit of 100,000 things", _repeated("thingtype T<n> {}\n", limits.MAX_THINGS + 1)
    ),
    "EDF frames": Probe(
        "limit of 500,000 frames",
        _repeated(
            _FULL_LINE, limits.MAX_FRAMES // 4000 + 1, 'thingtype A { states @"\nSee:', '"@ }'
        ),
    ),
    "EDF weapons": Probe("limit of 4096 weapons", _repeated("weaponinfo W<n> {}\n", MAX_WEAPONS)),
    "EDF groups": Probe(
        "limit of 62 thinggroups", _repeated("thinggroup G<n> { flags DAMAGEIGNORE }\n", 63)
    ),
    "DECORATE classes": Probe(
        "more than 33554432 slots", _repeated("actor A<n> {}\n", limits.MAX_THINGS)
    ),
    "inherited labels": Probe(
        "more than 33554432 slots", _repeated("actor B<n> : A {}\n", 1000, _MANY_LABELS)
    ),
    "DECORATE states": Probe(
        "more than 1000000 states", _actor("See:" + _FULL_LINE * (MOST_STATES // 4000 + 1))
    ),
    "frames to check": Probe(
        "limit of 1,000,000 uses of frames",
        _one(lambda: SHAPES["DeHackEd shared frames"].text(int((2 * MAX_REACHED) ** 0.5) + 9)),
    ),
    "map sectors": Probe(
        "more than 65536 sectors", _map_with("SECTORS", lambda it: it[:26] * 65537), _PLAY
    ),
    "map nodes": Probe(
        "too large for any map",
        _map_with("NODES", lambda _: b"ZNOD" + zlib.compress(bytes((1 << 27) + 1), 1)),
        _PLAY,
    ),
    "map blockmap": Probe("lists are far too long", _map_with("BLOCKMAP", _shared_lists), _PLAY),
    "live things": Probe("multiply past 200000", _one(lambda: _SPAWNS_ITSELF), _DUEL),
    "collisions": Probe("more than 100000000 tests", _one(lambda: _STEAMS_ITSELF), _DUEL),
    "collisions, lasting": Probe("more than 100000000 tests", _one(lambda: _HEAP), _DUEL),
    "steps in a tic": Probe("would hang", _one(lambda: _NEVER_READY), _DUEL),
    "nested actions": Probe("without end", _one(lambda: _JUMPS_TO_ITSELF), _DUEL),
    "searches": Probe("more than 100000000 tests", _one(lambda: _SEARCHES_ITS_BROOD), _DUEL),
    "an export's trace": Probe(
        "limit of 4000000 rows",
        _one(lambda: _LEAVES_FLICKERS),
        "duel pistol imp --trial 0 --export fight --max-seconds 90 -f",
    ),
    "ZDoom live things": Probe("more than 100000 actors", _breeder("+NOBLOCKMAP"), _DUEL),
    "ZDoom solid things": Probe("more than 100000 actors", _breeder("+SOLID Radius 1"), _DUEL),
    "ZDoom steps in a tic": Probe("would hang", _actor("See: TROO A 1 { while (1) {} }"), _DUEL),
    "ZScript recursion": Probe("nest without end", _main("Main();"), _RUN),
    "ZScript strings": Probe(
        "longer than 16777216", _main('String s = "x"; while (true) s = s .. s;'), _RUN
    ),
    "ZScript objects": Probe(
        "would hang", _main('Array<Object> a; while (true) a.Push(new("P"));'), _RUN
    ),
    "QuakeC statements": Probe(
        "limit is 4194304", _progs_with(0, progs.MAX_STATEMENTS + 1), "pain ogre -f"
    ),
    "QuakeC functions": Probe(
        "limit is 131072", _progs_with(3, progs.MAX_FUNCTIONS + 1), "pain ogre -f"
    ),
    "QuakeC strings": Probe(
        "limit is 8388608", _progs_with(4, progs.MAX_STRING_BYTES + 1), "pain ogre -f"
    ),
    "QuakeC globals": Probe(
        "limit is 65536", _progs_with(5, progs.MAX_GLOBALS + 1), "pain ogre -f"
    ),
    "QuakeC steps": Probe("runaway loop", _hostile, "pain runaway -f"),
    "QuakeC recursion": Probe("too deep", _hostile, "pain recursive -f"),
    "QuakeC entities": Probe("too many entities", _hostile, "pain flood -f"),
}

# The child caps itself, and reads its own peak: that of `wait4` would count the parent's too.
_CAPPED = """
import atexit, resource, sys
resource.setrlimit(resource.RLIMIT_DATA, ({memory}, {memory}))
resource.setrlimit(resource.RLIMIT_CPU, ({seconds}, {seconds}))
atexit.register(lambda: open("status", "w").write(open("/proc/self/status").read()))
from painchance.cli.main import main
main()
"""


def attempt(probe: Probe, folder: Path, seconds: int = SECONDS) -> Outcome:
    """Needs Linux."""
    files = probe.files()
    for name, content in files.items():
        with (folder / name).open("wb") as file:
            if isinstance(content, int):
                file.truncate(content)
            else:
                file.write(content.encode() if isinstance(content, str) else content)
    program = _CAPPED.format(memory=MEMORY, seconds=seconds)
    paths = os.pathsep.join(map(os.path.abspath, sys.path))
    before = command.children_seconds()
    run = subprocess.run(
        [sys.executable, "-c", program, *probe.question.split(), next(iter(files))],
        cwd=folder,
        env=os.environ | {"PYTHONPATH": paths, "OPENBLAS_NUM_THREADS": "1"},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        encoding="utf-8",
    )
    spent = command.children_seconds() - before
    status = folder / "status"
    peak = re.search(r"VmHWM:\s*(\d+)", status.read_text("utf-8") if status.exists() else "")
    return Outcome(
        run.returncode, " ".join(run.stderr.split()), spent, int(peak[1]) >> 10 if peak else 0
    )


def main() -> int:
    parser = command.parser(__doc__)
    parser.add_argument("only", nargs="?", default="")
    only, failures = parser.parse_args().only, 0
    for name, probe in PROBES.items():
        if only in name:
            with tempfile.TemporaryDirectory() as folder:
                it = attempt(probe, Path(folder))
            verdict = "refused" if it.is_refusal(probe) else f"FAILED with {it.status}"
            failures += not it.is_refusal(probe)
            print(
                f"{name:24} {it.seconds:4.1f} s {it.megabytes:4} MiB {verdict}: {it.message[:160]}",
                flush=True,
            )
    return bool(failures)


if __name__ == "__main__":
    command.run(main)
