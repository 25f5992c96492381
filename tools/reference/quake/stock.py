"""Compare Quake 1.06's monsters, as measured, with the table that was read from their code.

python -m tools.reference.quake.stock path/to/id1
"""

import csv
import re

import painchance
from tools import command
from tools.cases.case import ROOT

TABLE = ROOT / "tests" / "engines" / "quake" / "id1-stagger.tsv"
SLACK = 0.001  # in a chance


def main() -> int:
    parser = command.parser(__doc__)
    parser.add_argument("progs", help="Quake 1.06's progs.dat, or a PAK or folder that holds it")
    game = painchance.load(parser.parse_args().progs)
    with TABLE.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    results: dict[tuple[str, int], painchance.PainResult] = {}
    wrong, worst = 0, 0.0
    for row in rows:
        damage = 25 if "damage >= 25" in row["flinch_chance"] else 10
        key = row["classname"], damage
        if key not in results:
            results[key] = game.pain(row["classname"], damage=damage, skill="normal")
        result = results[key]
        agrees = result.health == float(row["health"])
        if not row["animation"]:
            agrees &= all(band.verdict in ("never", "kills") for band in result.first_hit)
        else:
            chance = float(row["share_of_flinches"])
            if ratio := re.search(r"damage/(\d+)", row["flinch_chance"]):
                chance *= damage / int(ratio[1])
                agrees &= result.first_hit[0].divisor == int(ratio[1])
            found = {outcome.state: outcome for outcome in result.outcomes}.get(row["animation"])
            miss = abs((found.expected if found else 0) - chance)
            worst = max(worst, miss)
            timing = float(row["length_s"]), float(row["cooldown_s"])
            agrees &= (
                miss <= SLACK and found is not None and (found.seconds, found.cooldown) == timing
            )
        if not agrees:
            wrong += 1
            print(f"{row['classname']} {row['animation']}: measured {result.outcomes}")
    print(f"{len(rows) - wrong} of {len(rows)} rows agree; chances differ by {worst:.5f} at most")
    return 1 if wrong else 0


if __name__ == "__main__":
    command.run(main)
