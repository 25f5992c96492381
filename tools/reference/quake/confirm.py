"""Run the cases of an expected.json in a real Quake server, and store its totals in that file.

    python -m tools.reference.quake.confirm examples/quake tests/engines/quake/expected.json

Needs Linux, fteqcc and darkplaces-server, and no game data.
"""

import json
import math
import re
import shutil
from collections import Counter
from pathlib import Path
from typing import Any

from tools import command
from tools.reference.quake import darkplaces, maps, process

SIDE = 40  # SIDE * SIDE monsters a run
OBSERVER = Path(__file__).with_name("observer.qc")


def prepare(mod: str, game: Path) -> None:
    shutil.copytree(mod, game, dirs_exist_ok=True)
    shutil.copy(OBSERVER, game)
    for name, old, new in (
        ("progs.src", "hooks.qc", "observer.qc\nhooks.qc"),
        ("hooks.qc", '"skill");', '"skill"); Observe();'),
    ):
        text = (game / name).read_text(encoding="ascii")
        (game / name).write_text(text.replace(old, new), encoding="ascii")
    process.compile_quakec(game)


def run(game: Path, case: dict[str, Any], seed: int) -> list[tuple[int, ...]]:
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
            "origin": f"{i % SIDE * 80 - 1600} {i // SIDE * 80 - 1600} 30",
        }
        for i in range(SIDE * SIDE)
    ]
    (game / "maps/floor.bsp").write_bytes(maps.floor(things))
    settings = [
        "developer 1",
        "host_framerate 0.05",
        "sys_ticrate 0.001",
        f"sv_random_seed {seed}",
        f"skill {case['skill']}",
        "map floor",
    ]
    done = darkplaces.serve(game, settings, timeout=120)
    if f"@done {SIDE * SIDE}\n" not in done.output:
        raise done.failure("the case did not end with all of its monsters")
    return [tuple(map(int, m)) for m in re.findall(r"@ (\d+) (-?\d+) (-?\d+)", done.output)]


def main() -> int:
    parser = command.parser(__doc__)
    parser.add_argument("mod", help="the folder of the test mod's QuakeC")
    parser.add_argument("expected", type=Path, help="its expected.json")
    given = parser.parse_args()
    data = json.loads(given.expected.read_text(encoding="utf-8"))
    with process.game_folder() as game:
        prepare(given.mod, game)
        for number, case in enumerate(data["cases"]):
            animations = data["monsters"][case["monster"]]["animations"]
            rounds = 1 if case["certain"] else 10 if case["hits"] == 1 else 3
            trials = rounds * SIDE * SIDE
            counts: Counter[str] = Counter()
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
