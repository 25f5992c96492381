"""Runs `check` on real maps, and tries each error in dsda-doom, on the skills that it names.

    python -m tools.reference.dsda.map_errors [--warnings] [--deh PATCH] [IWAD[+PWAD]...]

With no maps it takes both Freedooms. With --deh it tries what that patch breaks in them, and with
--most only so many of each code. Exit status: 0 if the engine confirms all.
"""

from __future__ import annotations

import math
import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import painchance
from painchance.formats.iwad import find_iwad
from tools import command
from tools.reference.dsda import map_trials as trials
from tools.reference.dsda.map_trials import SKILL_FLAGS, MapSet, Scene
from tools.reference.report import tally_findings

FREEDOOM = ["freedoom1.wad", "freedoom2.wad"]


def map_set(name: str) -> MapSet:
    return MapSet(*name.split("+", 1))


def is_confirmed(scene: Scene, finding: painchance.Finding, skill: int) -> bool | None:
    """None for what no experiment shows."""
    place = finding.x or 0, finding.y or 0
    flag = SKILL_FLAGS[skill]
    there = [n for n, it in enumerate(scene.things) if it[:2] == place and it.options & flag]
    special = (n for n, it in enumerate(scene.lines) if it.special)
    line = min(special, key=lambda it: math.dist(scene.before(it, 0)[:2], place), default=0)
    if finding.code == "no-player-start":
        return "missing player 1 start" in trials.refusal(scene, skill)
    if finding.code == "unknown-thing":
        return any(not trials.is_spawned(scene, it, skill) for it in there) if there else None
    if finding.code == "stuck-thing":
        alone = finding.severity == "error"
        walkers = (it for it in there if scene.things[it].editor_number in (1, *scene.of.types))
        return any(trials.is_stuck(scene, it, skill, alone) for it in walkers)
    if finding.code == "missing-key":
        return bool(trials.is_locked(scene, line, skill))
    if finding.code == "missing-destination":
        teleports = trials.teleports(scene, line, skill)
        return None if teleports is None else not teleports
    if finding.code == "missing-boss":
        stock = replace(scene, patch="")
        return bool(trials.boss_effects(stock, skill, True) - trials.boss_effects(scene, skill))
    return None


def tried(
    name: str, patch: Path | None, severities: tuple[str, ...], most: int
) -> Iterator[tuple[painchance.Finding, bool | None]]:
    maps = map_set(name)
    files = [it for it in (maps.pwad, patch) if it] or [find_iwad(maps.iwad)]
    result = painchance.load(*files, rules="mbf21").check(iwad=maps.iwad)
    findings = [it for it in result.findings if it.map and it.severity in severities]
    random.Random(0).shuffle(findings)
    counts: Counter[tuple[str, str]] = Counter()
    for it in findings:
        counts[it.code, it.severity] += 1
        if counts[it.code, it.severity] <= most and it.map:
            text = patch.read_text(encoding="latin-1") if patch else ""
            scene = replace(maps.scene(it.map), patch=text)
            skills = {SKILL_FLAGS[skill]: skill for skill in reversed(it.skills)}.values()
            answers = {is_confirmed(scene, it, skill) for skill in skills}
            yield it, None if None in answers else all(answers)


def main() -> int:
    parser = command.parser(__doc__)
    parser.add_argument("sets", nargs="*", default=FREEDOOM, metavar="IWAD[+PWAD]")
    parser.add_argument("--deh", type=Path)
    parser.add_argument("--warnings", action="store_true", help="try the warnings too")
    parser.add_argument("--most", type=int, default=1000)
    given = parser.parse_args()
    severities = ("error", "warning")[: 1 + given.warnings]
    found = (it for name in given.sets for it in tried(name, given.deh, severities, given.most))
    return tally_findings(found)


if __name__ == "__main__":
    command.run(main)
