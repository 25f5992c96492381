"""Plays Quake fights in DarkPlaces and in painchance, and says whether they agree.

    python -m tools.reference.quake.agree examples/quake/progs.dat ssg:ogre ogre:hell_knight:3:500
    python -m tools.reference.quake.agree PROGS --draw 12 --seed 2 --record fights.jsonl
    python -m tools.reference.quake.agree PROGS --recorded fights.jsonl
    python -m tools.reference.quake.agree PROGS --rules quake ng:demon1

A fight is A:B[:SKILL[:DISTANCE]]. A is a monster or one of axe, sg, ssg, ng, sng, gl, rl and lg.
Two engines agree if the share of A's wins, that of timeouts, and the mean time, ammunition and
damage to A are each within four standard errors, or 5%.
Needs Linux, fteqcc, and darkplaces-server, unless the fights are --recorded.
Exit status: 0 if all agree.
"""

from __future__ import annotations

import random
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path

import painchance
from painchance.diagnostics import InputError
from painchance.engines.quake.engine import QuakeEngine
from painchance.model.engine import LoadOptions
from painchance.mods.mod import read_mod
from tools import command
from tools.reference.dsda.engine import Crashed
from tools.reference.quake import darkplaces, fights
from tools.reference.quake.fights import WEAPONS, Fight, Figures
from tools.reference.quake.referee import Referee, figures_of

_DISTANCES = (160, 240, 320, 480, 700)
_INFIGHTS = 0.4  # their share of the draws
_DRAWS_FOR_EACH = 20
_TRYOUT = 4  # fights


def drawn(progs: Path, referee: Referee, count: int, seed: int) -> Iterator[Fight]:
    """Fights that the server can stage and that end there. Our own results play no part."""
    engine = QuakeEngine.load(read_mod([progs]), None, LoadOptions())
    classes = [it.name for it in engine.entrants("monster")]
    monsters = [it.removeprefix("monster_") for it in classes if it.startswith("monster_")]
    if not monsters:
        raise InputError("the mod has no monster_ classes to draw from")
    dice, seen = random.Random(seed), set()
    for _ in range(count * _DRAWS_FOR_EACH):
        a = dice.choice(monsters if dice.random() < _INFIGHTS else list(WEAPONS))
        fight = Fight(a, dice.choice(monsters), dice.randrange(4), dice.choice(_DISTANCES))
        if fight in seen:
            continue
        seen.add(fight)
        try:
            timeouts = figures_of(referee.run(fight, _TRYOUT, timeout=10), _TRYOUT).wins["timeouts"]
        except Crashed:
            print(f"{fight}: left out, as {darkplaces.NAME} cannot play it")
            continue
        if timeouts == _TRYOUT:
            print(f"{fight}: left out, as it does not end in {darkplaces.NAME}")
        else:
            yield fight


def compare(game: painchance.Game, fight: Fight, theirs: Figures, trials: int) -> bool:
    try:
        ours = fights.our_figures(game, fight, trials)
    except InputError as error:
        print(f"{fight}: DIFFERS, as we stop: {error}")
        return False
    wrong = fights.disagreements(theirs, ours)
    verdict = f"DIFFERS in {', '.join(wrong)}" if wrong else "agrees"
    print(f"{fight}: {verdict}\n{_row(darkplaces.NAME, theirs)}\n{_row('ours', ours)}", flush=True)
    return not wrong


def _row(engine: str, figures: Figures) -> str:
    (_, won), (_, late), *rest = figures.measures().items()
    cells = (f"{name} {it.mean:7.2f} (sd {it.sd:6.2f})" for name, it in rest)
    return f"  {engine:10}  A wins {won.mean:4.0%}  timeouts {late.mean:4.0%}  {'  '.join(cells)}"


def main() -> int:
    parser = command.parser(__doc__)
    add = parser.add_argument
    add("progs", type=Path, help="a progs.dat")
    add("fights", nargs="*", metavar="FIGHT")
    add("--rules", default=darkplaces.RULES, help="ours; others show where the engines differ")
    add("--draw", type=int, default=0, metavar="N", help="add this many fights, drawn at random")
    add("--seed", type=int, default=1, help="of the draw")
    add("--trials", type=int, default=200, help="of each fight, in each engine")
    add("--record", type=Path, metavar="FILE", help="only play the server, and save its figures")
    add("--recorded", type=Path, metavar="FILE", help="add the fights that --record saved")
    given = parser.parse_intermixed_args()
    if not (given.fights or given.draw > 0 or given.recorded) or given.trials < 2:
        parser.error("it takes a fight, --draw or --recorded, and at least two trials")
    named = [Fight.parse(it) for it in given.fights]
    measured = fights.read_recorded(given.recorded) if given.recorded else iter(())
    if named or given.draw > 0:
        referee = Referee(given.progs)
        more = islice(drawn(given.progs, referee, given.draw, given.seed), max(given.draw, 0))
        fresh = ((it, referee.figures(it, given.trials)) for it in chain(named, more))
        measured = chain(measured, fresh)
    if given.record:
        lines = [fights.as_line(*it) + "\n" for it in measured]
        command.write(given.record, "".join(lines).encode())
        print(f"{len(lines)} fights recorded")
        return 0
    game = painchance.load(given.progs, rules=given.rules)
    verdicts = [compare(game, *it, given.trials) for it in measured]
    print(f"{sum(verdicts)} of {len(verdicts)} fights agree")
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    command.run(main)
