"""Runs `check` on a GZDoom mod's maps, and tries each of its errors in the engine.

    xvfb-run python -m tools.reference.gzdoom.map_errors [--iwad NAME] [--warnings] FILE...

The engine is $GZDOOM. It starts once for each map, on the hardest skill that a finding names, with
an event handler that makes the monster take a step each way, or hands the player every key in the
map and sets the line off. Exit status: 0 if it confirms all.
"""

from __future__ import annotations

import math
import os
import re
import subprocess
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import painchance
from painchance.formats.iwad import find_iwad
from tools import command
from tools.reference.dsda.engine import Missing
from tools.reference.report import tally_findings

_SECONDS = 240
_ENDINGS = "@end", "o start for player", "o player 1 start", "Script error", "VM execution aborted"
_SETTINGS = ["vid_preferbackend 0", "vid_fullscreen 0", "i_pauseinbackground 0", "i_discordrpc 0"]
_SETTINGS += ["vm_jit_aot 0", "use_joystick 0", "disableautosave 1", "wipetype 0"]
_HANDLER = """version "4.10"
class MapErrors : EventHandler
{
  bool IsStuck(double x, double y)
  {
    let each = ThinkerIterator.Create("Actor");
    Actor it;
    while (it = Actor(each.Next()))
    {
      if (!it.bIsMonster || (it.pos.xy - (x, y)).Length() > 0.01) continue;
      for (int way = 0; way < 8 * 40; way++)  // a flier may first have to rise
      {
        it.movedir = way / 40;
        it.MonsterMove();
        if ((it.pos.xy - (x, y)).Length() > 0.01) return false;
      }
      return true;
    }
    return false;
  }

  bool DoesNothing(int number)
  {
    let player = players[0].mo;
    let each = ThinkerIterator.Create("Key");
    Key it;
    while (it = Key(each.Next())) if (!it.Owner) it.CallTryPickup(player);
    let line = level.lines[number];
    int how = line.activation & (SPAC_Use | SPAC_UseThrough) ? SPAC_Use : SPAC_Cross;
    let before = player.pos;
    int movers = Movers();
    line.Activate(player, 0, how);
    return player.pos == before && Movers() == movers;
  }

  int Movers()
  {
    let each = ThinkerIterator.Create("Mover");
    int count = 0;
    while (each.Next()) count++;
    return count;
  }

  override void WorldTick()
  {
    if (level.maptime != 1) return;
%s    Console.Printf("@end");
  }
}
"""


def _test(finding: painchance.Finding) -> str:
    if finding.code == "stuck-thing":
        return f"IsStuck({finding.x}, {finding.y})"
    line = re.search(r"\bline (\d+)", finding.message)
    is_line = finding.code in ("missing-key", "missing-destination")
    return f"DoesNothing({line[1]})" if line and is_line else ""


def log_of(files: Sequence[str], iwad: Path, name: str, skill: int, tests: Sequence[str]) -> str:
    """What the engine prints, with "@N 1" for each test that holds."""
    if not (engine := os.environ.get("GZDOOM")):
        raise Missing("set GZDOOM to the engine's path")
    with tempfile.TemporaryDirectory() as home:
        mod, log, config = Path(home, "handler"), Path(home, "log.txt"), Path(home, "engine.ini")
        mod.mkdir()
        calls = (f'    Console.Printf("@{n} %d", {it});\n' for n, it in enumerate(tests) if it)
        (mod / "zscript.txt").write_text(_HANDLER % "".join(calls), encoding="utf-8")
        (mod / "mapinfo.txt").write_text(
            'gameinfo { AddEventHandlers = "MapErrors" }', encoding="utf-8"
        )
        config.write_text("[GlobalSettings]\nanonstats_enabled411=0\n", encoding="utf-8")
        words: list[str | Path] = [engine, "-iwad", iwad, "-config", config, "-skill", str(skill)]
        words += ["-noautoload", "-noautoexec", "-nosound", "-nostartup", "-nodraw"]
        words += ["-file", *(os.path.abspath(it) for it in files), mod]
        words += (word for it in _SETTINGS for word in f"+{it}".split())
        words += ["+logfile", log, "+map", name]
        homes = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"), home)
        log.touch()
        quiet, deadline = subprocess.DEVNULL, time.monotonic() + _SECONDS
        with subprocess.Popen(
            words, stdin=quiet, stdout=quiet, stderr=quiet, env=os.environ | homes, cwd=home
        ) as process:
            try:
                while process.poll() is None and time.monotonic() < deadline:
                    if any(it in log.read_text(encoding="latin-1") for it in _ENDINGS):
                        break
                    time.sleep(0.2)
            finally:
                process.kill()
        return log.read_text(encoding="latin-1")


def _is_confirmed(finding: painchance.Finding, number: int, log: str) -> bool | None:
    if finding.code == "no-player-start" and finding.severity == "error":
        # It began the map, and played no tic.
        holds = f"\n{finding.map} - " in log and "@end" not in log
    elif "@end" not in log:  # the engine gave up on the mod or the map
        return None
    elif finding.code == "unknown-thing":
        places = re.findall(r"Unknown type -?\d+ at \((\S+), (\S+)\)", log)
        here = finding.x or 0, finding.y or 0
        holds = any(math.dist(list(map(float, it)), here) < 0.1 for it in places)
    elif _test(finding):
        holds = f"@{number} 1" in log
    else:
        return None
    return holds


def _tried(
    files: Sequence[str], iwad: Path, runs: Mapping[tuple[str, int], list[painchance.Finding]]
) -> Iterator[tuple[painchance.Finding, bool | None]]:
    for (name, skill), findings in runs.items():
        log = log_of(files, iwad, name, skill, list(map(_test, findings)))
        yield from ((it, _is_confirmed(it, number, log)) for number, it in enumerate(findings))


def main() -> int:
    parser = command.parser(__doc__)
    parser.add_argument("files", nargs="+")
    parser.add_argument("--iwad", default="freedoom2.wad")
    parser.add_argument("--warnings", action="store_true", help="try the warnings too")
    given = parser.parse_args()
    result = painchance.load(*given.files, rules="gzdoom").check(iwad=given.iwad)
    runs = defaultdict(list)
    for it in (*result.errors, *(result.warnings if given.warnings else ())):
        if it.map is not None:
            runs[it.map, max((each for each in it.skills if each < 5), default=4)].append(it)
    return tally_findings(_tried(given.files, find_iwad(given.iwad), runs))


if __name__ == "__main__":
    command.run(main)
