"""Run the cases of an expected.json in a real Quake server, and store its totals in that file.

    python -m tools.reference.quake.confirm examples/quake tests/engines/quake/expected.json

Needs Linux, fteqcc and darkplaces-server, and no game data. The server is private, bound to
loopback, has no master servers, and runs in an empty network namespace of its own (unshare).
"""

import collections
import json
import math
import pathlib
import re
import shutil
import struct
import subprocess
import tempfile
from typing import Any

from tools import command

SIDE = 40  # SIDE * SIDE monsters a run
OBSERVER = pathlib.Path(__file__).with_name("observer.qc")


def bsp(entities: list[dict[str, object]]) -> bytes:
    """A map that is one endless floor at height 0."""
    big = (-4000, -4000, -4000, 4000, 4000, 4000)
    text = "".join(
        "{\n" + "".join(f'"{k}" "{v}"\n' for k, v in e.items()) + "}\n" for e in entities
    )
    lumps = [b""] * 15
    lumps[0] = text.encode() + b"\0"
    lumps[1] = struct.pack("<4fi4fi", 0, 0, 1, 0, 2, 0, 0, 1, 24, 2)
    lumps[5] = struct.pack("<i2h6h2H", 0, -2, -1, *big, 0, 0)
    lumps[9] = struct.pack("<i2h", 1, -1, -2)
    lumps[10] = b"".join(
        struct.pack("<2i6h2H4x", contents, -1, *big, 0, 0) for contents in (-2, -1)
    )
    lumps[14] = struct.pack("<9f7i", *big, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0)
    header, body = struct.pack("<i", 29), b""
    for lump in lumps:
        header += struct.pack("<2i", 124 + len(body), len(lump))
        body += lump + bytes(-len(lump) % 4)
    return header + body


def prepare(mod: str, game: pathlib.Path) -> None:
    shutil.copytree(mod, game)
    five = "float kind) T_Damage" in (game / "game.qc").read_text()
    call = f"T_Damage(e, by, by, damage{', 0' * five})"
    hit = f"void(entity e, entity by, float damage) Hit = {{ {call}; }};\n"
    (game / "observer.qc").write_text(hit + OBSERVER.read_text())
    for name, old, new in (
        ("progs.src", "hooks.qc", "observer.qc\nhooks.qc"),
        ("hooks.qc", '"skill");', '"skill"); Observe();'),
    ):
        (game / name).write_text((game / name).read_text().replace(old, new))
    subprocess.run(["fteqcc"], cwd=game, check=True, capture_output=True)
    (game / "maps").mkdir()
    (game / "progs").mkdir()
    (game / "progs/dot.spr").write_bytes(
        struct.pack("<4s2if3ifi5i4x", b"IDSP", 1, 0, 1, 2, 2, 1, 0, 0, 0, 0, 0, 2, 2)
    )


def run(game: pathlib.Path, case: dict[str, Any], seed: int) -> list[tuple[int, ...]]:
    things: list[dict[str, object]] = [
        {"classname": "worldspawn"},
        {
            "classname": "info_observer",
            "hit_damage": case["damage"],
            "hit_count": case["hits"],
            "hit_every": case["interval"] or 1,
            "first_hit": case["first_hit_time"],
        },
    ]
    things += [
        {
            "classname": case["monster"],
            "origin": f"{i % SIDE * 64 - 1280} {i // SIDE * 64 - 1280} 30",
        }
        for i in range(SIDE * SIDE)
    ]
    (game / "maps/floor.bsp").write_bytes(bsp(things))
    settings = [
        "sv_public 0",
        "net_address 127.0.0.1",
        "net_address_ipv6 ::1",
        "developer 1",
        "host_framerate 0.05",
        "sys_ticrate 0.001",
        f"sv_random_seed {seed}",
        f"skill {case['skill']}",
        "map floor",
    ]
    masters = [f'sv_master{n} ""' for n in ("1", "2", "3", "4", "extra1", "extra2", "extra3")]
    (game / "quake.rc").write_text("\n".join(masters + settings) + "\n")
    server = shutil.which("darkplaces-server") or "/usr/games/darkplaces-server"
    out = subprocess.run(
        [
            "unshare",
            "--map-root-user",
            "--net",
            server,
            "-nohome",
            "-ip",
            "127.0.0.1",
            "-basedir",
            game.parent,
        ],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        errors="replace",
        timeout=60,
    )
    assert f"@done {SIDE * SIDE}\n" in out.stdout, out.stdout[-1500:] + out.stderr
    return [tuple(map(int, m)) for m in re.findall(r"@ (\d+) (-?\d+) (-?\d+)", out.stdout)]


def main() -> int:
    parser = command.parser(__doc__)
    parser.add_argument("mod", help="the folder of the test mod's QuakeC")
    parser.add_argument("expected", type=pathlib.Path, help="its expected.json")
    given = parser.parse_args()
    data = json.loads(given.expected.read_text(encoding="utf-8"))
    with tempfile.TemporaryDirectory() as folder:
        game = pathlib.Path(folder) / "id1"
        prepare(given.mod, game)
        for number, case in enumerate(data["cases"]):
            animations = data["monsters"][case["monster"]]["animations"]
            rounds = 1 if case["certain"] else 10 if case["hits"] == 1 else 3
            trials = rounds * SIDE * SIDE
            counts: collections.Counter[str] = collections.Counter()
            for i in range(rounds):
                for index, length, cooldown in run(game, case, seed=1 + number * 100 + i):
                    name, facts = list(animations.items())[index - 1]
                    counts[name] += 1
                    assert length == -1 or abs(length / 1000 - facts["length"]) < 0.003, (
                        case,
                        name,
                        length,
                    )
                    wanted = (
                        facts.get("cooldown_nightmare", facts["cooldown"])
                        if case["skill"] == 3
                        else facts["cooldown"]
                    )
                    assert abs(cooldown / 1000 - wanted) < 0.003, (case, name, cooldown)
            for name, mean in case["staggers"].items():
                slack = 0 if rounds == 1 else 4.5 * math.sqrt(mean / trials)
                assert abs(counts[name] / trials - mean) <= slack, (case, counts, trials)
            case["darkplaces"] = {
                "trials": trials,
                "staggers": {name: counts[name] for name in animations},
            }
    cases = ",\n".join("  " + json.dumps(case) for case in data["cases"])
    monsters = ",\n".join(
        f"  {json.dumps(k)}: {json.dumps(v)}" for k, v in data["monsters"].items()
    )
    given.expected.write_text(
        f'{{"monsters": {{\n{monsters}\n}},\n"cases": [\n{cases}\n]}}\n', encoding="utf-8"
    )
    print(len(data["cases"]), "cases confirmed")
    return 0


if __name__ == "__main__":
    command.run(main)
